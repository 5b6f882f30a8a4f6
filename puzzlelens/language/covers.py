"""What the cover of a round says of all its puzzles."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzlelens.language.modifiers import stated_by
from puzzlelens.language.references import genres_named, is_about_all_puzzles
from puzzlelens.language.sentences import Sentence, read_sentences
from puzzlelens.solve.answers.remarks import backward_ways

_CHANGING = 0.01
"""A cover has much harmless prose, so a sentence counts only if its odds of fitting are below this."""
_MOST_ON_A_COVER = 20
"""Sentences. A page with more has a contest's regulations or its glossary."""


class Cover(NamedTuple):
    changes: Sequence[Sentence] = ()
    """The sentences that may change the rules of some genre."""
    backward_ways: frozenset[str] = frozenset()
    """The unusual directions in which it says that codes are typed, such as `leftward`."""

    def continued(self, texts: Iterable[str]) -> "Cover":
        sentences = [sentence for text in texts for sentence in read_sentences(text)]
        is_brief = len(sentences) <= _MOST_ON_A_COVER
        changes = (each for each in sentences if _may_change_a_rule(each, is_brief))
        ways = (backward_ways(each.text) for each in sentences if "code" in each.says)
        return Cover((*self.changes, *changes), self.backward_ways.union(*ways))

    def about(self, genre: str) -> list[Sentence]:
        """The changes that hold for a genre, and are not true of it as it is."""
        own = (each for each in self.changes if genre in (genres_named(each.text) or {genre}))
        return [each for each in own if each.fit([genre]) < _CHANGING]


def _may_change_a_rule(sentence: Sentence, is_on_a_brief_page: bool) -> bool:
    """Whether it speaks of all puzzles, states a modifier, or fits no genre. Otherwise it may be about just the genre
    that it is true of. In long prose only the first counts, as some sentence does one of the others by chance."""
    is_strange = bool(stated_by(sentence)) or sentence.fit(sentence.fits) < _CHANGING
    return is_about_all_puzzles(sentence.text) or (is_on_a_brief_page and is_strange)

"""Boils an Answer paragraph down to a string of notions, from which the readers of its clauses take what they know."""

import re
from collections.abc import Callable, Mapping

from puzzlelens.solve.answers.lexicon import notions_of
from puzzlelens.solve.answers.phrases import BY_NOTIONS, BY_WORDS
from puzzlelens.solve.answers.spelling import spelt_words

CLAUSE_START, CLAUSE_END = r"(?<![^,.] )", r"(?=[,.]|and |then |enter |with @)"


class NotUnderstood(Exception):
    """The words may ask for something that no rule gives."""


def require(condition: object) -> None:
    if not condition:
        raise NotUnderstood


def any_of(notions: str) -> str:
    """A regular expression for any one of these space-separated notions."""
    return f"(?:(?:{'|'.join(map(re.escape, notions.split()))}) )"


class Notions:
    """A paragraph as a string of notions, each followed by one space. Readers cut out the phrases that they know."""

    def __init__(self, paragraph: str, own_words: Mapping[str, str], by_ocr: bool) -> None:
        self.text = "".join(f"{word} " for word in [*spelt_words(paragraph, own_words, by_ocr), "."])
        for phrase, words in BY_WORDS:
            self.take(phrase, words)
        self.take(f"{any_of(' '.join(own_words))}(?=grid |puzzle )")
        self.text = "".join(f"{notion} " for notion in notions_of([own_words.get(w, w) for w in self.text.split()]))
        for phrase, notions in BY_NOTIONS:
            self.take(phrase, notions)
        # Outside a phrase, these say nothing.
        self.take(any_of("of from to go along same order over than"))

    def take(self, phrase: str, leaving: str | Callable[[re.Match[str]], str] = "") -> list[re.Match[str]]:
        """Replaces each match of the phrase with `leaving`, and returns the matches."""
        pattern = re.compile(rf"(?<!\S)(?:{phrase})")
        found = list(pattern.finditer(self.text))
        self.text = pattern.sub(leaving, self.text)
        return found

    def has(self, phrase: str) -> bool:
        return bool(re.search(rf"(?<!\S)(?:{phrase})", self.text))

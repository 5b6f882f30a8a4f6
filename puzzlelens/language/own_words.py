"""What is known of a genre's sentences without the scorer, which has not learnt every genre."""

from collections.abc import Iterable
from functools import cache
from inspect import getdoc

from puzzlelens.ingest.text.sentences import split_sentences
from puzzlelens.language.sentences import Sentence
from puzzlelens.solve.layers import Flag
from puzzlelens.solve.puzzles.catalogue import Makeup, catalogue
from puzzlelens.solve.puzzles.names import name_key
from puzzlelens.solve.puzzles.puzzle import Puzzle


def makeup_of(kind: type[Puzzle]) -> Makeup:
    """What the genre is made from. The scorer knows only its `base`, which for a built-in genre is itself."""
    return catalogue().own.get(kind.genre) or Makeup(kind.genre, frozenset(), ())


@cache
def own_words(kind: type[Puzzle]) -> frozenset[str]:
    """The sentences of the genre's own description, normalised by `name_key`."""
    flags = (layer for layer in kind.declared().values() if isinstance(layer, Flag))
    said_of_flags = (text for flag in flags for text in (flag.label, flag.denial))
    texts = (getdoc(kind) or "").split("\n\n")[0], *makeup_of(kind).sentences
    return frozenset(map(name_key, (*(each for text in texts for each in split_sentences(text)), *said_of_flags))) - {
        ""
    }


def further_sentences(kind: type[Puzzle], sentences: Iterable[Sentence]) -> list[Sentence]:
    """The sentences that may add a rule. Those of a user's genre's own text never do, whatever the scorer says."""
    own = own_words(kind) if kind.genre in catalogue().own else frozenset()
    return [sentence for sentence in sentences if name_key(sentence.text) not in own]

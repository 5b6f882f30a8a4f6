"""Boils an Answer paragraph down to a string of notions, from which the readers of its clauses take what they know."""

import re
from collections.abc import Mapping

from puzzlelens.solve.answers.lexicon import NOTIONS
from puzzlelens.solve.answers.phrases import PHRASES
from puzzlelens.solve.answers.spelling import spelt_words

_COMPILED = [(re.compile(rf"(?<!\S)(?:{phrase})(?:(?<= )|(?= ))"), notions) for phrase, notions in PHRASES]


class NotUnderstood(Exception):
    """The words may ask for something that no rule gives."""


def require(condition: object) -> None:
    if not condition:
        raise NotUnderstood


def any_of(notions: str) -> str:
    """A pattern for one of them."""
    return f"(?:(?:{'|'.join(map(re.escape, notions.split()))}) )"


class Notions:
    """Each is followed by one space."""

    def __init__(self, paragraph: str, own_words: Mapping[str, str], by_ocr: bool) -> None:
        text = "".join(f"{word} " for word in [*spelt_words(paragraph, own_words, by_ocr), "."])
        for phrase, notions in _COMPILED:
            text = re.sub(" +", " ", phrase.sub(f"{notions} ", text))
        words = (
            word if word[0] == "@" else own_words.get(word) or NOTIONS.get(word, word.lower()) for word in text.split()
        )
        self.text = "".join(f"{word} " for word in words if word)

    def take(self, phrase: str, leaving: str = "") -> list[re.Match[str]]:
        """Takes each instance out."""
        pattern = re.compile(rf"(?<!\S)(?:{phrase})")
        found = list(pattern.finditer(self.text))
        self.text = pattern.sub(leaving, self.text)
        return found

    def has(self, phrase: str) -> bool:
        return bool(re.search(rf"(?<!\S)(?:{phrase})", self.text))

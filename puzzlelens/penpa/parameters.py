"""The parameters that a link's title, rules and notes state."""

import re
from collections.abc import Sequence
from typing import Any

from puzzlelens.ingest.text.parameters import number_range
from puzzlelens.language.sentences import read_sentences, said
from puzzlelens.penpa.sheet import LONG, Sheet
from puzzlelens.solve.layers import AllMarked, Count, Digits, Flag, Layer, Letters

_COUNTS = {"one": "1", "two": "2", "three": "3"}
_MARK_NAMES = {"white", "black", "x", "v"}


def stated(kinds: Sequence[Layer[Any]], sheet: Sheet) -> dict[str, object]:
    """It takes the notes off the sheet."""
    notes = [spot for spot, writing in sheet.texts.items() if writing.kind == LONG and not sheet.board.holds(spot.cell)]
    text = "\n".join((sheet.title, sheet.rules, *(sheet.texts.pop(spot).text for spot in notes)))
    values = {kind.field: value for kind in kinds if (value := _value(kind, text)) is not None}
    sharing = [kind for kind in kinds if isinstance(kind, AllMarked)]
    return values | {
        kind.field: [mark for each in sharing for mark in _all_marked(each, text.lower())] for kind in sharing
    }


def _value(kind: Layer[Any], text: str) -> object:
    """Where the text says several things, the last counts."""
    match kind:
        case Count():
            pattern = rf"\b(\d{{1,4}}|{'|'.join(_COUNTS)}) ?(?:{kind.field}?\b|★)"
            return next((int(_COUNTS.get(count, count)) for count in re.findall(pattern, text.lower())[::-1]), None)
        case Digits():
            return next(filter(None, map(number_range, re.findall(r"[{(].*?[})]", text)[::-1])), None)
        case Letters(is_word=True):
            return next(iter(re.findall(r"(?i:word)(?: is|:) ([^\W_a-z]+)\b", text)[::-1]), None)
        case Letters():
            return _alphabet(text)
        case Flag(label=label, denial=denial):
            if f"{label}." in text or (denial and f"{denial}." in text):  # As our own links put it.
                return f"{label}." in text
            holds = said(kind.field, read_sentences(text))
            holds = kind.when_unsaid if holds is None else holds
            return None if kind.draws_diagonals and not holds else holds
    return None


def _all_marked(kind: AllMarked, text: str) -> list[str]:
    """A sentence that names no mark speaks of them all."""
    claims = [set(words.split()) for words in re.findall(r"(?<!not )\ball possible\b([^.]*)\bgiven", text)]
    named = [mark for mark in kind.marks if any(mark.lower() in words for words in claims)]
    return named or list(kind.marks) * any(not words & _MARK_NAMES for words in claims)


def _alphabet(text: str) -> str | None:
    found = re.findall(r"(?:(?i:symbols|letters) |[{(](?=[A-Z]))([A-Z0-9])(?:[-~]([A-Z0-9])|((?:, [A-Z0-9])+))\b", text)
    for first, last, others in found[::-1]:
        return "".join(map(chr, range(ord(first), ord(last) + 1))) if last else first + others.replace(", ", "")
    return None

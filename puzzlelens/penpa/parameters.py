"""The parameters that a link's title, rules and notes state."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from puzzlelens.ingest.text.parameters import number_range
from puzzlelens.language.sentences import read_sentences, said
from puzzlelens.penpa.sheet import LONG, Inscription, Sheet
from puzzlelens.solve.layers import AllMarked, Count, Digits, Flag, Layer, Letters

MAX_NOTES = 20
_COUNTS = {"one": "1", "two": "2", "three": "3"}
_MARK_NAMES = {"white", "black", "x", "v"}
_RANGE = re.compile(r"\w{1,3} ?[-–~] ?\w{1,3}")
_SHORT_NOTE = re.compile(rf"{_RANGE.pattern}|[{{(\[].+[}})\]]|\d+ ?[★☆]")


def is_note(writing: Inscription) -> bool:
    """Whether text outside the grid is no clue: it is long text, or as short as `{1-6}`, `A-C` or `2★`."""
    return writing.kind == LONG or _SHORT_NOTE.fullmatch(writing.text) is not None


def stated(kinds: Sequence[Layer[Any]], sheet: Sheet) -> dict[str, object]:
    """The parameters' values, by field. The notes that state one of them are taken off the sheet."""
    notes = {
        spot: f"({writing.text})" if _RANGE.fullmatch(writing.text) else writing.text
        for spot, writing in sheet.texts.items()
        if is_note(writing) and not sheet.board.holds(spot.cell)
    }
    values = _values(kinds, "\n".join((sheet.title, sheet.rules, *notes.values())))
    unsaid = _values(kinds, "") if notes else {}
    for spot, note in islice(notes.items(), MAX_NOTES):
        says = {field: value for field, value in _values(kinds, note).items() if value != unsaid.get(field)}
        if says and says.items() <= values.items():
            del sheet.texts[spot]
    return values


def _values(kinds: Sequence[Layer[Any]], text: str) -> dict[str, object]:
    values = {kind.field: value for kind in kinds if (value := _value(kind, text)) is not None}
    sharing = [kind for kind in kinds if isinstance(kind, AllMarked)]
    return values | {
        kind.field: [mark for each in sharing for mark in _all_marked(each, text.lower())] for kind in sharing
    }


def _value(kind: Layer[Any], text: str) -> object:
    """The value that the text gives a layer, or None. Where it gives several, the last counts."""
    match kind:
        case Count():
            pattern = rf"\b(\d{{1,4}}|{'|'.join(_COUNTS)}) ?(?:{kind.field}?\b|[★☆])"
            return next((int(_COUNTS.get(count, count)) for count in re.findall(pattern, text.lower())[::-1]), None)
        case Digits():
            return next(filter(None, map(number_range, re.findall(r"[{(\[][^{(\[]*?[})\]]", text)[::-1])), None)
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
    """The marks of which the text says that all possible ones are given. A sentence that names none means them all."""
    claims = [set(words.split()) for words in re.findall(r"(?<!not )\ball possible\b([^.]*)\bgiven", text)]
    named = [mark for mark in kind.marks if any(mark.lower() in words for words in claims)]
    return named or list(kind.marks) * any(not words & _MARK_NAMES for words in claims)


def _alphabet(text: str) -> str | None:
    found = re.findall(
        r"(?:(?i:symbols|letters) |[{(\[](?=[A-Z]))([A-Z0-9])(?: ?[-–~] ?([A-Z0-9])|((?:, [A-Z0-9])+))\b", text
    )
    for first, last, others in found[::-1]:
        return "".join(map(chr, range(ord(first), ord(last) + 1))) if last else first + others.replace(", ", "")
    return None

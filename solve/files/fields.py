"""Typed access to a puzzle file's fields, forgiving what people type and naming the place of what is wrong."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from puzzlelens.solve.grid.geometry import Cell, where
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length, check_range

T = TypeVar("T")
K = TypeVar("K")

_LOOK_ALIKES = str.maketrans("×÷–—−·", "x/---.", "\u200b\ufeff\u00ad")


def shown(value: object) -> str:
    """A value from a file, short and safe to print."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    return repr(value if not isinstance(value, str) or len(value) <= 30 else value[:30] + "...")[:70]


def as_int(place: str, value: object) -> int:
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,19}", typed := plain(value).strip()):
        return int(typed)
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e19 and value == int(value):
        return int(value)
    raise PuzzleError(f"{place}: should be a whole number, not {shown(value)}")


def as_text(place: str, value: object) -> str:
    if not isinstance(value, str):
        raise PuzzleError(f"{place}: should be text in quotes, not {shown(value)}")
    return value


def as_word(place: str, value: object) -> str:
    return "".join(plain(as_text(place, value)).upper().split())


def as_list(place: str, value: object, length: int | None = None) -> list[object]:
    if not isinstance(value, list | tuple):
        raise PuzzleError(f"{place}: should be a list, not {shown(value)}")
    if length is not None:
        check_length(place, value, length, length)
    return list(value)


def as_object(place: str, value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise PuzzleError(f"{place}: should be an object, not {shown(value)}")
    return value


def as_rows(place: str, value: object) -> list[str]:
    rows = as_list(place, value)
    check_length(place, rows, 1, limits.MAX_SIDE + 1)
    return [as_text(f"{place}, row {number}", row) for number, row in enumerate(rows, 1)]


def as_cell(place: str, row: object, col: object) -> Cell:
    return Cell(as_int(place, row) - 1, as_int(place, col) - 1)


def as_cells(place: str, value: object) -> tuple[Cell, ...]:
    pairs = as_list(place, value)
    check_length(place, pairs, 1, limits.MAX_SIDE**2)
    return tuple(as_cell(place, *as_list(place, pair, 2)) for pair in pairs)


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)


def split_row(text: str) -> list[str]:
    """A row's tokens. A row that is too long ends in one token that holds the rest."""
    return re.sub(r", +", ",", plain(text).replace(" ,", ",")).split(maxsplit=limits.MAX_SIDE + 1)


def _width(rows: list[str]) -> int:
    """The number of columns, judging by the first row.

    A row with no spaces is split into characters if it has a `.`, or if all rows have one length, above two.
    """
    first = split_row(rows[0])
    is_alike = len({len(row.strip()) for row in rows}) == 1
    is_unspaced = len(first) == 1 and ("." in first[0] or (is_alike and len(first[0]) > 2))
    return len(first[0] if is_unspaced else first)


def number(token: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", token):
        raise ValueError(token)
    return int(token)


class Fields:
    def __init__(self, data: Mapping[str, object]) -> None:
        self._data = data
        self._unclaimed: dict[str, dict[str, str]] = {}
        self._wanted: dict[str, list[str]] = {}

    def has(self, name: str) -> bool:
        return self._data.get(name) is not None

    def get(self, name: str) -> object:
        if not self.has(name):
            raise PuzzleError(f"{name}: is missing")
        return self._data[name]

    def integer(self, name: str) -> int:
        return as_int(name, self.get(name))

    def boolean(self, name: str, default: bool) -> bool:
        value = self.get(name) if self.has(name) else default
        if not isinstance(value, bool):
            raise PuzzleError(f"{name}: should be true or false, not {shown(value)}")
        return value

    def entries(self, name: str) -> list[tuple[str, object]]:
        """A list's items, each with the words that name its place. A missing list is empty."""
        items = as_list(name, self.get(name)) if self.has(name) else []
        check_length(name, items, 0, 2 * limits.MAX_SIDE**2)
        return [(f"{name}, entry {index}", item) for index, item in enumerate(items, 1)]

    def integers(self, name: str) -> tuple[int, ...]:
        """A list of numbers, or a range such as "1-5" or "{1-5}"."""
        value = self._data.get(name)
        if isinstance(value, str) and (span := re.fullmatch(r"\{?(\d{1,9}) ?[-~] ?(\d{1,9})\}?", plain(value).strip())):
            numbers = range(int(span[1]), int(span[2]) + 1)
            check_length(name, numbers)
            return tuple(numbers)
        return tuple(as_int(place, item) for place, item in self.entries(name))

    @cached_property
    def rows(self) -> int:
        return self._side("rows", len)

    @cached_property
    def cols(self) -> int:
        return self._side("cols", _width)

    def _side(self, name: str, measure: Callable[[list[str]], int]) -> int:
        grid = next((field for field in ("cells", "regions", "shaded") if self._data.get(field) is not None), None)
        side = measure(as_rows(grid, self.get(grid))) if grid and not self.has(name) else self.integer(name)
        check_range(name, side, 1, limits.MAX_SIDE)
        return side

    def line(self, place: str, text: object, length: int) -> list[str]:
        tokens = split_row(as_text(place, text))
        if len(tokens) == 1 and len(tokens[0]) == length:  # Typed without spaces.
            return list(tokens[0])
        if len(tokens) == 1 and length > 1:
            raise PuzzleError(f"{place}: has {len(tokens[0])} characters and no spaces, but needs {length} tokens")
        if len(tokens) != length:
            raise PuzzleError(f"{place}: has {len(tokens)} tokens, but needs {length}")
        return tokens

    def tokens(self, name: str, extra: int = 0) -> dict[Cell, str]:
        """A grid field's tokens by cell, without the `.`s. A missing field gives none. `extra` is 1 for corners."""
        if not self.has(name):
            return {}
        rows = as_rows(name, self.get(name))
        if len(rows) != self.rows + extra:
            raise PuzzleError(f"{name}: has {len(rows)} rows, but needs {self.rows + extra}")
        lines = [self.line(f"{name}, row {row}", text, self.cols + extra) for row, text in enumerate(rows, 1)]
        return {Cell(r, c): token for r, line in enumerate(lines) for c, token in enumerate(line) if token != "."}

    def claim(
        self, name: str, tokens: Mapping[K, tuple[str, str]], parse: Callable[[str], T], wanted: str
    ) -> dict[K, T]:
        """Parses the tokens that `parse` takes without a ValueError or KeyError, and marks them as claimed.

        Each token comes as (its place in words, its text). Several layers may share a field, and `check_claimed`
        refuses what none of them took.
        """
        unclaimed = self._unclaimed.setdefault(name, dict(tokens.values()))
        self._wanted.setdefault(name, []).append(wanted)
        parsed = {}
        for key, (place, token) in tokens.items():
            if place in unclaimed:
                with suppress(ValueError, KeyError):
                    parsed[key] = parse(token)
                    del unclaimed[place]
        return parsed

    def grid(self, name: str, parse: Callable[[str], T], wanted: str) -> dict[Cell, T]:
        return self.claim(name, {cell: (where(cell), t) for cell, t in self.tokens(name).items()}, parse, wanted)

    def check_claimed(self) -> None:
        for name, unclaimed in self._unclaimed.items():
            for place, token in unclaimed.items():
                wanted = " or ".join(dict.fromkeys(self._wanted[name]))
                raise PuzzleError(f"{name}, {place}: {shown(token)} should be {wanted}")

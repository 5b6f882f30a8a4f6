"""The parts of a URL's body that hold what stands beside the grid."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from puzzlelens.solve.files.fields import as_int
from puzzlelens.solve.grid.geometry import Line, Region, all_cells
from puzzlelens.solve.layers import Outside, Shapes
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.puzzlink.grids import Part, board_of, put, tokens_in
from puzzlelens.solve.puzzlink.tables import BASE36, BITS, CodeTable
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, TETROMINOES

_TETROMINOES = list(TETROMINOES.values())
_BAD_BANK = "the URL's list of shapes can't be read"
_BANKS = {"p": list(PENTOMINOES.values()), "t": _TETROMINOES, "d": 2 * _TETROMINOES}
_LONGEST_SHIP = {"c": 3, "d": 4, "e": 5}
"""The longest ship of each standard fleet, which has one such ship, two that are one shorter, and so on."""


@dataclass(frozen=True)
class HowMany(Part):
    """A number before a slash: a count, or the length of a range."""

    field: str
    value: Callable[[int], object]

    def read(self, body: str, data: Data) -> str:
        text, _, rest = body.partition("/")
        check_range(self.field, count := as_int(self.field, text), 1, limits.MAX_SIDE)
        data[self.field] = self.value(count)
        return rest

    def write(self, data: Data) -> str:
        value = data.get(self.field) or data["cols"]
        return f"{value if isinstance(value, int) else len(value)}/"


@dataclass(frozen=True)
class Bands(Part):
    """The clues outside the grid. Each line in turn has one place for each layer, from the grid outwards."""

    table: CodeTable
    layers: tuple[Outside[Any], ...]
    after_cells: bool = False
    """Whether the grid's cells come first, in the same run."""

    def lines(self, data: Data) -> list[Line]:
        first = self.layers[0]
        return [line for side in first.sides for line in first.lines(side, data["rows"], data["cols"])]

    def depth(self, data: Data, line: Line) -> int:
        return 1

    def _places(self, clue: str, depth: int) -> list[str]:
        return [clue]

    def _clue(self, places: list[str]) -> str:
        return places[0]

    def read(self, body: str, data: Data) -> str:
        cells, lines = board_of(data).board() * self.after_cells, self.lines(data)
        count = len(cells) + len(self.layers) * sum(self.depth(data, line) for line in lines)
        found, rest = self.table.read(body, count)
        if cells:
            put(data, "cells", dict(zip(cells, found, strict=False)))
        self.fill(found[len(cells) :], data)
        return rest

    def fill(self, places: list[str], data: Data) -> None:
        """Writes the outside clues into `data`, given the token in each place."""
        tokens = iter(places)
        for line in self.lines(data):
            for layer in self.layers:
                clue = self._clue(list(islice(tokens, self.depth(data, line))))
                data[layer.name(line.side)] = f"{data.get(layer.name(line.side), '')} {clue}"

    def write(self, data: Data) -> str:
        inside = tokens_in(data, "cells")
        tokens = [inside.get(cell, ".") for cell in board_of(data).board() * self.after_cells]
        for line in self.lines(data):
            for layer in self.layers:
                tokens += self._places(data[layer.name(line.side)].split()[line.number], self.depth(data, line))
        return self.table.write(tokens)


@dataclass(frozen=True)
class Lists(Bands):
    """Lists of numbers outside the grid. Each line has as many places as it could have blocks."""

    no_clue: str = "."

    def depth(self, data: Data, line: Line) -> int:
        return (len(board_of(data).along(line)) + 1) // 2

    def _places(self, clue: str, depth: int) -> list[str]:
        numbers = [] if clue == self.no_clue else clue.split(",")
        return (numbers[::-1] + ["."] * depth)[:depth]

    def _clue(self, places: list[str]) -> str:
        return ",".join(place for place in reversed(places) if place != ".") or self.no_clue


@dataclass(frozen=True)
class ShapeBank(Part):
    """A bank of shapes: `//` and the letter of a standard set, or `/count/shape/...`.

    A shape is its width, its height and its bits.
    """

    layer: Shapes

    def read(self, body: str, data: Data) -> str:
        before, _, listed = body.partition("/")
        count, *codes = listed.rstrip("/").split("/")
        if before or not codes or (as_int("shapes", count) if count else 1) != len(codes):
            raise PuzzleError(_BAD_BANK)
        shapes = map(_shape, codes) if count else self._usual(codes[0])
        self.layer.write(self.layer.checked(tuple(shapes), board_of(data)), board_of(data), data)
        return ""

    def _usual(self, letter: str) -> list[Region]:
        if self.layer.fleet and (longest := _LONGEST_SHIP.get(letter)):
            return [
                frozenset(all_cells(1, longest - shorter)) for shorter in range(longest) for _ in range(shorter + 1)
            ]
        if letter not in _BANKS:
            raise PuzzleError(_BAD_BANK)
        return _BANKS[letter]

    def write(self, data: Data) -> str:
        codes = []
        for rows in data[self.layer.field]:
            size = "".join(BASE36[side % len(BASE36)] for side in (len(rows[0].split()), len(rows)))
            codes.append(size + BITS.write(" ".join(rows).split()).rstrip("0"))
        return "/".join(["", str(len(codes)), *codes])


def _shape(code: str) -> Region:
    if len(code) < 3 or not set(code) <= set(BASE36):
        raise PuzzleError(_BAD_BANK)
    cells = all_cells(int(code[1], 36), int(code[0], 36))
    bits, rest = BITS.read(code[2:] + "0" * len(cells), len(cells))
    if rest.strip("0"):
        raise PuzzleError(_BAD_BANK)
    return frozenset(cell for cell, bit in zip(cells, bits, strict=True) if bit != ".")

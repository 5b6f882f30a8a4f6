"""The parts of a puzz.link URL's body. Each stands for one field of the puzzle file."""

from dataclasses import dataclass
from typing import Any, Protocol

from puzzlelens.solve.fields import as_int
from puzzlelens.solve.geometry import Cell, Edge, all_cells, groups
from puzzlelens.solve.puzzlink.tables import BITS, DOTS, Table
from puzzlelens.solve.validation import PuzzleError

Data = dict[str, Any]
"""A puzzle file's fields."""


class Layer(Protocol):
    def read(self, body: str, data: Data) -> str:
        """Add the field to `data`, which holds the size, and give the rest of the body."""

    def write(self, data: Data) -> str: ...


@dataclass(frozen=True)
class Cells:
    table: Table
    field: str = "cells"

    def read(self, body: str, data: Data) -> str:
        tokens, rest = self.table.read(body, data["rows"] * data["cols"])
        data[self.field] = _rows(tokens, data)
        return rest

    def write(self, data: Data) -> str:
        return self.table.write(" ".join(data[self.field]).split())


class Stars:
    def read(self, body: str, data: Data) -> str:
        count, _, rest = body.partition("/")
        data["stars"] = as_int("stars", count)
        return rest

    def write(self, data: Data) -> str:
        return f"{data['stars']}/"


class Borders:
    def read(self, body: str, data: Data) -> str:
        # On a doubled grid, an open edge is a point that joins its two cells.
        points = [Cell(2 * row, 2 * col) for row, col in all_cells(data["rows"], data["cols"])]
        joints = []
        for edges in _edges(data):
            bits, body = BITS.read(body, len(edges))
            joints += [
                Cell(a.row + b.row, a.col + b.col) for (a, b), bit in zip(edges, bits, strict=True) if bit == "."
            ]
        labels = {point: str(label) for label, group in enumerate(groups(points + joints)) for point in group}
        data["regions"] = _rows([labels[point] for point in points], data)
        return body

    def write(self, data: Data) -> str:
        labels = dict(zip(all_cells(data["rows"], data["cols"]), " ".join(data["regions"]).split(), strict=True))
        return "".join(BITS.write(["." if labels[a] == labels[b] else "#" for a, b in run]) for run in _edges(data))


class Dots:
    def read(self, body: str, data: Data) -> str:
        colours, rest = DOTS.read(body, len(places := self._places(data)))
        data["dots"] = [[*place, colour] for place, colour in zip(places, colours, strict=True) if colour != "."]
        return rest

    def write(self, data: Data) -> str:
        colours = {tuple(place): colour for *place, colour in data["dots"]}
        return DOTS.write([colours.get(place, ".") for place in self._places(data)])

    def _places(self, data: Data) -> list[tuple[int, int, str]]:
        sides = zip(("right", "below"), _edges(data), strict=True)
        return [(cell.row + 1, cell.col + 1, side) for side, edges in sides for cell, _ in edges]


class UsualBoxes:
    """Takes no room. The site draws a Sudoku's boxes as we do only at these sizes."""

    def read(self, body: str, data: Data) -> str:
        if data["rows"] not in (4, 6, 9, 16, 25):
            raise PuzzleError("a Sudoku in a URL has 4, 6, 9, 16 or 25 rows")
        return body

    def write(self, data: Data) -> str:
        return ""


def _rows(tokens: list[str], data: Data) -> list[str]:
    return [" ".join(tokens[start : start + data["cols"]]) for start in range(0, len(tokens), data["cols"])]


def _edges(data: Data) -> tuple[list[Edge], list[Edge]]:
    """Those right of a cell, and those below one."""
    rows, cols = data["rows"], data["cols"]
    return (
        [(cell, Cell(cell.row, cell.col + 1)) for cell in all_cells(rows, cols - 1)],
        [(cell, Cell(cell.row + 1, cell.col)) for cell in all_cells(rows - 1, cols)],
    )

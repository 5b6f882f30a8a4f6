"""The layers that join several cells: paths through them, and outlines round them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzlelens.solve.files.fields import Fields, as_cell, as_cells, as_int, as_list, as_object, as_text
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import RING, Cell, Region, all_cells, around, usual_boxes, where
from puzzlelens.solve.layers.layer import Data, Layer, spell_cells
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length, check_range

Path = tuple[Cell, ...]


@dataclass(frozen=True)
class Paths(Layer[tuple[Path, ...]]):
    """Lines from centre to centre. One that forks is given as a path for each branch."""

    kind: str
    start: str = ""
    """What is printed in its first cell: "bulb", "ring" or nothing. A path from a ring ends in an arrowhead.
    With "rings", both its ends have one."""
    field: str = "paths"

    def empty(self) -> tuple[Path, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Path, ...]:
        listed = {}
        for index, (place, item) in enumerate(fields.entries(self.field), 1):
            path = as_object(place, item)
            kind = as_text(f"{place}, kind", path.get("kind")).lower()
            listed[index, as_cells(f"{place}, cells", path.get("cells"))] = f"entry {index}", kind
        return tuple(cells for _, cells in fields.claim(self.field, listed, [self.kind].index, self.kind))

    def write(self, value: tuple[Path, ...], board: Board, data: Data) -> None:
        data[self.field] = data.get(self.field, []) + [{"kind": self.kind, "cells": spell_cells(p)} for p in value]

    def checked(self, value: tuple[Path, ...], board: Board) -> tuple[Path, ...]:
        for path in value:
            board.check_cells(self.field, path)
            if len(set(path)) < len(path) or any(other not in around(one, RING) for one, other in pairwise(path)):
                raise PuzzleError(
                    f"{self.field}, {where(path[0])}: should go from cell to neighbouring cell, once each"
                )
        return tuple(sorted(min(path, path[::-1]) if self.start in ("", "rings") else path for path in value))


class Cage(NamedTuple):
    cells: tuple[Cell, ...]
    total: int | None


@dataclass(frozen=True)
class Cages(Layer[tuple[Cage, ...]]):
    """Dashed outlines, each with or without a sum in its first cell's corner."""

    field: str = "cages"

    def empty(self) -> tuple[Cage, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Cage, ...]:
        cages = []
        for place, item in fields.entries(self.field):
            cage = as_object(place, item)
            total = None if cage.get("sum") is None else as_int(f"{place}, sum", cage["sum"])
            cages.append(Cage(as_cells(f"{place}, cells", cage.get("cells")), total))
        return tuple(cages)

    def write(self, value: tuple[Cage, ...], board: Board, data: Data) -> None:
        data[self.field] = [{"sum": total, "cells": spell_cells(cells)} for cells, total in value]

    def checked(self, value: tuple[Cage, ...], board: Board) -> tuple[Cage, ...]:
        for cells, total in value:
            board.check_cells(self.field, cells)
            check_range(f"{self.field}, {where(cells[0])}", total or 0, 0)
        return tuple(sorted((Cage(tuple(sorted(set(cells))), total) for cells, total in value), key=lambda c: c.cells))


class Strip(NamedTuple):
    row: int
    first_col: int
    last_col: int

    def cells(self, row: int) -> list[Cell]:
        """The cells of the strip's columns in the given row, which need not be its own."""
        return [Cell(row, col) for col in range(self.first_col, self.last_col + 1)]


@dataclass(frozen=True)
class Strips(Layer[tuple[Strip, ...]]):
    """Dotted outlines round a part of a row."""

    field: str

    def empty(self) -> tuple[Strip, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Strip, ...]:
        listed = fields.entries(self.field)
        return tuple(Strip(*(as_int(place, part) - 1 for part in as_list(place, item, 3))) for place, item in listed)

    def write(self, value: tuple[Strip, ...], board: Board, data: Data) -> None:
        data[self.field] = [[part + 1 for part in strip] for strip in value]

    def checked(self, value: tuple[Strip, ...], board: Board) -> tuple[Strip, ...]:
        check_length(self.field, value, 0)
        for index, (row, first, last) in enumerate(value, 1):
            check_range(f"{self.field}, entry {index}, row", row + 1, 1, board.rows)
            check_range(f"{self.field}, entry {index}, first column", first + 1, 1, board.cols)
            check_range(f"{self.field}, entry {index}, last column", last + 1, first + 1, board.cols)
        return value


@dataclass(frozen=True)
class Grids(Layer[tuple[Cell, ...]]):
    """The top left cells of squares of one size, with the usual boxes, that overlap. The lowest ends the board."""

    field: str = "grids"

    def empty(self) -> tuple[Cell, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Cell, ...]:
        return tuple(as_cell(place, *as_list(place, item, 2)) for place, item in fields.entries(self.field))

    def write(self, value: tuple[Cell, ...], board: Board, data: Data) -> None:
        data[self.field] = spell_cells(value)

    def checked(self, value: tuple[Cell, ...], board: Board) -> tuple[Cell, ...]:
        check_length(self.field, value, 0)
        board.check_cells(self.field, value)
        return tuple(sorted(set(value)))

    def side(self, value: tuple[Cell, ...], board: Board) -> int:
        return board.rows - max(corner.row for corner in value)

    def cells(self, value: tuple[Cell, ...], board: Board) -> set[Cell]:
        square = all_cells(self.side(value, board), self.side(value, board))
        return {cell for corner in value for cell in around(corner, square)}

    def boxes(self, value: tuple[Cell, ...], board: Board) -> tuple[Region, ...]:
        return _boxes(value, self.side(value, board))


@lru_cache
def _boxes(corners: tuple[Cell, ...], side: int) -> tuple[Region, ...]:
    return tuple(
        sorted({frozenset(around(corner, box)) for corner in corners for box in usual_boxes(side)}, key=sorted)
    )

"""Sudoku: each row, column and region holds every number once."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from puzzlelens.solve.fields import (
    Fields,
    number,
)
from puzzlelens.solve.geometry import (
    Cell,
    Grid,
    Region,
    all_cells,
    where,
)
from puzzlelens.solve.model import Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError
from puzzlelens.solve.vocabulary.latin import latin, latin_faults


def usual_boxes(size: int) -> tuple[Region, ...]:
    """As near to square as the size allows, and wider than tall. A prime size has none."""
    height = max(height for height in range(1, math.isqrt(size) + 1) if size % height == 0)
    if height == 1:
        return ()
    width = size // height
    return tuple(
        frozenset(Cell(top + row, left + col) for row, col in all_cells(height, width))
        for top in range(0, size, height)
        for left in range(0, size, width)
    )


@dataclass(frozen=True, kw_only=True)
class Sudoku(GridPuzzle):
    genre = "sudoku"
    names = ("Sudoku", "Irregular Sudoku")

    givens: Mapping[Cell, int]
    regions: tuple[Region, ...] = ()
    """Left out, the usual boxes."""

    def validate(self) -> None:
        self.check_square()
        self.check_numbers("cells", self.givens, 1, self.rows)
        if not (regions := self.regions or usual_boxes(self.rows)):
            raise PuzzleError(f"regions: is missing, and a Sudoku of {self.rows} rows has no usual boxes")
        self.settle_regions(regions, connected=False)
        for region in self.regions:
            if len(region) != self.rows:
                raise PuzzleError(f"regions, {where(min(region))}: has {len(region)} cells, but needs {self.rows}")

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        givens = fields.grid("cells", lambda token: int(token, 36) if len(token) == 1 else number(token), "a number")
        regions = fields.regions(connected=False) if fields.has("regions") else ()
        return cls(rows=fields.rows, cols=fields.cols, givens=givens, regions=regions)

    def to_fields(self) -> dict[str, Any]:
        regions = {} if self.regions == usual_boxes(self.rows) else {"regions": self.spell_regions(self.regions)}
        return {"cells": self.spell(self.givens), **regions}

    def _houses(self) -> list[list[Cell]]:
        return self.row_lines() + self.column_lines() + [sorted(region) for region in self.regions]

    def constrain(self, model: Model) -> Readout:
        numbers = latin(model, self._houses(), range(1, self.rows + 1), self.givens)
        return read_tokens(self.grid_of(numbers.__getitem__))

    def faults(self, solution: Grid) -> Iterator[str]:
        return latin_faults(solution, self._houses(), range(1, self.rows + 1), self.givens)

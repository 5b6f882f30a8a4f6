"""Double Choco."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class DoubleChoco(GridPuzzle):
    genre = "double-choco"
    names = ("Double Choco",)

    clues: Mapping[Cell, int]
    grey: frozenset[Cell]

"""Cave."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Cave(GridPuzzle):
    genre = "cave"
    names = ("Cave", "Corral", "Bag")

    clues: Mapping[Cell, int]


@dataclass(frozen=True, kw_only=True)
class CaveInsideOutside(Cave):
    genre = "cave-inside-outside"
    names = ("Cave (Inside+Outside)",)

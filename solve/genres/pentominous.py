"""Pentominous."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Pentominous(GridPuzzle):
    genre = "pentominous"
    names = ("Pentominous",)

    letters: Mapping[Cell, str]
    holes: frozenset[Cell] = frozenset()

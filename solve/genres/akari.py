"""Akari."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Akari(GridPuzzle):
    genre = "akari"
    names = ("Akari", "Light Up")

    black: frozenset[Cell]
    clues: Mapping[Cell, int]

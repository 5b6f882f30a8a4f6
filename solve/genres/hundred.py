"""Hundred."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Hundred(GridPuzzle):
    genre = "hundred"
    names = ("Hundred",)

    givens: Mapping[Cell, str]

"""Magnets."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell, Region
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Magnets(GridPuzzle):
    genre = "magnets"
    names = ("Magnets",)

    regions: tuple[Region, ...]
    top_plus: tuple[int | None, ...]
    top_minus: tuple[int | None, ...]
    left_plus: tuple[int | None, ...]
    left_minus: tuple[int | None, ...]
    givens: Mapping[Cell, str]

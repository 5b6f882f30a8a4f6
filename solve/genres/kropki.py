"""Kropki."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from puzzlelens.solve.geometry import Cell, Edge
from puzzlelens.solve.puzzle import GridPuzzle

Colour = Literal["white", "black"]


@dataclass(frozen=True, kw_only=True)
class Kropki(GridPuzzle):
    genre = "kropki"
    names = ("Kropki",)

    givens: Mapping[Cell, int]
    dots: Mapping[Edge, Colour]

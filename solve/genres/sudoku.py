"""Sudoku."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell, Region
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Sudoku(GridPuzzle):
    genre = "sudoku"
    names = ("Sudoku", "Irregular Sudoku")

    givens: Mapping[Cell, int]
    regions: tuple[Region, ...]

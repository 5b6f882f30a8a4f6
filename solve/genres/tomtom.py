"""TomTom."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.geometry import Cell, Region
from puzzlelens.solve.puzzle import GridPuzzle


class CageClue(NamedTuple):
    value: int | None
    operator: str | None
    """One of + - x /."""


@dataclass(frozen=True, kw_only=True)
class TomTom(GridPuzzle):
    genre = "tomtom"
    names = ("TomTom", "Tom Tom", "KenKen", "Calcudoku", "Mathdoku")

    regions: tuple[Region, ...]
    clues: Mapping[Cell, CageClue]
    givens: Mapping[Cell, int]
    digits: tuple[int, ...]

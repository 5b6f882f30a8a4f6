"""Star Battle."""

from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell, Region
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class StarBattle(GridPuzzle):
    genre = "star-battle"
    names = ("Star Battle", "Starbattle", "Two Not Touch")

    regions: tuple[Region, ...]
    stars: int
    barred: frozenset[Cell] = frozenset()

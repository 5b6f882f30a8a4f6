"""Yajilin."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.geometry import Cell, Direction, Region
from puzzlelens.solve.puzzle import GridPuzzle


class ArrowClue(NamedTuple):
    number: int
    direction: Direction


@dataclass(frozen=True, kw_only=True)
class Yajilin(GridPuzzle):
    genre = "yajilin"
    names = ("Yajilin",)

    grey: frozenset[Cell]
    clues: Mapping[Cell, ArrowClue]


@dataclass(frozen=True, kw_only=True)
class YajilinShapes(Yajilin):
    genre = "yajilin-shapes"
    names = ("Yajilin-Shapes",)

    shapes: tuple[Region, ...]

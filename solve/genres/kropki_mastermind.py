"""Kropki (Mastermind)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.genres.kropki import Colour
from puzzlelens.solve.geometry import Cell, Edge
from puzzlelens.solve.puzzle import GridPuzzle


class Code(NamedTuple):
    row: int
    first_col: int
    last_col: int


@dataclass(frozen=True, kw_only=True)
class KropkiMastermind(GridPuzzle):
    genre = "kropki-mastermind"
    names = ("Kropki (Mastermind)",)

    givens: Mapping[Cell, int]
    dots: Mapping[Edge, Colour]
    codes: tuple[Code, ...]

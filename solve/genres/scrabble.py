"""Scrabble."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Scrabble(GridPuzzle):
    genre = "scrabble"
    names = ("Scrabble",)

    letters: Mapping[Cell, str]
    words: tuple[str, ...]
    barred: frozenset[Cell] = frozenset()
    all_given: bool = True


@dataclass(frozen=True, kw_only=True)
class ScrabbleAkari(Scrabble):
    genre = "scrabble-akari"
    names = ("Scrabble (Akari)",)

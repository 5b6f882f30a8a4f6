"""What all puzzle types share."""

from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.geometry import Cell


class PuzzleError(ValueError):
    """A puzzle that is not well formed. The message names the field, row and column."""


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A puzzle that validates itself when it is built, so that no later stage can crash on it."""

    genre: ClassVar[str]
    names: ClassVar[tuple[str, ...]]
    """What booklets call the genre; the first is the one that we print."""

    answer_rows: tuple[int, ...] = ()
    answer_cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GridPuzzle(Puzzle):
    rows: int
    cols: int

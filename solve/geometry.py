"""Places on a board. Rows and columns count from 0 here, and from 1 in files and messages."""

from enum import Enum
from typing import NamedTuple


class Cell(NamedTuple):
    row: int
    col: int


class Direction(Enum):
    N = (-1, 0)
    E = (0, 1)
    S = (1, 0)
    W = (0, -1)


Edge = tuple[Cell, Cell]
"""The side that two cells share; the upper or left cell comes first."""

Region = frozenset[Cell]

Grid = tuple[tuple[str, ...], ...]
"""Rows of tokens, as the file format spells them."""

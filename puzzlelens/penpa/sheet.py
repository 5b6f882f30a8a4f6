"""What a Penpa+ board holds, in Penpa's terms but at our places. Its numbers for styles and colours are named here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge

DARK_GREY_SURFACE, GREY_SURFACE, BLACK_SURFACE = 1, 3, 4
PALE_SURFACES = (GREY_SURFACE, 5, 7, 6, 2, 10, 9, 11, 12)
BLACK_INK, WHITE_INK, ON_WHITE, IN_WHITE_CIRCLE, IN_BLACK_CIRCLE, IN_RED_CIRCLE = 1, 4, 5, 6, 7, 11
NORMAL, WITH_ARROW, CLUSTER, SMALL, MEDIUM, LONG = "1", "2", "4", "5", "6", "8"
"""The kinds of text."""
THICK_LINE, THICKER_LINE, DASHED_LINE, THIN_LINE, CROSS_LINE = 2, 21, 12, 80, 98
UNDER_LINES, OVER_LINES = 1, 2
SLOTS = ("NW", "NE", "SW", "SE", "N", "E", "W", "S")
"""The places for small text in a cell."""
ARROW_WAYS = ("N", "W", "E", "S", "NW", "NE", "SW", "SE")
"""Text with an arrow ends in an underscore and an index of these."""
PATH_LISTS = {"bulb": "thermo", "ring": "arrows", "rings": "nobulbthermo", "": "nobulbthermo"}
"""Penpa's name for each list of paths, by what stands in a path's first cell."""


class HalfCell(NamedTuple):
    """In half cells from the grid's top left corner: odd and odd is a cell's centre, even and even a corner."""

    y: int
    x: int

    @property
    def cell(self) -> Cell:
        """The cell that it is the centre, the right side, the bottom or the bottom right corner of."""
        return Cell((self.y - 1) // 2, (self.x - 1) // 2)


Segment = tuple[HalfCell, HalfCell]
"""A line's two ends, the lesser first."""


def middle(cell: Cell) -> HalfCell:
    return HalfCell(2 * cell.row + 1, 2 * cell.col + 1)


def corner(cell: Cell) -> HalfCell:
    """The cell's top left corner."""
    return HalfCell(2 * cell.row, 2 * cell.col)


def between(edge: Edge) -> HalfCell:
    """The middle of the side that two cells share."""
    return HalfCell(edge[0].row + edge[1].row + 1, edge[0].col + edge[1].col + 1)


def across(edge: Edge) -> Segment:
    """The segment from one cell's centre to the other's."""
    return middle(edge[0]), middle(edge[1])


def along(edge: Edge) -> Segment:
    """The side that two cells share, from corner to corner."""
    (y, x), down = between(edge), int(edge[0].row == edge[1].row)
    return HalfCell(y - down, x - 1 + down), HalfCell(y + down, x + 1 - down)


def diagonals(board: Board) -> list[Segment]:
    falling = [(HalfCell(2 * n, 2 * n), HalfCell(2 * n + 2, 2 * n + 2)) for n in range(board.rows)]
    return falling + [(HalfCell(a.y, 2 * board.cols - a.x), HalfCell(b.y, 2 * board.cols - b.x)) for a, b in falling]


class Inscription(NamedTuple):
    text: str
    ink: int = BLACK_INK
    kind: str = NORMAL


class Symbol(NamedTuple):
    variant: int | tuple[int, ...]
    name: str
    depth: int = OVER_LINES


class Mark(NamedTuple):
    """A mark as a message names it."""

    cell: Cell
    """The cell that the mark is in or beside."""
    what: str


class Backdrop(NamedTuple):
    """A picture behind the board. Its sides are in cells from the grid's top left corner."""

    png: bytes
    left: float
    top: float
    right: float
    bottom: float


@dataclass(kw_only=True)
class Sheet:
    board: Board
    title: str = ""
    rules: str = ""
    holes: set[Cell] = field(default_factory=set)
    surfaces: dict[Cell, int] = field(default_factory=dict)
    texts: dict[HalfCell, Inscription] = field(default_factory=dict)
    small_texts: dict[tuple[Cell, str], Inscription] = field(default_factory=dict)
    symbols: dict[HalfCell, Symbol] = field(default_factory=dict)
    lines: dict[Segment, int] = field(default_factory=dict)
    """From centre to centre."""
    borders: dict[Segment, int] = field(default_factory=dict)
    """From corner to corner."""
    erased: set[Segment] = field(default_factory=set)
    """The grid's own lines that are not drawn."""
    paths: dict[str, list[tuple[Cell, ...]]] = field(default_factory=dict)
    """The paths, by Penpa's name for their list, as in PATH_LISTS."""
    cages: list[tuple[Cell, ...]] = field(default_factory=list)
    backdrop: Backdrop | None = None
    foreign: list[Mark] = field(default_factory=list)
    """The marks that no genre has a place for."""

    def marks(self) -> list[Mark]:
        """Every mark that is still on the sheet."""

        def beside(lines: Iterable[Segment]) -> list[Cell]:
            return [HalfCell(start.y + 1, min(start.x, end.x) + 1).cell for start, end in lines]

        places: dict[str, Iterable[Cell]] = {
            "a hole": self.holes,
            "shading": self.surfaces,
            "text": (spot.cell for spot in self.texts),
            "small text": (cell for cell, _ in self.small_texts),
            "a symbol": (spot.cell for spot in self.symbols),
            "a line": (spot.cell for line in self.lines for spot in line),
            "a border": beside(self.borders),
            "an erased grid line": beside(self.erased),
            "a path": (cell for paths in self.paths.values() for path in paths for cell in path),
            "a cage": (cell for cage in self.cages for cell in cage),
        }
        return [*self.foreign, *(Mark(cell, what) for what, cells in places.items() for cell in cells)]

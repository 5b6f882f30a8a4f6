"""Places on a board. Rows and columns count from 0 here, and from 1 in files and messages."""

import math
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple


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

Step = tuple[int, int]
SIDES: tuple[Step, ...] = tuple(direction.value for direction in Direction)
RING: tuple[Step, ...] = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
"""The steps to a cell's eight neighbours, clockwise from north."""
COMPASS: dict[str, Step] = dict(zip(("N", "NE", "E", "SE", "S", "SW", "W", "NW"), RING, strict=True))

Side = Literal["top", "bottom", "left", "right"]
ALL_SIDES: tuple[Side, ...] = ("top", "bottom", "left", "right")


class Line(NamedTuple):
    """A row or a column, as seen from one side of the grid."""

    side: Side
    number: int

    @property
    def is_column(self) -> bool:
        return self.side in ("top", "bottom")

    @property
    def name(self) -> str:
        return f"{'column' if self.is_column else 'row'} {self.number + 1}"


def where(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


@lru_cache(maxsize=4)
def cell_rows(rows: int, cols: int) -> tuple[tuple[Cell, ...], ...]:
    """The cells of a grid, row by row. Cached, since making cells is much of the work on a small puzzle."""
    return tuple(tuple(Cell(row, col) for col in range(cols)) for row in range(rows))


def all_cells(rows: int, cols: int) -> list[Cell]:
    return [cell for line in cell_rows(rows, cols) for cell in line]


def around(cell: Cell, steps: Iterable[Step] = SIDES) -> list[Cell]:
    """The cell's neighbours, whether on the board or not."""
    row, col = cell
    return [Cell(row + down, col + right) for down, right in steps]


def split_grid(rows: Iterable[str]) -> Grid:
    """The grid whose rows are these, with spaces between their tokens, as results spell them."""
    return tuple(tuple(row.split()) for row in rows)


def tokens_of(grid: Grid) -> dict[Cell, str]:
    return dict(zip(all_cells(len(grid), len(grid[0])), chain(*grid), strict=True))


def cells_with(grid: Grid, token: str) -> set[Cell]:
    return {cell for cell, held in tokens_of(grid).items() if held == token}


def groups(cells: Iterable[Cell], steps: tuple[Step, ...] = SIDES) -> Iterator[Region]:
    """The connected groups among the cells, in reading order."""
    left = set(cells)
    for start in sorted(left):
        if start in left:
            left.remove(start)
            group = [start]
            for cell in group:
                reached = left.intersection(around(cell, steps))
                left -= reached
                group += reached
            yield frozenset(group)


def is_connected(cells: Iterable[Cell]) -> bool:
    return len(list(groups(cells))) <= 1


def by_label(labels: Iterable[tuple[Cell, str]]) -> dict[str, Region]:
    found: dict[str, set[Cell]] = {}
    for cell, label in labels:
        found.setdefault(label, set()).add(cell)
    return {label: frozenset(cells) for label, cells in found.items()}


def joined(cells: Iterable[Cell], links: Iterable[Edge]) -> tuple[Region, ...]:
    """The groups that links make of cells, in reading order."""
    group_of = {cell: {cell} for cell in cells}
    for first, second in links:
        smaller, larger = sorted((group_of[first], group_of[second]), key=len)
        if smaller is not larger:
            larger |= smaller
            group_of.update(dict.fromkeys(smaller, larger))
    return tuple(sorted({id(group): frozenset(group) for group in group_of.values()}.values(), key=min))


def edge_between(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def usual_boxes(size: int) -> tuple[Region, ...]:
    """A Sudoku's standard boxes: as near to square as the size allows, and wider than tall. A prime size has none."""
    height = max(height for height in range(1, math.isqrt(size) + 1) if size % height == 0)
    return boxes(height, size // height) if height > 1 else ()


def boxes(height: int, width: int) -> tuple[Region, ...]:
    """The boxes of this shape that tile a Sudoku grid of side `height * width`."""
    return tuple(
        frozenset(Cell(top + row, left + col) for row, col in all_cells(height, width))
        for top in range(0, height * width, height)
        for left in range(0, height * width, width)
    )

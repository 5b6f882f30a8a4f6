"""Finds glyphs that stand in rows and columns, whether or not they are boxed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, bounds
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, SYMBOLS, WHITE_DOT
from puzzlelens.vision.freeform.tolerances import (
    MOST_SLOPE,
    OFF_STEP,
    are_alike,
    are_level,
    is_in_step,
)
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.odds import LIKELY, POSSIBLE, SURE

SIGNS = DIGITS + LETTERS + "|"  # A plain I is a bar to the net.
WIDEST_PITCH = 4.2  # In glyph heights.
STEPS = [(row, col) for row in (-1, 0, 1) for col in (-2, -1, 0, 1, 2) if row or col]
"""The steps from a cell to its neighbours. They reach two columns, to pass over a blank."""
NOUGHT_HEIGHT = 0.92  # Of the height of the table's symbols. Pegs are smaller.
MOST_PEGS = 0.3  # The mean odds of a white peg, in a column of noughts.
FEW_GLYPHS, LEAST_FILLED = 3, 0.55  # A table has more sure glyphs than this count, and this share of its cells.


@dataclass(frozen=True, eq=False)
class Table:
    glyphs: dict[Cell, Glyph]

    @cached_property
    def rows(self) -> int:
        return 1 + max(cell.row for cell in self.glyphs)

    @cached_property
    def cols(self) -> int:
        return 1 + max(cell.col for cell in self.glyphs)

    @cached_property
    def box(self) -> Box:
        return bounds(glyph.box for glyph in self.glyphs.values())

    @cached_property
    def height(self) -> float:
        return float(np.median([glyph.height for glyph in self.glyphs.values()]))

    @cached_property
    def pitch(self) -> float:
        """Pixels from one column to the next."""
        return float(np.hypot(*self.frame(self.rows / 2, self.cols / 2)[1]))

    def frame(self, row: float, col: float) -> NDArray[np.float64]:
        """The affine map that fits the glyphs near a cell: a row's step, a column's step, the first cell's centre."""
        cells = np.array([(*cell, 1) for cell in self.glyphs], float)
        weights = 1 / (2 + np.hypot(cells[:, :1] - row, cells[:, 1:2] - col))
        places = np.array([(glyph.x, glyph.y) for glyph in self.glyphs.values()])
        return np.asarray(np.linalg.lstsq(cells * weights, places * weights, rcond=None)[0], np.float64)

    def centre(self, row: float, col: float) -> tuple[float, float]:
        x, y = (np.array([row, col, 1]) @ self.frame(row, col)).tolist()
        return x, y

    def cell_at(self, x: float, y: float) -> tuple[float, float]:
        row, col = self.rows / 2, self.cols / 2
        for _ in range(2):
            frame = self.frame(row, col)
            row, col = np.linalg.solve(frame[:2].T, (x, y) - frame[2]).tolist()
        return row, col


def raw_share(glyph: Glyph, symbols: str) -> float:
    """The odds of exactly these symbols. `Glyph.share` adds look-alikes, so it takes a white peg for a nought."""
    return float(sum(glyph.symbols[SYMBOLS.index(symbol)] for symbol in symbols))


def is_round(glyph: Glyph) -> bool:
    return raw_share(glyph, "0O" + WHITE_DOT + BLACK_DOT) > 0.5


def find_tables(glyphs: Sequence[Glyph]) -> list[Table]:
    """The tables among the glyphs, the largest first. No glyph is in two."""
    free = [g for g in glyphs if g.presence > LIKELY and raw_share(g, SIGNS + WHITE_DOT) > POSSIBLE]
    seeds = [glyph for glyph in free if glyph.presence > SURE and not is_round(glyph)]
    tried: list[Table] = []
    for seed in seeds:
        is_spent = sum(seed in table.glyphs.values() for table in tried) >= 2
        if not is_spent and (table := _grow(seed, [glyph for glyph in free if are_alike(glyph.height, seed.height)])):
            tried += _less_writing(table, glyphs)
    tables: list[Table] = []
    for table in sorted(tried, key=lambda table: -len(table.glyphs)):
        if not any(set(table.glyphs.values()) & set(other.glyphs.values()) for other in tables):
            tables.append(table)
    return tables


def _less_writing(table: Table, glyphs: Sequence[Glyph]) -> list[Table]:
    """The table less any lines of writing at its top or foot, which have glyphs between the columns too."""
    kept = set(table.glyphs.values())
    reach = table.box.grown(table.pitch)
    crowding = np.zeros(table.rows, int)
    for glyph in glyphs:
        is_like_a_symbol = glyph.presence > LIKELY and are_alike(glyph.height, table.height) and not is_round(glyph)
        if is_like_a_symbol and glyph not in kept and reach.contains(glyph.x, glyph.y):
            row, col = table.cell_at(glyph.x, glyph.y)
            if are_level(row, round(row), 1) and 0 <= round(row) < table.rows and -0.8 < col < table.cols - 0.2:
                crowding[round(row)] += not is_in_step(col)
    clear = np.flatnonzero(crowding == 0)
    if 2 * len(clear) <= table.rows:
        return []
    rest = _table({cell: glyph for cell, glyph in table.glyphs.items() if clear[0] <= cell.row <= clear[-1]})
    return [rest] if rest else []


def _grow(seed: Glyph, glyphs: list[Glyph]) -> Table | None:
    """The table that grows from a glyph and its nearest neighbours across and down."""
    places = np.array([(glyph.x, glyph.y) for glyph in glyphs])
    offsets = places - (seed.x, seed.y)
    cells = {Cell(0, 0): seed}
    for axis in (0, 1):
        along, aside = np.abs(offsets[:, axis]), np.abs(offsets[:, 1 - axis])
        in_line = (along > 0.5 * seed.height) & (along < WIDEST_PITCH * seed.height) & (aside < MOST_SLOPE * along)
        in_line &= [raw_share(glyph, WHITE_DOT) < 0.5 for glyph in glyphs]
        if not in_line.any():
            return None
        nearest = int(np.where(in_line, along, np.inf).argmin())
        way = int(np.sign(offsets[nearest, axis]))
        cells[Cell(way, 0) if axis else Cell(0, way)] = glyphs[nearest]
    queue = list(cells)
    for known in queue:
        frame = Table(cells).frame(*known)
        steps = (places - (cells[known].x, cells[known].y)) @ np.linalg.inv(frame[:2])
        for step in STEPS:
            cell, slips = Cell(known.row + step[0], known.col + step[1]), np.abs(steps - step).max(1)
            if cell not in cells and slips.min() < OFF_STEP and glyphs[slips.argmin()] not in cells.values():
                cells[cell] = glyphs[slips.argmin()]
                queue.append(cell)
    return _trimmed(cells)


def _trimmed(cells: dict[Cell, Glyph]) -> Table | None:
    """The table of the columns that run on from the seed's, as far as the pegs or a gap."""
    height = np.median([glyph.height for glyph in cells.values() if not is_round(glyph)])

    def holds_symbols(col: int) -> bool:
        column = [glyph for cell, glyph in cells.items() if cell.col == col]
        rows = len({cell.row for cell in cells if abs(cell.col) <= 1})
        if any(not is_round(glyph) for glyph in column):
            return 3 * len(column) >= rows
        is_as_tall = 2 * len(column) > rows and np.median([glyph.height for glyph in column]) > NOUGHT_HEIGHT * height
        return bool(is_as_tall) and sum(raw_share(glyph, WHITE_DOT) for glyph in column) < MOST_PEGS * len(column)

    first = last = 0
    while holds_symbols(first - 1):
        first -= 1
    while holds_symbols(last + 1):
        last += 1
    return _table({cell: glyph for cell, glyph in cells.items() if first <= cell.col <= last})


def _table(cells: dict[Cell, Glyph]) -> Table | None:
    top, left = min(cell.row for cell in cells), min(cell.col for cell in cells)
    table = Table({Cell(cell.row - top, cell.col - left): glyph for cell, glyph in cells.items()})
    sure = sum(glyph.presence * raw_share(glyph, SIGNS + WHITE_DOT) > LIKELY for glyph in cells.values())
    is_full = sure > max(FEW_GLYPHS, LEAST_FILLED * table.rows * table.cols)
    return table if table.rows > 1 and table.cols > 1 and is_full else None

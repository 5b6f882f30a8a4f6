"""Finds the black and white pegs that score each table of guesses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.vision.alphabet import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.freeform.blots import LEAST_CONTRAST, SectionInk, clusters, tones
from puzzlelens.vision.freeform.table import SIGNS, WIDEST_PITCH, Table, is_round, raw_share
from puzzlelens.vision.freeform.tolerances import (
    GROUP_GAP,
    SAME,
    are_alike,
)
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.odds import LIKELY, SURE

PEG_REACH = 4.0  # Columns from a table to its nearest peg.
CODE_REACH = 2.7  # Rows from the last guess to the code.
ABOVE_TABLE = 1.5  # Rows from the first guess to the highest peg that may be of a row that was missed.
LEFT_COST = 1.2  # The weight of a gap on a table's left, since pegs stand on the right more often.
MIDDLE = 0.12  # Of a peg's size: the part that its outline stays out of.
WHITE_MIDDLE, GREY_SPAN = 0.6, 0.35  # Of a peg's contrast: how light a white middle is, and the doubt below that.
ROUND = BLACK_DOT + WHITE_DOT + "O0"


class Peg(NamedTuple):
    box: Box
    row: float
    col: float
    presence: float
    blackness: float

    @property
    def is_likely(self) -> bool:
        return self.presence > LIKELY


def pegs_beside(ink: SectionInk, tables: Sequence[Table], glyphs: Sequence[Glyph]) -> dict[Table, list[Peg]]:
    """The pegs of each table that has any. Each run of pegs goes to the nearest table."""
    dots = {g.box: g for g in glyphs if _is_dot(g, glyphs) and not any(_is_in(table, g) for table in tables)}
    beside: dict[Table, list[Glyph]] = {table: [] for table in tables}
    for run in clusters(list(dots), GROUP_GAP) if tables else ():
        gaps = {table: min(_gap(table, dots[box]) for box in run) for table in tables}
        nearest = min(gaps, key=gaps.__getitem__)
        if gaps[nearest] < PEG_REACH * nearest.pitch:
            beside[nearest] += [dots[box] for box in run]
    return {
        table: _pegs(ink, table, _own_side(table, near))
        for table, near in beside.items()
        if any(dot.presence * raw_share(dot, BLACK_DOT + WHITE_DOT) > LIKELY for dot in near)
    }


def _is_dot(glyph: Glyph, glyphs: Sequence[Glyph]) -> bool:
    """Whether a glyph may be a peg. A ring with a letter above or below it is an O of some other table."""
    if raw_share(glyph, ROUND) < 0.5 or not are_alike(glyph.width, glyph.height):
        return False
    return raw_share(glyph, BLACK_DOT) > 0.5 or not any(
        abs(other.x - glyph.x) < glyph.size / 2
        and abs(other.y - glyph.y) < WIDEST_PITCH * glyph.size
        and are_alike(other.height, glyph.height, SAME)
        and other.presence * raw_share(other, SIGNS) > SURE
        and not is_round(other)
        for other in glyphs
    )


def _is_in(table: Table, dot: Glyph) -> bool:
    row, col = table.cell_at(dot.x, dot.y)
    return -0.5 < col < table.cols - 0.5 and -1 < row < table.rows + CODE_REACH


def _gap(table: Table, dot: Glyph) -> float:
    """How far a dot is from the end of the table's row, in pixels, with penalties.

    Infinite if it is far above or below.
    """
    row, col = table.cell_at(dot.x, dot.y)
    if not -ABOVE_TABLE < row < table.rows - 1 + CODE_REACH:
        return np.inf
    past_rows = 0 if -0.5 < row < table.rows - 0.5 else 1
    return table.pitch * (past_rows + (col - table.cols + 1 if col > 0 else -LEFT_COST * col))


def _own_side(table: Table, dots: list[Glyph]) -> list[Glyph]:
    """The dots on the table's nearer side; the rest are a neighbour's.

    Both sides count if they are about as near, and no colour is on both.
    """
    sides = [[dot for dot in dots if (dot.x < table.box.left) == is_left] for is_left in (True, False)]
    left, right = ({raw_share(dot, BLACK_DOT) > 0.5 for dot in side if dot.presence > LIKELY} for side in sides)
    gaps = [min((_gap(table, dot) for dot in side if dot.presence > LIKELY), default=np.inf) for side in sides]
    is_shared = not left & right and are_alike(*gaps)
    return dots if is_shared else sides[int(np.argmin(gaps))]


def _pegs(ink: SectionInk, table: Table, dots: list[Glyph]) -> list[Peg]:
    sizes = sorted(dot.size for dot in dots if dot.presence > LIKELY)
    return [
        Peg(dot.box, *table.cell_at(dot.x, dot.y), dot.presence, _blackness(ink, dot))
        for dot in sorted(dots, key=lambda dot: dot.x)
        if are_alike(dot.size, sizes[len(sizes) // 2])
    ]


def _blackness(ink: SectionInk, dot: Glyph) -> float:
    """The odds that a peg is black: the mean of the net's, and of those by the tone of its middle."""
    middle = float(ink.light_at(dot.x - 0.5, dot.y - 0.5, MIDDLE * dot.size).mean())
    darkest, _ = tones(ink.light_at(dot.x, dot.y, 0.5 * dot.size))
    by_tone = np.clip((WHITE_MIDDLE - (middle - darkest) / max(LEAST_CONTRAST, 1 - darkest)) / GREY_SPAN, 0, 1)
    return float(by_tone + raw_share(dot, BLACK_DOT) / raw_share(dot, ROUND)) / 2

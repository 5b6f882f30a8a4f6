"""Finds the black and white pegs that score each table of guesses."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.vision.alphabet import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.freeform.blots import SUREST_GLYPH, SectionInk, box_of, clusters
from puzzlelens.vision.freeform.table import SIGNS, Table, is_round, raw_share
from puzzlelens.vision.marks.glyphs import Glyph

PEG_REACH = 4.0  # Columns from a table to its nearest peg.
CODE_REACH = 2.7  # Rows from the last guess to the code.
SURE = 0.6
ROUND = BLACK_DOT + WHITE_DOT + "O0"
SMALLEST, LARGEST, TALLEST_BLOT = 0.7, 1.4, 1.7  # Of the usual peg.
NARROWEST, WIDEST = 0.72, 1.45  # Width over height.
MIDDLE, PITCH, RUN_GAP, PAST_LAST = 0.12, 1.25, 1.2, 1.6  # Pegs.
FIRST_PEG = 1.4  # Pegs in a blot as wide as it is high, and a share that rounds the count up.
LETTER_REACH, SHORTEST_LETTER, TALLEST_LETTER = 3, 0.8, 1.2  # Sizes of an O, for a letter in its column.
ABOVE_TABLE = 1.5  # Rows.
LEFT_COST, AS_NEAR = 1.2, 1.5  # Ratios of gaps: a left one's weight, and the most between two sides of one table.
DARK_PERCENTILE = 10  # Of the light in a peg.
LEAST_CONTRAST = 0.2  # Of the paper's light.
WHITE_MIDDLE, GREY_SPAN = (
    0.6,
    0.35,
)  # Of a peg's contrast: how much lighter a white middle is, and the doubt below that.


class Peg(NamedTuple):
    box: Box
    row: float
    col: float
    presence: float
    blackness: float

    @property
    def is_sure(self) -> bool:
        return self.presence > SURE


def pegs_beside(ink: SectionInk, tables: Sequence[Table], glyphs: Sequence[Glyph]) -> dict[Table, list[Peg]]:
    """Each run of pegs goes to the nearest table. Tables with none are left out."""
    dots = [glyph for glyph in glyphs if _is_dot(glyph, glyphs) and not any(_is_in(table, glyph) for table in tables)]
    beside: dict[Table, list[Glyph]] = {table: [] for table in tables}
    for run in clusters([box_of(dot) for dot in dots], [RUN_GAP * dot.size for dot in dots]) if tables else ():
        gaps = {table: min(_gap(table, dots[index]) for index in run) for table in tables}
        nearest = min(gaps, key=gaps.__getitem__)
        if gaps[nearest] < PEG_REACH * nearest.pitch:
            beside[nearest] += [dots[index] for index in run]
    return {
        table: _pegs(ink, table, _own_side(table, near))
        for table, near in beside.items()
        if any(dot.presence * raw_share(dot, BLACK_DOT + WHITE_DOT) > SURE for dot in near)
    }


def unread_peg(ink: SectionInk, table: Table, guesses: int, pegs: Sequence[Peg]) -> str:
    """Each blot as large as a peg, among the pegs or just past them, must hold as many as it has room for."""
    size = median(peg.box.height for peg in pegs)
    cols, spare = [peg.col for peg in pegs if peg.is_sure], PAST_LAST * size / table.pitch
    for box, _, _ in ink.blots:
        if SMALLEST * size < box.height < TALLEST_BLOT * size and box.width > SMALLEST * size:
            row, col = table.cell_at(*box.centre)
            is_beside = min(cols) - spare < col < max(cols) + spare and not -0.5 < col < table.cols - 0.5
            room = max(1, int((box.width - box.height) / (PITCH * size) + FIRST_PEG))
            if is_beside and -0.5 < row < guesses - 0.5 and sum(box.contains(*peg.box.centre) for peg in pegs) < room:
                return f"guess {round(row) + 1} has a mark beside it that does not read as a peg"
    return ""


def _is_dot(glyph: Glyph, glyphs: Sequence[Glyph]) -> bool:
    """An O with a letter above or below it is none, though too little of its figure is in view to make a table."""
    if raw_share(glyph, ROUND) < 0.5 or not NARROWEST < glyph.width / glyph.height < WIDEST:
        return False
    return raw_share(glyph, BLACK_DOT) > 0.5 or not any(
        abs(other.x - glyph.x) < glyph.size / 2
        and abs(other.y - glyph.y) < LETTER_REACH * glyph.size
        and SHORTEST_LETTER < other.height / glyph.height < TALLEST_LETTER
        and other.presence * raw_share(other, SIGNS) > SUREST_GLYPH
        and not is_round(other)
        for other in glyphs
    )


def _is_in(table: Table, dot: Glyph) -> bool:
    row, col = table.cell_at(dot.x, dot.y)
    return -0.5 < col < table.cols - 0.5 and -1 < row < table.rows + CODE_REACH


def _gap(table: Table, dot: Glyph) -> float:
    """Pixels from the end of the row that a dot is level with. Pegs stand on the right more often than not."""
    row, col = table.cell_at(dot.x, dot.y)
    if not -ABOVE_TABLE < row < table.rows - 1 + CODE_REACH:
        return np.inf
    past_rows = 0 if -0.5 < row < table.rows - 0.5 else 1
    return table.pitch * (past_rows + (col - table.cols + 1 if col > 0 else -LEFT_COST * col))


def _own_side(table: Table, dots: list[Glyph]) -> list[Glyph]:
    """Those on the farther side are a neighbour's, unless each side has a colour to itself."""
    sides = [[dot for dot in dots if (dot.x < table.box.left) == is_left] for is_left in (True, False)]
    left, right = ({raw_share(dot, BLACK_DOT) > 0.5 for dot in side if dot.presence > SURE} for side in sides)
    gaps = [min((_gap(table, dot) for dot in side if dot.presence > SURE), default=np.inf) for side in sides]
    is_shared = not left & right and max(gaps) <= AS_NEAR * min(gaps)
    return dots if is_shared else sides[int(np.argmin(gaps))]


def _pegs(ink: SectionInk, table: Table, dots: list[Glyph]) -> list[Peg]:
    sizes = sorted(dot.size for dot in dots if dot.presence > SURE)
    return [
        Peg(box_of(dot), *table.cell_at(dot.x, dot.y), dot.presence, _blackness(ink, dot))
        for dot in sorted(dots, key=lambda dot: dot.x)
        if SMALLEST < dot.size / sizes[len(sizes) // 2] < LARGEST
    ]


def _blackness(ink: SectionInk, dot: Glyph) -> float:
    """By the net, and by how its middle compares with its darkest part. Where they differ, it is in doubt."""
    middle = float(ink.light_at(dot.x - 0.5, dot.y - 0.5, MIDDLE * dot.size).mean())
    darkest = float(np.percentile(ink.light_at(dot.x, dot.y, 0.5 * dot.size), DARK_PERCENTILE))
    by_tone = np.clip((WHITE_MIDDLE - (middle - darkest) / max(LEAST_CONTRAST, 1 - darkest)) / GREY_SPAN, 0, 1)
    return float(by_tone + raw_share(dot, BLACK_DOT) / raw_share(dot, ROUND)) / 2

"""Finds blocks of guesses: a table of symbols, the pegs beside its rows, and the row for the code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.solve.geometry import Cell
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.freeform.blots import PAPER, Ink, box_of, clusters, corners
from puzzlelens.vision.freeform.numbers import Bank, banks_among
from puzzlelens.vision.freeform.parts import filled
from puzzlelens.vision.freeform.table import SIGNS, Table, find_tables, is_round, raw_share
from puzzlelens.vision.glyphs import Glyph
from puzzlelens.vision.nets import BLACK_DOT, WHITE_DOT, Floats
from puzzlelens.vision.readers.clues import in_print

PEG_REACH = 4.0  # Columns from the table to its nearest peg.
OFF_ROW = 0.4  # Of a row: the farthest that a peg stands from its row's middle.
CODE_REACH = 2.7  # Rows from the last guess to the code.
SURE = 0.6
FEWEST_MARKS = 7
SET_APART = 1.13  # Of the usual step between rows.


class Peg(NamedTuple):
    presence: float
    blackness: float


class Row(NamedTuple):
    symbols: list[Glyph | None]
    pegs: list[Peg]


@dataclass(frozen=True, eq=False)
class Guesses:
    box: Box
    rows: list[Row]
    code: list[Glyph | None]
    """What is printed in the code's row."""
    slots: Floats
    ranges: list[Bank]
    """Numbers printed by it, which may be the digits in use."""
    fault: str
    """Where ink was left unexplained."""
    is_pencilled: bool

    @property
    def mesh(self) -> Floats:
        return corners(self.box)

    def is_copy_of(self, other: "Guesses") -> bool:
        if (len(self.rows), len(self.code)) != (len(other.rows), len(other.code)):
            return False
        same = [
            mine.share(theirs.symbol) > 0.3 if mine and theirs else mine is theirs
            for row, other_row in zip(self.rows, other.rows, strict=True)
            for mine, theirs in zip(row.symbols, other_row.symbols, strict=True)
        ]
        return sum(same) >= 0.75 * len(same)


def find_guesses(page: Page, within: Callable[[Box], bool]) -> list[Guesses]:
    """A first look finds tables. Each is then read again at its own scale, with room for its pegs and code."""
    ink = _less_rings(Ink.of(page, within))
    found: list[Guesses] = []
    for table in sorted(_sighted(ink), key=lambda table: -len(table.glyphs)):
        middle = table.box.centre
        if within(table.box) and not any(block.box.contains(*middle) for block in found):
            across, down = (PEG_REACH + 0.6 * table.cols) * table.pitch, (CODE_REACH + 0.5) * table.pitch
            area = Box(table.box.left - across, table.box.top - down, table.box.right + across, table.box.bottom + down)
            found += [block for block in _blocks(ink, ink.glyphs_in(area, table.height)) if block.box.contains(*middle)]
    return found


def _less_rings(ink: Ink) -> Ink:
    """With the circles round symbols rubbed out: the net knows digits in a ring, but not letters."""
    pixels, innermost = ink.pixels.copy(), set(_innermost([blot.box for blot in ink.blots]))
    for blot in ink.blots:
        box = blot.box
        if box not in innermost and 0.8 < box.width / box.height < 1.25 and blot.area < 0.35 * box.width * box.height:
            shape = ink.shape(blot)
            if 0.72 < filled(shape).mean() < 0.84:
                left, top, right, bottom = map(int, box)
                pixels[top:bottom, left:right][cv2.dilate(shape, np.ones((3, 3), np.uint8)) > 0] = PAPER
    return replace(ink, pixels=pixels)


def _sighted(ink: Ink) -> Iterator[Table]:
    marks = _innermost([box for box, _, _ in ink.blots if 0.15 < box.width / box.height < 7 and box.height > 7])
    for group in clusters(marks, [6 * box.height for box in marks]):
        boxes = [marks[index] for index in group]
        if len(boxes) >= FEWEST_MARKS:
            height = float(np.percentile([box.height for box in boxes], 60))
            yield from find_tables(ink.glyphs_in(bounds(boxes), height))


def _innermost(boxes: list[Box]) -> list[Box]:
    """The marks that are no frame round another."""
    sides = np.array(boxes)
    return [box for box in boxes if not ((sides[:, :2] > box[:2]) & (sides[:, 2:] < box[2:])).all(1).any()]


def _blocks(ink: Ink, seen: list[Glyph]) -> list[Guesses]:
    glyphs = in_print(seen, Choices())
    pencil = [glyph for glyph in seen if glyph not in glyphs and glyph.presence > 0.5]
    tables = find_tables(glyphs)
    in_tables = {glyph for table in tables for glyph in table.glyphs.values()}
    dots = [
        glyph for glyph in glyphs if glyph not in in_tables and _is_dot(glyph) and not _is_among_letters(glyph, glyphs)
    ]
    beside: dict[Table, list[Glyph]] = {table: [] for table in tables}
    for run in _runs([dot for dot in dots if not any(_is_under(table, dot) for table in tables)]):
        gaps = {table: min(_gap(table, dot) for dot in run) for table in tables}
        if gaps and min(gaps.values()) < PEG_REACH * (nearest := min(gaps, key=gaps.__getitem__)).pitch:
            beside[nearest] += run
    return [
        block
        for table, pegs in beside.items()
        if any(peg.presence * raw_share(peg, BLACK_DOT + WHITE_DOT) > SURE for peg in pegs)
        and (block := _block(ink, table, pegs, glyphs, pencil))
    ]


def _is_dot(glyph: Glyph) -> bool:
    return raw_share(glyph, BLACK_DOT + WHITE_DOT + "O0") > 0.5 and 0.72 < glyph.width / glyph.height < 1.45


def _is_among_letters(dot: Glyph, glyphs: list[Glyph]) -> bool:
    """As an O is, in a neighbouring figure of which too little is in view to make a table."""
    return raw_share(dot, BLACK_DOT) < 0.5 and any(
        abs(other.x - dot.x) < dot.size / 2
        and abs(other.y - dot.y) < 3 * dot.size
        and 0.8 < other.height / dot.height < 1.2
        and other.presence * raw_share(other, SIGNS) > 0.8
        and not is_round(other)
        for other in glyphs
    )


def _is_under(table: Table, dot: Glyph) -> bool:
    row, col = table.cell_at(dot.x, dot.y)
    return -0.5 < col < table.cols - 0.5 and -1 < row < table.rows + CODE_REACH


def _runs(dots: list[Glyph]) -> list[list[Glyph]]:
    groups = clusters([box_of(dot) for dot in dots], [1.2 * dot.size for dot in dots])
    return [[dots[index] for index in group] for group in groups]


def _gap(table: Table, dot: Glyph) -> float:
    """Pixels from the end of the row that a dot is level with. Pegs stand on the right more often than not."""
    row, col = table.cell_at(dot.x, dot.y)
    if not -1.5 < row < table.rows - 1 + CODE_REACH:
        return float("inf")
    return table.pitch * (col - table.cols + 1 if col > 0 else -1.2 * col)


def _own_side(table: Table, dots: list[Glyph]) -> list[Glyph]:
    """Those on the farther side are a neighbour's, unless each side has a colour to itself."""
    sides = [[dot for dot in dots if (dot.x < table.box.left) == is_left] for is_left in (True, False)]
    left, right = ({raw_share(dot, BLACK_DOT) > 0.5 for dot in side if dot.presence > SURE} for side in sides)
    gaps = [min((_gap(table, dot) for dot in side if dot.presence > SURE), default=np.inf) for side in sides]
    return dots if not left & right and max(gaps) < 1.5 * min(gaps) else sides[int(np.argmin(gaps))]


def _block(ink: Ink, table: Table, dots: list[Glyph], glyphs: list[Glyph], pencil: list[Glyph]) -> Guesses | None:
    dots = _own_side(table, dots)
    size = median(dot.size for dot in dots if dot.presence > SURE)
    dots = [dot for dot in dots if 0.7 < dot.size / size < 1.4]
    levels = {dot: table.cell_at(dot.x, dot.y)[0] for dot in dots}
    pegs = {dot: Peg(dot.presence, _blackness(ink, dot)) for dot in dots}
    rows = [
        Row(
            [table.glyphs.get(Cell(row, col)) for col in range(table.cols)],
            [pegs[dot] for dot in dots if abs(levels[dot] - row) < OFF_ROW],
        )
        for row in range(table.rows)
    ]
    if sum(peg.presence > SURE and peg.blackness > 0.5 for peg in rows[-1].pegs) == table.cols or (
        not rows[-1].pegs and _ends_apart(table)
    ):
        code_level, code = table.rows - 1.0, rows.pop().symbols
    else:
        code_level, code = _code_under(table, glyphs)
    if len(rows) < 2:
        return None
    lower = [dot for dot in dots if levels[dot] > len(rows) - 0.5 and dot.presence > SURE]
    strays = [
        dot
        for dot in dots
        if dot.presence > SURE
        and dot not in lower
        and not any(abs(levels[dot] - row) < OFF_ROW for row in range(len(rows)))
    ]
    fault = _unread_symbol(ink, table, len(rows)) or _unread_peg(ink, table, len(rows), dots, size)
    if strays or (lower and len(lower) < table.cols - 1) or any(pegs[dot].blackness < 0.5 for dot in lower):
        fault = "some pegs are level with no guess"
    frame = [table.centre(row, col) for row in (-0.5, code_level + 0.5) for col in (-0.5, table.cols - 0.5)]
    box = bounds([*(Box(x, y, x, y) for x, y in frame), *map(box_of, dots)])
    slots = np.array([table.centre(code_level, col) for col in range(table.cols)], np.float32)
    near = [blot for blot in ink.blots if 0 < blot.box.distance(box) < 2 * table.pitch and blot.box.bottom < box.top]
    ranges = [bank for bank in banks_among(ink, near, 2 * table.height) if bank.is_range]
    return Guesses(box, rows, code, slots, ranges, fault, any(box.contains(glyph.x, glyph.y) for glyph in pencil))


def _ends_apart(table: Table) -> bool:
    """Whether the last row stands farther from the others than they do from each other."""
    drops = [
        [
            glyph.y - table.glyphs[above].y
            for cell, glyph in table.glyphs.items()
            if cell.row == row and (above := Cell(row - 1, cell.col)) in table.glyphs
        ]
        for row in range(1, table.rows)
    ]
    usual = [drop for row in drops[-3:-1] for drop in row]
    return bool(usual and drops[-1]) and median(drops[-1]) > SET_APART * median(usual)


def _code_under(table: Table, glyphs: Sequence[Glyph]) -> tuple[float, list[Glyph | None]]:
    """The row that the code stands in, and what is printed there."""
    under = []
    for glyph in glyphs:
        if glyph.presence * raw_share(glyph, SIGNS + WHITE_DOT + "?") > 0.4 and 0.7 < glyph.height / table.height < 1.3:
            row, col = table.cell_at(glyph.x, glyph.y)
            if (
                0.6 < row - table.rows + 1 < CODE_REACH
                and abs(col - round(col)) < 0.25
                and 0 <= round(col) < table.cols
            ):
                under.append((row, round(col), glyph))
    level = min((row for row, _, _ in under), default=0)
    found = {col: glyph for row, col, glyph in under if row < level + 0.3}
    if 2 * len(found) <= table.cols or all(raw_share(glyph, WHITE_DOT) > 0.5 for glyph in found.values()):
        return table.rows + 0.4, [None] * table.cols
    return level, [found.get(col) for col in range(table.cols)]


def _patch(ink: Ink, x: float, y: float, reach: float) -> Floats:
    side = max(2, round(2 * reach))
    return np.asarray(cv2.getRectSubPix(ink.pixels, (side, side), (x, y)), np.float32) / PAPER


def _blackness(ink: Ink, dot: Glyph) -> float:
    """By the net, and by how its middle compares with its darkest part. Where they differ, it is in doubt."""
    middle = float(_patch(ink, dot.x - 0.5, dot.y - 0.5, 0.12 * dot.size).mean())
    darkest = float(np.percentile(_patch(ink, dot.x, dot.y, 0.5 * dot.size), 10))
    by_tone = np.clip((0.6 - (middle - darkest) / max(0.2, 1 - darkest)) / 0.35, 0, 1)
    return float(by_tone + raw_share(dot, BLACK_DOT) / raw_share(dot, BLACK_DOT + WHITE_DOT + "O0")) / 2


def _unread_symbol(ink: Ink, table: Table, rows: int) -> str:
    for row in range(rows):
        for col in range(table.cols):
            if Cell(row, col) not in table.glyphs:
                patch = _patch(ink, *table.centre(row, col), 0.45 * table.height)
                marked = np.abs(patch - np.median(patch)) > 0.25
                if marked.any(1).mean() > 0.5:  # A dash or a point is a blank.
                    return f"guess {row + 1} has a mark in place {col + 1} that does not read as a symbol"
    return ""


def _unread_peg(ink: Ink, table: Table, rows: int, dots: list[Glyph], size: float) -> str:
    """Each blot as large as a peg, among the pegs or just past them, must hold as many as it has room for."""
    cols = [table.cell_at(dot.x, dot.y)[1] for dot in dots if dot.presence > SURE]
    spare = 1.6 * size / table.pitch
    for box, _, _ in ink.blots:
        if 0.7 * size < box.height < 1.7 * size and box.width > 0.7 * size:
            row, col = table.cell_at(*box.centre)
            is_beside = min(cols) - spare < col < max(cols) + spare and not -0.5 < col < table.cols - 0.5
            held = sum(box.contains(dot.x, dot.y) for dot in dots)
            if (
                is_beside
                and -0.5 < row < rows - 0.5
                and held < max(1, int((box.width - box.height) / size / 1.25 + 1.4))
            ):
                return f"guess {round(row) + 1} has a mark beside it that does not read as a peg"
    return ""

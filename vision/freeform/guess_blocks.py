"""Finds blocks of guesses: a table of symbols, the pegs beside its rows, and the row for the code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import WHITE_DOT
from puzzlelens.vision.freeform.blots import SUREST_GLYPH, SectionInk, clusters, corners
from puzzlelens.vision.freeform.numbers import Bank, banks_among
from puzzlelens.vision.freeform.pegs import CODE_REACH, PEG_REACH, Peg, pegs_beside, unread_peg
from puzzlelens.vision.freeform.rings import innermost_of, less_rings
from puzzlelens.vision.freeform.table import SIGNS, Table, find_tables, raw_share
from puzzlelens.vision.freeform.unread import unread_column, unread_symbol
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.inks import in_print
from puzzlelens.vision.nets import Floats

OFF_ROW = 0.4  # Of a row: the farthest that a peg stands from its row's middle.
SET_APART = 1.13  # Of the usual step between rows.
FEWEST_MARKS = 7
NARROWEST_MARK, WIDEST_MARK = 0.15, 7  # Width over height.
LOWEST_MARK = 7  # Pixels.
MARK_REACH = 6  # Heights of a mark, to the next of its group.
SYMBOL_PERCENTILE = 60  # Of the heights in a group, which has smaller pegs too.
SAME_SYMBOL, CODE_ODDS = 0.3, 0.4  # The least odds: that two glyphs are one symbol, and that one is of the code.
COPIED = 0.75  # The least share of its symbols that a copy has in common.
PEG_PITCH, OFF_COLUMN = 0.6, 0.25  # Columns.
SHORTEST_CODE, TALLEST_CODE = 0.7, 1.3  # Heights of the table's symbols.
CODE_RISE, BLANK_CODE_DROP = 0.4, 0.4  # Rows, from where one more guess would stand.
CODE_LEVEL, NEAREST_NEXT, FARTHEST_NEXT = (
    0.3,
    0.7,
    1.2,
)  # Rows under the code's highest glyph: its own, and a next guess.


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
    notes: tuple[str, ...]

    @property
    def mesh(self) -> Floats:
        return corners(self.box)

    def is_copy_of(self, other: "Guesses") -> bool:
        if (len(self.rows), len(self.code)) != (len(other.rows), len(other.code)):
            return False
        same = [
            mine.share(theirs.symbol) > SAME_SYMBOL if mine and theirs else mine is theirs
            for row, other_row in zip(self.rows, other.rows, strict=True)
            for mine, theirs in zip(row.symbols, other_row.symbols, strict=True)
        ]
        return sum(same) >= COPIED * len(same)


def find_guesses(page: Page, within: Callable[[Box], bool]) -> list[Guesses]:
    """A first look finds tables. Each is then read again at its own scale, with room for its pegs and code."""
    ink = SectionInk.of(page, within)
    plain = less_rings(ink)  # Only for the net: a symbol that touches its ring is rubbed out with it.
    found: list[Guesses] = []
    for table in sorted(_sighted(plain), key=lambda table: -len(table.glyphs)):
        middle = table.box.centre
        if within(table.box) and not any(block.box.contains(*middle) for block in found):
            across, down = (PEG_REACH + PEG_PITCH * table.cols) * table.pitch, (CODE_REACH + 2) * table.pitch
            area = Box(table.box.left - across, table.box.top - down, table.box.right + across, table.box.bottom + down)
            blocks = _blocks(ink, plain.glyphs_in(area, table.height), within)
            found += [block for block in blocks if block.box.contains(*middle)]
    return found


def _sighted(ink: SectionInk) -> Iterator[Table]:
    marks = innermost_of(
        [
            box
            for box, _, _ in ink.blots
            if NARROWEST_MARK < box.width / box.height < WIDEST_MARK and box.height > LOWEST_MARK
        ]
    )
    for group in clusters(marks, [MARK_REACH * box.height for box in marks]):
        boxes = [marks[index] for index in group]
        if len(boxes) >= FEWEST_MARKS:
            height = float(np.percentile([box.height for box in boxes], SYMBOL_PERCENTILE))
            yield from find_tables(ink.glyphs_in(bounds(boxes), height))


def _blocks(ink: SectionInk, seen: list[Glyph], within: Callable[[Box], bool]) -> Iterator[Guesses]:
    glyphs = in_print(seen)
    notes = ("pencil marks were ignored",) * (
        sum(glyph.presence * glyph.handwritten > SUREST_GLYPH for glyph in seen) > 1
    )
    tables = [table for table in find_tables(glyphs) if within(table.box)]
    for table, pegs in pegs_beside(ink, tables, glyphs).items():
        rows = [
            Row(
                [table.glyphs.get(Cell(row, col)) for col in range(table.cols)],
                [peg for peg in pegs if abs(peg.row - row) < OFF_ROW],
            )
            for row in range(table.rows)
        ]
        is_all_black = sum(peg.is_sure and peg.blackness > 0.5 for peg in rows[-1].pegs) == table.cols
        if is_all_black or (not rows[-1].pegs and _ends_apart(table)):
            code_level, code = table.rows - 1.0, rows.pop().symbols
        else:
            code_level, code = _code_under(table, glyphs)
        if len(rows) < 2:
            continue
        fault = _stray_pegs(rows, pegs) or unread_symbol(ink, table, len(rows)) or unread_column(ink, table, pegs)
        fault = fault or unread_peg(ink, table, len(rows), pegs)
        frame = [table.centre(row, col) for row in (-0.5, code_level + 0.5) for col in (-0.5, table.cols - 0.5)]
        box = bounds([*(Box(x, y, x, y) for x, y in frame), *(peg.box for peg in pegs)])
        slots = np.array([table.centre(code_level, col) for col in range(table.cols)], np.float32)
        above = [blot for blot in ink.blots if blot.box.distance(box) < 2 * table.pitch and blot.box.bottom < box.top]
        ranges = [bank for bank in banks_among(ink, above, 2 * table.height) if bank.is_range]
        yield Guesses(box, rows, code, slots, ranges, fault, notes)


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
        if (
            glyph.presence * raw_share(glyph, SIGNS + WHITE_DOT + "?") > CODE_ODDS
            and SHORTEST_CODE < glyph.height / table.height < TALLEST_CODE
        ):
            row, col = table.cell_at(glyph.x, glyph.y)
            if row > table.rows - CODE_RISE and abs(col - round(col)) < OFF_COLUMN and 0 <= round(col) < table.cols:
                under.append((row, round(col), glyph))
    level = min((row for row, _, _ in under), default=0)
    found = {col: glyph for row, col, glyph in under if row < level + CODE_LEVEL}
    starts_a_block = 2 * sum(NEAREST_NEXT < row - level < FARTHEST_NEXT for row, _, _ in under) > table.cols
    is_blank = 2 * len(found) <= table.cols or all(raw_share(glyph, WHITE_DOT) > 0.5 for glyph in found.values())
    if is_blank or starts_a_block or level >= table.rows - 1 + CODE_REACH:
        return table.rows + BLANK_CODE_DROP, [None] * table.cols
    return level, [found.get(col) for col in range(table.cols)]


def _stray_pegs(rows: list[Row], pegs: list[Peg]) -> str:
    """Only the code's own black pegs may stand by no guess. Others mean that a row was missed."""
    strays = [peg for peg in pegs if peg.is_sure and not any(peg in row.pegs for row in rows)]
    score_the_code = len(strays) == len(rows[0].symbols) and all(
        peg.row > len(rows) - 0.5 and peg.blackness > 0.5 for peg in strays
    )
    return "some pegs are level with no guess" if strays and not score_the_code else ""

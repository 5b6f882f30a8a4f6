"""Finds blocks of guesses: a table of symbols, the pegs beside its rows, and the row for the code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import WHITE_DOT
from puzzlelens.vision.freeform.blots import SectionInk, clusters, corners, is_line, type_height
from puzzlelens.vision.freeform.numbers import Bank, banks_among
from puzzlelens.vision.freeform.pegs import CODE_REACH, PEG_REACH, Peg, pegs_beside
from puzzlelens.vision.freeform.rings import innermost_of, less_rings
from puzzlelens.vision.freeform.table import FEW_GLYPHS, SIGNS, WIDEST_PITCH, Table, find_tables, raw_share
from puzzlelens.vision.freeform.tolerances import (
    SPECK,
    are_alike,
    are_level,
    is_in_step,
)
from puzzlelens.vision.freeform.unread import unread_marks
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.inks import in_print
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import LIKELY, POSSIBLE, SURE

SET_APART = 1.13  # Of the usual step between rows.
COPIED = 0.75  # The least share of its symbols that a copy has in common.
PEG_PITCH = 0.6  # Columns.
BLANK_CODE_DROP = 0.4  # Rows, from where one more guess would stand to an empty row for the code.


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
    """The ranges of numbers printed above it, which may give the digits in use."""
    fault: str
    """A message that says where ink was left unexplained, or empty."""
    notes: tuple[str, ...]

    @property
    def mesh(self) -> Floats:
        return corners(self.box)

    def is_copy_of(self, other: "Guesses") -> bool:
        if (len(self.rows), len(self.code)) != (len(other.rows), len(other.code)):
            return False
        same = [
            mine.share(theirs.symbol) > POSSIBLE if mine and theirs else mine is theirs
            for row, other_row in zip(self.rows, other.rows, strict=True)
            for mine, theirs in zip(row.symbols, other_row.symbols, strict=True)
        ]
        return sum(same) >= COPIED * len(same)


def find_guesses(page: Page, within: Callable[[Box], bool]) -> list[Guesses]:
    """Finds the blocks of guesses in a section of a page.

    A first look finds tables. Each is then read again at its own scale, with room for its pegs and code.
    """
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
    """The tables in each group of marks, read at that group's scale."""
    marks = innermost_of([box for box, _ in ink.blots if box.height > SPECK and not is_line(box)])
    for group in clusters(marks, WIDEST_PITCH):
        if len(group) > FEW_GLYPHS:
            yield from find_tables(ink.glyphs_in(bounds(group), type_height(group)))


def _blocks(ink: SectionInk, seen: list[Glyph], within: Callable[[Box], bool]) -> Iterator[Guesses]:
    glyphs = in_print(seen)
    notes = ("pencil marks were ignored",) * (sum(glyph.presence * glyph.handwritten > SURE for glyph in seen) > 1)
    tables = [table for table in find_tables(glyphs) if within(table.box)]
    for table, pegs in pegs_beside(ink, tables, glyphs).items():
        rows = [
            Row(
                [table.glyphs.get(Cell(row, col)) for col in range(table.cols)],
                [peg for peg in pegs if are_level(peg.row, row, 1)],
            )
            for row in range(table.rows)
        ]
        is_all_black = sum(peg.is_likely and peg.blackness > 0.5 for peg in rows[-1].pegs) == table.cols
        if is_all_black or (not rows[-1].pegs and _ends_apart(table)):
            code_level, code = table.rows - 1.0, rows.pop().symbols
        else:
            code_level, code = _code_under(table, glyphs)
        if len(rows) < 2:
            continue
        fault = _stray_pegs(rows, pegs) or next(unread_marks(ink, table, len(rows), pegs, seen), "")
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
        is_symbol = glyph.presence * raw_share(glyph, SIGNS + WHITE_DOT + "?") > LIKELY
        if is_symbol and are_alike(glyph.height, table.height):
            row, col = table.cell_at(glyph.x, glyph.y)
            if round(row) >= table.rows and is_in_step(col) and 0 <= round(col) < table.cols:
                under.append((row, round(col), glyph))
    level = min((row for row, _, _ in under), default=0)
    found = {col: glyph for row, col, glyph in under if are_level(row, level, 1)}
    starts_a_block = 2 * sum(are_level(row, level + 1, 1) for row, _, _ in under) > table.cols
    is_blank = 2 * len(found) <= table.cols or all(raw_share(glyph, WHITE_DOT) > 0.5 for glyph in found.values())
    if is_blank or starts_a_block or level >= table.rows - 1 + CODE_REACH:
        return table.rows + BLANK_CODE_DROP, [None] * table.cols
    return level, [found.get(col) for col in range(table.cols)]


def _stray_pegs(rows: list[Row], pegs: list[Peg]) -> str:
    """A fault message if pegs stand by no guess, as a row was then missed. The code's own black pegs are allowed."""
    strays = [peg for peg in pegs if peg.is_likely and not any(peg in row.pegs for row in rows)]
    are_black_below = all(peg.row > len(rows) - 0.5 and peg.blackness > 0.5 for peg in strays)
    score_the_code = are_black_below and len(strays) == len(rows[0].symbols)
    return "some pegs are level with no guess" if strays and not score_the_code else ""

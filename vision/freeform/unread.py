"""Finds ink in and beside a table of guesses that was read as no symbol and no peg."""

from collections.abc import Iterator, Sequence
from statistics import median, median_high

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.freeform.blots import LEAST_CONTRAST, SectionInk, is_line
from puzzlelens.vision.freeform.pegs import Peg
from puzzlelens.vision.freeform.table import Table
from puzzlelens.vision.freeform.tolerances import ALIKE, GROUP_GAP, are_alike, is_in_step
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.odds import LIKELY, SURE

CELL_MIDDLE = 0.45  # Heights of a symbol, from a cell's centre.


def unread_marks(ink: SectionInk, table: Table, rows: int, pegs: Sequence[Peg], seen: Sequence[Glyph]) -> Iterator[str]:
    """Yields a fault message for each unread mark in the first `rows` rows.

    `seen` has all the glyphs, a player's too.
    """
    for row, col in np.ndindex(rows, table.cols):
        if Cell(row, col) not in table.glyphs:
            patch = ink.light_at(*table.centre(row, col), CELL_MIDDLE * table.height)
            if (np.abs(patch - np.median(patch)) > LEAST_CONTRAST).any(1).mean() > 0.5:  # A dash or a point is a blank.
                yield f"guess {row + 1} has a mark in place {col + 1} that does not read as a symbol"
    yield from _singled_out(ink, table, rows)
    size = median(peg.box.height for peg in pegs)
    owned = [
        *(glyph.box for glyph in table.glyphs.values()),
        *(g.box for g in seen if g.presence * g.handwritten > LIKELY),
    ]
    # The net also sees the marks that touch a frame, and so are no blots of their own.
    for box in [*(blot.box for blot in ink.blots), *(glyph.box for glyph in seen if glyph.presence > SURE)]:
        is_mark = size / ALIKE < box.height < ALIKE * max(size, table.height) and not is_line(box)
        room = max(1, round(box.width / box.height))  # Blur joins a run of pegs into one blot.
        if is_mark and all(map(box.distance, owned)) and sum(box.contains(*peg.box.centre) for peg in pegs) < room:
            y, x = table.cell_at(*box.centre)
            if 0 <= round(y) < rows and (place := _place(box, x, table, pegs)):
                yield f"guess {round(y) + 1} has a mark {place} that does not read as a symbol or a peg"


def _place(box: Box, col: float, table: Table, pegs: Sequence[Peg]) -> str:
    """Where a mark stands in its row. Empty for one that is outside the block, or is the sign of a blank."""
    if 0 <= round(col) < table.cols:
        return "" if is_in_step(col) else "between its symbols"
    if round(col) in (-1, table.cols) and is_in_step(col) and are_alike(box.height, table.height):
        return "at its end"
    cols, spare = [0, *(peg.col for peg in pegs if peg.is_likely)], GROUP_GAP * box.height / table.pitch
    return "beside it" if (min(cols) < 0 and min(cols) - spare < col < 0) or 0 < col < max(cols) + spare else ""


def _singled_out(ink: SectionInk, table: Table, rows: int) -> Iterator[str]:
    """A fault for each symbol that has a ring or a patch round it where most have none."""
    frames = [box for box, _ in ink.blots if min(box.width, box.height) > ALIKE * table.height]
    depths = {
        cell: sum(box.contains(g.x, g.y) for box in frames) for cell, g in table.glyphs.items() if cell.row < rows
    }
    for cell, depth in depths.items():
        if depth > median_high(depths.values()):
            yield f"guess {cell.row + 1} has a mark round place {cell.col + 1} that the other places lack"

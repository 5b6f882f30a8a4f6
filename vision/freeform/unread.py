"""Looks for ink in and beside a table of guesses that was read as no symbol. Each finder says where, or nothing."""

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.freeform.blots import SectionInk
from puzzlelens.vision.freeform.pegs import Peg
from puzzlelens.vision.freeform.table import SNAP, Table

CELL_MIDDLE = 0.45  # Heights of a symbol, from a cell's centre.
LEAST_CONTRAST = 0.25  # Of the paper's light.
SHORTEST, TALLEST = 0.8, 1.3  # A symbol's ink, in heights of the table's symbols.
WIDEST = 1.5  # Width over height.


def unread_symbol(ink: SectionInk, table: Table, rows: int) -> str:
    for row in range(rows):
        for col in range(table.cols):
            if Cell(row, col) not in table.glyphs:
                patch = ink.light_at(*table.centre(row, col), CELL_MIDDLE * table.height)
                marked = np.abs(patch - np.median(patch)) > LEAST_CONTRAST
                if marked.any(1).mean() > 0.5:  # A dash or a point is a blank.
                    return f"guess {row + 1} has a mark in place {col + 1} that does not read as a symbol"
    return ""


def unread_column(ink: SectionInk, table: Table, pegs: list[Peg]) -> str:
    """A symbol in step with the others, just past a row's end, means that the code is longer."""
    for box, _, _ in ink.blots:
        is_like_a_symbol = SHORTEST < box.height / table.height < TALLEST and box.width < WIDEST * box.height
        if is_like_a_symbol and not any(box.contains(*peg.box.centre) for peg in pegs):
            row, col = table.cell_at(*box.centre)
            is_in_step = max(abs(row - round(row)), abs(col - round(col))) < SNAP
            if is_in_step and 0 <= round(row) < table.rows and round(col) in (-1, table.cols):
                return f"guess {round(row) + 1} has a mark at its end that does not read as a symbol or a peg"
    return ""

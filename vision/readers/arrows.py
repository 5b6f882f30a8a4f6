"""Arrows: digits inside a ring of empty cells."""

from puzzlelens.solve.genres.arrows import Arrows
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def crop(figure: GridFigure) -> GridFigure:
    """Takes off the ring, on those sides where it joined the lattice."""
    numbered = clues.sure_text(figure, DIGITS)
    rows, cols = [cell.row for cell in numbered], [cell.col for cell in numbered]
    counts = (rows.count(0), rows.count(figure.rows - 1), cols.count(0), cols.count(figure.cols - 1))
    # A drawn arrow may pass for a 1, so one digit in a full grid's ring doesn't make it an inner row.
    stray = int(len(numbered) > 8)
    return figure.trimmed(*(int(count <= stray) for count in counts)) if min(figure.rows, figure.cols) > 3 else figure


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Arrows:
    return Arrows(rows=figure.rows, cols=figure.cols, clues=clues.read_numbers(figure.glyphs, choices, r"1?\d"))


def printed_solution(figure: GridFigure) -> Printed | None:
    whole = figure.trimmed(-1, -1, -1, -1)
    ring = [cell for cell in whole.cells if (cell.row in (0, whole.rows - 1)) != (cell.col in (0, whole.cols - 1))]
    return {} if len(whole.marked.intersection(ring)) > 0.7 * len(ring) else None


def looks_right(figure: GridFigure) -> bool:
    return regions.is_ruled(figure) and len(clues.sure_text(figure, DIGITS)) > 0.9 * len(figure.cells)


READER = Reader(read, printed_solution, looks_right, crop, ring=1)

"""Slitherlink: digits among dots or dashes."""

from puzzlelens.solve.genres.slitherlink import Slitherlink
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Slitherlink:
    return Slitherlink(rows=figure.rows, cols=figure.cols, clues=clues.read_numbers(figure.glyphs, choices, "[0-4]"))


def printed_solution(figure: GridFigure) -> Printed | None:
    is_solved = regions.has_drawn_borders(figure) or len(figure.shaded) > 0.2 * len(figure.cells)
    return {} if is_solved else None


READER = Reader(read, printed_solution, regions.has_numbers_alone)

"""Hundred: a digit or two in each cell of a small square."""

from puzzlelens.solve.genres.hundred import Hundred
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Hundred:
    givens = clues.read_text(figure.glyphs, choices, DIGITS, r"\d\d?")
    return Hundred(rows=figure.rows, cols=figure.cols, givens=givens)


def printed_solution(figure: GridFigure) -> Printed | None:
    numbers = clues.sure_text(figure, DIGITS)
    sums = [sum(int(text) for cell, text in numbers.items() if cell.row == row) for row in range(figure.rows)]
    two_digits = {cell: text for cell, text in numbers.items() if len(text) == 2}
    is_solved = 2 * sums.count(100) > figure.rows or 2 * len(two_digits) > len(figure.cells)
    return two_digits if is_solved else None


READER = Reader(read, printed_solution)

"""Cave, and Cave (Inside+Outside): numbers in a bare grid."""

from functools import partial

from puzzlelens.solve.genres.cave import Cave, CaveInsideOutside
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(kind: type[Cave], figure: GridFigure, setting: Setting, choices: Choices) -> Cave:
    numbers = clues.read_numbers(figure.glyphs, choices, clues.up_to(figure.rows + figure.cols - 1))
    return kind(rows=figure.rows, cols=figure.cols, clues=numbers)


def printed_solution(figure: GridFigure) -> Printed | None:
    numbered = clues.sure_text(figure, DIGITS).keys()
    if len(figure.shaded - numbered) > 0.1 * len(figure.cells):
        cave_is_shaded = numbered <= figure.shaded
        return clues.painted(figure, figure.shaded, *("OX" if cave_is_shaded else "XO"))
    return {} if regions.has_drawn_borders(figure) else None


CAVE = Reader(partial(read, Cave), printed_solution, regions.has_numbers_alone)
INSIDE_OUTSIDE = Reader(partial(read, CaveInsideOutside), printed_solution)

"""Pentominous: letters and black areas."""

from puzzlelens.solve.genres.pentominous import Pentominous
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting

NAMES = "FILNPTUVWXYZ"


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Pentominous:
    letters = clues.read_text(figure.glyphs, choices, NAMES, ".")
    holes = clues.read_shading(figure.blackness, choices) - set(letters)
    return Pentominous(rows=figure.rows, cols=figure.cols, letters=letters, holes=holes)


def printed_solution(figure: GridFigure) -> Printed | None:
    letters = clues.sure_text(figure, NAMES)
    is_solved = len(letters) > 0.7 * (len(figure.cells) - len(figure.shaded)) or regions.has_drawn_borders(figure)
    return letters if is_solved else None


def looks_right(figure: GridFigure) -> bool:
    return bool(clues.sure_text(figure, NAMES.replace("I", "")))


READER = Reader(read, printed_solution, looks_right)

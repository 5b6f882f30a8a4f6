"""Tapa: up to four digits in a cell."""

from puzzlelens.solve.genres.tapa import Tapa
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Tapa:
    texts = clues.read_text(figure.small_glyphs, choices, DIGITS + "?", "[0-8?]|[1-5?]{2}|[1-3?]{3}|[1?]{4}")
    lengths = {cell: tuple(None if each == "?" else int(each) for each in sorted(text)) for cell, text in texts.items()}
    return Tapa(rows=figure.rows, cols=figure.cols, clues=lengths)


def printed_solution(figure: GridFigure) -> Printed | None:
    wall = figure.shaded - figure.marked
    if len(wall) < 0.2 * len(figure.cells):
        return None
    return {cell: "#" if cell in wall else "." for cell in figure.cells if cell not in figure.marked}


READER = Reader(read, printed_solution, regions.has_numbers_alone)

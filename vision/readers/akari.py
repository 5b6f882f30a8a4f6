"""Akari: black cells, some with a digit."""

from puzzlelens.solve.genres.akari import Akari
from puzzlelens.vision.choices import Choices, UnreadableError, at
from puzzlelens.vision.marks.figure import BLACK_TONE, GridFigure
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Akari:
    black = clues.read_shading(figure.blackness, choices)
    numbers = clues.read_numbers(figure.glyphs, choices, "[0-4]")
    if on_white := sorted(numbers.keys() - black):
        raise UnreadableError(f"{at(on_white[0]).name} holds a number on a white cell")
    return Akari(rows=figure.rows, cols=figure.cols, black=black - numbers.keys(), clues=numbers)


def printed_solution(figure: GridFigure) -> Printed | None:
    bulbs = {cell for cell in figure.marked if figure.tones[cell] > BLACK_TONE} - figure.shaded
    if len(bulbs) < max(3, 0.07 * len(figure.cells)):
        return None
    # Crosses and beams mark the other cells at times, so only the empty ones are sure.
    return {cell: "." for cell in figure.cells if cell not in figure.marked and figure.tones[cell] > 0.97}


def looks_right(figure: GridFigure) -> bool:
    return bool(figure.shaded) and bool(clues.sure_text(figure, DIGITS))


READER = Reader(read, printed_solution, looks_right)

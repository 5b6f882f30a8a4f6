"""TomTom: cages with a clue in a corner, and givens."""

from statistics import median

from puzzlelens.solve.genres.tomtom import TomTom
from puzzlelens.solve.layers import Operation
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, spellings
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting

GIVEN_HEIGHT = 0.36
BELOW_CLUE = 0.42  # Of a cell, from its top.
CLUE = r"(0|[1-9]\d*)[-+X/]?|[-+X/]"


def _is_given(glyph: Glyph) -> bool:
    return glyph.height > GIVEN_HEIGHT * 0.8 and glyph.y % 1 > BELOW_CLUE


def read(figure: GridFigure, setting: Setting, choices: Choices) -> TomTom:
    size = figure.rows
    cages = regions.read_regions(figure, choices)
    corners = [glyph for glyph in figure.small_glyphs if glyph.y % 1 < 0.38]
    texts = clues.read_cells(corners, choices, lambda found: spellings(found, DIGITS + "+-X/"), CLUE, "the clue at ")
    givens = clues.read_numbers([glyph for glyph in figure.glyphs if _is_given(glyph)], choices, r"\d")
    digits = setting.numbers if len(setting.numbers) == size else tuple(range(1, size + 1))
    cage_clues = {cell: _clue(text) for cell, text in texts.items()}
    return TomTom(rows=size, cols=figure.cols, regions=cages, clues=cage_clues, givens=givens, stated_digits=digits)


def _clue(text: str) -> Operation:
    number = text.rstrip("+-X/")
    return Operation(int(number) if number else None, text[len(number) :].lower() or None)


def printed_solution(figure: GridFigure) -> Printed | None:
    """Its digits may be set small, to stay clear of the clues."""
    below_clues = [glyph.height for glyph in clues.sure(figure.glyphs, DIGITS) if glyph.y % 1 > BELOW_CLUE]
    if 0.75 * len(figure.cells) <= len(below_clues) <= len(figure.cells):
        return clues.filled_numbers(figure, 0.8 * median(below_clues)) or {}
    return clues.filled_numbers(figure)


def looks_right(figure: GridFigure) -> bool:
    in_corners = [glyph for glyph in clues.sure(figure.glyphs, DIGITS) if glyph.y % 1 < 0.35]
    return figure.rows == figure.cols and regions.border_share(figure) > 0.2 and len(in_corners) >= figure.rows


READER = Reader(read, printed_solution, looks_right)

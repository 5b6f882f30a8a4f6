"""Yajilin: numbers with arrows, and grey cells. Yajilin-Shapes adds a bank of shapes."""

from puzzlelens.solve.genres.yajilin import Yajilin, YajilinShapes
from puzzlelens.solve.geometry import Direction
from puzzlelens.solve.layers import Pointed
from puzzlelens.vision.choices import Choices, UnreadableError
from puzzlelens.vision.marks.banks import shape_bank
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, Odds, spellings
from puzzlelens.vision.nets import DIGITS, DOWN, LEFT, RIGHT, UP
from puzzlelens.vision.readers import clues
from puzzlelens.vision.readers.reader import Printed, Reader, Setting

DIRECTIONS = {LEFT: Direction.W, RIGHT: Direction.E, UP: Direction.N, DOWN: Direction.S}
ARROWS = "".join(DIRECTIONS)


def _spell(glyphs: list[Glyph]) -> Odds:
    """The number first, on whichever side its arrow stands."""
    return spellings(sorted(glyphs, key=lambda glyph: glyph.share(ARROWS) > 0.5), DIGITS + ARROWS + "?")


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Yajilin:
    texts = clues.read_cells(figure.small_glyphs, choices, _spell, rf"1?\d[{ARROWS}]|\?[{ARROWS}]?")
    pointing = {cell: Pointed(int(text[:-1]), DIRECTIONS[text[-1]]) for cell, text in texts.items() if "?" not in text}
    grey = clues.read_shading(figure.shading, choices) | set(texts)
    return Yajilin(rows=figure.rows, cols=figure.cols, grey=grey - pointing.keys(), clues=pointing)


def read_with_shapes(figure: GridFigure, setting: Setting, choices: Choices) -> YajilinShapes:
    plain = read(figure, setting, choices)
    if not (shapes := shape_bank(figure)):
        raise UnreadableError("no bank of shapes was found by the grid")
    return YajilinShapes(rows=plain.rows, cols=plain.cols, grey=plain.grey, clues=plain.clues, shapes=shapes)


def printed_solution(figure: GridFigure) -> Printed | None:
    return {} if len(figure.marked) > 0.55 * len(figure.cells) else None


def looks_right(figure: GridFigure) -> bool:
    return bool(clues.sure(figure.glyphs, ARROWS))


YAJILIN = Reader(read, printed_solution, looks_right)
SHAPES = Reader(read_with_shapes, printed_solution)

"""Reads the dots that mark cells for the answer code."""

from statistics import median

from puzzlelens.solve.geometry import Cell
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.tones import centre_ink
from puzzlelens.vision.nets import BLACK_DOT, WHITE_DOT


def dot_glyphs(figure: GridFigure) -> list[Glyph]:
    return [glyph for glyph in figure.glyphs if glyph.share(BLACK_DOT + WHITE_DOT) > 0.5]


def answer_dots(figure: GridFigure) -> tuple[Cell, ...] | None:
    """None if one is in doubt."""
    round_marks = dot_glyphs(figure)
    text = [glyph for glyph in figure.glyphs if glyph not in round_marks and glyph.size > 0.22 and glyph.presence > 0.5]
    dots = {_cell_of(glyph): glyph.presence for glyph in round_marks if _is_central(glyph)}
    dots |= {_cell_of(glyph): glyph.ringed for glyph in text if glyph.ringed > 0.1}
    cells = sorted((cell for cell, odds in dots.items() if odds > 0.5), key=lambda cell: cell[::-1])
    is_unsure = any(0.2 < odds < 0.8 for odds in dots.values())
    return (
        None if cells and (is_unsure or _ink_disagrees(figure, set(cells), set(map(_cell_of, text)))) else tuple(cells)
    )


def _cell_of(glyph: Glyph) -> Cell:
    return Cell(int(glyph.y), int(glyph.x))


def _ink_disagrees(figure: GridFigure, dotted: set[Cell], lettered: set[Cell]) -> bool:
    """No solver can check a dot, and dust can fake or disguise one. So each must have the others' amount of ink."""
    if not dotted - lettered:
        return False
    amounts = centre_ink(figure.picture(figure.area(0.5), 40, 40))
    least = 0.6 * median(float(amounts[cell]) for cell in dotted - lettered)
    return any((amounts[cell] >= least) != (cell in dotted) for cell in set(figure.cells) - lettered)


def _is_central(glyph: Glyph) -> bool:
    return abs(glyph.x % 1 - 0.5) < 0.2 and abs(glyph.y % 1 - 0.5) < 0.2 and glyph.size > 0.09

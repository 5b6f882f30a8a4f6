"""What was added to a grid on a PDF page after it was typeset."""

from dataclasses import replace

import numpy as np

from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import INK_ZOOM
from puzzlelens.vision.odds import SURE

LIGHTENED = 128  # Grey levels.
ERASED = 0.01  # Of a cell's middle.
FEWEST_STROKES = 2


@per_figure
def annotated(figure: GridFigure) -> GridFigure | None:
    """The figure as a viewer shows it, if the page's annotations reach it."""
    if figure.annotated is None:
        return None
    shown = replace(figure, pixels=figure.annotated, annotated=None, colour=None, sharp=None, typeset=None)
    before, after = (each.picture(figure.area(1), INK_ZOOM, INK_ZOOM) for each in (replace(figure, sharp=None), shown))
    return None if np.array_equal(before, after) else shown


def is_amended(figure: GridFigure) -> bool:
    """Whether an annotation has whited out print in the middle of a cell, or of a place for a clue beside the grid."""
    if (shown := annotated(figure)) is None:
        return False
    before, after = (each.picture(figure.area(1), INK_ZOOM, INK_ZOOM) for each in (replace(figure, sharp=None), shown))
    is_erased = (after.astype(int) - before > LIGHTENED).reshape(figure.rows + 2, INK_ZOOM, figure.cols + 2, INK_ZOOM)
    rim = INK_ZOOM // 8
    return bool(is_erased[:, rim:-rim, :, rim:-rim].mean((1, 3)).max() > ERASED)


def is_written_on(figure: GridFigure) -> bool:
    """Whether the nets are sure of some handwriting, or of some strokes of a pen."""
    board = figure.board
    odds = [glyph.presence * glyph.handwritten for glyph in figure.glyphs]
    odds += [board.pen_touch(cell) for cell in figure.cells]
    odds += map(board.pen_line, figure.edges)
    return sum(each > SURE for each in odds) >= FEWEST_STROKES

"""Sees lines drawn from corner to corner of a whole grid. In an oblong one they miss the cells' centres."""

import numpy as np

from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Floats

SAMPLES = 30  # Along one cell.
FLANK, WOBBLE = 4, 1  # Samples: from the line to the paper beside it, and by which the lattice may be off.
DASH = 4  # Samples that are added up, to close the gaps of a dotted line.
CORNER = 5  # Samples to skip on each side of a corner, where a lattice may have a dot.
FAINTEST_LINE = 0.035  # Of the paper's light.
CLEAR_LEAD = 0.3  # A diagonal must be inked along this much more of its length than its neighbours.


@per_figure
def is_crossed(figure: GridFigure) -> bool:
    """Whether both diagonals are drawn.

    Clues and grid lines darken any path through the grid, so each is compared with the paths beside it.
    """
    side = max(figure.rows, figure.cols) * SAMPLES
    square = figure.picture(figure.area(0), side / figure.cols, side / figure.rows).astype(np.float32)
    return all(
        _drawn_share(each, 0) > CLEAR_LEAD + max(_drawn_share(each, way * FLANK) for way in (-1, 1))
        for each in (square, square[:, ::-1])
    )


def _drawn_share(square: Floats, offset: int) -> float:
    along = np.arange(3 * FLANK, len(square) - 3 * FLANK)

    def light(aside: int) -> Floats:
        return np.convolve(square[along + offset + aside, along - offset - aside], np.ones(DASH), "valid")

    line = np.min([light(aside) for aside in range(-WOBBLE, WOBBLE + 1)], axis=0)
    is_drawn = line < (1 - FAINTEST_LINE) * np.minimum(light(-FLANK), light(FLANK))
    from_corner = (along[DASH // 2 :][: len(line)] + CORNER) % SAMPLES
    return float(np.mean(is_drawn[from_corner > 2 * CORNER]))

"""Sees lines drawn from corner to corner of a whole grid. In an oblong one they miss the cells' centres."""

import numpy as np

from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import Floats

SAMPLES, STRETCH = 30, 10  # Along one cell, and along a part that is judged by itself.
FLANK, WOBBLE = 5, 1  # Samples: from the line to the paper beside it, and by which the lattice may be off.
FAINTEST_LINE, BARE_PAPER = 0.035, 0.9  # Of the paper's light.
FEWEST_BARE = 5  # Samples in one stretch that no clue hides.
DASHED, NEARLY_ALL = 0.3, 0.85  # The share that must show, of one stretch and of all of them.


def is_crossed(figure: GridFigure) -> bool:
    count = max(figure.rows, figure.cols)
    side = count * SAMPLES
    square = figure.picture(figure.area(0), side / figure.cols, side / figure.rows).astype(np.float32)
    return all(_has_diagonal(np.pad(each, FLANK, "edge"), count) for each in (square, square[:, ::-1]))


def _has_diagonal(padded: Floats, count: int) -> bool:
    along = np.arange(count * SAMPLES).reshape(-1, STRETCH) + FLANK

    def light(offset: int) -> Floats:
        return padded[along + offset, along - offset]

    line = np.min([light(offset) for offset in range(-WOBBLE, WOBBLE + 1)], axis=0)
    flanks = np.minimum(light(-FLANK), light(FLANK))
    bare = flanks > BARE_PAPER * flanks.max(1, keepdims=True)
    shown = (bare & (line < (1 - FAINTEST_LINE) * flanks)).sum(1) > DASHED * bare.sum(1)
    judged = bare.sum(1) >= FEWEST_BARE
    return bool(shown[judged].sum() > NEARLY_ALL * max(judged.sum(), len(judged) / 2))

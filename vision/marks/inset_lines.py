"""Measures the faint lines that run just inside cells' sides."""

import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.marks.line_weights import GROUND_PERCENTILE, HALF, SIDE
from puzzlelens.vision.nets import Floats

BESIDE_THE_MIDDLE = slice(7, 14), slice(-14, -7)  # Samples: clear of a dot on the side, and short of the corners.


def inset_lines(flat: Pixels) -> tuple[Floats, Floats, Floats, Floats]:
    """How much darker than its surroundings the line is along each cell's top, foot, left and right."""
    cells = flat.reshape(len(flat) // SIDE, SIDE, -1, SIDE).swapaxes(1, 2)
    darkness = 1 - cells / (np.percentile(cells, GROUND_PERCENTILE, (2, 3), keepdims=True) + 1)
    sideways = darkness.swapaxes(2, 3)
    top, foot, left, right = map(_along_the_top, (darkness, darkness[:, :, ::-1], sideways, sideways[:, :, ::-1]))
    top[0], foot[-1] = foot[0], top[-1]  # A thick frame may swallow the line beside it.
    return top, foot, left, right


def _along_the_top(darkness: Floats) -> Floats:
    ridges = []
    for part in BESIDE_THE_MIDDLE:
        profile = darkness[:, :, : HALF - 4, part].mean(3)
        valley, floor = np.minimum.accumulate(profile, 2), np.minimum.accumulate(profile[..., ::-1], 2)[..., ::-1]
        ridges.append((profile - np.maximum(valley, floor))[..., 2:].max(2))
    return np.asarray(np.minimum(*ridges), np.float32)

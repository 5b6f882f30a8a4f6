"""Where a clean page has ink that is not prose. Only there is it worth searching for grids."""

from collections.abc import Sequence

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels, bounds

_STEP = 8  # Pixels to a sample.
_PAPER = 245  # The darkest grey level that is no ink.
_LEAST_DRAWING, _MARGIN = 0.025, 0.015  # Of the page's long side.


def drawn_areas(pixels: Pixels, prose: Sequence[Box]) -> list[Box]:
    """Bands across the page. Only a line of prose parts two, since a sparse grid has wide gaps of its own."""
    ink = cv2.erode(pixels, np.ones((_STEP, _STEP), np.uint8), anchor=(0, 0))[::_STEP, ::_STEP] < _PAPER
    for box in prose:
        left, top, right, bottom = (max(0, int(side / _STEP)) for side in box.grown(0.1 * box.height))
        ink[top : bottom + 1, left : right + 1] = False
    bands: list[Box] = []
    for row in np.flatnonzero(ink.any(axis=1)).tolist():
        first, last = np.flatnonzero(ink[row])[[0, -1]].tolist()
        strip = Box(_STEP * first, _STEP * row, _STEP * (last + 1), _STEP * (row + 1))
        if bands and not any(_parts(line, bands[-1], strip) for line in prose):
            strip = bounds([bands.pop(), strip])
        bands.append(strip)
    side = max(pixels.shape)
    return [band.grown(_MARGIN * side) for band in bands if min(band.width, band.height) > _LEAST_DRAWING * side]


def _parts(line: Box, upper: Box, lower: Box) -> bool:
    """Prose beside a figure may stand level with a gap in it, and parts nothing."""
    return upper.bottom < line.centre[1] < lower.top and line.gaps(bounds([upper, lower]))[0] < -line.width / 4

"""Where a page has ink that is not prose: where grids are worth searching for, and where one was missed."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Pixels, bounds
from puzzlelens.pipeline.pages.task import PagePart

_STEP = 8  # Pixels to a sample.
_PAPER = 245  # The darkest grey level that is no ink.
# Of the page's long side:
_LEAST_DRAWING, _MARGIN = 0.025, 0.015
_WIDEST_GAP = 0.09  # Within a sparse grid.
_BANNER_LENGTH, _BANNER_BREADTH = 0.3, 0.05
_FRAME_SHARE, _FRAME_INK = 0.8, 0.1  # Of each side of the page, and of its area.
_LEAST_PUZZLE = 0.1  # Of the page's width.
_PARTS_APART = 5  # In 200ths of the page's width: the widest gap between the parts of one drawing.


def drawn_areas(pixels: Pixels, prose: Sequence[Box]) -> list[Box]:
    """The horizontal bands of the page that have drawings. A line of prose separates two, and so does a gap wider than
    a sparse grid has."""
    ink = cv2.erode(pixels, np.ones((_STEP, _STEP), np.uint8), anchor=(0, 0))[::_STEP, ::_STEP] < _PAPER
    ink &= ~_furniture(ink)
    side = max(pixels.shape)
    for box in prose:
        left, top, right, bottom = (max(0, int(side / _STEP)) for side in box.grown(0.1 * box.height))
        ink[top : bottom + 1, left : right + 1] = False
    bands: list[Box] = []
    for row in np.flatnonzero(ink.any(axis=1)).tolist():
        first, last = np.flatnonzero(ink[row])[[0, -1]].tolist()
        strip = Box(_STEP * first, _STEP * row, _STEP * (last + 1), _STEP * (row + 1))
        is_near = bands and strip.top - bands[-1].bottom < _WIDEST_GAP * side
        if is_near and not any(_parts(line, bands[-1], strip) for line in prose):
            strip = bounds([bands.pop(), strip])
        bands.append(strip)
    return [band.grown(_MARGIN * side) for band in bands if min(band.width, band.height) > _LEAST_DRAWING * side]


def _furniture(ink: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A mask of the ink that is page decoration: ruled lines, banners and a frame round the page."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    _, _, widths, heights, areas = stats.T
    is_banner = (widths > _BANNER_LENGTH * max(ink.shape)) & (heights < _BANNER_BREADTH * max(ink.shape))
    is_frame = (np.minimum(widths / ink.shape[1], heights / len(ink)) > _FRAME_SHARE) & (areas < _FRAME_INK * ink.size)
    return np.asarray((is_banner | is_frame)[labels])


def _parts(line: Box, upper: Box, lower: Box) -> bool:
    """Whether a line of prose separates two bands. One that only stands beside a gap in a figure does not."""
    return upper.bottom < line.centre[1] < lower.top and line.gaps(bounds([upper, lower]))[0] < -line.width / 4


def has_drawing(part: PagePart, known: Sequence[Box]) -> bool:
    """Whether anything as large as a puzzle stands in the section, besides its `known` figures."""
    page = part.page
    shrink = max(1, round(page.pixels.shape[1] / 200))
    darkest = cv2.erode(page.pixels, np.ones((shrink, shrink), np.uint8))[::shrink, ::shrink]
    ink = np.asarray(darkest < 0.7 * cv2.dilate(darkest, np.ones((15, 15), np.uint8)), np.uint8)
    for box in (*part.prose, *(box.grown(_MARGIN * max(page.pixels.shape)) for box in known)):
        left, top, right, bottom = (max(0, round(side / shrink)) for side in box)
        ink[max(0, top - 1) : bottom + 1, max(0, left - 1) : right + 1] = 0
    ink = np.asarray(cv2.dilate(ink, np.ones((_PARTS_APART, _PARTS_APART), np.uint8)), np.uint8)
    least, most = _LEAST_PUZZLE * ink.shape[1], 0.8 * ink.shape[0]
    return any(
        least < min(width, height)
        and height < most
        and part.holds(Box(*(shrink * v for v in (x, y, x + width, y + height))))
        for x, y, width, height, _ in cv2.connectedComponentsWithStats(ink)[2].tolist()[1:]
    )

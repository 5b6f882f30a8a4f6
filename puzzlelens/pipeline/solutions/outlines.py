"""Lays a lattice of a known size over a drawing in which none was found, such as a loop printed with no grid."""

from collections.abc import Sequence

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.nets import Floats

LEAST_DRAWING, MOST_DRAWING = 0.06, 0.9  # Of the page's long side.
OVERHANG = 0.04  # Of a drawing's width: how far its frame may stand out from its lattice.
LEAST_PITCH, MOST_OBLONG = 12, 1.06  # Pixels, and the ratio of a cell's sides.


def bare_outlines(pixels: Pixels, grids: Sequence[Box]) -> list[Floats]:
    """The corners, clockwise from the top left, of each large connected drawing that is none of the `grids`."""
    ink = cv2.threshold(pixels, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    found = []
    for index, (left, top, width, height, _) in enumerate(stats.tolist()[1:], 1):
        box, side = Box(left, top, left + width, top + height), max(pixels.shape)
        is_known = any(all(grid.grown(OVERHANG * width).contains(*at) for at in box.corners) for grid in grids)
        if not is_known and LEAST_DRAWING * side < min(width, height) and max(width, height) < MOST_DRAWING * side:
            points = np.argwhere(labels[top : top + height, left : left + width] == index)[:, ::-1] + (left, top)
            corners = np.asarray(cv2.boxPoints(cv2.minAreaRect(points.astype(np.int32))), np.float32)
            found.append(np.roll(corners, -int(corners.sum(axis=1).argmin()), axis=0))
    return found


def lattice_over(corners: Floats, rows: int, cols: int) -> Lattice | None:
    """A lattice of this size between the four corners. None unless its cells come out square."""
    across, down = (corners[1] - corners[0]) / cols, (corners[3] - corners[0]) / rows
    ys, xs = np.indices((rows + 1, cols + 1))[..., None]
    lattice = Lattice((corners[0] + xs * across + ys * down).astype(np.float32), np.ones((rows, cols), np.float32))
    return lattice if lattice.pitch > LEAST_PITCH and max(lattice.cell_size) < MOST_OBLONG * lattice.pitch else None

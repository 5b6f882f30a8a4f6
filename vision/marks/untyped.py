"""Finds where a clean page has ink that may be a glyph, and that its text layer does not explain."""

from collections.abc import Iterable

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.marks.view import BLANK_PAPER, GridView

ZOOM = 24  # Pixels a cell.
LINE_REACH = 0.13  # Cells, to each side of a grid line: its own ink, and the dots of a lattice.
LONG_RUN = ZOOM - 1  # Pixels. No glyph has so long a straight edge.
FRINGE = 0.09  # Cells, round a character.


def untyped_part(view: GridView, area: Box, typed: Iterable[Box]) -> Box | None:
    """The bounds of the ink in an area that is neither a line nor in a `typed` box, if any. All are in cells."""
    picture = view.picture(area, ZOOM, ZOOM)
    left = _short_edges(picture) | _short_edges(np.ascontiguousarray(picture.T)).T

    def erase(box: Box) -> None:
        x, y, end, foot = (max(0, round(ZOOM * (side - start))) for side, start in zip(box, area[:2] * 2, strict=True))
        left[y:foot, x:end] = 0

    for row in range(view.rows + 1):
        erase(Box(0, row, view.cols, row).grown(LINE_REACH))
    for col in range(view.cols + 1):
        erase(Box(col, 0, col, view.rows).grown(LINE_REACH))
    for box in typed:
        erase(box.grown(FRINGE))
    x, y, width, height = (side / ZOOM for side in cv2.boundingRect(left))
    return Box(area.left + x, area.top + y, area.left + x + width, area.top + y + height) if width else None


def _short_edges(picture: Pixels) -> Pixels:
    """The upright edges of ink, less those of long lines."""
    edges = cv2.inRange(cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((1, 2), np.uint8)), BLANK_PAPER, 255)
    wide = cv2.dilate(edges, np.ones((1, 3), np.uint8))
    lines = cv2.morphologyEx(wide, cv2.MORPH_OPEN, np.ones((LONG_RUN, 1), np.uint8), borderValue=0)
    return np.asarray(cv2.subtract(edges, lines), np.uint8)

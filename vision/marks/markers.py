"""Reads the arrows that mark rows."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.margins import ink_mask
from puzzlelens.vision.nets import Pixels

ZOOM = 48
MARKER_REACH = 1.6  # Cells between the grid, or its outside clues, and an arrow's tip.


def marked_rows(figure: GridFigure, clue_bands: int = 0) -> tuple[int, ...] | None:
    """The rows, from 1, that arrows point at from either side; None if one is in doubt, or the sides differ."""
    left, right = (_pointed_at_from_left(figure.turned(quarters), clue_bands) for quarters in (0, 2))
    right = right and tuple(sorted(figure.rows + 1 - row for row in right))
    if left and right:
        return left if left == right else None
    return right if left == () else left


def _pointed_at_from_left(figure: GridFigure, clue_bands: int) -> tuple[int, ...] | None:
    reach = MARKER_REACH + clue_bands
    area = Box(-reach - 1.5, -0.5, 0.5, figure.rows + 0.5)
    mask = ink_mask(figure.picture(area, ZOOM, ZOOM), 2 * ZOOM)[:, : -round(0.58 * ZOOM)]
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    tips: dict[int, int] = {}
    for label, (x, y, width, height, _) in enumerate(stats.tolist()[1:], 1):
        if x + width < 1.5 * ZOOM or not 0.16 * ZOOM < height < 4 * ZOOM:
            continue
        shape = (labels[y : y + height, x : x + width] == label).astype(np.uint8)
        if not _is_lettering(shape) and (tip := _tip_height(shape)) is not None:
            row = (y + tip) / ZOOM + area.top + 0.5
            if abs(row - round(row)) < 0.25 and 1 <= round(row) <= figure.rows:
                tips[round(row)] = max(x + width, tips.get(round(row), 0))
    if not tips:
        return ()
    # Markers stand in one column, so other ink in that column may be a marker that was not recognised.
    column = round(float(np.median(list(tips.values()))))
    behind = mask[:, max(0, column - round(0.3 * ZOOM)) : column - 2]
    inked = {row for row in range(1, figure.rows + 1) if behind[row * ZOOM - 5 : row * ZOOM + 5].mean() > 0.12}
    in_line = all(abs(tip - column) < 0.3 * ZOOM for tip in tips.values())
    return tuple(sorted(tips)) if in_line and inked <= set(tips) else None


def _is_lettering(shape: Pixels) -> bool:
    """Small, narrow and not solid. A 4 or a b on a marker's tag may come to a point too."""
    height, width = shape.shape
    hull = cv2.fillConvexPoly(np.zeros_like(shape), cv2.convexHull(cv2.findNonZero(shape)), 1)
    return bool(width < height < 0.45 * ZOOM and shape.sum() < 0.85 * hull.sum())


def _tip_height(shape: Pixels) -> float | None:
    """Where a shape comes to a point on its right, if it does so evenly from above and below as an arrowhead does."""
    tops = shape.argmax(0)[::-1].astype(float)
    bottoms = len(shape) - shape[::-1].argmax(0)[::-1].astype(float)
    spans = bottoms - tops
    narrowing = np.flatnonzero(spans < np.maximum.accumulate(spans) * 0.8 - 1)
    head = spans[: narrowing[0]] if len(narrowing) else spans
    length = int(np.argmax(head >= 0.93 * head.max())) + 1
    breadth = spans[length - 1]
    if length < 5 or not 0.35 < breadth / length < 3.6 or breadth < 0.15 * ZOOM:
        return None
    steps = np.arange(length)
    slope, start = np.polyfit(steps, spans[:length], 1)
    crooked = np.abs(spans[:length] - start - slope * steps).mean() > 0.045 * breadth + 0.3
    middles = (tops + bottoms)[:length] / 2
    lopsided = np.ptp(middles) > 0.14 * breadth + 1
    return None if crooked or lopsided or start > 0.22 * breadth + 1.5 else float(middles.mean())

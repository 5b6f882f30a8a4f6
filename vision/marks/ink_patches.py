"""Measures the ink in a grid that is not its ruling. The nets see only what they were taught; this sees the rest."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import INK_ZOOM
from puzzlelens.vision.observation import InkPatch
from puzzlelens.vision.tolerances import CENTRED

FAINTEST_INK = 0.2  # Of the print's contrast.


@per_figure
def ink_patches(figure: GridFigure) -> list[InkPatch]:
    """Ink is what is darker than the ground round it.

    Ruling is what runs straight on for a whole cell, and what most cells have, such as dots or boxes.
    """
    flat = figure.picture(figure.area(0.5), INK_ZOOM, INK_ZOOM)
    ground = cv2.morphologyEx(cv2.blur(flat, (3, 3)), cv2.MORPH_CLOSE, np.ones((INK_ZOOM - 1, INK_ZOOM - 1), np.uint8))
    darkness = np.asarray(255 * (1 - flat / (ground + np.float32(1))).clip(0), np.uint8)
    contrast = np.percentile(darkness[INK_ZOOM // 2 : -INK_ZOOM // 2, INK_ZOOM // 2 : -INK_ZOOM // 2], 99.5) + 1
    # Widened first, so that a line that wavers is still straight.
    wide, length = cv2.dilate(darkness, np.ones((3, 3), np.uint8)), INK_ZOOM + 3
    level, upright = (
        cv2.morphologyEx(wide, cv2.MORPH_OPEN, np.ones(way, np.uint8)) for way in ((1, length), (length, 1))
    )
    usual = np.median(wide[INK_ZOOM:, INK_ZOOM:].reshape(figure.rows, INK_ZOOM, -1, INK_ZOOM), (0, 2)).astype(np.uint8)
    ruling = np.maximum.reduce(
        [level, upright, np.tile(cv2.dilate(usual, np.ones((3, 3), np.uint8)), (figure.rows + 1, figure.cols + 1))]
    )
    weights = cv2.subtract(darkness, ruling) / contrast
    _, labels, stats, _ = cv2.connectedComponentsWithStats(np.asarray(weights > FAINTEST_INK, np.uint8))
    patches = []
    for label, (x, y, width, height, _) in enumerate(stats.tolist()[1:], 1):
        box = Box(*(side / INK_ZOOM - 0.5 for side in (x, y, x + width, y + height)))
        if min(box.width, box.height) > CENTRED and figure.area(0).contains(*box.centre):
            part = np.s_[y : y + height, x : x + width]
            patches.append(InkPatch(box, float(weights[part][labels[part] == label].max())))
    return patches

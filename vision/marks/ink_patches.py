"""Measures the ink in a grid that is not its ruling. The nets see only what they were taught; this sees the rest."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import INK_ZOOM
from puzzlelens.vision.observation import InkPatch
from puzzlelens.vision.tolerances import CENTRED

FAINTEST_INK = 0.2  # Of the print's contrast.


@per_figure
def ink_patches(figure: GridFigure) -> list[InkPatch]:
    """The connected patches in the grid that are darker than the ground round them, once the ruling is taken out."""
    flat = figure.picture(figure.area(0.5), INK_ZOOM, INK_ZOOM)
    ground = cv2.morphologyEx(cv2.blur(flat, (3, 3)), cv2.MORPH_CLOSE, np.ones((INK_ZOOM - 1, INK_ZOOM - 1), np.uint8))
    darkness = np.asarray(255 * (1 - flat / (ground + np.float32(1))).clip(0), np.uint8)
    contrast = np.percentile(darkness[INK_ZOOM // 2 : -INK_ZOOM // 2, INK_ZOOM // 2 : -INK_ZOOM // 2], 99.5) + 1
    weights = cv2.subtract(darkness, _ruling(darkness)) / contrast
    _, labels, stats, _ = cv2.connectedComponentsWithStats(np.asarray(weights > FAINTEST_INK, np.uint8))
    patches = []
    for label, (x, y, width, height, _) in enumerate(stats.tolist()[1:], 1):
        box = Box(*(side / INK_ZOOM - 0.5 for side in (x, y, x + width, y + height)))
        if min(box.width, box.height) > CENTRED and figure.area(0).contains(*box.centre):
            part = np.s_[y : y + height, x : x + width]
            patches.append(InkPatch(box, float(weights[part][labels[part] == label].max())))
    return patches


def _ruling(darkness: Pixels) -> Pixels:
    """The darkness that belongs to the ruling, and whatever most cells have in common.

    Ruling runs straight for a whole cell, or for a third of one along a grid line.
    """
    square = np.ones((3, 3), np.uint8)
    wide = np.asarray(cv2.dilate(darkness, square), np.uint8)  # So that a line that wavers is still straight.
    tiles = wide.reshape(-1, INK_ZOOM, wide.shape[1] // INK_ZOOM, INK_ZOOM)
    usual = cv2.dilate(np.median(tiles[1:, :, 1:], (0, 2)).astype(np.uint8), square)
    return np.asarray(np.maximum.reduce([_level(wide), _level(wide.T).T, np.tile(usual, tiles.shape[::2])]))


def _level(darkness: Pixels) -> Pixels:
    lengths = INK_ZOOM + 3, INK_ZOOM // 3 | 1
    long, short = (cv2.morphologyEx(darkness, cv2.MORPH_OPEN, np.ones((1, each), np.uint8)) for each in lengths)
    is_on_a_line = abs((np.arange(len(darkness)) + 0.5) / INK_ZOOM % 1 - 0.5) < CENTRED
    return np.asarray(np.where(is_on_a_line[:, None], short, long), np.uint8)

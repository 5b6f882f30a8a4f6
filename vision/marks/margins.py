"""Reads what surrounds a grid: the picture's edge where it cuts a grid off."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.marks.figure import GridFigure

SIDE_NAMES = ("left", "top", "right", "bottom")  # In the order in which anticlockwise turns bring them to the left.
DARKEST_CUT, PALEST_CUT = 0.7, 0.85  # Of the paper's light: the bounds on where ink begins.
INK_PERCENTILE = 0.2  # Of the light in the picture.
JUST_OUTSIDE, NEXT_LINE, STRIP_NEAR, STRIP_FAR = 0.2, 1.05, 0.14, 0.3  # Cells out from the grid.
FAINTEST_LINE = 0.06  # Of the paper's light.
RUNNING_ON = 0.6  # The least share of the lines.


def ink_mask(picture: Pixels, paper_span: int) -> Pixels:
    """1 where the picture is clearly darker than the paper within that many pixels."""
    paper = cv2.blur(cv2.dilate(cv2.medianBlur(picture, 5), np.ones((paper_span, paper_span), np.uint8)), (15, 15))
    light = picture / (paper + np.float32(1))
    return np.asarray(
        light < max(DARKEST_CUT, min(PALEST_CUT, (1 + float(np.percentile(light, INK_PERCENTILE))) / 2)), np.uint8
    )


def cut_side(figure: GridFigure, page_shape: tuple[int, ...]) -> str | None:
    """The side on which the grid runs out of the picture, if there is one."""
    for quarters, name in enumerate(SIDE_NAMES):
        turned = figure.turned(quarters)
        ys = np.arange(turned.rows, dtype=np.float32) + 0.5
        near, far = (
            turned.lattice.locate(ys, np.array([x], np.float32))[:, 0] + figure.origin
            for x in (-JUST_OUTSIDE, -NEXT_LINE)
        )
        near_is_inside, far_is_inside = (((points >= 0) & (points < page_shape[::-1])).all(1) for points in (near, far))
        if not far_is_inside.all() and near_is_inside.mean() > 0.5 and _lines_run_on(turned):
            return name
    return None


def _lines_run_on(figure: GridFigure) -> bool:
    """Whether the rows' lines go on to the left of the grid, with paper between them."""
    strip = figure.picture(Box(-STRIP_FAR, 0.5, -STRIP_NEAR, figure.rows - 0.5), 24, 24).mean(1).reshape(-1, 24)
    dips = 1 - strip / (np.median(strip, 1, keepdims=True) + 1)
    on_line, between = dips[:, 9:15].max(1), np.abs(dips[:, np.r_[:6, 18:24]]).max(1)
    return bool(np.mean((on_line > FAINTEST_LINE) & (on_line > 2 * between)) > RUNNING_ON)

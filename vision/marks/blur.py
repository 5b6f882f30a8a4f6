"""Measures how blurred a figure is, against the size of its type."""

import cv2
import numpy as np

from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.tolerances import SPECK

ZOOM = 64  # Pixels a cell.
NOISE_BLUR, FURTHER_BLUR = 1.0, 3.0  # Pixels.
STEEPEST = 97  # The percentile of the slopes that are the edges of ink.
USUAL_TYPE = 0.5  # Cells.
MOST_BLUR = 0.2
"""The most blur, as a share of the type's height. With more, four figures in five had an unreadable digit."""


def blur_of(figure: GridFigure) -> float:
    """The radius of the figure's blur in cells, which includes the width of its lines.

    It is found by blurring further, which flattens a sharp edge far more than a soft one.
    """
    flat = figure.picture(figure.area(0), ZOOM, ZOOM).astype(np.float32)

    def steepness(blur: float) -> float:
        smooth = cv2.GaussianBlur(flat, (0, 0), blur)
        return float(np.percentile(cv2.magnitude(*(cv2.Sobel(smooth, -1, x, 1 - x) for x in (0, 1))), STEEPEST)) + 1e-3

    # Across a thin line, the slope falls as the square of the blur.
    ratio = max(1.001, steepness(NOISE_BLUR) / steepness(FURTHER_BLUR))
    return float(np.sqrt(max(0, (FURTHER_BLUR**2 - ratio * NOISE_BLUR**2) / (ratio - 1)))) / ZOOM


def is_too_blurred(figure: GridFigure) -> bool:
    heights = [glyph.height for glyph in seen_as(figure.glyphs, DIGITS) if glyph.height > SPECK]
    return blur_of(figure) > MOST_BLUR * float(np.median(heights or USUAL_TYPE))

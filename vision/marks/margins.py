"""Tells the ink round a grid from the paper."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.lattice.finder import INK_PERCENTILE

DARKEST_CUT, PALEST_CUT = 0.7, 0.85  # Of the paper's light: the bounds on where ink begins.


def ink_mask(picture: Pixels, paper_span: int, *, is_clean: bool = False) -> Pixels:
    """A mask that is 1 where the picture is clearly darker than the paper within `paper_span` pixels."""
    if is_clean and cv2.mean(cv2.inRange(picture, 255, 255))[0] > 255 / 2:  # The paper is white all over.
        light = picture / np.float32(256)
    else:
        paper = cv2.blur(cv2.dilate(cv2.medianBlur(picture, 5), np.ones((paper_span, paper_span), np.uint8)), (15, 15))
        light = picture / (paper + np.float32(1))
    darkest = float(np.percentile(light[::3, ::3], INK_PERCENTILE))
    return np.asarray(light < max(DARKEST_CUT, min(PALEST_CUT, (1 + darkest) / 2)), np.uint8)

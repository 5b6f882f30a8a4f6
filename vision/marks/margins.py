"""Tells the ink round a grid from the paper."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.lattice.finder import INK_PERCENTILE

DARKEST_CUT, PALEST_CUT = 0.7, 0.85  # Of the paper's light: the bounds on where ink begins.


def ink_mask(picture: Pixels, paper_span: int) -> Pixels:
    """1 where the picture is clearly darker than the paper within that many pixels."""
    paper = cv2.blur(cv2.dilate(cv2.medianBlur(picture, 5), np.ones((paper_span, paper_span), np.uint8)), (15, 15))
    light = picture / (paper + np.float32(1))
    return np.asarray(
        light < max(DARKEST_CUT, min(PALEST_CUT, (1 + float(np.percentile(light, INK_PERCENTILE))) / 2)), np.uint8
    )

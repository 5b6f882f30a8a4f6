"""Brings grey pixels to one form: a bounded size, smooth tones, dark ink on light paper."""

import cv2
import numpy as np

from puzzlelens.ingest.limits import MAX_SIDE
from puzzlelens.ingest.page import Pixels

_DITHERED_SHARE = 0.002
"""Of all pixels, those that stand alone against all four neighbours."""


def normalise(pixels: Pixels) -> Pixels:
    pixels = shrink(pixels, MAX_SIDE)
    if _is_dithered(pixels):
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1.0), np.uint8)
    return ~pixels if _is_light_on_dark(pixels) else pixels


def shrink(pixels: Pixels, long_side: int) -> Pixels:
    """Never enlarges."""
    scale = long_side / max(pixels.shape)
    return resize(pixels, scale) if scale < 1 else pixels


def resize(pixels: Pixels, scale: float) -> Pixels:
    height, width = pixels.shape
    size = max(1, round(width * scale)), max(1, round(height * scale))
    # Area averaging is slow, and only needed where interpolation would skip pixels.
    method = cv2.INTER_AREA if scale < 0.7 else cv2.INTER_LINEAR if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def _is_dithered(pixels: Pixels) -> bool:
    sample = pixels[::7, ::7]
    if np.mean((sample > 40) & (sample < 215)) > 0.01:
        return False
    alone = np.abs(cv2.Laplacian(pixels, cv2.CV_16S)) > 3.5 * 255
    return bool(alone.mean() > _DITHERED_SHARE)


def _is_light_on_dark(pixels: Pixels) -> bool:
    """Most of the picture is dark, and its fine detail is lighter than its ground; on a dark desk it is darker."""
    if np.median(pixels[::7, ::7]) > 110:
        return False
    small = shrink(pixels, 800)
    detail = small.astype(np.int16) - cv2.medianBlur(small, 21)
    return bool(detail[detail > 20].sum() > -2 * detail[detail < -20].sum())

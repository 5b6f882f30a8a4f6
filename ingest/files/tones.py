"""Brings a picture to one form: a bounded size, smooth grey tones with dark ink on light paper, and its colour."""

import cv2
import numpy as np

from puzzlelens.ingest.files.moire import without_moire
from puzzlelens.ingest.limits import MAX_SIDE
from puzzlelens.ingest.page import Page, Pixels, scale_to_source
from puzzlelens.ingest.tolerances import LEAST_CONTRAST, THUMBNAIL

_SAMPLE = np.s_[::7, ::7]
_DITHERED_SHARE = 0.002  # In a dithered picture, over this share of pixels differ from all four neighbours.
_DARK_PAGE = 110  # The median grey level, at most.
_GROUND_SPAN = 17  # Pixels of the thumbnail.
_LEAST_COLOURED = 12  # Pixels, of every third one across and down: about one digit.
_SKIPPING_SCALE = 0.7  # Below this scale, linear interpolation would skip pixels.
_ALONE = 3.5  # A lone pixel is the opposite of at least this many of its four neighbours.


def page_of(number: int, picture: Pixels, grey: Pixels | None = None) -> Page:
    """Makes a page of a grey or RGB picture."""
    picture = shrink(picture, MAX_SIDE)
    if grey is None:
        grey = picture if picture.ndim == 2 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), np.uint8)
    grey, colour = without_moire(shrink(grey, MAX_SIDE), picture if _has_colour(picture) else None)
    return Page(number, _dark_on_light(grey), scale_to_source(grey), colour=colour)


def is_blank(pixels: Pixels) -> bool:
    darkest, lightest, *_ = cv2.minMaxLoc(pixels)
    return lightest - darkest < LEAST_CONTRAST


def is_white(pixels: Pixels) -> bool:
    return bool(np.median(pixels[_SAMPLE]) > _DARK_PAGE)


def shrink(pixels: Pixels, long_side: int) -> Pixels:
    """Reduces a picture to a long side, if it is larger."""
    scale = long_side / max(pixels.shape[:2])
    if scale >= 1:
        return pixels
    height, width = pixels.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    # Area averaging is slow, and only needed where interpolation would skip pixels.
    method = cv2.INTER_AREA if scale < _SKIPPING_SCALE else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def _has_colour(picture: Pixels) -> bool:
    if picture.ndim == 2:
        return False
    red, green, blue = (picture[::3, ::3, channel] for channel in range(3))
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return bool(np.count_nonzero(chroma > LEAST_CONTRAST) >= _LEAST_COLOURED)


def _dark_on_light(pixels: Pixels) -> Pixels:
    if _is_dithered(pixels):
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1.0), np.uint8)
    return ~pixels if _is_light_on_dark(pixels) else pixels


def _is_dithered(pixels: Pixels) -> bool:
    """Whether greys are made of single black and white dots."""
    alone = cv2.inRange(cv2.convertScaleAbs(cv2.Laplacian(pixels, cv2.CV_16S), alpha=1 / 4), 255 * _ALONE / 4, 255)
    return cv2.countNonZero(alone) > _DITHERED_SHARE * alone.size


def _is_light_on_dark(pixels: Pixels) -> bool:
    """Whether the picture is light print on a dark ground: mostly dark, with fine detail that is lighter.

    A page on a dark desk is mostly dark too, but its detail is darker than its ground.
    """
    if is_white(pixels):
        return False
    small = shrink(pixels, THUMBNAIL)
    detail = small.astype(np.int16) - cv2.medianBlur(small, _GROUND_SPAN)
    return bool(detail[detail > LEAST_CONTRAST].sum() > -2 * detail[detail < -LEAST_CONTRAST].sum())

"""Brings a picture to one form: a bounded size, smooth grey tones with dark ink on light paper, and its colour."""

import cv2
import numpy as np

from puzzlelens.ingest.files.moire import without_moire
from puzzlelens.ingest.limits import MAX_SIDE
from puzzlelens.ingest.page import Page, Pixels, scale_to_source

_SAMPLE = np.s_[::7, ::7]
_MID_TONES = 40, 215  # Grey levels that a black and white picture lacks.
_MOST_MID_TONES = 0.01  # Of the pixels of a black and white picture.
_DITHERED_SHARE = 0.002  # Of all pixels, those that stand alone against all four neighbours.
_DARK_PAGE = 110  # The median grey level, at most.
_LEAST_CONTRAST = 20  # Grey levels between a mark and its ground.
_THUMBNAIL, _GROUND_SPAN = 800, 21  # Pixels.
_LEAST_CHROMA = 16  # Levels between a pixel's strongest and weakest channel.
_LEAST_COLOURED = 12  # Pixels, of every third one across and down: about one digit.
_SKIPPING_SCALE = 0.7  # New pixels to an old one.
_ALONE = 3.5  # Of a pixel's four neighbours, how many are its opposite.


def page_of(number: int, picture: Pixels, grey: Pixels | None = None) -> Page:
    """`picture` is grey or RGB."""
    picture = shrink(picture, MAX_SIDE)
    if grey is None:
        grey = picture if picture.ndim == 2 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), np.uint8)
    grey, colour = without_moire(shrink(grey, MAX_SIDE), picture if _has_colour(picture) else None)
    return Page(number, _dark_on_light(grey), scale_to_source(grey), colour=colour)


def is_blank(pixels: Pixels) -> bool:
    darkest, lightest, *_ = cv2.minMaxLoc(pixels)
    return lightest - darkest < _LEAST_CONTRAST


def is_white(pixels: Pixels) -> bool:
    return bool(np.median(pixels[_SAMPLE]) > _DARK_PAGE)


def shrink(pixels: Pixels, long_side: int) -> Pixels:
    """Never enlarges."""
    scale = long_side / max(pixels.shape[:2])
    return resize(pixels, scale) if scale < 1 else pixels


def resize(pixels: Pixels, scale: float) -> Pixels:
    height, width = pixels.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    # Area averaging is slow, and only needed where interpolation would skip pixels.
    method = cv2.INTER_AREA if scale < _SKIPPING_SCALE else cv2.INTER_LINEAR if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def _has_colour(picture: Pixels) -> bool:
    if picture.ndim == 2:
        return False
    red, green, blue = (picture[::3, ::3, channel] for channel in range(3))
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return bool(np.count_nonzero(chroma > _LEAST_CHROMA) >= _LEAST_COLOURED)


def _dark_on_light(pixels: Pixels) -> Pixels:
    if _is_dithered(pixels):
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1.0), np.uint8)
    return ~pixels if _is_light_on_dark(pixels) else pixels


def _is_dithered(pixels: Pixels) -> bool:
    sample = pixels[_SAMPLE]
    if np.mean((sample > _MID_TONES[0]) & (sample < _MID_TONES[1])) > _MOST_MID_TONES or np.ptp(sample) == 0:
        return False
    alone = np.abs(cv2.Laplacian(pixels, cv2.CV_16S)) > _ALONE * 255
    return bool(np.count_nonzero(alone) > _DITHERED_SHARE * alone.size)


def _is_light_on_dark(pixels: Pixels) -> bool:
    """Most of the picture is dark, and its fine detail is lighter than its ground; on a dark desk it is darker."""
    if is_white(pixels):
        return False
    small = shrink(pixels, _THUMBNAIL)
    detail = small.astype(np.int16) - cv2.medianBlur(small, _GROUND_SPAN)
    return bool(detail[detail > _LEAST_CONTRAST].sum() > -2 * detail[detail < -_LEAST_CONTRAST].sum())

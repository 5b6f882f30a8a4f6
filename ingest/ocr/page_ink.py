"""A page's print as dark ink on white, whatever the light and the ground, and as separate blots."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Pixels

_SMALLEST_LETTER = 5
_MOST_BLOTS = 30_000
_DARK_GROUND = 150
_INK_LEVELS = 150, 205  # The grey levels between which Otsu's threshold is believed.
_WORD_LENGTH = 12  # Times its height.
_BAND_LENGTH, _RULE_LENGTH = 2.5, 6  # Times their breadth.
_BAND_FILL, _BAND_DARK = 0.88, 0.6  # The least shares: of its rectangle that a band fills, and of it that is dark.
_FREED_PIXELS = 20
# How many of each go into the page's long side.
_SMALL_LETTERS, _LARGE_LETTERS, _STROKES = 400, 16, 70
_SHORT_BANDS, _THIN_BANDS, _THICK_BANDS = 25, 100, 10
_SHORT_RULES, _STRAIGHT_RUNS = 12, 60
_LARGE_LETTER, _WIDE_STROKE = 80, 16  # Pixels, on a page so small that its side would allow less.
_PAST_WHITE = 262  # The grey level that the ground is brought to, so that its grain is clipped.


@dataclass(frozen=True)
class PageInk:
    pixels: Pixels
    labels: NDArray[np.int32]
    """Which blot each pixel belongs to; 0 for paper."""
    boxes: NDArray[np.int32]
    """Left, top, right and bottom of each blot, by label."""
    side: int
    """The long side of the page, which sets the scale of its type."""

    @property
    def letters(self) -> NDArray[np.intp]:
        """The blots that have the size of a letter, or of a blurred word."""
        width, height = (self.boxes[:, 2:] - self.boxes[:, :2]).T
        fits = (
            (height >= max(_SMALLEST_LETTER, self.side / _SMALL_LETTERS))
            & (height < max(_LARGE_LETTER, self.side / _LARGE_LETTERS))
            & (width < _WORD_LENGTH * height)
        )
        fits[0] = False
        return np.flatnonzero(fits)[:_MOST_BLOTS]

    def turned(self, quarters: int) -> "PageInk":
        """Anticlockwise."""
        pixels, labels, boxes = self.pixels, self.labels, self.boxes
        for _ in range(quarters % 4):
            left, top, right, bottom = boxes.T
            width = pixels.shape[1]
            boxes = np.stack([top, width - right, bottom, width - left], axis=1)
            pixels, labels = np.rot90(pixels), np.rot90(labels)
        return PageInk(pixels, labels, boxes, self.side)


def find_ink(pixels: Pixels, side: int) -> PageInk:
    clean = _on_white(
        _invert_dark_bands(_on_white(pixels, side // _LARGE_LETTERS), side), max(_WIDE_STROKE, side // _STROKES)
    )
    threshold, _ = cv2.threshold(np.ascontiguousarray(clean[::3, ::3]), 0, 255, cv2.THRESH_OTSU)
    mask = np.asarray(clean < np.clip(threshold, *_INK_LEVELS)).view(np.uint8)
    labels, boxes = _blots(mask)
    if _erase_rules(mask, clean, labels, boxes, side):
        labels, boxes = _blots(mask)
    return PageInk(clean, labels, boxes, side)


def _on_white(pixels: Pixels, reach: int) -> Pixels:
    """Divides by the ground: what is left when everything narrower than `reach` is painted out."""
    height, width = pixels.shape
    small = cv2.blur(pixels, (3, 3))[::4, ::4]
    span = reach // 4 | 1
    ground = cv2.morphologyEx(np.ascontiguousarray(small), cv2.MORPH_CLOSE, np.ones((span, span), np.uint8))
    ground = cv2.resize(cv2.dilate(ground, np.ones((2, 2), np.uint8)), (width, height))
    return np.asarray(cv2.divide(pixels, ground, scale=_PAST_WHITE), np.uint8)


def _invert_dark_bands(pixels: Pixels, side: int) -> Pixels:
    """White titles on dark bands become dark on white. Works in place."""
    dark = np.asarray(pixels[::2, ::2] < _DARK_GROUND).view(np.uint8)
    solid = cv2.morphologyEx(np.ascontiguousarray(dark), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    for contour in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = (2 * value for value in cv2.boundingRect(contour))
        if max(width, height) < side / _SHORT_BANDS:
            continue
        short, long = sorted(2 * length for length in cv2.minAreaRect(contour)[1])
        if not (side / _THIN_BANDS < short < side / _THICK_BANDS and long > _BAND_LENGTH * short):
            continue
        right, bottom, left, top = left + width + 4, top + height + 4, max(0, left - 4), max(0, top - 4)
        patch = pixels[top:bottom, left:right]
        band = np.zeros_like(patch)
        cv2.fillConvexPoly(band, 2 * cv2.convexHull(contour) - (left, top), 1)  # Letters may reach its edge.
        tones = patch[band > 0]
        if tones.size < _BAND_FILL * short * long or np.mean(tones < _DARK_GROUND) < _BAND_DARK:
            continue
        ground = float(np.median(tones))
        inverse = 255 - np.clip((patch - ground) * 255 / (255 - ground), 0, 255)
        kernel = np.ones((5, 5), np.uint8)
        inside = cv2.erode(band, kernel, borderValue=0) > 0
        patch[cv2.dilate(band, kernel, iterations=2) > 0] = 255
        patch[inside] = inverse[inside]
    return pixels


def _blots(mask: Pixels) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    return np.asarray(labels, np.int32), np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).astype(np.int32)


def _erase_rules(mask: Pixels, clean: Pixels, labels: NDArray[np.int32], boxes: NDArray[np.int32], side: int) -> bool:
    """Frees the letters that touch an underline, in place. Says whether there were any."""
    sizes = boxes[:, 2:] - boxes[:, :2]
    rules = np.flatnonzero(
        (sizes.max(axis=1) > side / _SHORT_RULES) & (sizes.max(axis=1) > _RULE_LENGTH * sizes.min(axis=1))
    )
    freed = False
    for label in rules[rules > 0]:
        left, top, right, bottom = boxes[label]
        area = np.s_[top:bottom, left:right]
        blot = np.asarray(labels[area] == label).view(np.uint8)
        run = (1, side // _STRAIGHT_RUNS | 1) if right - left > bottom - top else (side // _STRAIGHT_RUNS | 1, 1)
        rule = cv2.dilate(cv2.morphologyEx(blot, cv2.MORPH_OPEN, np.ones(run, np.uint8)), np.ones((3, 3), np.uint8)) > 0
        if np.count_nonzero(blot[~rule]) > _FREED_PIXELS:
            mask[area][rule], clean[area][rule] = 0, 255
            freed = True
    return freed

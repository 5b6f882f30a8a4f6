"""A page's print as dark ink on white, whatever the light and the ground, and as separate blots."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Pixels
from puzzlelens.ingest.tolerances import FILLS_RECTANGLE

INK, PALEST_INK = (
    150,
    205,
)  # Grey levels: what is darker than the first is ink, and what is lighter than the second is not.
SMALLEST_LETTER = 5  # Pixels.
_MOST_BLOTS = 30_000
_BAND_LENGTH, _RULE_LENGTH, _WORD_LENGTH = 2.5, 6, 12  # Length over breadth: the least, the least and the most.
_SMALL_LETTERS, _LARGE_LETTERS, _STROKES = 400, 16, 70  # The page's long side is divided by these to get sizes.
_LEAST_SIDE = 1200  # Pixels. A smaller picture is taken for a part of a page of this size.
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
            (height >= max(SMALLEST_LETTER, self.side / _SMALL_LETTERS))
            & (height < self.side / _LARGE_LETTERS)
            & (width < _WORD_LENGTH * height)
        )
        fits[0] = False
        return np.flatnonzero(fits)[:_MOST_BLOTS]

    def turned(self, quarters: int) -> "PageInk":
        """The ink, turned anticlockwise by quarter turns."""
        pixels, labels, boxes = self.pixels, self.labels, self.boxes
        for _ in range(quarters % 4):
            left, top, right, bottom = boxes.T
            width = pixels.shape[1]
            boxes = np.stack([top, width - right, bottom, width - left], axis=1)
            pixels, labels = np.rot90(pixels), np.rot90(labels)
        return PageInk(pixels, labels, boxes, self.side)


def find_ink(pixels: Pixels, side: int) -> PageInk:
    """Evens out the light, inverts dark bands, and labels the blots. `side` is the whole page's long side."""
    side = max(side, _LEAST_SIDE)
    clean = _on_white(_invert_dark_bands(_on_white(pixels, side // _LARGE_LETTERS), side), side // _STROKES)
    threshold, _ = cv2.threshold(np.ascontiguousarray(clean[::3, ::3]), 0, 255, cv2.THRESH_OTSU)
    mask = np.asarray(clean < np.clip(threshold, INK, PALEST_INK)).view(np.uint8)
    labels, boxes = _blots(mask)
    if _erase_rules(mask, clean, labels, boxes, side):
        labels, boxes = _blots(mask)
    return PageInk(clean, labels, boxes, side)


def _on_white(pixels: Pixels, reach: int) -> Pixels:
    """Divides the picture by its background, found by painting out everything narrower than `reach`."""
    height, width = pixels.shape
    small = cv2.blur(pixels, (3, 3))[::4, ::4]
    span = reach // 4 | 1
    ground = cv2.morphologyEx(np.ascontiguousarray(small), cv2.MORPH_CLOSE, np.ones((span, span), np.uint8))
    ground = cv2.resize(cv2.dilate(ground, np.ones((2, 2), np.uint8)), (width, height))
    return np.asarray(cv2.divide(pixels, ground, scale=_PAST_WHITE), np.uint8)


def _invert_dark_bands(pixels: Pixels, side: int) -> Pixels:
    """Turns white titles on dark bands into dark on white, in place. A band is broader than any stroke."""
    dark = np.asarray(pixels[::2, ::2] < INK).view(np.uint8)
    solid = cv2.morphologyEx(np.ascontiguousarray(dark), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    for contour in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        short, long = sorted(2 * length for length in cv2.minAreaRect(contour)[1])
        if short < side / _STROKES or long < _BAND_LENGTH * short:
            continue
        left, top, width, height = (2 * value for value in cv2.boundingRect(contour))
        right, bottom, left, top = left + width + 4, top + height + 4, max(0, left - 4), max(0, top - 4)
        patch = pixels[top:bottom, left:right]
        band = np.zeros_like(patch)
        cv2.fillConvexPoly(band, 2 * cv2.convexHull(contour) - (left, top), 1)  # Letters may reach its edge.
        tones = patch[band > 0]
        if tones.size < FILLS_RECTANGLE * short * long or (ground := float(np.median(tones))) >= INK:
            continue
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
    """Erases the underlines that touch letters, in place. Says whether there were any."""
    sizes = boxes[:, 2:] - boxes[:, :2]
    rules = np.flatnonzero(
        (sizes.max(axis=1) > side / _LARGE_LETTERS) & (sizes.max(axis=1) > _RULE_LENGTH * sizes.min(axis=1))
    )
    freed = False
    for label in rules[rules > 0]:
        left, top, right, bottom = boxes[label]
        area = np.s_[top:bottom, left:right]
        blot = np.asarray(labels[area] == label).view(np.uint8)
        run = (1, side // _STROKES | 1) if right - left > bottom - top else (side // _STROKES | 1, 1)
        rule = cv2.dilate(cv2.morphologyEx(blot, cv2.MORPH_OPEN, np.ones(run, np.uint8)), np.ones((3, 3), np.uint8)) > 0
        if np.count_nonzero(blot[~rule]) > SMALLEST_LETTER**2:
            mask[area][rule], clean[area][rule] = 0, 255
            freed = True
    return freed

"""Finds the circled numbers and the separate boxes of figures that have no grid lines."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Pixels

Spots = dict[complex, float]
"""Each centre, as x + iy, with its radius."""
SMALLEST_RADIUS = 7  # Pixels.
FILLS_SHAPE = 0.89  # The share that an outline covers of the ellipse, rectangle or hull that it is taken for.
LARGEST_MARK = 0.4  # Of its circle's area.
PLUMP = 0.4  # The ratio of a mark's sides: a 1 is thinner.
FLATTEST = 0.72  # The ratio of a circle's axes, in perspective.
INK = 0.08  # Of the light round it.
INSCRIBED = 0.6  # Of a disc's width: the square that its mark stands in.
DARK_MARK, LEAST_MARK = 0.7, 20  # A dark mark is under this share of its disc's light, by this many grey levels.
PAPER_SPANS = 12  # The paper's light is averaged over the long side divided by this: more than the largest disc.
BRIDGE_WIDTHS = (7, 13)  # Pixels.


def circled_marks(pixels: Pixels) -> Spots:
    """Finds the light and dark discs that have a mark in them."""
    smooth, ink = _ink(pixels)
    found = dict(_rings(ink))
    # A solid disc is round only once its bridges are rubbed out.
    solid = _without_small_holes(ink)
    for width in BRIDGE_WIDTHS:
        opened = cv2.morphologyEx(solid, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
        for centre, radius in _discs(np.asarray(opened, np.uint8), ink, smooth):
            if all(abs(centre - other) > radius for other in found):
                found[centre] = radius
    return found


def boxes(pixels: Pixels) -> Spots:
    """Finds square frames, by the outlines of their insides."""
    outlines, tree = cv2.findContours(_ink(pixels)[1], cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = {}
    for outline, parent in zip(outlines, tree[0, :, 3] if outlines else (), strict=True):
        (x, y), sides, _ = cv2.minAreaRect(outline)
        is_square = min(sides) > max(2 * SMALLEST_RADIUS, FLATTEST * max(sides))
        if parent >= 0 and is_square and cv2.contourArea(cv2.convexHull(outline)) > FILLS_SHAPE * sides[0] * sides[1]:
            found[complex(x, y)] = sum(sides) / 4
    return found


def _ink(pixels: Pixels) -> tuple[Pixels, Pixels]:
    smooth = np.asarray(cv2.GaussianBlur(pixels, (3, 3), 0.6), np.uint8)
    return smooth, np.asarray(
        smooth < (1 - INK) * cv2.blur(pixels, (max(25, max(pixels.shape) // PAPER_SPANS),) * 2), np.uint8
    )


def _rings(ink: Pixels) -> Iterator[tuple[complex, float]]:
    """The centre and radius of each ring with a mark in it. Its inner outline is used, which bridges leave round.

    A plump mark does not count: it is the hole of an O.
    """
    outlines, tree = cv2.findContours(ink, cv2.RETR_TREE, cv2.CHAIN_APPROX_NONE)
    for mark, parent in zip(outlines, tree[0, :, 3] if outlines else (), strict=True):
        around = len(outlines[parent]) if parent >= 0 else 0
        if 6 * SMALLEST_RADIUS < around < 6 * len(mark) and _is_round(outlines[parent]):
            (x, y), axes, _ = cv2.fitEllipse(outlines[parent])
            if cv2.contourArea(mark) < LARGEST_MARK * cv2.contourArea(outlines[parent]) and not _is_plump(mark):
                yield complex(x, y), sum(axes) / 4


def _without_small_holes(ink: Pixels) -> Pixels:
    """Fills in the white digits, but not the long gap in a double bridge."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)
    width, height = stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]
    is_digit = (height < max(ink.shape) / 30) & (width < height) & (height < 4 * width)
    return np.asarray(ink | is_digit[labels], np.uint8)


def _discs(solid: Pixels, ink: Pixels, smooth: Pixels) -> Iterator[tuple[complex, float]]:
    """The solid discs that are grey with a dark mark, or dark with a white one."""
    for outline in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        if len(outline) > 6 * SMALLEST_RADIUS and _is_round(outline):
            (x, y), axes, _ = cv2.fitEllipse(outline)
            middle, inked = (
                cv2.getRectSubPix(each, (round(min(axes) * INSCRIBED),) * 2, (x, y)) for each in (smooth, ink)
            )
            has_mark = middle.min() < DARK_MARK * np.median(middle) - LEAST_MARK or not inked.all()
            if has_mark and inked.mean() > 0.5:
                yield complex(x, y), sum(axes) / 4


def _is_plump(outline: NDArray[Any]) -> bool:
    sides = cv2.minAreaRect(outline)[1]
    return min(sides) > PLUMP * max(sides) and _is_convex(outline)


def _is_round(outline: NDArray[Any]) -> bool:
    """Whether it covers as much of its box as an ellipse does, and is as smooth."""
    sides, area = cv2.minAreaRect(outline)[1], cv2.contourArea(outline)
    if min(sides) <= FLATTEST * max(sides):
        return False
    return FILLS_SHAPE < area / (np.pi / 4 * sides[0] * sides[1]) < 1 / FILLS_SHAPE and _is_convex(outline)


def _is_convex(outline: NDArray[Any]) -> bool:
    return cv2.contourArea(outline) > FILLS_SHAPE * cv2.contourArea(cv2.convexHull(outline))

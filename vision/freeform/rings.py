"""Rubs out the circles that are drawn round the symbols of guesses."""

from dataclasses import replace

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.freeform.blots import PAPER, SectionInk

ROUND_HOLE = 0.78  # Of the circle round it.
LEAST_HOLES = 0.25  # Of a shape's box.


def less_rings(ink: SectionInk) -> SectionInk:
    """The ink without the circles round symbols. The net knows digits in a ring, but not letters."""
    pixels, innermost = ink.pixels.copy(), set(innermost_of([blot.box for blot in ink.blots]))
    for blot in ink.blots:
        if blot.box not in innermost and _is_rings(shape := ink.shape(blot)):
            left, top, right, bottom = map(int, blot.box)
            pixels[top:bottom, left:right][cv2.dilate(shape, np.ones((3, 3), np.uint8)) > 0] = PAPER
    return replace(ink, pixels=pixels)


def _is_rings(shape: Pixels) -> bool:
    """Whether most of it is round holes. Blur may have joined many rings into one shape."""
    contours, family = cv2.findContours(shape, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    holes = [contour for contour, (*_, parent) in zip(contours, family[0], strict=True) if parent >= 0]
    areas = [(cv2.contourArea(hole), np.pi * cv2.minEnclosingCircle(hole)[1] ** 2) for hole in holes]
    return sum(area for area, circle in areas if area > ROUND_HOLE * circle) > LEAST_HOLES * shape.size


def innermost_of(boxes: list[Box]) -> list[Box]:
    """The boxes that enclose no other."""
    sides = np.array(boxes)
    return [box for box in boxes if not ((sides[:, :2] > box[:2]) & (sides[:, 2:] < box[2:])).all(1).any()]

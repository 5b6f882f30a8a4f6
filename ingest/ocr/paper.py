"""Finds the sheet of paper in a photo."""

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.files.tones import shrink
from puzzlelens.ingest.limits import MAX_SIDE
from puzzlelens.ingest.page import Pixels
from puzzlelens.ingest.tolerances import FILLS_RECTANGLE, THUMBNAIL

_MARGIN = 0.015
"""The share of the sheet's long side that is kept all round it, because bent paper bulges out between its corners."""
_PRINT = np.ones((7, 7), np.uint8)  # In the thumbnail, print is narrower than this.
_EDGE = 12, 30  # Canny's thresholds.
_SHEET_SHARE = 0.2, 0.95  # Of the picture.
_LIGHTER = 1.15  # The sheet's rim must be this many times as light as the desk beside it.
_INK_CONTRAST = 40  # Grey levels.
_MARKS_ON_DESK = 0.03  # The most marks on the desk, as a share of those on the sheet.
_LOG_GAIN = 46  # Grey levels to a unit of the logarithm, which keeps white at 255.
_RIM = np.ones((15, 15), np.uint8)  # In the thumbnail, this spans the sheet's edge.


def find_sheet(pixels: Pixels) -> tuple[NDArray[np.float64], tuple[int, int]] | None:
    """The homography that flattens the sheet, and the size of the result.

    None unless the sheet is whole, four-sided and lighter than its ground, with nothing like print around it.
    """
    small = shrink(pixels, THUMBNAIL)
    blank = cv2.medianBlur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, _PRINT), 5)
    # In logarithms, an edge in shadow is as strong as one in the light.
    edges = cv2.Canny(np.asarray(_LOG_GAIN * np.log1p(blank.astype(np.float32)), np.uint8), *_EDGE)
    contours, _ = cv2.findContours(
        cv2.dilate(edges, np.ones((3, 3), np.uint8)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    if not contours:
        return None
    outline = max(contours, key=cv2.contourArea)
    hull, area = cv2.convexHull(outline), cv2.contourArea(outline)
    if not _SHEET_SHARE[0] < area / small.size < _SHEET_SHARE[1] or len(hull) < 4:
        return None
    corners = cv2.approxPolyN(hull, 4, ensure_convex=True).reshape(-1, 2).astype(np.float32)
    if (
        len(corners) != 4
        or area < FILLS_RECTANGLE * cv2.contourArea(corners)
        or not _lies_on_a_desk(small, blank, corners)
    ):
        return None
    return _flattening(corners * max(pixels.shape) / max(small.shape))


def _lies_on_a_desk(small: Pixels, blank: cv2.typing.MatLike, corners: NDArray[np.float32]) -> bool:
    """Whether the sheet is lighter than what lies round it, and has nearly all the print."""
    sheet = cv2.fillConvexPoly(np.zeros_like(small), corners.astype(np.int32), 1)
    inner_rim = cv2.erode(sheet, _RIM) > cv2.erode(sheet, _RIM, iterations=2)
    outer_rim, desk = cv2.dilate(sheet, _RIM) > sheet, cv2.dilate(sheet, _RIM) == 0
    if not (inner_rim.any() and desk.any()) or np.median(blank[inner_rim]) < _LIGHTER * np.median(blank[outer_rim]):
        return False
    marks = cv2.morphologyEx(small, cv2.MORPH_BLACKHAT, _PRINT) > _INK_CONTRAST
    return bool(marks[desk].sum() < _MARKS_ON_DESK * marks[sheet > 0].sum())


def _flattening(corners: NDArray[np.float32]) -> tuple[NDArray[np.float64], tuple[int, int]]:
    """The homography from four corners to the upright rectangle that needs the least turn, and its size."""
    offsets = corners - corners.mean(axis=0)
    corners = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    corners = np.roll(
        corners, -int(np.argmax((np.roll(corners, -1, axis=0) - corners)[:, 0] / _sides(corners))), axis=0
    )
    top, right, bottom, left = _sides(corners)
    size = np.array([top + bottom, left + right]) / 2
    size *= min(1.0, MAX_SIDE / (size.max() * (1 + 2 * _MARGIN)))
    margin = _MARGIN * size.max()
    flat = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size + margin
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), flat.astype(np.float32))
    return np.asarray(matrix, np.float64), (int(size[0] + 2 * margin), int(size[1] + 2 * margin))


def _sides(corners: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1), np.float32)

"""Moves a whole page: its pixels, its colour, its words and the way back to its source."""

import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Page, Pixels

Matrix = NDArray[np.float64]


def turned(page: Page, quarters: int) -> Page:
    """The page, turned anticlockwise by quarter turns."""
    for _ in range(quarters % 4):
        matrix = np.array([[0.0, 1, 0], [-1, 0, page.pixels.shape[1]], [0, 0, 1]])
        page = _redrawn(page, matrix, lambda pixels: cv2.rotate(pixels, cv2.ROTATE_90_COUNTERCLOCKWISE))
    return page


def mirrored(page: Page) -> Page:
    matrix = np.array([[-1.0, 0, page.pixels.shape[1]], [0, 1, 0], [0, 0, 1]])
    return replace(_redrawn(page, matrix, lambda pixels: cv2.flip(pixels, 1)), mirrored=not page.mirrored)


def rotated(page: Page, angle: float) -> Page:
    """The page, turned anticlockwise by an angle in radians, on a canvas that holds all of it."""
    height, width = page.pixels.shape
    cos, sin = math.cos(angle), math.sin(angle)
    corners = np.array([[cos, sin], [-sin, cos]]) @ np.array([[0, width, 0, width], [0, 0, height, height]])
    (left, top), (right, bottom) = corners.min(axis=1), corners.max(axis=1)
    matrix = np.array([[cos, sin, -left], [-sin, cos, -top], [0, 0, 1]])
    return warped(page, matrix, (math.ceil(right - left), math.ceil(bottom - top)))


def warped(page: Page, matrix: Matrix, size: tuple[int, int]) -> Page:
    def warp(pixels: Pixels) -> cv2.typing.MatLike:
        paper = np.median(pixels[::16, ::16], axis=(0, 1)).reshape(-1).tolist()
        method = cv2.INTER_CUBIC if pixels.ndim == 2 else cv2.INTER_LINEAR
        return cv2.warpPerspective(pixels, matrix, size, flags=method, borderValue=paper)

    return _redrawn(page, matrix, warp)


def moved(box: Box, matrix: Matrix) -> Box:
    """Moves a box by its centre and keeps its size: the matrix only shifts, or turns a little."""
    x, y, _ = (matrix @ (*box.centre, 1)).tolist()
    return Box(x - box.width / 2, y - box.height / 2, x + box.width / 2, y + box.height / 2)


def _redrawn(page: Page, matrix: Matrix, redraw: Callable[[Pixels], cv2.typing.MatLike]) -> Page:
    return replace(
        page,
        pixels=np.asarray(redraw(page.pixels), np.uint8),
        colour=None if page.colour is None else np.asarray(redraw(page.colour), np.uint8),
        annotated=None if page.annotated is None else np.asarray(redraw(page.annotated), np.uint8),
        to_source=page.to_source @ np.linalg.inv(matrix),
        words=tuple(replace(word, box=moved(word.box, matrix)) for word in page.words),
        sideways=tuple(replace(word, box=moved(word.box, matrix)) for word in page.sideways),
    )

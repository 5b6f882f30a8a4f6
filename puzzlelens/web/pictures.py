"""The user's pixels: a puzzle's crop, a whole page, or a grid straightened by its corners. This runs in a worker."""

import base64
import math
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from puzzlelens.draw.pixels import render_page
from puzzlelens.errors import InputError
from puzzlelens.export.mesh import Mesh
from puzzlelens.export.pictures import load_picture
from puzzlelens.ingest.files.document import open_document
from puzzlelens.results import Placement, Point

PAGE_PIXELS = 2600
PREVIEW_PIXELS = 1400
CROP_PIXELS = 900
WIDE_CROP_PIXELS = 1500
BANK_CELLS = 12
"""How far above and below its grid a wide crop reaches, or by the grid's height if that is more."""
MOST_WIDE_MARGIN = 6.0
"""The widest side margin, in grid widths. In a slanted photo, the picture's corners may lie at any distance."""
MOST_MARGIN_CELLS = 4.0
FIGURE_MARGIN = 0.2
"""A share of the figure's own size, as STRAIGHTENED_MARGIN is."""
STRAIGHTENED_MARGIN = 0.25
STRAIGHTENED_PIXELS = 1000
RULING_PIXELS = 3
LEAST_MARKED_AREA = 0.001
"""The least share of the page that four marked corners must enclose."""


def is_one_picture(source: Path, password: str | None) -> bool:
    with open_document(source, password) as document:
        return not document.is_pdf and document.page_count == 1


def page_picture(source: Path, number: int, password: str | None) -> Image.Image:
    with open_document(source, password) as document:
        is_pdf, count = document.is_pdf, document.page_count
    if not 1 <= number <= count:
        raise InputError(f"there is no page {number}; the last is {count}")
    data = source.read_bytes()
    return (render_page(data, number, PAGE_PIXELS, password) if is_pdf else load_picture(data, number)).convert("RGB")


def data_url(picture: Image.Image, pixels: int) -> str:
    picture.thumbnail((pixels, pixels))
    file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()


def crop(picture: Image.Image, placement: Placement, overhang: Point | None) -> tuple[str, list[float]]:
    """The figure and its surroundings, upright, as a data URL; and its left, top, width and height in cells.

    `overhang` is how far its clues reach, across and down. With None, the crop is as wide as the page.
    """
    mesh = placement.mesh
    rows, cols = len(mesh) - 1, len(mesh[0]) - 1
    outline = Mesh([(row[0], row[-1]) for row in (mesh[0], mesh[-1])], picture.size)
    if overhang:
        margins = 2 * [
            FIGURE_MARGIN if rows == cols == 1 else min(reach + 0.3, MOST_MARGIN_CELLS) / cells
            for reach, cells in zip(overhang, (cols, rows), strict=True)
        ]
    else:
        margins = _to_the_page_edges(picture, outline.outline, max(1, BANK_CELLS / rows))
    left, top, right, bottom = margins
    pixels = CROP_PIXELS if overhang else WIDE_CROP_PIXELS
    width, height = math.dist(outline((0, 0)), outline((1, 0))), math.dist(outline((0, 0)), outline((0, 1)))
    scale = min(1.0, 2 * pixels / max(width * (1 + left + right), height * (1 + top + bottom), 1))
    upright = _upright(picture, outline.outline, (width * scale, height * scale), margins)
    return data_url(upright, pixels), [-left * cols, -top * rows, cols * (1 + left + right), rows * (1 + top + bottom)]


def _to_the_page_edges(picture: Image.Image, quad: Sequence[Point], most_down: float) -> list[float]:
    unit = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    to_figure = cv2.getPerspectiveTransform(np.array(quad, np.float32), unit)
    corners = cv2.perspectiveTransform(np.array([unit * picture.size], np.float32), to_figure)[0]
    margins = np.concatenate([-corners.min(axis=0), corners.max(axis=0) - 1])
    return [float(margin) for margin in margins.clip(0, [MOST_WIDE_MARGIN, most_down] * 2)]


def straightened(picture: Image.Image, corners: Sequence[Point], size: tuple[int, int] | None) -> bytes:
    """The marked grid, straightened, as a PNG. `corners` are fractions of the picture, in any order. If `size` gives
    its rows and columns, grid lines are drawn on it."""
    if cv2.contourArea(hull := cv2.convexHull(np.array(corners, np.float32))) < LEAST_MARKED_AREA or len(hull) != 4:
        raise InputError("these are not the four corners of a grid")
    clockwise = [(float(x) * picture.width, float(y) * picture.height) for x, y in hull[:, 0]]
    first = clockwise.index(min(clockwise, key=sum))
    quad = clockwise[first:] + clockwise[:first]
    rows, cols = size or (math.dist(quad[0], quad[3]), math.dist(quad[0], quad[1]))
    width, height = (STRAIGHTENED_PIXELS * side / max(rows, cols) for side in (cols, rows))
    upright = _upright(picture, quad, (width, height), [STRAIGHTENED_MARGIN] * 4)
    if size:
        xs = [width * (STRAIGHTENED_MARGIN + col / cols) for col in range(size[1] + 1)]
        ys = [height * (STRAIGHTENED_MARGIN + row / rows) for row in range(size[0] + 1)]
        pen = ImageDraw.Draw(upright)
        for ends in [(x, ys[0], x, ys[-1]) for x in xs] + [(xs[0], y, xs[-1], y) for y in ys]:
            pen.line(ends, "black", RULING_PIXELS)
    file = BytesIO()
    upright.save(file, "PNG")
    return file.getvalue()


def _upright(picture: Image.Image, quad: Sequence[Point], size: Point, margins: Sequence[float]) -> Image.Image:
    """Warps `quad` to a rectangle of `size`, with margins that are fractions of that. The corners run clockwise from
    the top left, and the margins from the left."""
    width, height = size
    left, top, right, bottom = (margin * side for margin, side in zip(margins, size * 2, strict=True))
    wanted = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    to_source = cv2.getPerspectiveTransform(np.array(wanted, np.float32), np.array(quad, np.float32))
    whole = max(1, round(left + width + right)), max(1, round(top + height + bottom))
    coefficients = to_source.flatten()[:8].tolist()
    return picture.transform(
        whole, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BICUBIC, fillcolor="white"
    )

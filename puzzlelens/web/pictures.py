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
MOST_MARGIN_CELLS = 4.0
FIGURE_MARGIN = 0.2
"""Of the figure's own size, as is the next."""
STRAIGHTENED_MARGIN = 0.25
STRAIGHTENED_PIXELS = 1000
RULING_PIXELS = 3
LEAST_MARKED_AREA = 0.001
"""Of the page."""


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


def crop(picture: Image.Image, placement: Placement, overhang: tuple[float, float]) -> tuple[str, list[float]]:
    """The figure and its surroundings, upright, as a data URL; and its left, top, width and height in cells."""
    mesh = placement.mesh
    rows, cols = len(mesh) - 1, len(mesh[0]) - 1
    outline = Mesh([(row[0], row[-1]) for row in (mesh[0], mesh[-1])], picture.size)
    across, down = (
        FIGURE_MARGIN if rows == cols == 1 else min(reach + 0.3, MOST_MARGIN_CELLS) / cells
        for reach, cells in zip(overhang, (cols, rows), strict=True)
    )
    width, height = math.dist(outline((0, 0)), outline((1, 0))), math.dist(outline((0, 0)), outline((0, 1)))
    scale = min(1.0, 2 * CROP_PIXELS / max(width * (1 + 2 * across), height * (1 + 2 * down), 1))
    upright = _upright(picture, outline.outline, (width * scale, height * scale), (across, down))
    return data_url(upright, CROP_PIXELS), [
        -across * cols,
        -down * rows,
        cols + 2 * across * cols,
        rows + 2 * down * rows,
    ]


def straightened(picture: Image.Image, corners: Sequence[Point], size: tuple[int, int] | None) -> bytes:
    """A PNG. `corners` are fractions of the picture, in any order. Given its rows and columns, the grid is ruled."""
    if cv2.contourArea(hull := cv2.convexHull(np.array(corners, np.float32))) < LEAST_MARKED_AREA or len(hull) != 4:
        raise InputError("these are not the four corners of a grid")
    clockwise = [(float(x) * picture.width, float(y) * picture.height) for x, y in hull[:, 0]]
    first = clockwise.index(min(clockwise, key=sum))
    quad = clockwise[first:] + clockwise[:first]
    rows, cols = size or (math.dist(quad[0], quad[3]), math.dist(quad[0], quad[1]))
    width, height = (STRAIGHTENED_PIXELS * side / max(rows, cols) for side in (cols, rows))
    upright = _upright(picture, quad, (width, height), (STRAIGHTENED_MARGIN, STRAIGHTENED_MARGIN))
    if size:
        xs = [width * (STRAIGHTENED_MARGIN + col / cols) for col in range(size[1] + 1)]
        ys = [height * (STRAIGHTENED_MARGIN + row / rows) for row in range(size[0] + 1)]
        pen = ImageDraw.Draw(upright)
        for ends in [(x, ys[0], x, ys[-1]) for x in xs] + [(xs[0], y, xs[-1], y) for y in ys]:
            pen.line(ends, "black", RULING_PIXELS)
    file = BytesIO()
    upright.save(file, "PNG")
    return file.getvalue()


def _upright(picture: Image.Image, quad: Sequence[Point], size: Point, margins: Point) -> Image.Image:
    """`quad` runs clockwise from the top left, and comes out at `size`, with margins that are fractions of that."""
    (width, height), (left, top) = size, (size[0] * margins[0], size[1] * margins[1])
    wanted = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    to_source = cv2.getPerspectiveTransform(np.array(wanted, np.float32), np.array(quad, np.float32))
    whole = max(1, round(width + 2 * left)), max(1, round(height + 2 * top))
    coefficients = to_source.flatten()[:8].tolist()
    return picture.transform(
        whole, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BICUBIC, fillcolor="white"
    )

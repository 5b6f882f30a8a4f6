"""A labelled grid as a scanner or a phone shows it. It shares no code with the camera that the nets learn from."""

from typing import NamedTuple

import cv2
import numpy as np

from bench.mark_labels import LabelledGrid
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.figure import GridFigure


class Condition(NamedTuple):
    pitch: float
    """Pixels a cell, at most."""
    slant: float
    blur: float
    paper: float
    ink: float
    noise: float
    quality: int


CONDITIONS = {
    "clean": None,
    "scan": Condition(55, 0.004, 0.7, 245, 25, 2, 80),
    "photo": Condition(42, 0.03, 1, 190, 45, 3, 65),
    "dim photo": Condition(42, 0.04, 1.5, 95, 35, 3, 55),
}
LATTICE_ERROR = 0.015  # Cells.


def degraded(grid: LabelledGrid, name: str, seed: int) -> GridFigure:
    if (condition := CONDITIONS[name]) is None:
        return GridFigure(grid.pixels, grid.lattice, (0, 0))
    rng, scale = np.random.default_rng(seed), min(1, condition.pitch / grid.lattice.pitch)
    small = cv2.resize(grid.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    size, square = small.shape[::-1], np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    flat, seen = (
        np.asarray(each * size, np.float32) for each in (square, square + rng.normal(0, condition.slant, (4, 2)))
    )
    view = cv2.getPerspectiveTransform(flat, seen)
    sheet = cv2.GaussianBlur(cv2.warpPerspective(small, view, size, borderValue=(255,)) / 255, (0, 0), condition.blur)
    light = cv2.resize(rng.uniform(1 - 6 * condition.slant, 1, (3, 3)), size, interpolation=cv2.INTER_CUBIC)
    grey = light * (condition.ink + (condition.paper - condition.ink) * sheet) + rng.normal(
        0, condition.noise, sheet.shape
    )
    file = cv2.imencode(".jpg", grey.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, condition.quality])[1]
    lattice = grid.lattice.moved(scale)
    mesh = cv2.perspectiveTransform(lattice.mesh, view) + rng.normal(
        0, LATTICE_ERROR * lattice.pitch, lattice.mesh.shape
    )
    pixels = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.uint8)
    return GridFigure(pixels, Lattice(mesh.astype(np.float32), lattice.scores), (0, 0))

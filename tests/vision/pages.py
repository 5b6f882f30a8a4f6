"""Pages that hold figures which are no grid."""

import cv2
import numpy as np
from PIL import Image

from puzzlelens.draw.marks import bounds
from puzzlelens.draw.pixels import paint_on
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.ingest.page import Page, scale_to_source

CELL = 56
MARGIN = 2


def side_by_side(*drawings):
    placed, left = [], 0
    for drawing in drawings:
        box = bounds(drawing)
        placed += warp(drawing, Scaling(left - box.left, -box.top))
        left += box.width + 1.3
    return tuple(placed)


def on_page(drawing, cell=CELL):
    """The map from a drawing's units to its page's pixels."""
    box = bounds(drawing).grown(MARGIN)
    return Scaling(-box.left * cell, -box.top * cell, cell, cell)


def page_of(drawing, cell=CELL, photo=None):
    """`photo` is a seed: it tilts, bends, shades and blurs the page."""
    box = bounds(drawing).grown(MARGIN)
    picture = Image.new("RGB", (round(box.width * cell), round(box.height * cell)), "white")
    paint_on(picture, warp(tuple(drawing), on_page(drawing, cell)))
    pixels = np.asarray(picture.convert("L"))
    if photo is not None:
        pixels = _photographed(pixels, np.random.default_rng(photo))
    return Page(1, pixels, scale_to_source(pixels))


def _photographed(pixels, rng):
    height, width = pixels.shape
    x, y = np.meshgrid(np.arange(width) - width / 2, np.arange(height) - height / 2)
    tilt, depth = rng.uniform(-0.06, 0.06), 1 + rng.uniform(-0.06, 0.06) * x / width + 0.05 * y / height
    bend = 0.005 * width * np.sin(4 * x / width + rng.uniform(0, 6))
    across, down = (x - tilt * y) / depth + width / 2, (y + tilt * x + bend) / depth + height / 2
    seen = cv2.remap(pixels, across.astype("f"), down.astype("f"), cv2.INTER_LINEAR, borderValue=255)
    light = 0.85 - 0.3 / (1 + np.exp((rng.uniform(-0.3, 0.3) * width - x - 0.4 * y) / 40))
    grey = cv2.GaussianBlur((25 + 0.9 * seen) * light, (0, 0), 1.0) + rng.normal(0, 2.5, pixels.shape)
    return grey.clip(0, 255).astype(np.uint8)

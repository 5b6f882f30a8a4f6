"""The shipped nets, and the inputs that they and their training agree on."""

from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Pixels

Floats = NDArray[np.floating[Any]]
Odds = dict[str, float]
"""How likely each of some readings is."""

LATTICE_STRIDE = 2
GLYPH_STRIDE = 4
BOARD_ZOOM, BOARD_MARGIN = 32, 1.5  # Pixels a cell, and cells round the lattice.
SIZE_STEP = 16  # The lattice and glyph nets halve their input four times.

# The glyph net's output channels.
PRESENCE, RING, OFFSET, LOG_SIZE, HAND, SYMBOL = 0, 1, slice(2, 4), slice(4, 6), 14, slice(15, -1)
TURN = slice(6, 14)  # Four quarter turns, then the same of a mirrored picture.


def lattice_input(pixels: Pixels) -> Floats:
    """The lattice net's input.

    Contrast is evened out locally, so that a faint dotted line counts as much as a black one.
    """
    grey = pixels.astype(np.float32)
    detail = grey - cv2.blur(grey, (33, 33))
    spread = np.sqrt(np.maximum(cv2.blur(detail * detail, (33, 33)), 0))
    return np.asarray(detail / (spread + 6), np.float32)


def glyph_input(pixels: Pixels) -> Floats:
    """The glyph net's input.

    Contrast is scaled once for all of it, so pencil and show-through stay fainter than print.
    """
    grey = pixels.astype(np.float32)
    detail = grey - cv2.blur(grey, (71, 71))
    return np.asarray(2 * detail / (np.percentile(np.abs(detail[::2, ::2]), 99.3) + 12), np.float32)


def board_input(pixels: Pixels) -> Floats:
    """The board net's two input planes: tone against the paper, for shading, and detail that no shadow changes."""
    darkest, paper = np.percentile(pixels[::3, ::3], (0.5, 88))
    tone = 2 * (pixels.astype(np.float32) - paper) / (0.5 * (paper - darkest) + 0.4 * paper + 10) + 0.4
    return np.stack([tone, 0.7 * lattice_input(pixels)], dtype=np.float32)


@cache
def _net(name: str) -> cv2.dnn.Net:
    weights = files("puzzlelens.vision").joinpath("weights", f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))


def run_net(name: str, picture: Floats) -> Floats:
    """The net's output maps, as (channel, y, x)."""
    net = _net(name)
    planes = picture.reshape(1, -1, *picture.shape[-2:])
    net.setInput(np.pad(planes, [(0, 0), (0, 0), *((0, -side % SIZE_STEP) for side in picture.shape[-2:])]))
    return np.asarray(net.forward()[0], np.float32)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))), np.float32)

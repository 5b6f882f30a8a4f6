"""Smooth random fields, for uneven light, paper and hands."""

import cv2
import numpy as np

from puzzlelens.vision.nets import Floats


def smooth_noise(noise: np.random.Generator, size: int, knots: int) -> Floats:
    """A square of values from about -1 to 1, with so many ups and downs along a side."""
    coarse = noise.uniform(-1, 1, (knots, knots)).astype(np.float32)
    return np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC), np.float32)

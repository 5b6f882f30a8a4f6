"""A page as pixels and as words."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Box(NamedTuple):
    """A rectangle in a page's pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    bold: bool = False
    italic: bool = False
    confidence: float = 1.0
    """1 for a text layer that agrees with the ink; less for OCR."""


@dataclass(frozen=True)
class Page:
    number: int
    pixels: NDArray[np.uint8]
    """Grey, dark ink on light paper."""
    to_source: NDArray[np.float64]
    """3x3 homography from pixels to fractions (0 to 1) of the page or image as a viewer shows it."""
    words: tuple[Word, ...] = ()

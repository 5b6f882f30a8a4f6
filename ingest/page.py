"""A page as pixels and as words."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
SHARPER = 2
_PROSE = re.compile("[a-z]{2}")


class Box(NamedTuple):
    """A rectangle, in a page's pixels unless its user says otherwise."""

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

    @property
    def corners(self) -> tuple[tuple[float, float], ...]:
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def gaps(self, other: "Box") -> tuple[float, float]:
        """The clear space between two boxes, across and down; negative where their extents overlap."""
        return (
            max(self.left, other.left) - min(self.right, other.right),
            max(self.top, other.top) - min(self.bottom, other.bottom),
        )

    def distance(self, other: "Box") -> float:
        return math.hypot(*(max(0.0, gap) for gap in self.gaps(other)))


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    """As tall as the type is large, whichever letters the word has."""
    bold: bool = False
    italic: bool = False
    confidence: float = 1.0
    """1 for a text layer that agrees with the ink; less for OCR."""
    letters: tuple[Box, ...] = field(default=(), compare=False)
    """The box of each character's ink. Only a text layer's word has them, and only if it is not prose."""

    @property
    def is_prose(self) -> bool:
        return bool(_PROSE.search(self.text))


@dataclass(frozen=True)
class Page:
    number: int
    pixels: Pixels
    """Grey, dark ink on light paper."""
    to_source: NDArray[np.float64]
    """3x3 homography from pixels to fractions (0 to 1) of the page or image as a viewer shows it."""
    words: tuple[Word, ...] = ()
    """Empty where the file has no text layer to trust: `recognise` then supplies them."""
    earlier_ocr: tuple[Word, ...] = ()
    """A scan's invisible text layer, for use where Tesseract is missing."""
    sideways: tuple[Word, ...] = ()
    """The lines of text that run up or down the page, each as one word."""
    colour: Pixels | None = None
    """RGB, aligned with `pixels`, in the source's own tones; None where the source has no colour to speak of."""
    mirrored: bool = False
    """Whether the source shows the page in a mirror. `pixels` does not."""
    sharp: Pixels | None = None
    """`pixels` drawn again, `SHARPER` times as large, for a PDF page whose grids are small."""
    annotated: Pixels | None = None
    """`pixels` with a PDF page's annotations and filled fields, if it has any. They are left out of the others."""


def scale_to_source(pixels: Pixels) -> NDArray[np.float64]:
    """The `to_source` of pixels that show the whole source, unturned."""
    return np.diag([1 / pixels.shape[1], 1 / pixels.shape[0], 1.0])

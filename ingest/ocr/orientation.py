"""Which way the rows of text run on a page, found without reading them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.ingest.files.tones import shrink
from puzzlelens.ingest.ocr.letter_chains import LetterRow, find_chains, stands_clear
from puzzlelens.ingest.ocr.page_ink import PageInk, find_ink
from puzzlelens.ingest.ocr.warps import rotated
from puzzlelens.ingest.page import Page, Pixels
from puzzlelens.ingest.tolerances import LEVEL_TILT, THUMBNAIL

SAMPLE_ROWS = 16  # How many of a page's longest rows are used to find its orientation.


class Orientation(NamedTuple):
    """One way that the text may run, and how much text that shows."""

    page: Page
    """Turned so that its text runs across or down."""
    ink: PageInk
    quarters: int
    """1 if the text runs down."""
    chains: list[LetterRow]
    """In the ink as turned by `quarters`."""
    amount: int
    """The total length of its longest rows of text, in pixels."""
    crossing: list[LetterRow]
    """The chains that run the other way."""


def find_orientation(page: Page) -> Orientation | None:
    """Finds the turn that shows the most text. None if the page has no text."""
    side = max(page.pixels.shape)
    ways = _across_and_down(page, side)
    slant = _slant(ways[0].ink.pixels)
    if abs(slant) > math.radians(LEVEL_TILT):  # Diagonals in a figure show a slant too, so the text decides.
        ways += _across_and_down(rotated(page, slant), side)
    best = max(ways, key=lambda way: way.amount)
    return best if best.amount else None


def _across_and_down(page: Page, side: int) -> list[Orientation]:
    ink = find_ink(page.pixels, side)
    turns = ink, ink.turned(1)
    chains = [find_chains(turned, turned.letters) for turned in turns]
    return [Orientation(page, ink, i, chains[i], _amount_of_text(turns[i], chains[i]), chains[1 - i]) for i in (0, 1)]


def _amount_of_text(ink: PageInk, chains: Sequence[LetterRow]) -> int:
    longest = sorted((chain for chain in chains if chain.is_long_text), key=lambda chain: -chain.width)[:SAMPLE_ROWS]
    return sum(chain.width for chain in longest if stands_clear(chain, ink))


def _slant(pixels: Pixels) -> float:
    """The angle in radians, clockwise, from the nearest quarter turn to the way that most edges run."""
    small = cv2.GaussianBlur(shrink(pixels, THUMBNAIL).astype(np.float32), (0, 0), 1)
    slope = cv2.Scharr(small, cv2.CV_32F, 1, 0) + 1j * cv2.Scharr(small, cv2.CV_32F, 0, 1)
    # The fourth power makes edges at right angles agree.
    return float(np.angle(np.sum(slope**4 / (np.abs(slope) ** 2 + 1)))) / 4

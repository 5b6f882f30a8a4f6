"""Finds the rows of letters in a page's ink, without reading them. Distances are in heights of a letter."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.ocr.page_ink import SMALLEST_LETTER, PageInk
from puzzlelens.ingest.page import Box
from puzzlelens.ingest.tolerances import FLUSH, LEADING, LEVEL, MIXED_SIZE, WORD_LETTERS

_LINK_GAP = 1.1
_TEXT_GAP = 0.42
"""The letters of a word stand closer than this. The clues in a grid stand further apart."""
_JOIN_GAP = 4.2
_HEAVY_WORD = 14
"""A lone blot at least this many pixels tall may be a word in heavy type, run together. A shorter one is a dash."""
_BLOCK = 128
MOST_ROWS = 400
_SHORT_WORD, _LONG_WORD, _FULL_ROW = 1.9, 3, 10  # Lengths.
_BENT_LENGTHS = 7, 25, 50  # From each of these on, a baseline's polynomial has one more degree.
_OFF_BASELINE = 0.12
_LEAST_LEVEL, _LEVEL_A_GAP = 0.3, 0.2  # The least overlap in height of two chains, and how it grows with their gap.
_SAME_WORD = 2.1  # The largest ratio between two letters' heights.
_CLEAR = 0.45  # The most ink over and under a row of text, as a share of the ink in it.
_BLOTS_A_DEGREE = 4  # The blots needed for each degree of a baseline's polynomial.
TYPE_ABOVE, TYPE_BELOW = 1.1, 0.3  # How far type reaches from its baseline, in heights of a capital.


@dataclass(frozen=True, eq=False)
class LetterRow:
    labels: NDArray[np.intp]
    """The labels of its blots, from left to right."""
    boxes: NDArray[np.int32]

    @cached_property
    def letter_height(self) -> float:
        return float(np.sort(self.boxes[:, 3] - self.boxes[:, 1])[len(self.boxes) // 2])

    @cached_property
    def width(self) -> int:
        return int(self.boxes[:, 2].max() - self.boxes[0, 0])

    @property
    def box(self) -> Box:
        return Box(*self.boxes[:, :2].min(axis=0).tolist(), *self.boxes[:, 2:].max(axis=0).tolist())

    @cached_property
    def letter_gap(self) -> float:
        gaps = np.sort(self.boxes[1:, 0] - self.boxes[:-1, 2])
        return float(gaps[(len(gaps) - 1) // 2]) / self.letter_height if len(gaps) else 0.0

    @property
    def is_text(self) -> bool:
        if len(self.boxes) == 1:
            return self.letter_height >= _HEAVY_WORD and self.width > _LONG_WORD * self.letter_height
        return self.width > _SHORT_WORD * self.letter_height and self.letter_gap < _TEXT_GAP

    @property
    def is_long_text(self) -> bool:
        return self.is_text and len(self.boxes) > WORD_LETTERS and self.width > _LONG_WORD * self.letter_height

    @cached_property
    def baseline(self) -> NDArray[np.float64]:
        """A polynomial in x, which follows bent paper and ignores descenders."""
        xs, ys = (self.boxes[:, 0] + self.boxes[:, 2]) / 2, self.boxes[:, 3].astype(float)
        length = self.width / self.letter_height
        degree = min(int(np.searchsorted(_BENT_LENGTHS, length)), len(np.unique(xs)) // _BLOTS_A_DEGREE)
        if degree == 0:
            return np.array([median_low(ys)])
        weights = np.ones(len(xs))
        for _ in range(4):
            curve = np.polyfit(xs, ys, degree, w=weights)
            weights = 1 / (1 + ((ys - np.polyval(curve, xs)) / (_OFF_BASELINE * self.letter_height)) ** 2)
        return curve

    @cached_property
    def cap_height(self) -> float:
        rises = np.polyval(self.baseline, (self.boxes[:, 0] + self.boxes[:, 2]) / 2) - self.boxes[:, 1]
        return max(SMALLEST_LETTER, float(np.sort(rises)[-1 - len(rises) // 10]))

    @property
    def slope(self) -> float:
        left = self.boxes[0, 0]
        return float(np.polyval(self.baseline, left + self.width) - np.polyval(self.baseline, left)) / self.width


def stands_clear(row: LetterRow, ink: PageInk) -> bool:
    """Whether a row has blank paper over and under it, as text has. Rows of halftone dots have none."""
    xs = np.arange(row.boxes[0, 0], row.boxes[0, 0] + row.width, 2)
    rises = row.cap_height * np.array([-0.75, -0.55, -0.35, 0.2, 0.35, 0.5, 1.1, 1.3, 1.5])
    ys = (np.polyval(row.baseline, xs) - rises[:, None]).astype(int).clip(0, len(ink.labels) - 1)
    under, within, over = (ink.labels[ys, xs] > 0).reshape(3, 3, -1).mean(axis=2)
    return bool(under.min() + over.min() < _CLEAR * within.mean())


def find_chains(ink: PageInk, letters: NDArray[np.intp]) -> list[LetterRow]:
    """Links each letter to its neighbour on the right. Lone letters are chains too."""
    letters = letters[np.argsort(ink.boxes[letters, 1])]
    left, top, right, bottom = ink.boxes[letters].T
    height = bottom - top
    parent = np.arange(len(letters))
    for start in range(0, len(letters), _BLOCK):
        own = np.s_[start : start + _BLOCK, None]
        first, last = np.searchsorted(top, [top[start] - 2 * height[own].max(), bottom[own].max()])
        near = np.s_[None, first:last]
        smaller, larger = np.minimum(height[own], height[near]), np.maximum(height[own], height[near])
        overlap = np.minimum(bottom[own], bottom[near]) - np.maximum(top[own], top[near])
        gap = left[near] - right[own]
        # Unequal sizes get the shorter reach, or a word would take in an arrow or a tag beside it.
        reach = _LINK_GAP * np.where(larger < MIXED_SIZE * smaller, larger, smaller)
        fits = (left[near] > left[own]) & (gap < reach) & (overlap > LEVEL * smaller) & (larger < _SAME_WORD * smaller)
        nearest = np.where(fits, gap, np.iinfo(np.int32).max).argmin(axis=1) + first
        parent[start : start + _BLOCK] = np.where(fits.any(axis=1), nearest, parent[start : start + _BLOCK])
    while not np.array_equal(parent, parent[parent]):
        parent = parent[parent]
    order = np.lexsort((left, parent))
    groups = np.split(letters[order], np.flatnonzero(np.diff(parent[order])) + 1)
    return [LetterRow(group, ink.boxes[group]) for group in groups if len(group)]


def text_rows(ink: PageInk, chains: list[LetterRow]) -> list[LetterRow]:
    """The rows of text: chains that look like text, grown over dashes and wide spaces, and short last lines."""
    if not chains:
        return []
    pool = _Pool(chains)
    seeds = sorted((i for i, chain in enumerate(chains) if chain.is_text), key=lambda i: -chains[i].width)
    grown = (pool.grow(seed) for seed in seeds if pool.free[seed] and stands_clear(chains[seed], ink))
    rows = list(islice(grown, MOST_ROWS))
    stubs = [stub for row in rows if row.width > _FULL_ROW * row.letter_height for stub in pool.take_stubs_under(row)]
    return [*rows, *stubs][:MOST_ROWS]


class _Pool:
    """Chains, each of which can be taken into one row."""

    def __init__(self, chains: list[LetterRow]) -> None:
        self._chains = chains
        self._starts = np.array([chain.boxes[0] for chain in chains])
        self._ends = np.array([chain.boxes[-1] for chain in chains])
        self._heights = np.array([chain.letter_height for chain in chains])
        self.free = np.ones(len(chains), bool)

    def grow(self, seed: int) -> LetterRow:
        self.free[seed] = False
        parts = [self._chains[seed]]
        for rightwards in (True, False):
            tip: int | None = seed
            while tip is not None and (tip := self._take_next(tip, self._heights[seed], rightwards)) is not None:
                parts.append(self._chains[tip])
        labels, boxes = np.concatenate([p.labels for p in parts]), np.concatenate([p.boxes for p in parts])
        order = np.argsort(boxes[:, 0])
        return LetterRow(labels[order], boxes[order])

    def take_stubs_under(self, row: LetterRow) -> list[LetterRow]:
        """Takes the chains that start the next line: a paragraph's last may be too short to look like text."""
        across, _, _, down = ((self._starts - row.boxes[0]) / ((TYPE_ABOVE + TYPE_BELOW) * row.cap_height)).T
        is_next_line = (np.abs(across) < FLUSH) & (down > LEVEL) & (down < 1 + LEADING)
        fits = is_next_line & (MIXED_SIZE * self._heights > row.letter_height)
        stubs = np.flatnonzero(self.free & fits)
        self.free[stubs] = False
        return [self._chains[stub] for stub in stubs]

    def _take_next(self, chain: int, size: float, rightwards: bool) -> int | None:
        tip, others = (self._ends[chain], self._starts) if rightwards else (self._starts[chain], self._ends)
        gap = others[:, 0] - tip[2] if rightwards else tip[0] - others[:, 2]
        overlap = np.minimum(others[:, 3], tip[3]) - np.maximum(others[:, 1], tip[1])
        # The further away it is, the better it must line up.
        in_line = (
            (gap > -0.5 * size)
            & (gap < _JOIN_GAP * size)
            & (overlap > np.maximum(_LEAST_LEVEL * size, _LEVEL_A_GAP * gap))
        )
        fits = np.flatnonzero(self.free & in_line & (np.abs(np.log(self._heights / size)) < np.log(_SAME_WORD)))
        if not len(fits):
            return None
        chosen = int(fits[gap[fits].argmin()])
        self.free[chosen] = False
        return chosen

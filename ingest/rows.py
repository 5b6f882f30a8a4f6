"""Finds the rows of letters in a page's ink, without reading them. Distances are in heights of a letter."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.ink import Ink
from puzzlelens.ingest.page import Box

_LINK_GAP = 1.1
_TEXT_GAP = 0.42
"""Letters stand closer than this; the clues in a grid don't."""
_JOIN_GAP = 2.6
_BLOCK = 128
MOST_ROWS = 400


@dataclass(frozen=True, eq=False)
class Row:
    labels: NDArray[np.intp]
    """Its blots, left first."""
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
        return self.width > (1.9 if len(self.boxes) > 1 else 2.6) * self.letter_height and self.letter_gap < _TEXT_GAP

    @property
    def is_long_text(self) -> bool:
        return self.is_text and len(self.boxes) >= 4 and self.width > 4 * self.letter_height

    @cached_property
    def baseline(self) -> NDArray[np.float64]:
        """A polynomial in x, which follows bent paper and ignores descenders."""
        xs, ys = (self.boxes[:, 0] + self.boxes[:, 2]) / 2, self.boxes[:, 3].astype(float)
        length = self.width / self.letter_height
        degree = min(int(np.searchsorted([7, 25, 50], length)), len(np.unique(xs)) // 4)
        if degree == 0:
            return np.array([np.percentile(ys, 35)])
        weights = np.ones(len(xs))
        for _ in range(4):
            curve = np.polyfit(xs, ys, degree, w=weights)
            weights = 1 / (1 + ((ys - np.polyval(curve, xs)) / (0.12 * self.letter_height)) ** 2)
        return curve

    @cached_property
    def cap_height(self) -> float:
        rises = np.polyval(self.baseline, (self.boxes[:, 0] + self.boxes[:, 2]) / 2) - self.boxes[:, 1]
        return max(4.0, float(np.sort(rises)[-1 - len(rises) // 10]))

    @property
    def slope(self) -> float:
        left = self.boxes[0, 0]
        return float(np.polyval(self.baseline, left + self.width) - np.polyval(self.baseline, left)) / self.width


def stands_clear(row: Row, ink: Ink) -> bool:
    """Text has blank paper over or under it. Halftone dots and other textures, which also fall into rows, don't."""
    xs = np.arange(row.boxes[0, 0], row.boxes[0, 0] + row.width, 2)
    rises = row.cap_height * np.array([-0.75, -0.55, -0.35, 0.2, 0.35, 0.5, 1.1, 1.3, 1.5])
    ys = (np.polyval(row.baseline, xs) - rises[:, None]).astype(int).clip(0, len(ink.labels) - 1)
    under, within, over = (ink.labels[ys, xs] > 0).reshape(3, 3, -1).mean(axis=2)
    return bool(under.min() + over.min() < 0.45 * within.mean())


def find_chains(ink: Ink, letters: NDArray[np.intp]) -> list[Row]:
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
        fits = (
            (left[near] > left[own]) & (gap < _LINK_GAP * larger) & (overlap > 0.6 * smaller) & (larger < 2.1 * smaller)
        )
        nearest = np.where(fits, gap, np.iinfo(np.int32).max).argmin(axis=1) + first
        parent[start : start + _BLOCK] = np.where(fits.any(axis=1), nearest, parent[start : start + _BLOCK])
    while not np.array_equal(parent, parent[parent]):
        parent = parent[parent]
    order = np.lexsort((left, parent))
    groups = np.split(letters[order], np.flatnonzero(np.diff(parent[order])) + 1)
    return [Row(group, ink.boxes[group]) for group in groups if len(group)]


def text_rows(ink: Ink, chains: list[Row]) -> list[Row]:
    """The chains that look like text, each grown over its dashes and wide spaces, with the stubs of paragraphs."""
    if not chains:
        return []
    starts, ends = np.array([c.boxes[0] for c in chains]), np.array([c.boxes[-1] for c in chains])
    heights = np.array([chain.letter_height for chain in chains])
    free = np.ones(len(chains), bool)
    rows = []
    seeds = sorted((i for i, chain in enumerate(chains) if chain.is_text), key=lambda i: -chains[i].width)
    for seed in seeds[: 3 * MOST_ROWS]:
        if not free[seed] or not stands_clear(chains[seed], ink):
            continue
        free[seed], parts, size = False, [chains[seed]], heights[seed]
        fitting = (heights > 0.6 * size) & (heights < 1.7 * size)
        for own, theirs, rightwards in ((ends, starts, True), (starts, ends, False)):
            tip = own[seed]
            while True:
                gap = theirs[:, 0] - tip[2] if rightwards else tip[0] - theirs[:, 2]
                overlap = np.minimum(theirs[:, 3], tip[3]) - np.maximum(theirs[:, 1], tip[1])
                fits = np.flatnonzero(
                    free & fitting & (gap > -0.5 * size) & (gap < _JOIN_GAP * size) & (overlap > 0.3 * size)
                )
                if not len(fits):
                    break
                chosen = fits[gap[fits].argmin()]
                free[chosen], tip = False, own[chosen]
                parts.append(chains[chosen])
        rows.append(_joined(parts))
    for row in [row for row in rows if row.width > 10 * row.letter_height]:
        across, down = (
            (starts[:, 0] - row.boxes[0, 0]) / row.cap_height,
            (starts[:, 3] - row.boxes[0, 3]) / row.cap_height,
        )
        stubs = np.flatnonzero(
            free & (abs(across) < 0.5) & (down > 1) & (down < 2.3) & (heights > 0.7 * row.letter_height)
        )
        free[stubs] = False
        rows += [chains[stub] for stub in stubs]
    return rows[:MOST_ROWS]


def _joined(parts: list[Row]) -> Row:
    labels, boxes = np.concatenate([p.labels for p in parts]), np.concatenate([p.boxes for p in parts])
    order = np.argsort(boxes[:, 0])
    return Row(labels[order], boxes[order])

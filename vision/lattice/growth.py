"""Grows meshes over the lattice net's two heat maps. Points are complex numbers, x + iy."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations

import cv2
import numpy as np

from puzzlelens.vision.nets import Floats

Index = tuple[int, int]
WARM, HOT = 0.22, 0.5  # The least heat of a vertex or a centre: for a mesh to grow over it, and to start there.
SNAP_REACH = 0.25  # Of a cell.
PITCH_RANGE = (8, 52)  # Pixels; the other levels of the pyramid see the rest.
MOST_CELLS = 15_000
MOST_SEEDS = 1500
KNOWN_REACH = 1.5  # Pixels of the heat map.
HEAT_BLUR = 0.7  # Pixels of the heat map.
MOST_OBLONG, MOST_SKEW = 2.3, 0.42  # Of a cell's two sides: their ratio, and the cosine between them.
CENTRE_WEIGHT = 0.7  # Its share of a cell's score. The corners have the rest.


class Heat:
    """The lattice net's output: the peaks of its map of vertices, and its map of cell centres."""

    def __init__(self, vertices: Floats, centres: Floats) -> None:
        self.centres = cv2.dilate(centres, np.ones((2, 2), np.uint8))
        smooth = cv2.GaussianBlur(vertices, (3, 3), HEAT_BLUR)
        is_peak = (smooth == cv2.dilate(smooth, np.ones((3, 3), np.uint8))) & (vertices > WARM)
        ys, xs = (axis + 1 for axis in np.nonzero(is_peak[1:-1, 1:-1]))
        logs = np.log(smooth + 1e-4)

        def summit(before: Floats, after: Floats) -> Floats:
            return np.asarray((after - before) / (2 * (2 * logs[ys, xs] - before - after) + 1e-6), np.float32)

        self.peaks = (
            xs + summit(logs[ys, xs - 1], logs[ys, xs + 1]) + 1j * (ys + summit(logs[ys - 1, xs], logs[ys + 1, xs]))
        )
        self.strengths = vertices[ys, xs]
        self._by_x = np.argsort(self.peaks.real)
        self._xs = self.peaks.real[self._by_x]

    def near(self, point: complex, reach: float) -> list[int]:
        """The peaks within reach, nearest first."""
        first, last = np.searchsorted(self._xs, (point.real - reach, point.real + reach))
        strip = self._by_x[first:last]
        distances = np.abs(self.peaks[strip] - point)
        order = np.argsort(distances)
        return [int(peak) for peak in strip[order[distances[order] <= reach]]]

    def warmth(self, point: complex) -> float:
        """How much a point looks like the centre of a cell, from 0 to 1."""
        x, y = int(point.real + 1), int(point.imag + 1)
        return float(self.centres[y, x]) if 0 <= y < self.centres.shape[0] and 0 <= x < self.centres.shape[1] else 0.0


@dataclass
class Patch:
    """A grown mesh. Unlike a lattice, it need not be a rectangle."""

    vertices: dict[Index, complex]
    peak_at: dict[Index, int] = field(default_factory=dict)
    scores: dict[Index, float] = field(default_factory=dict)


def grow_patches(heat: Heat, stride: int, known: Sequence[Floats] = ()) -> Iterator[Patch]:
    """Grows a patch from each hot vertex that no earlier patch took, and that lies in no `known` outline."""
    used: set[int] = set()
    seeds = 0
    for peak in np.argsort(-heat.strengths).tolist():
        if heat.strengths[peak] < HOT or seeds > MOST_SEEDS:
            return
        at = heat.peaks[peak].real, heat.peaks[peak].imag
        if peak in used or any(cv2.pointPolygonTest(outline, at, True) > -KNOWN_REACH for outline in known):
            continue
        seeds += 1
        if patch := _seed(heat, peak, stride):
            _grow(heat, patch)
            used.update(patch.peak_at.values())
            yield patch


def _seed(heat: Heat, peak: int, stride: int) -> Patch | None:
    """A patch of one cell with a corner at the peak, if its neighbouring peaks form one."""
    origin = complex(heat.peaks[peak])
    shortest, longest = (pitch / stride for pitch in PITCH_RANGE)
    arms = [complex(heat.peaks[other]) - origin for other in heat.near(origin, MOST_OBLONG * longest)[1:9]]
    for first, second in sorted(combinations(arms, 2), key=lambda pair: abs(pair[0]) + abs(pair[1])):
        ratio = second / first
        if (
            not shortest <= abs(first) <= longest
            or abs(ratio) > MOST_OBLONG
            or abs(ratio.real) > MOST_SKEW * abs(ratio)
        ):
            continue
        middle = origin + (first + second) / 2
        if heat.warmth(middle) > HOT and heat.near(origin + first + second, SNAP_REACH * abs(first)):
            across, down = sorted((first, second), key=lambda arm: abs(arm.imag) / abs(arm))
            across *= np.sign(across.real)
            down *= np.sign((down / across).imag)
            return Patch({(r, c): middle + (r - 0.5) * down + (c - 0.5) * across for r in (0, 1) for c in (0, 1)})
    return None


def predict(vertices: dict[Index, complex], index: Index) -> complex | None:
    """Where a vertex should be, by an affine fit of the known ones near it, weighted by inverse square distance."""
    row, col = index
    known = tuple((r, c) for r in range(-2, 3) for c in range(-2, 3) if (row + r, col + c) in vertices)
    if (weights := _fit_weights(known)) is None:
        return None
    return complex(sum(weight * vertices[row + r, col + c] for weight, (r, c) in zip(weights, known, strict=True)))


@lru_cache(maxsize=4096)
def _fit_weights(offsets: tuple[Index, ...]) -> list[float] | None:
    """Each known vertex's weight in a prediction. Cached, since a mesh grows in the same few patterns."""
    design = np.array([(1.0, r, c) for r, c in offsets]).reshape(-1, 3)
    weighted = design.T / (design[:, 1] ** 2 + design[:, 2] ** 2)
    normal = weighted @ design
    return None if np.linalg.det(normal) < 1e-7 else list(map(float, np.linalg.solve(normal, weighted)[0]))


def _grow(heat: Heat, patch: Patch) -> None:
    queue, tried = deque([(0, 0)]), {(0, 0)}
    while queue and len(patch.scores) < MOST_CELLS:
        row, col = cell = queue.popleft()
        corners = [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]
        guesses = (patch.vertices.get(corner) or predict(patch.vertices, corner) for corner in corners)
        points = [point for point in guesses if point is not None]
        if len(points) < 4:
            continue
        side = min(abs(points[1] - points[0]), abs(points[2] - points[0]))
        peaks = {}
        for i, corner in enumerate(corners):
            found = [patch.peak_at[corner]] if corner in patch.peak_at else heat.near(points[i], SNAP_REACH * side)
            if found:
                peaks[corner], points[i] = found[0], complex(heat.peaks[found[0]])
        warmth = heat.warmth(sum(points) / 4)
        if len(peaks) < 2 or warmth < WARM:
            continue
        patch.vertices.update(zip(corners, points, strict=True))
        patch.peak_at.update(peaks)
        strength = sum(float(heat.strengths[peak]) for peak in peaks.values()) / 4
        patch.scores[cell] = CENTRE_WEIGHT * warmth + (1 - CENTRE_WEIGHT) * strength
        for neighbour in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
            if neighbour not in tried:
                tried.add(neighbour)
                queue.append(neighbour)

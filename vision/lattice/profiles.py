"""Finds the plainly ruled grids of a clean page from the profiles of their lines. That is exact, and needs no net."""

from collections.abc import Iterator

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.nets import Floats

FEWEST_CELLS = 4  # Across. Boxes and bold text can pass for fewer.
# In pixels, at 200 to the inch:
WIDEST_LINE, WIDEST_GAP, SHORTEST_RUN = 13, 13, 21
PITCHES = (18, 150)
SLACK = 2  # Between a line and where it should be.
FAINTEST_LINE, BLACK = 14, 110  # Grey levels: a line's least contrast, and the lightest ground that hides one.
# As shares of a line's length:
PARTLY, INKED, WHOLE = 0.3, 0.7, 0.92
SQUARE, MOST_OBLONG = 1.15, 3.5  # Ratios of a cell's sides. Oblong cells need whole lines.


def ruled_lattices(pixels: Pixels, area: Box) -> list[Lattice]:
    """Finds the grids in an area whose lines are all there, and evenly spaced."""
    left, top, right, bottom = (max(0, round(side)) for side in area)
    part = pixels[top:bottom, left:right]
    if min(part.shape) < FEWEST_CELLS * PITCHES[0]:
        return []
    level, upright = _runs(part, (1, 0)), _runs(part, (0, 1))
    dark = cv2.inRange(part, 0, BLACK)
    black = np.asarray(cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((WIDEST_LINE,) * 2, np.uint8)), np.uint8)
    found = []
    for outline in cv2.findContours(level | upright | black, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        if min(width, height) > FEWEST_CELLS * PITCHES[0]:
            box = np.s_[y : y + height, x : x + width]
            rows, cols = _rulings(level[box], black[box]), _rulings(upright[box].T, black[box].T)
            if (lattice := _paired(list(rows), list(cols))) and not _may_be_finer(lattice, level[box], upright[box]):
                found.append(lattice.moved(1, left + x, top + y))
    return found


def _runs(pixels: Pixels, way: tuple[int, int]) -> Pixels:
    """A mask of the thin lines that run in a direction, given as (x, y), with the gaps of dashes closed."""

    def bar(length: int, along: tuple[int, ...]) -> Pixels:
        return np.ones((length ** along[1], length ** along[0]), np.uint8)

    thin = cv2.inRange(cv2.morphologyEx(pixels, cv2.MORPH_BLACKHAT, bar(WIDEST_LINE, way[::-1])), FAINTEST_LINE, 255)
    whole = cv2.morphologyEx(thin, cv2.MORPH_CLOSE, bar(WIDEST_GAP, way), borderValue=0)
    return np.asarray(cv2.morphologyEx(whole, cv2.MORPH_OPEN, bar(SHORTEST_RUN, way)), np.uint8)


def _rulings(lines: Pixels, black: Pixels) -> Iterator[tuple[Floats, float]]:
    """Yields each even spacing that fits the level lines, the finest first: their ys, and the least ink of any."""
    seen, inked = (
        cv2.reduce(cv2.dilate(mask, np.ones((reach, 1), np.uint8)), 1, cv2.REDUCE_AVG, dtype=cv2.CV_32F)[:, 0] / 255
        for mask, reach in ((lines, 1), (lines | black, 2 * SLACK + 1))
    )
    if not (full := np.flatnonzero(inked > INKED)).size:
        return
    # A line's middle. Where a black band hides the frame, its outer edge has to do.
    weights = seen * (seen > INKED / 2)
    ends = [_middle(weights, end) for end in (full[0] + SLACK, full[-1] - SLACK)]
    ends = [np.clip(end, 0, len(seen) - 1) for end in ends]
    length = ends[1] - ends[0]
    for count in range(int(length / PITCHES[0]), max(FEWEST_CELLS, int(length / PITCHES[1])) - 1, -1):
        pitch = length / count
        if inked[round(ends[0] + pitch)] > INKED and max(ends[0], len(seen) - ends[1]) < INKED * pitch:
            places = np.linspace(ends[0], ends[1], count + 1, dtype=np.float32)
            if (least := inked[places.round().astype(int)].min()) > INKED and _explains(places, seen):
                yield places, float(least)


def _middle(weights: Floats, near: int) -> float:
    start = max(0, near - WIDEST_LINE // 2)
    around = weights[start : near + WIDEST_LINE // 2 + 1]
    return start + float(np.average(np.arange(len(around)), weights=around)) if around.any() else float(near)


def _explains(places: Floats, seen: Floats) -> bool:
    """Whether every whole line that was seen lies at one of the places."""
    return bool((np.abs(np.flatnonzero(seen > WHOLE)[:, None] - places).min(1) <= WIDEST_LINE / 2).all())


def _paired(rows: list[tuple[Floats, float]], cols: list[tuple[Floats, float]]) -> Lattice | None:
    """A lattice from one spacing of rows and one of columns, if any pair fits.

    It is the finest pair with square cells, or else the finest of all, if its lines are whole.
    """
    pairs = [
        (max(ratio := (xs[1] - xs[0]) / (ys[1] - ys[0]), 1 / ratio), min(ink, other), ys, xs)
        for ys, ink in rows
        for xs, other in cols
    ]
    fitting = [(ys, xs) for ratio, _, ys, xs in pairs if ratio < SQUARE]
    fitting += [(ys, xs) for ratio, ink, ys, xs in pairs[:1] if ratio < MOST_OBLONG and ink > WHOLE]
    if not fitting:
        return None
    ys, xs = fitting[0]
    return Lattice(np.stack(np.meshgrid(xs, ys), 2), np.ones((len(ys) - 1, len(xs) - 1), np.float32))


def _may_be_finer(lattice: Lattice, level: Pixels, upright: Pixels) -> bool:
    """Whether the real cells may be smaller: partly hidden lines, as under thermometers, split every row and column."""

    def least_ink(lines: Pixels, places: Floats, parts: int) -> float:
        between = places[:-1, None] + np.diff(places)[:, None] * np.arange(1, parts) / parts
        return min(float(lines[at - SLACK : at + SLACK + 1].any(0).mean()) for at in between.round().astype(int).flat)

    ways = (level, lattice.mesh[:, 0, 1]), (upright.T, lattice.mesh[0, :, 0])
    finer = (parts for parts in (2, 3) if lattice.pitch / parts > PITCHES[0])
    return any(min(least_ink(*way, parts) for way in ways) > PARTLY for parts in finer)

"""Cuts a grown patch into the rectangular lattices that it holds."""

from collections.abc import Callable, Iterator
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.lattice.growth import Patch
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.nets import Floats

FEWEST_LINES = 3
COURTYARD = 3  # The fewest cells across a courtyard: a hole in the middle of a grid.
SUDOKU_SIDE, BOX_SIDE = 9, 3
STRAY_CELLS = 0.08  # The share of cells that may be missed in overlapping Sudokus, or imagined between them.
WEAK_LINE = 0.55  # Of the median row's score.
ODD_WIDTH = 0.14
GOOD_MEAN_SCORE = 0.6
MISSING_INK = 0.35  # A row with under this share of a thin line's ink has no lines.
SHOW_THROUGH = 0.16  # Of the strongest contrast; what is fainter is on the back of the sheet.
FAINTEST_INK = 2  # Grey levels.
LOW_PERCENTILE, HIGH_PERCENTILE = 30, 70  # A typical low and high value, which a few odd cells or rows don't move.
PAPER_PERCENTILE = 90  # Of the light in a grid's cells.
OUTER_ODDNESS = 0.7  # The share of an outer row's oddness in height that counts.
JITTER = 0.7  # Cells: the sigma of the blur that smooths the jitter of vertices.
MOST_JITTER = 0.025  # Cells. With more, as in the gaps between boxes, only the overall shape can be trusted.


def lattices_in(patch: Patch, pixels: Pixels, stride: int) -> Iterator[Lattice]:
    """The rectangular lattices in a patch, in the coordinates of `pixels`.

    `stride` is the pixels to a unit of the patch.
    """
    if len(patch.scores) < FEWEST_LINES**2 - 1:
        return
    first, last = np.min(list(patch.scores), 0), np.max(list(patch.scores), 0)
    scores = np.zeros(last - first + 1, np.float32)
    mesh = np.full((*(last - first + 2), 2), np.nan, np.float32)
    for cell, score in patch.scores.items():
        scores[tuple(cell - first)] = score
    for index in patch.peak_at:
        mesh[tuple(index - first)] = patch.vertices[index].real, patch.vertices[index].imag
    if overlapping := _overlapping(Lattice(mesh, scores)):
        yield overlapping.moved(stride)
        return
    # A grid may have a courtyard, whose rows are no gap between two grids.
    courtyard = _courtyard(scores == 0)
    scores[courtyard] = np.median(list(patch.scores.values()))
    for piece in _cut(Lattice(mesh, scores), _odd_rows):
        if piece.scores.mean() > GOOD_MEAN_SCORE:
            whole = Lattice(_smoothed(piece.mesh), piece.scores).moved(stride)
            yield from [whole] if courtyard.any() else _cut(whole, partial(_inkless_rows, pixels))


def _overlapping(lattice: Lattice) -> Lattice | None:
    """The lattice as one figure of overlapping Sudokus, such as a Samurai, or None if it is not one.

    Such a figure leaves out whole boxes, so its short rows must not be cut as gaps between grids.
    """
    rows, cols = (np.flatnonzero((lattice.scores > 0).sum(axis) > SUDOKU_SIDE / 2) for axis in (1, 0))
    if min(len(rows), len(cols)) <= SUDOKU_SIDE:
        return None
    scores = lattice.scores[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    if any(side % BOX_SIDE for side in scores.shape):
        return None
    shares = (scores > 0).reshape(len(scores) // BOX_SIDE, BOX_SIDE, -1, BOX_SIDE).mean((1, 3))
    boxes, square = (shares > 0.5).astype(np.uint8), np.ones((SUDOKU_SIDE // BOX_SIDE,) * 2)
    in_squares = cv2.morphologyEx(boxes, cv2.MORPH_OPEN, square, borderValue=(0,))
    is_one = cv2.connectedComponents(boxes, connectivity=4)[0] == 2
    if boxes.all() or not is_one or (boxes != in_squares).any() or np.abs(shares - boxes).mean() > STRAY_CELLS:
        return None
    mesh = _smoothed(lattice.mesh[rows[0] : rows[-1] + 2, cols[0] : cols[-1] + 2])
    return Lattice(mesh, np.where(scores > 0, scores, np.median(scores[scores > 0])))


def _courtyard(is_missing: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A mask of the missing cells that form a broad hole, with found cells all round it."""
    areas = cv2.connectedComponents(np.pad(is_missing, 1, constant_values=True).astype(np.uint8))[1]
    enclosed = (is_missing & (areas != areas[0, 0])[1:-1, 1:-1]).astype(np.uint8)
    return np.asarray(cv2.morphologyEx(enclosed, cv2.MORPH_OPEN, np.ones((COURTYARD, COURTYARD)), borderValue=(0,)) > 0)


def _cut(lattice: Lattice, row_faults: Callable[[Lattice], Floats]) -> Iterator[Lattice]:
    """Splits at the worst row or column, for as long as one has a fault of 1 or more."""
    if min(lattice.rows, lattice.cols) < FEWEST_LINES:
        return
    faults = [row_faults(lattice.turned(quarters)) for quarters in (0, 1)]
    quarters = int(faults[1].max() > faults[0].max())
    if faults[quarters].max() < 1:
        yield lattice
        return
    turned, row = lattice.turned(quarters), int(faults[quarters].argmax())
    for top, end in ((0, row), (row + 1, turned.rows)):
        yield from _cut(Lattice(turned.mesh[top : end + 1], turned.scores[top:end]).turned(-quarters), row_faults)


def _inkless_rows(pixels: Pixels, lattice: Lattice) -> Floats:
    """Each row's fault, for `_cut`, from lack of ink.

    A gap between grids has no lines, and an imagined row no corners.
    """
    ys, xs = (np.arange(-4, 16 * count + 12, dtype=np.float32) / 16 for count in (lattice.rows, lattice.cols))
    tiles = lattice.rectify(pixels, ys, xs).reshape(lattice.rows + 1, 16, lattice.cols + 1, 16)
    lines, corners = np.ptp(tiles[:-1, 8:, :, 2:7].mean(1), axis=2), np.ptp(tiles[:, 2:7, :, 2:7], axis=(1, 3))
    faults, outer = (
        MISSING_INK * np.percentile(ink, LOW_PERCENTILE) / (np.percentile(ink, HIGH_PERCENTILE, axis=1) + FAINTEST_INK)
        for ink in (lines, corners)
    )
    faults[[0, -1]] = np.maximum(faults[[0, -1]], outer[[0, -1]])
    grounds = np.median(tiles[:-1, 8:, :-1, 8:], (1, 3))
    is_black = np.percentile(grounds, LOW_PERCENTILE, axis=1) < 0.5 * np.percentile(grounds, PAPER_PERCENTILE)
    faults[is_black] = 0  # Black cells hide their lines.
    along = np.median(np.ptp(tiles[:, 1:8, :-1, 8:].mean(3), axis=1), axis=1)
    for way in (1, -1):
        faults[::way][: _ghost_rows(along[::way], np.median(lines, 1)[::way], float(np.ptp(tiles)))] = np.inf
    return np.asarray(faults, np.float32)


def _ghost_rows(along: Floats, across: Floats, contrast: float) -> int:
    """How many of the first rows show through from the back of the sheet, by the ink of the lines along and across."""
    faintest = SHOW_THROUGH * contrast
    frame = int(np.argmax(along >= faintest))
    if not 0 < frame <= len(across) - FEWEST_LINES or along[frame] < contrast / 2:
        return 0
    before, within = (float(np.median(part)) for part in np.split(across, [frame]))
    return frame if before < min(faintest, within / 2) else 0


def _odd_rows(lattice: Lattice) -> Floats:
    """Each row's fault, for `_cut`: it scores far less than the rest, or differs in height from both neighbours."""
    means = lattice.scores.mean(1)
    weakness = WEAK_LINE * np.percentile(means, HIGH_PERCENTILE) / (means + 1e-3)
    spans = np.linalg.norm(np.diff(lattice.mesh, axis=0), axis=2) + 1e-3
    # Compared column by column, so that perspective cancels.
    steps = np.array([np.median(row[np.isfinite(row)].tolist() or 0) for row in np.log(spans[1:] / spans[:-1])])
    steps -= np.median(steps) * (len(steps) > 3)
    above, below = np.r_[-steps[0], steps], np.r_[-steps, steps[-1]]
    oddness = np.minimum(np.abs(above), np.abs(below)) * (above * below > 0) / ODD_WIDTH
    oddness[[0, -1]] *= OUTER_ODDNESS  # A thick frame or a curling page changes the outer rows a little.
    return np.asarray(np.maximum(weakness, oddness), np.float32)


def _smoothed(mesh: Floats) -> Floats:
    """Fills in the missing vertices and takes the jitter off the rest, keeping bends and uneven rows."""
    found = ~np.isnan(mesh[..., 0])
    ys, xs = np.meshgrid(*(np.linspace(-1, 1, count) for count in found.shape), indexing="ij")
    terms = np.stack([ys**i * xs**j for i in range(3) for j in range(3 - i)], -1)
    fitted = terms @ np.linalg.lstsq(terms[found], mesh[found], rcond=None)[0]
    plane, weights = fitted.copy(), np.repeat(found[..., None], 2, 2).astype(np.float64)
    for axis in (0, 1):
        fitted += np.nansum(mesh - fitted, axis, keepdims=True) / np.maximum(weights.sum(axis, keepdims=True), 1)
    rest, support = (cv2.GaussianBlur(values, (5, 5), JITTER) for values in (np.nan_to_num(mesh - fitted), weights))
    smooth = fitted + rest / (support + 1e-3)
    jitter = np.nanmean(np.linalg.norm(mesh - smooth, axis=2)) / np.linalg.norm(np.diff(plane, axis=0), axis=2).mean()
    return np.asarray(plane if jitter > MOST_JITTER else smooth, np.float32)

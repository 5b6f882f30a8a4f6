"""Measures the shading and the lines of a rectified grid, against the rest of the same grid."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from puzzlelens.vision.nets import Floats, Pixels, sigmoid

SIDE = 40
"""Samples along a cell. A rectified grid has half a cell of margin."""
HALF = SIDE // 2
GROUND_PERCENTILE = 72  # Above the median, as a ring or a large clue may cover half of what is sampled.
STRIP_PERCENTILE = 88  # An arrow may run the whole length of a strip.
LEAST_SHADING = 0.07  # Of the paper's light.
LEAST_BLACK = 0.17
LIGHT_ROUNDS = 12
LEAST_BORDER_RATIO = 1.3


def cells_of(flat: Pixels) -> Pixels:
    """As (row, col, y, x)."""
    inner = flat[HALF:-HALF, HALF:-HALF]
    return inner.reshape(inner.shape[0] // SIDE, SIDE, -1, SIDE).swapaxes(1, 2)


def grounds(flat: Pixels) -> Floats:
    """The light of each cell's ground, whatever stands on it."""
    cells = cells_of(np.asarray(cv2.blur(flat, (3, 3)), np.uint8))[:, :, 5:-5, 5:-5]
    rim = np.ones(cells.shape[2:], bool)
    rim[6:-6, 6:-6] = False
    return np.asarray(np.percentile(cells[:, :, rim], GROUND_PERCENTILE, 2), np.float32)


def tones(flat: Pixels) -> Floats:
    """Each cell's ground against the paper: 1 is white.

    Shading steps at a cell's edge and a shadow does not. So the light is followed across the edges that have no step,
    and taken to run on smoothly across the others.
    """
    cells, ground = cells_of(np.asarray(cv2.blur(flat, (3, 3)), np.uint8)), np.log(grounds(flat) + 8)
    (down, stepped_down), (across, stepped_across) = (
        _light_slopes(cells, ground),
        _light_slopes(cells.transpose(1, 0, 3, 2), ground.T),
    )
    light = _integrate(down, across.T)
    for _ in range(LIGHT_ROUNDS):  # The slopes at steps are only estimates, so they give way to the others.
        light = _integrate(
            down + 0.8 * stepped_down * (np.diff(light, axis=0) - down),
            (across + 0.8 * stepped_across * (np.diff(light.T, axis=0) - across)).T,
        )
    logs = ground - light
    return np.asarray(np.exp(logs - np.percentile(logs, 88)), np.float32)


def _light_slopes(cells: Pixels, ground: Floats) -> tuple[Floats, NDArray[np.bool_]]:
    """How the light changes from each cell to the one under it, and whether the ground steps there."""
    top, under_top, over_bottom, bottom = (
        np.log(np.percentile(cells[:, :, start : start + 5, 6:-6], STRIP_PERCENTILE, (2, 3)) + 8)
        for start in (5, 11, SIDE - 16, SIDE - 10)
    )
    is_lit = ground > np.percentile(ground, 90) - 1

    def on_both_sides(above: Floats, below: Floats) -> Floats:
        """A change of light shows in both cells; ink that spoils the measure of one does not."""
        above, below = (above * is_lit)[:-1], (below * is_lit)[1:]
        most = 3 * np.minimum(abs(above), abs(below)) * (above * below > 0)
        return np.asarray(np.clip((above + below) / 2, -most, most))

    within = np.clip(bottom - top, -0.2, 0.2) * SIDE / (SIDE - 15)
    gradual, slopes = on_both_sides(within, within), np.diff(ground, axis=0)
    # The strips on either side of the line are 15 samples apart, and a shadow is steepest between them.
    step = top[1:] - bottom[:-1] - on_both_sides(bottom - over_bottom, under_top - top) * 1.3 * 15 / 6
    step *= step * (top[1:] - bottom[:-1]) > 0
    is_step = np.minimum(np.abs(step), np.abs(slopes - gradual)) > 0.6 * LEAST_SHADING
    is_step = is_step & (np.abs(slopes) > 0.01) | (np.abs(slopes) > 0.45)
    return np.where(is_step, gradual, slopes), is_step


def _integrate(down: Floats, across: Floats) -> Floats:
    """The levels whose differences fit the slopes best: Poisson's equation, solved in cosines."""
    pull = -np.diff(down, axis=0, prepend=0, append=0) - np.diff(across, axis=1, prepend=0, append=0)
    bases, stiffness = [], []
    for count in pull.shape:
        waves = np.pi * np.arange(count) / count
        basis = np.cos(np.outer(np.arange(count) + 0.5, waves))
        bases.append(basis / np.linalg.norm(basis, axis=0))
        stiffness.append(2 - 2 * np.cos(waves))
    spectrum = bases[0].T @ pull @ bases[1] / np.maximum(np.add.outer(*stiffness), 1e-4)
    return np.asarray(bases[0] @ spectrum @ bases[1].T, np.float32)


def shading_odds(tone: Floats, least: float = LEAST_SHADING) -> Floats:
    """The odds that each cell is darker than the paper, by at least this share of its light."""
    shaded = tone[tone < 1 - least]
    depth = max(2 * least, 1 - float(np.median(shaded))) if shaded.size else 2 * least
    return sigmoid((1 - depth / 2 - tone) / (0.07 * depth))


def line_weights(flat: Pixels) -> Floats:
    """How much ink, in cell widths, lies along the line under each cell but the last row's.

    Dashes weigh nothing, and neither does a clue or a dot that touches part of a line.
    """
    ground = grounds(flat)
    rows, cols = ground.shape
    reach = 7
    across = np.arange(-reach - 2, reach + 2)
    bands = flat[(HALF + SIDE * np.arange(1, rows))[:, None] + across, HALF:-HALF].astype(np.float32)
    bands = bands.reshape(rows - 1, len(across), cols, SIDE).transpose(0, 2, 1, 3)[..., 7:-7]
    profiles = np.percentile(bands, 65, axis=3)
    below = sigmoid((across + 0.5).astype(np.float32))
    # Where a shadow begins within a cell, the paper by the line is darker than the cell's ground.
    upper, lower = np.minimum(ground[:-1], profiles[..., :3].max(2)), np.minimum(ground[1:], profiles[..., -3:].max(2))
    darkness = 1 - profiles / (upper[..., None] * (1 - below) + lower[..., None] * below + 1)
    middle = darkness[..., reach - 1 : -reach + 1]
    if middle.size and np.percentile(middle.mean(2), 30) < -0.03:  # Tiles, with light gaps for lines.
        darkness = -darkness
    sums = sliding_window_view(np.maximum(darkness - 0.02, 0), 2 * reach - 2, axis=2).sum(3)
    return np.asarray(sums[..., 1:-1].max(2) / SIDE, np.float32)


def border_odds(weights: Floats) -> Floats:
    """The odds that each line is one of the heavy ones; all nought where the lines are of one kind."""
    if len(weights) < 4:
        return np.zeros_like(weights)
    # The offset keeps the noise among lines of no weight from looking like a difference in kind.
    levels = np.log(weights + 0.35 * np.percentile(weights, 90) + 0.004)
    ranked = np.sort(levels)
    counts = np.arange(1, len(ranked))
    light = np.cumsum(ranked)[:-1] / counts
    heavy = (ranked.sum() - np.cumsum(ranked)[:-1]) / counts[::-1]
    split = int(np.argmax(counts * counts[::-1] * (heavy - light) ** 2)) + 1
    groups = ranked[:split], ranked[split:]
    low, high = (float(np.median(group)) for group in groups)
    if high - low < 0.65 * np.log(LEAST_BORDER_RATIO):
        return np.zeros_like(weights)
    spreads = [max(float(group.std()), 0.08 * (high - low)) for group in groups]
    threshold = (ranked[split - 1] + ranked[split]) / 2
    return sigmoid(
        (levels - threshold) / (1.3 * (spreads[0] + spreads[1]) ** 2 / 4 / (high - low) + 0.03 * (high - low))
    )


def centre_ink(flat: Pixels) -> Floats:
    """The share of each cell's middle that differs clearly from its ground."""
    middles = cells_of(flat)[:, :, 7:-7, 7:-7].astype(np.float32)
    darkest, lightest = np.percentile(flat, (0.5, 95))
    differs = np.abs(middles - grounds(flat)[:, :, None, None]) > max(12, 0.22 * (lightest - darkest))
    return np.asarray(differs.mean((2, 3)), np.float32)

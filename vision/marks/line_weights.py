"""Measures the ink along a grid's lines against the rest of the same grid: a second opinion beside the board net."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from puzzlelens.ingest.page import Pixels
from puzzlelens.solve.grid.geometry import Edge
from puzzlelens.vision.nets import Floats, sigmoid

SIDE = 40
"""Samples along a cell. A rectified grid has half a cell of margin."""
HALF = SIDE // 2
GROUND_PERCENTILE = 72  # Above the median, as a ring or a large clue may cover half of what is sampled.
LEAST_BORDER_RATIO = 1.3
MOST_EVIDENCE = 5.0  # The most log odds that either the net or the weights can give.
ONE_KIND = -2.5  # The log odds that the weights give when all lines weigh alike.
LEAST_AGREEMENT = 0.6  # The least correlation of net and weights. Below it, the weights are ignored.


def heavier_lines(flat: Pixels, edges: Sequence[Edge]) -> dict[Edge, float]:
    """The odds that each edge's line is of the heavier of two kinds. All are 0 where the lines are of one kind."""
    under, beside = _weights(flat), _weights(np.ascontiguousarray(flat.T)).T
    weights = np.array([(beside if cell.row == other.row else under)[cell] for cell, other in edges], np.float32)
    return dict(zip(edges, _heavier(weights).tolist(), strict=True))


def agreed(seen: Mapping[Edge, float], weighed: Mapping[Edge, float]) -> dict[Edge, float]:
    """The net's odds of heavy lines (`seen`), combined with the ink's (`weighed`) unless they find different lines."""
    odds = np.array([(seen[edge], each) for edge, each in weighed.items()]).reshape(-1, 2).T.clip(1e-4, 1 - 1e-4)
    evidence = np.log(odds / (1 - odds)).clip(-MOST_EVIDENCE, MOST_EVIDENCE)
    if weighed and not any(weighed.values()):
        evidence[1] = ONE_KIND
    elif not weighed or np.ptp(evidence, axis=1).min() < 1 or np.corrcoef(evidence)[0, 1] < LEAST_AGREEMENT:
        return dict(seen)
    return {**seen, **dict(zip(weighed, sigmoid(evidence.sum(0)).tolist(), strict=True))}


def _grounds(flat: Pixels) -> Floats:
    """The light of each cell's ground, whatever stands on it."""
    inner = cv2.blur(flat, (3, 3))[HALF:-HALF, HALF:-HALF]
    cells = inner.reshape(inner.shape[0] // SIDE, SIDE, -1, SIDE).swapaxes(1, 2)[:, :, 5:-5, 5:-5]
    rim = np.ones(cells.shape[2:], bool)
    rim[6:-6, 6:-6] = False
    return np.asarray(np.percentile(cells[:, :, rim], GROUND_PERCENTILE, 2), np.float32)


def _weights(flat: Pixels) -> Floats:
    """How much ink, in cell widths, lies along the line under each cell but the last row's.

    Dashes weigh nothing, and neither does a clue or a dot that touches part of a line.
    """
    ground = _grounds(flat)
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


def _heavier(weights: Floats) -> Floats:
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

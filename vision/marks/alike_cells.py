"""Pools the board net's odds among cells that look alike, so that they get like answers."""

import numpy as np

from puzzlelens.vision.nets import Floats
from puzzlelens.vision.tolerances import MOSTLY

SAME_TINT = 3.0  # Levels.
SAME_LOOK = 5.0  # Levels, as the root of the mean square over a cell.
SHOW_THROUGH = 0.07  # Of the difference between paper and black.
SHADOW_REACH = 1.5  # Cells, within which a shadow changes little.


def steadied_grounds(odds: Floats, tints: Floats, bare: Floats) -> Floats:
    """The odds of each cell's ground (outside, white, grey, black), pooled among bare cells of the same tint.

    `bare` is the odds that a cell has no shape. All the arrays are by row and column.
    """
    rows, cols = bare.shape
    flat, places = tints.reshape(rows * cols, -1), np.indices((rows, cols), np.float32).reshape(2, -1).T
    tones = odds.reshape(rows * cols, -1)[:, 1:]
    weights = np.exp(-((np.abs(flat[:, None] - flat).max(2) / SAME_TINT) ** 2)) * np.outer(bare, bare)
    if not _is_evenly_lit(tints):
        weights *= np.exp(-((places[:, None] - places) ** 2).sum(2) / SHADOW_REACH**2)
    np.fill_diagonal(weights, 1)
    pooled = np.exp(weights @ (tones.sum(1, keepdims=True) * _log_shares(tones)) / (weights @ tones.sum(1))[:, None])
    # Agreement is evidence, so like cells are surer together than each is alone.
    pooled **= np.minimum(weights.sum(1, keepdims=True), 4) ** 0.5
    pooled = _without_show_through(pooled, flat.mean(1))
    pooled *= tones.sum(1, keepdims=True) / pooled.sum(1, keepdims=True)
    return np.concatenate([odds[..., :1], pooled.reshape(rows, cols, -1)], 2)


def steadied_shapes(odds: Floats, looks: Floats) -> Floats:
    """The odds of each cell's shape, pooled among cells whose pixels (`looks`) are alike.

    Both have a row for each cell.
    """
    squares = (looks**2).sum(1)
    distances = (squares[:, None] + squares - 2 * looks @ looks.T).clip(0) / looks.shape[1]
    weights = np.exp(-distances / SAME_LOOK**2)
    pooled = np.exp(weights @ _log_shares(odds) / weights.sum(1, keepdims=True))
    return np.asarray(pooled / pooled.sum(1, keepdims=True))


def _without_show_through(tones: Floats, levels: Floats) -> Floats:
    """Moves the odds of very pale greys to white: they are black cells that show through from the back of the sheet."""
    is_white, is_black = (tones.argmax(1) == index for index in (0, 2))
    if not (is_white.any() and is_black.any()):
        return tones
    paper, ink = np.median(levels[is_white]), np.median(levels[is_black])
    ghosts = tones[:, 1] * (np.abs(paper - levels) < SHOW_THROUGH * (paper - ink))
    return np.asarray(tones + np.outer(ghosts, (1, -1, 0)))


def _log_shares(tones: Floats) -> Floats:
    return np.asarray(np.log((tones / tones.sum(1, keepdims=True)).clip(1e-4, 1)))


def _is_evenly_lit(tints: Floats) -> bool:
    levels = np.sort(tints.mean(2).ravel())
    near_twins = np.searchsorted(levels, levels + 1.5) - np.searchsorted(levels, levels - 1.5)
    neighbours = np.searchsorted(levels, levels + 4 * SAME_TINT) - np.searchsorted(levels, levels - 4 * SAME_TINT)
    return bool(np.mean(near_twins / neighbours) > MOSTLY)

"""Steadies what the board net says of cells' grounds: cells of one tint have one ground."""

import numpy as np

from puzzlelens.vision.nets import Floats

SAME_TINT = 3.0  # Levels.
EVEN_SHARE = 0.75  # Of the cells with much the same tint, those with the very same: then no shadow lies on the figure.
SHADOW_REACH = 1.5  # Cells, within which a shadow changes little.


def steadied(odds: Floats, tints: Floats, bare: Floats) -> Floats:
    """`odds` are of (outside, white, grey, black) and `bare` of there being no shape, each by row and column."""
    rows, cols = bare.shape
    flat, places = tints.reshape(rows * cols, -1), np.indices((rows, cols), np.float32).reshape(2, -1).T
    tones = odds.reshape(rows * cols, -1)[:, 1:]
    weights = np.exp(-((np.abs(flat[:, None] - flat).max(2) / SAME_TINT) ** 2)) * np.outer(bare, bare)
    if not _is_evenly_lit(tints):
        weights *= np.exp(-((places[:, None] - places) ** 2).sum(2) / SHADOW_REACH**2)
    np.fill_diagonal(weights, 1)
    pooled = np.exp(weights @ (tones.sum(1, keepdims=True) * _log_shares(tones)) / (weights @ tones.sum(1))[:, None])
    # Agreement is evidence, so twins are surer together than each is alone.
    pooled **= np.minimum(weights.sum(1, keepdims=True), 4) ** 0.5
    pooled *= tones.sum(1, keepdims=True) / pooled.sum(1, keepdims=True)
    return np.concatenate([odds[..., :1], pooled.reshape(rows, cols, -1)], 2)


def _log_shares(tones: Floats) -> Floats:
    return np.asarray(np.log((tones / tones.sum(1, keepdims=True)).clip(1e-3, 1)))


def _is_evenly_lit(tints: Floats) -> bool:
    levels = np.sort(tints.mean(2).ravel())
    near_twins = np.searchsorted(levels, levels + 1.5) - np.searchsorted(levels, levels - 1.5)
    neighbours = np.searchsorted(levels, levels + 4 * SAME_TINT) - np.searchsorted(levels, levels - 4 * SAME_TINT)
    return bool(np.mean(near_twins / neighbours) > EVEN_SHARE)

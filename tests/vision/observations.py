"""Observations that are written down, with no picture and no net."""

import numpy as np

from puzzlelens.solve.grid.board import Board
from puzzlelens.vision.alphabet import ANSWERS, CHANNELS, CHOICES, SYMBOLS
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.board import FIRST_SITE, BoardOdds
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.observation import Observation

PAPER = 240


def glyph(row, col, symbols, height=0.5, contrast=0.9, **more):
    """In the middle of a cell. `symbols` is one symbol, or the odds of several."""
    odds = {symbols: 1.0} if isinstance(symbols, str) else symbols
    vector = np.float32([odds.get(symbol, 0) for symbol in SYMBOLS])
    return Glyph(col + 0.5, row + 0.5, 0.6 * height, height, 1.0, vector, 0, np.float32([1, 0, 0, 0]), contrast, **more)


def givens(cells):
    return [glyph(r, c, token) for r, row in enumerate(cells) for c, token in enumerate(row.split()) if token != "."]


def observation(size, glyphs=(), seen=(), tints=None, **more):
    """A square, ruled grid. `seen` has the board net's other answers, as (cell, question, answer, odds)."""
    sites = 2 * (size + FIRST_SITE)
    odds = np.zeros((sites, sites, max(channels.stop for channels in CHANNELS.values())), np.float32)
    usual = {question: {"ground": "white", "line": "thin"}.get(question, "none") for question in CHOICES}
    for question, answer in usual.items():
        odds[..., CHANNELS[question].start + ANSWERS[question].index(answer)] = 1
    for (row, col), question, answer, each in seen:
        answers = odds[FIRST_SITE + 2 * row, FIRST_SITE + 2 * col, CHANNELS[question]]
        answers[[ANSWERS[question].index(name) for name in (usual[question], answer)]] = 1 - each, each
    grounds = np.full((size, size, 1), PAPER, np.float32)
    for cell, tint in (tints or {}).items():
        grounds[cell] = tint
    mesh = 50 * np.indices((size + 1, size + 1), np.float32)[::-1].transpose(1, 2, 0)
    light = dict.fromkeys(Board(rows=size, cols=size).edges(), 0.0)
    return Observation(
        lattice=Lattice(mesh, np.ones((size, size), np.float32)),
        board=BoardOdds((size, size), odds),
        borders=light,
        heavier=light,
        tints=grounds,
        ink_shares=np.zeros((size, size), np.float32),
        glyphs=list(glyphs),
        text=list(glyphs),
        **more,
    )

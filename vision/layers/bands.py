"""Takes off the bands of outside clues, where they are ruled like the grid and so have joined its lattice."""

from itertools import product
from typing import Any

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Layer, NumberList, Outside, Regions, Text
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.observation import Observation

Trim = tuple[int, int, int, int]
"""Top, bottom, left and right."""
NARROWEST, BOTH_ENDS = 3, 3  # Cells: the least for a grid, and the most for bands on opposite sides.
# The costs of what speaks against a trim, in units of one misplaced clue.
TEXT_INSIDE, EMPTY_BAND, NO_CELL, THIN_FRAME, ANY_BAND, NOT_SQUARE = 0.3, 3.0, 1.0, 2.0, 0.25, 20.0


def bands_of(observed: Observation, kind: type[GridPuzzle], layers: list[Layer[Any]]) -> Trim:
    """How many of the lattice's rows and columns, on each side, lie outside the puzzle's grid."""
    outside = [layer for layer in layers if isinstance(layer, Outside)]
    if not outside and not kind.answer.ring:
        return 0, 0, 0, 0
    alphabet = DIGITS + LETTERS * any(isinstance(layer.token, Text) for layer in outside)
    if kind.answer.ring:
        return _ring(_has_text(observed, alphabet))
    has_lists = any(isinstance(layer.token, NumberList) for layer in outside)
    deep = max(observed.rows, observed.cols) // 2 if has_lists else len(outside)
    return _likeliest(observed, alphabet, deep, _is_bare(layers), kind.is_square)


def _has_text(observed: Observation, alphabet: str) -> Floats:
    text = np.zeros((observed.rows, observed.cols))
    for glyph in (glyph for glyph in seen_as(observed.glyphs, alphabet) if not glyph.is_ring):
        text[glyph.cell] = max(text[glyph.cell], glyph.handwritten < 0.5)
    return text


@per_figure
def _likeliest(observed: Observation, alphabet: str, deep: int, is_bare: bool, is_square: bool) -> Trim:
    """The trim of least cost. `deep` is the most bands on one side."""
    rows, cols, text = observed.rows, observed.cols, _has_text(observed, alphabet)
    printed = np.argwhere(text).tolist()
    missing = np.array([observed.board.ground(cell)["outside"] for cell in observed.cells]).reshape(rows, cols)
    under = np.array(
        [[observed.board.line((Cell(r - 1, c), Cell(r, c)))["heavy"] for c in range(cols)] for r in range(rows + 1)]
    )
    right = np.array(
        [[observed.board.line((Cell(r, c - 1), Cell(r, c)))["heavy"] for c in range(cols + 1)] for r in range(rows)]
    )

    def in_corners(trim: Trim) -> float:
        return sum(not trim[0] <= row < rows - trim[1] and not trim[2] <= col < cols - trim[3] for row, col in printed)

    def cost(trim: Trim) -> float:
        top, bottom, left, end = trim[0], rows - trim[1], trim[2], cols - trim[3]
        inner = np.s_[top:bottom, left:end]
        filled = [*np.delete(text[:, left:end].any(1), inner[0]), *np.delete(text[top:bottom].any(0), inner[1])]
        frame = under[[top, bottom], left:end].mean(1).sum() + right[top:bottom, [left, end]].mean(0).sum()
        return float(
            in_corners(trim)
            + TEXT_INSIDE * text[inner].sum() * (3 if is_bare else 0.3)
            + EMPTY_BAND * filled.count(False)
            + NO_CELL * missing[inner].sum()
            + THIN_FRAME * (4 - frame)
            + ANY_BAND * sum(trim)
            + NOT_SQUARE * (is_square and bottom - top != end - left)
        )

    # Long lists stand at one end of their lines.
    ends = [pair for pair in product(range(deep + 1), repeat=2) if not min(pair) or max(pair) <= BOTH_ENDS]
    trims = ((top, bottom, left, end) for (top, bottom), (left, end) in product(ends, ends))
    fitting = [t for t in trims if min(rows - t[0] - t[1], cols - t[2] - t[3]) >= NARROWEST]
    # Text where two bands meet rules a trim out, and is quick to count.
    bound = cost((0, 0, 0, 0))
    return min((trim for trim in fitting if in_corners(trim) <= bound), key=cost, default=(0, 0, 0, 0))


def _is_bare(layers: list[Layer[Any]]) -> bool:
    """Whether numbers inside the grid would be unusual, as they are with lists or headed clues, except in a Sudoku."""
    return not any(isinstance(layer, Regions) and layer.boxes for layer in layers) and any(
        isinstance(layer, Outside) and (isinstance(layer.token, NumberList) or layer.headed_by) for layer in layers
    )


def _ring(text: Floats) -> Trim:
    """Trims each outer row or column that has no printed text, as the ring where the answer is drawn.

    A drawn arrow may pass for a 1, so one stray digit is allowed if the grid is full.
    """
    stray = int(text.sum() > 8)
    top, bottom, left, right = (int(line.sum() <= stray) for line in (text[0], text[-1], text[:, 0], text[:, -1]))
    return (top, bottom, left, right) if min(text.shape) > NARROWEST else (0, 0, 0, 0)

"""Kropki: dots on the lines, and givens. Kropki (Mastermind) adds dotted rectangles."""

from itertools import groupby

import numpy as np

from puzzlelens.solve.genres.kropki import Kropki
from puzzlelens.solve.genres.kropki_mastermind import KropkiMastermind
from puzzlelens.solve.geometry import Cell, Edge
from puzzlelens.solve.layers import Strip
from puzzlelens.vision.choices import Choices, UnreadableError, between
from puzzlelens.vision.marks import tones
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Odds
from puzzlelens.vision.nets import BLACK_DOT, WHITE_DOT, Floats
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Reader, Setting

NO_DOT = "no dot"
DOT_REACH = 0.2  # Of a cell, from the middle of its side.


def _dot_odds(figure: GridFigure) -> dict[Edge, Odds]:
    found: dict[Edge, Odds] = {}
    for glyph in sorted(figure.small_glyphs, key=lambda glyph: glyph.presence):
        for down, across in ((0, 1), (1, 0)):
            row, col = glyph.y - 0.5 - down / 2, glyph.x - 0.5 - across / 2
            first, second = Cell(round(row), round(col)), Cell(round(row) + down, round(col) + across)
            is_inner = min(first) >= 0 and second.row < figure.rows and second.col < figure.cols
            if is_inner and max(abs(row - first.row), abs(col - first.col)) < DOT_REACH:
                black, white = (glyph.presence * glyph.share(dot) for dot in (BLACK_DOT, WHITE_DOT))
                found[first, second] = {"black": black, "white": white, NO_DOT: 1 - black - white}
    return dict(sorted(found.items()))


def _dots(figure: GridFigure, choices: Choices) -> dict[Edge, str]:
    picked = {edge: choices.pick(between(edge), odds) for edge, odds in _dot_odds(figure).items()}
    return {edge: "black" if dot == "black" else "white" for edge, dot in picked.items() if dot != NO_DOT}


def _givens(figure: GridFigure, choices: Choices) -> dict[Cell, int]:
    central = [glyph for glyph in figure.glyphs if abs(glyph.y % 1 - 0.5) < 0.2 and glyph.height > 0.25]
    return clues.read_numbers(central, choices, clues.up_to(figure.cols))


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Kropki:
    return Kropki(rows=figure.rows, cols=figure.cols, givens=_givens(figure, choices), dots=_dots(figure, choices))


def read_with_codes(figure: GridFigure, setting: Setting, choices: Choices) -> KropkiMastermind:
    givens, dots = _givens(figure, choices), _dots(figure, choices)
    return KropkiMastermind(rows=figure.rows, cols=figure.cols, givens=givens, dots=dots, codes=_codes(figure))


def _inset_lines(darkness: Floats) -> Floats:
    """How much darker than its neighbours the darkest line is, just inside the top of each cell."""
    # Beside the middle of the side, where a dot may be, and short of the corners.
    halves = [darkness[:, :, : tones.HALF - 4, part].mean(3) for part in (slice(7, 14), slice(-14, -7))]
    ridges = []
    for profile in halves:
        valley = np.minimum.accumulate(profile, 2)
        floor = np.minimum.accumulate(profile[..., ::-1], 2)[..., ::-1]
        ridges.append((profile - np.maximum(valley, floor))[..., 2:].max(2))
    return np.asarray(np.minimum(*ridges), np.float32)


def _codes(figure: GridFigure) -> tuple[Strip, ...]:
    darkness = 1 - tones.cells_of(figure.flat) / (tones.grounds(figure.flat)[:, :, None, None] + 1)
    sideways = darkness.swapaxes(2, 3)
    top, bottom, left, right = map(_inset_lines, (darkness, darkness[:, :, ::-1], sideways, sideways[:, :, ::-1]))
    top[0], bottom[-1] = bottom[0], top[-1]  # A thick frame may swallow the line beside it.
    strength = np.minimum(top, bottom)
    least = max(0.03, 0.35 * float(strength.max()))
    codes = []
    for row in range(figure.rows):
        for is_boxed, run in groupby(range(figure.cols), (strength[row] > least).__getitem__):
            cols = list(run)
            starts = [col for col in cols if col == cols[0] or min(left[row, col], right[row, col - 1]) > least]
            ends = [*(start - 1 for start in starts[1:]), cols[-1]]
            codes += [Strip(row, start, end) for start, end in zip(starts, ends, strict=True) if is_boxed]
    if not codes:
        raise UnreadableError("no dotted rectangle was found")
    return tuple(codes)


def looks_right(figure: GridFigure) -> bool:
    if figure.rows != figure.cols or len(clues.sure(figure.glyphs, BLACK_DOT + WHITE_DOT)) < 3:
        return False
    return regions.is_bare(figure) and sum(odds[NO_DOT] < 0.3 for odds in _dot_odds(figure).values()) >= 3


KROPKI = Reader(read, clues.filled_numbers, looks_right)
MASTERMIND = Reader(read_with_codes, clues.filled_numbers)

"""Turns the grids of a picture the way that their glyphs read. They lie on one sheet, so they turn together."""

from collections.abc import Sequence

from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, STAR, WHITE_DOT
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, legibility

PLAINLY_UPRIGHT, TURN_HANDICAP = 0.78, 0.1
ROUND = BLACK_DOT + WHITE_DOT + STAR
FEWEST_TELLERS = 4  # Glyphs a grid.
SMALLEST_OUTSIDE = 0.3  # Of a cell: smaller type round a grid is a caption, and too small to tell by.


def upright(figures: Sequence[GridFigure]) -> list[GridFigure]:
    """As they are, where the glyphs don't tell."""
    best, best_score = list(figures), _legibility(figures)
    marks = sum(glyph.presence > 0.6 and glyph.symbol not in ROUND for figure in figures for glyph in figure.glyphs)
    if (best_score or 0) > PLAINLY_UPRIGHT or (best_score is None and marks < FEWEST_TELLERS):
        return best
    best_score = PLAINLY_UPRIGHT - TURN_HANDICAP if best_score is None else best_score + TURN_HANDICAP
    for quarters in (1, 3, 2):
        turned = [figure.turned(quarters) for figure in figures]
        if (score := _legibility(turned) or 0) > best_score:
            best, best_score = turned, score
    return best


def _legibility(figures: Sequence[GridFigure]) -> float | None:
    if inside := _tellers([glyph for figure in figures for glyph in figure.glyphs]):
        return legibility(inside)
    outside = _tellers([glyph for figure in figures for glyph in figure.near_glyphs if glyph.size > SMALLEST_OUTSIDE])
    return legibility(outside) if len(outside) >= FEWEST_TELLERS * len(figures) else None


def _tellers(glyphs: list[Glyph]) -> list[Glyph]:
    """An arrow is as legible one way as another, and one stray glyph is no evidence."""
    found = [glyph for glyph in glyphs if glyph.presence > 0.6 and glyph.symbol in DIGITS + LETTERS]
    return found if len(found) > 1 else []

"""Turns the grids of a picture the way that their glyphs read. They lie on one sheet, so they turn together."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, SHAPES, STAR, WHITE_DOT
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.odds import LIKELY, SURE
from puzzlelens.vision.tolerances import SMALL_TYPE

LEGIBLE, TURN_HANDICAP = 0.4, 0.1  # Of `_legibility`.
SAME_AT_ANY_TURN = BLACK_DOT + WHITE_DOT + STAR + SHAPES + "+-*="
FEWEST_INSIDE, FEWEST_OUTSIDE = 2, 4  # Glyphs a grid.


def upright(figures: Sequence[GridFigure]) -> list[GridFigure]:
    """The figures, turned and unmirrored so that their glyphs read best. Unchanged if the glyphs don't tell."""
    if not _tellers(figures) or (score := _legibility(figures)) > SURE:
        return list(figures)
    ways = [[figure.turned(quarters) for figure in figures] for quarters in range(4)]
    if any(fmean([glyph.mirrored for glyph in _tellers(way)] or [0]) > LIKELY for way in ways):
        ways += [[replace(figure, lattice=figure.lattice.mirrored()) for figure in way] for way in ways]
    best = max(ways, key=_legibility)
    return best if _legibility(best) > max(LEGIBLE, score + TURN_HANDICAP) else list(figures)


def _legibility(figures: Sequence[GridFigure]) -> float:
    """How surely the glyphs read as upright text, from 0 to 1."""
    odds = [
        glyph.turns[0] * (1 - glyph.mirrored) * glyph.symbols.max() * (glyph.symbol in DIGITS + LETTERS)
        for glyph in _tellers(figures)
    ]
    return fmean(odds or [0])


def _tellers(figures: Sequence[GridFigure]) -> list[Glyph]:
    """The glyphs that show which way is up: those inside the grids, else those outside. Empty if there are too few."""

    def telling(glyph: Glyph) -> bool:
        return glyph.presence > LIKELY and glyph.symbol not in SAME_AT_ANY_TURN and glyph.share("O") < LIKELY

    inside = [glyph for figure in figures for glyph in figure.glyphs if telling(glyph)]
    if len(inside) >= FEWEST_INSIDE * len(figures):
        return inside
    outside = [g for figure in figures for g in figure.near_glyphs if telling(g) and g.size > SMALL_TYPE]
    return outside if len(outside) >= FEWEST_OUTSIDE * len(figures) else []

"""All that is marked on a figure for its answer code."""

from collections.abc import Sequence, Set
from dataclasses import replace

from puzzlelens.ingest.page import Box, Word
from puzzlelens.solve.answers.rule import AnswerMarks, CellMark
from puzzlelens.solve.layers import Badged, CellsWith, InCells, Sign, Symbols, Writing
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.marks.blind_spots import hidden_margins
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.marked_cells import dot_glyphs, letter_glyphs, lettered_cells, round_cells, text_glyphs
from puzzlelens.vision.marks.marker_labels import in_order
from puzzlelens.vision.marks.markers import find_arrows

_CIRCLES = {Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE}


def marks_of(
    figure: Figure, kind: type[Puzzle], wanted: Set[CellMark], words: Sequence[Word], prose: Sequence[Box] = ()
) -> AnswerMarks:
    """Reads a figure's markers, and the marks in cells that `wanted` asks for. A field in doubt is None.

    `words` are a text layer's, and `prose` has the boxes of the lines of text.
    """
    if not isinstance(figure, GridFigure):
        return AnswerMarks()
    arrows = find_arrows(figure, kind, tuple(prose))
    ordered = in_order(arrows.found, figure, words, prose) if arrows.are_sure else None
    told = wanted & _told_from_clues(kind)
    return AnswerMarks(
        lines=ordered and ordered.markers,
        is_ordered=bool(ordered and ordered.by_labels),
        hidden=hidden_margins(figure),
        round=round_cells(figure) if "round" in told else None if "round" in wanted else (),
        lettered=lettered_cells(figure) if "lettered" in told else None if "lettered" in wanted else (),
    )


def marker_glyphs(
    figure: GridFigure, kind: type[Puzzle], wanted: Set[CellMark], prose: Sequence[Box]
) -> frozenset[Glyph]:
    """The glyphs that are there for the answer code, and so are no clues: arrows, labels, dots, rings and letters."""
    areas = [arrow.area for arrow in find_arrows(figure, kind, tuple(prose)).found]
    glyphs = [g for g in (figure.outer_glyphs if areas else ()) if any(area.contains(g.x, g.y) for area in areas)]
    told = wanted & _told_from_clues(kind)
    if "round" in told:
        # A ring has no glyph of its own, so a point stands for it: that leaves the clue in it a clue.
        rings = [replace(glyph, width=0, height=0) for glyph in text_glyphs(figure) if glyph.ringed > 0.5]
        glyphs += dot_glyphs(figure) + rings
    return frozenset(glyphs + (letter_glyphs(figure) if "lettered" in told else []))


def _told_from_clues(kind: type[Puzzle]) -> set[CellMark]:
    """The kinds of mark in cells that can be told from the genre's clues, since none of those looks like them."""
    layers = kind.declared().values()
    tokens = [layer.token for layer in layers if isinstance(layer, InCells)]
    signs = [layer.signs for layer in layers if isinstance(layer, CellsWith)]
    signs += [each for token in tokens if isinstance(token, Symbols) for each in token.signs.values()]
    has_circles = any(isinstance(token, Badged) for token in tokens) or any(_CIRCLES & {*each[:1]} for each in signs)
    told: dict[CellMark, bool] = {"round": not has_circles, "lettered": not isinstance(kind.answer, Writing)}
    return {mark for mark in told if told[mark]}

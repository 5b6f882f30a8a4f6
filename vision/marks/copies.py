"""Whether one grid is another with more drawn in, as a printed solution is its puzzle."""

from collections.abc import Iterator

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import INK_ZOOM
from puzzlelens.vision.odds import SURE
from puzzlelens.vision.tolerances import MOSTLY, SPECK

MORE_DRAWN = 0.12  # Marks a cell.
MORE_INK = 1.2  # A ratio.
FEWEST_CLUES, FEWEST_MARKS = 2, 4
NARROWEST_HALF = 3  # Cells.

DrawnMark = tuple[str, object]


@per_figure
def drawn_marks(figure: GridFigure) -> frozenset[DrawnMark]:
    """The marks other than text that the board net is sure of: dark cells, shapes, lines, cages, borders and dots."""
    return frozenset(_drawn(figure))


def _drawn(figure: GridFigure) -> Iterator[DrawnMark]:
    board = figure.board
    for cell in figure.cells:
        yield from [("dark", cell)] * (board.darkness(cell) > SURE)
        for odds in (board.shape(cell), board.arms(cell), board.corner_mark(cell)):
            yield from ((name, cell) for name, each in odds.items() if each > SURE and name != "none")
        yield from ((f"cage {side}", cell) for side, each in board.cage_sides(cell).items() if each > SURE)
    for edge, heavy in figure.borders.items():
        yield from [("border", edge)] * (heavy > SURE)
        yield from ((name, edge) for name, each in board.edge_mark(edge).items() if each > SURE and name != "none")


def _text(glyphs: list[Glyph]) -> list[Glyph]:
    sure = (glyph for glyph in glyphs if min(glyph.presence, glyph.share(glyph.symbol)) > SURE)
    return [glyph for glyph in sure if glyph.symbol.isalnum() and glyph.size > SPECK]


def _repeats(copied: list[Glyph], clues: list[Glyph]) -> bool:
    found = sum(
        any(abs(g.x - clue.x) < 0.45 and abs(g.y - clue.y) < 0.4 and g.share(clue.symbol) > 0.3 for g in copied)
        for clue in clues
    )
    return found >= MOSTLY * len(clues)


def _likeness(copy: GridFigure, puzzle: GridFigure, repeats_text: bool) -> bool | None:
    """Whether the copy repeats the puzzle's marks, or None if that can't be told.

    It goes by text in the grid, else by drawn marks, else by text outside.
    """
    if (copy.rows, copy.cols) != (puzzle.rows, puzzle.cols):
        return False
    if len(clues := _text(puzzle.glyphs)) >= FEWEST_CLUES:
        return _repeats(copy.glyphs, clues) or (False if repeats_text else None)
    marks = drawn_marks(puzzle)
    if len(marks) >= FEWEST_MARKS and len(drawn_marks(copy) & marks) >= MOSTLY * len(marks):
        return True
    outside = [glyph for glyph in _text(puzzle.near_glyphs) if puzzle.area(1).contains(glyph.x, glyph.y)]
    if len(outside) >= FEWEST_CLUES:
        return _repeats(copy.near_glyphs, outside) or (False if repeats_text else None)
    return None if len(marks) < FEWEST_MARKS else False


def is_copy(copy: GridFigure, puzzle: GridFigure, repeats_text: bool = True) -> bool:
    """Whether a grid may be a copy of the puzzle: true unless their sizes or marks differ.

    Without `repeats_text`, text may differ, as a solution may show the true values of false or coded clues.
    """
    return _likeness(copy, puzzle, repeats_text) is not False


def is_worked_copy(copy: GridFigure, puzzle: GridFigure, repeats_text: bool = True) -> bool:
    """Whether a grid is a copy of the puzzle with more ink, or with more marks.

    Marks alone won't do: a solution may cover as many as it adds, but it always has more ink.
    """
    if (copy.rows, copy.cols) != (puzzle.rows, puzzle.cols):
        return False
    copied, printed = (len(drawn_marks(each)) + len(_text(each.glyphs)) for each in (copy, puzzle))
    if _ink(copy) > MORE_INK * _ink(puzzle) and _likeness(copy, puzzle, repeats_text):
        return True
    has_more = copied > printed + max(2, MORE_DRAWN * len(copy.cells)) and _ink(puzzle) < MORE_INK * _ink(copy)
    return has_more and is_copy(copy, puzzle, repeats_text)


@per_figure
def _ink(figure: GridFigure) -> float:
    flat = figure.picture(figure.area(-0.1), INK_ZOOM, INK_ZOOM)
    return float(1 - flat.mean() / (np.percentile(flat, 95) + 1))


def parted(figure: GridFigure) -> list[GridFigure]:
    """Splits a grid in two if its second half is a worked copy of its first. Otherwise it comes back whole.

    A puzzle and its solution that stand close together are found as one grid.
    """
    for length, breadth, along in ((figure.cols, figure.rows, 1), (figure.rows, figure.cols, 0)):
        half, gap = divmod(length, 2)
        if half < NARROWEST_HALF or length <= 1.5 * breadth:
            continue
        middle = [Cell(*(half, across)[:: -1 if along else 1]) for across in range(breadth)]
        if gap and len(figure.inked.intersection(middle)) >= half / 2:
            continue
        trims = [(0, half + gap), (half + gap, 0)]
        first, second = (figure.trimmed(*((0, 0, *trim) if along else (*trim, 0, 0))) for trim in trims)
        if len(first.inked) > 2 and is_worked_copy(second, first):
            return [first, second]
    return [figure]

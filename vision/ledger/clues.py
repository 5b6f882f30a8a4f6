"""The marks that are clues, or that serve the answer code."""

from collections.abc import Iterable

from puzzlelens.solve.grid.geometry import Cell, around
from puzzlelens.solve.layers import Sign
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.layers.cell_text import PLAIN_SYMBOL, unless_drawn
from puzzlelens.vision.layers.paths import diagonals_odds
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.ledger.book import Mark, MarkKind
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.odds import CERTAIN, LIKELY, SURE
from puzzlelens.vision.tolerances import WHOLE_CELL_SHAPE

_TAKEN_AS = {MarkKind.DIAGONAL: MarkKind.LINE, MarkKind.EDGE_DOT: MarkKind.EDGE_SIGN, MarkKind.BLOT: MarkKind.SHAPE}
_BACKINGS = (Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE, Sign.WHITE_SQUARE, Sign.GREY_SQUARE)
"""The shapes that text may be printed on."""


def markers(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The marks that serve the answer code. In a cell that has a clue, that is the ring round it."""
    marked = {glyph.cell for glyph in scene.context.markers if glyph.cell in scene.observed.darkness}
    shape = scene.observed.board.shape
    rings = {cell for cell in scene.clue_cells if marked and shape(cell)["white circle"] > LIKELY}
    return (x for x in marks if (scene.is_marker(x.place) if isinstance(x.place, Glyph) else x.cell in marked | rings))


def taken(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The marks that a layer's reader took."""
    if (kind := marks[0].kind) is MarkKind.TEXT:
        return (mark for mark in marks if isinstance(mark.place, Glyph) and scene.is_taken(mark.place))
    return (mark for mark in marks if mark.place in scene.explained[_TAKEN_AS.get(kind, kind)])


def parts_of_clues(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The stray marks that a net sees in a clue: a digit's strokes as lines, a ring as an O, the rim of a cell."""
    observed, clued = scene.observed, scene.clue_cells
    match marks[0].kind:
        case MarkKind.LINE | MarkKind.BLOT:
            return (mark for mark in marks if mark.cell in clued)
        case MarkKind.DIAGONAL:  # Only the net can tell them from a genre's own lines that happen to lie along them.
            has_lines = observed.rows == observed.cols and scene.explained[MarkKind.LINE]
            return marks if has_lines and diagonals_odds(observed) <= SURE else ()
        case MarkKind.CAGE:
            return (mark for mark in marks if mark.cell in clued and _is_framed(mark, marks, scene))
        case MarkKind.BORDER:
            framed: set[object] = {cell for cell in observed.cells if observed.board.ground(cell)["white"] < LIKELY}
            framed |= scene.explained[MarkKind.SHAPE] | clued & scene.explained[MarkKind.SHADING]
            return (mark for mark in marks if isinstance(mark.place, tuple) and framed.intersection(mark.place))
        case MarkKind.CORNER:  # The rounded corners of outlines that meet look like a mark.
            outlined = scene.explained[MarkKind.CAGE]
            return (mark for mark in marks if mark.cell in outlined and mark.odds <= CERTAIN)
        case MarkKind.TEXT:
            return (mark for mark in marks if isinstance(mark.place, Glyph) and _is_a_shape(mark.place, scene))
    return ()


def _is_framed(mark: Mark, cages: list[Mark], scene: Scene) -> bool:
    """Whether the outline is a frame round this clue alone, and so no cage."""

    def is_open(cell: Cell) -> bool:
        return sum(odds > SURE for odds in scene.observed.board.cage_sides(cell).values()) in (2, 3)

    is_summed = mark.odds == 1 and any(glyph.cell == mark.cell for glyph in seen_as(scene.glyphs, DIGITS))
    return not is_summed and not (
        is_open(mark.cell) and any(is_open(x.cell) for x in cages if x.cell in around(mark.cell))
    )


def _is_a_shape(glyph: Glyph, scene: Scene) -> bool:
    if glyph.cell in scene.explained[MarkKind.LINE] and glyph.symbols.max() < PLAIN_SYMBOL:
        return True  # The dashes of a line pass for small, illegible digits.
    if glyph.cell in scene.explained[MarkKind.SHAPE]:
        is_outline = glyph.share("O") > LIKELY or min(glyph.width, glyph.height) > WHOLE_CELL_SHAPE
        return is_outline or sign_odds(scene.observed, glyph.cell, _BACKINGS) < LIKELY
    return not seen_as([unless_drawn(glyph, scene)], DIGITS + LETTERS)

"""Lists all the marks of an observation, knowing no genre."""

from collections.abc import Hashable, Iterator, Mapping

from puzzlelens.solve.grid.geometry import Cell, Edge, around, edge_between
from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, WHITE_DOT
from puzzlelens.vision.layers.cell_text import is_in_corner
from puzzlelens.vision.layers.edges import glyphs_on_edges
from puzzlelens.vision.layers.paths import diagonal_steps, diagonals_odds
from puzzlelens.vision.ledger.book import Mark, MarkKind
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.observation import InkPatch, Observation
from puzzlelens.vision.odds import LIKELY, SURE
from puzzlelens.vision.tolerances import SMALL_TYPE, SPECK


@per_figure
def marks_in(observed: Observation) -> dict[MarkKind, list[Mark]]:
    """The likely marks, by kind.

    Kinds are in the order in which they get owners: ink is last, as others may cover it.
    """
    marks: dict[MarkKind, list[Mark]] = {kind: [] for kind in MarkKind}
    for mark in (*_in_cells(observed), *_on_lines(observed), *_glyphs(observed), *_ink(observed)):
        if mark.odds > LIKELY:
            marks[mark.kind].append(mark)
    return marks


def _in_cells(observed: Observation) -> Iterator[Mark]:
    board = observed.board
    # A sum in the corner bears out an outline that is barely seen.
    summed = {glyph.cell for glyph in seen_as(observed.text, DIGITS) if is_in_corner(glyph) and glyph.x % 1 < 0.5}
    for cell in observed.cells:
        sides = sorted(board.cage_sides(cell).values())
        odds = {
            MarkKind.SHADING: 1 - board.ground(cell)["white"],
            MarkKind.SHAPE: _drawn(board.shape(cell), "dot", "blot"),
            MarkKind.BLOT: board.shape(cell)["blot"],
            MarkKind.LINE: max(board.arms(cell).values()),
            MarkKind.CAGE: 1 if cell in summed and sum(sides) > 1 - SURE else sides[-2],
            MarkKind.CORNER: _drawn(board.corner_mark(cell)) * (min(cell) > 0),
        }
        yield from (Mark(kind, cell, cell, each) for kind, each in odds.items())


def _on_lines(observed: Observation) -> Iterator[Mark]:
    frame = {edge_between(cell, other) for cell in observed.cells for other in around(cell)}.difference(observed.edges)
    for edge in (*observed.edges, *sorted(frame)):
        dot, cell = _dot_odds(observed, edge), _nearest_cell(observed, *edge[0])
        yield Mark(MarkKind.EDGE_DOT, edge, cell, dot)
        if edge not in frame:
            yield Mark(MarkKind.EDGE_SIGN, edge, cell, _drawn(observed.board.edge_mark(edge)) * (dot <= LIKELY))
            yield Mark(MarkKind.BORDER, edge, cell, observed.borders[edge])
    is_crossed = observed.is_crossed and observed.is_ruled  # A full array of circles has ink along its diagonals too.
    if is_crossed or (observed.rows == observed.cols and diagonals_odds(observed) > SURE):
        yield from (Mark(MarkKind.DIAGONAL, step, step[0]) for step in diagonal_steps(observed))


def _dot_odds(observed: Observation, edge: Edge) -> float:
    """The odds of a dot on an edge, by either net.

    With no ruled lines, the board net takes dots for the lattice's own.
    """
    glyph = glyphs_on_edges(observed).get(edge)
    as_glyph = glyph.presence if glyph and glyph.size > SPECK and glyph.symbol in WHITE_DOT + BLACK_DOT else 0
    return max(as_glyph, sum(observed.board.edge_mark(edge)[dot] for dot in ("white dot", "black dot")))


def _glyphs(observed: Observation) -> Iterator[Mark]:
    for kind, glyphs in ((MarkKind.TEXT, observed.text), (MarkKind.OUTSIDE, observed.near_glyphs)):
        for glyph in seen_as(glyphs, DIGITS + LETTERS):
            if glyph.height > SPECK:
                yield Mark(kind, glyph, _nearest_cell(observed, glyph.y, glyph.x), glyph.presence)


def _ink(observed: Observation) -> Iterator[Mark]:
    for patch in observed.ink:
        box = patch.box
        if min(box.width, box.height) > SPECK and patch.size > SMALL_TYPE:
            yield Mark(MarkKind.INK, patch, _nearest_cell(observed, *box.centre[::-1]))


def _drawn(odds: Mapping[str, float], *slight: str) -> float:
    return 1 - sum(odds[name] for name in ("none", *slight))


def _nearest_cell(observed: Observation, y: float, x: float) -> Cell:
    return Cell(int(min(max(y, 0), observed.rows - 1)), int(min(max(x, 0), observed.cols - 1)))


def centre_of(mark: Mark) -> tuple[float, float]:
    """A mark's centre as (x, y), in cells."""
    place: Hashable = mark.place
    match place:
        case Glyph():
            return place.x, place.y
        case InkPatch():
            return place.box.centre
        case (Cell() as one, Cell() as other):
            return (one.col + other.col + 1) / 2, (one.row + other.row + 1) / 2
    inset = 0.5 * (mark.kind is not MarkKind.CORNER)
    return mark.cell.col + inset, mark.cell.row + inset

"""Tells dirt from print by how it looks beside the figure's own print, and finds the owners of bare ink."""

from collections.abc import Iterable, Mapping

from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger.book import Mark, MarkKind, Owner
from puzzlelens.vision.ledger.marks import centre_of
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.observation import InkPatch
from puzzlelens.vision.odds import LIKELY, SURE
from puzzlelens.vision.tolerances import NEAR_CENTRE

PRINT_WEIGHT = 0.6
"""Of the print's contrast: lighter ink may be dirt, pencil or show-through."""


def faint(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    return (mark for mark in marks if mark.odds <= SURE)


def weight_of(mark: Mark, scene: Scene) -> float:
    centre = centre_of(mark)
    return max((x.weight for x in scene.observed.ink if x.box.grown(NEAR_CENTRE).contains(*centre)), default=0)


def owner_of_ink(mark: Mark, owners: Mapping[Mark, Owner], scene: Scene) -> Owner | None:
    """That of the mark that it is the ink of."""
    patch, board = mark.place, scene.observed.board
    assert isinstance(patch, InkPatch)
    reach = patch.box.grown(NEAR_CENTRE)
    for other, owner in owners.items():
        is_of_cell = other.place == mark.cell and other.kind is not MarkKind.CORNER
        if owner is not Owner.DIRT and other.kind not in (MarkKind.BORDER, MarkKind.INK):
            if is_of_cell or reach.contains(*centre_of(other)):
                return Owner.FURNITURE if owner is Owner.UNEXPLAINED else owner
    glyphs: list[Glyph] = [g for g in scene.observed.text if g.presence > LIKELY and reach.contains(g.x, g.y)]
    left = {(glyph.x, glyph.y) for glyph in scene.glyphs}
    if any(scene.is_marker(glyph) for glyph in glyphs):
        return Owner.MARKER
    pen = max(1 - board.pen_mark(mark.cell)["none"], *board.pen_arms(mark.cell).values())
    if scene.context.may_be_played and max([pen, *(scene.written.get(glyph, 0) for glyph in glyphs)]) > LIKELY:
        return Owner.PLAYER
    if any((glyph.x, glyph.y) not in left for glyph in glyphs) or any(mark.cell in x for x in scene.explained.values()):
        return Owner.CLUE
    return Owner.DIRT if patch.weight < PRINT_WEIGHT and scene.context.may_be_played else None

"""Finds whose ink a patch is. What no other mark covers is a mark that the nets were never taught."""

from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger.book import Mark, MarkKind, Owner
from puzzlelens.vision.ledger.marks import centre_of
from puzzlelens.vision.observation import InkPatch
from puzzlelens.vision.odds import LIKELY
from puzzlelens.vision.tolerances import NEAR_CENTRE

_DRAWN = (MarkKind.SHAPE, MarkKind.LINE)


def owner_of_ink(mark: Mark, owners: Mapping[Mark, Owner], scene: Scene) -> Owner | None:
    """The owner of a patch of ink, by the mark or clue that covers it, or None. `owners` has all the other marks."""
    assert isinstance(mark.place, InkPatch)
    reach, board = mark.place.box.grown(NEAR_CENTRE), scene.observed.board
    for other, owner in owners.items():
        is_their_stroke = owner is Owner.PLAYER and other.cell == mark.cell
        if is_their_stroke or (owner is not Owner.DIRT and _covers(other, mark.place, mark.cell)):
            return Owner.FURNITURE if owner is Owner.UNEXPLAINED else owner  # One mark is named once.
    # Signs and symbols are no marks by themselves, since the nets see them in many other things.
    glyphs = [glyph for glyph in scene.observed.text if glyph.presence > LIKELY and reach.contains(glyph.x, glyph.y)]
    if any(map(scene.is_marker, glyphs)):
        return Owner.MARKER
    pen = board.pen_touch(mark.cell)
    if scene.context.may_be_played and max([pen, *(scene.written.get(glyph, 0) for glyph in glyphs)]) > LIKELY:
        return Owner.PLAYER
    corners = (Cell(mark.cell.row + down, mark.cell.col + across) for down in (0, 1) for across in (0, 1))
    if any(reach.contains(corner.col, corner.row) for corner in corners if corner in scene.explained[MarkKind.CORNER]):
        return Owner.CLUE
    is_taken = any(map(scene.is_taken, glyphs)) or mark.cell in scene.clue_cells
    return Owner.CLUE if is_taken or any(mark.cell in scene.explained[kind] for kind in _DRAWN) else None


def _covers(other: Mark, patch: InkPatch, cell: Cell) -> bool:
    """Whether another mark accounts for a patch.

    Shading and cages cover all of a cell, except a patch in its middle.
    """
    if other.kind in (MarkKind.SHADING, MarkKind.CAGE):
        return other.cell == cell and not patch.is_central
    is_in_cell = other.cell == cell and other.kind in (*_DRAWN, MarkKind.BLOT)
    return is_in_cell or (
        other.kind is not MarkKind.BORDER and patch.box.grown(NEAR_CENTRE).contains(*centre_of(other))
    )

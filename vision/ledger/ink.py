"""Finds whose ink a patch is. What no other mark covers is a mark that the nets were never taught."""

from collections.abc import Mapping

from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger.book import Mark, MarkKind, Owner
from puzzlelens.vision.ledger.marks import centre_of
from puzzlelens.vision.observation import InkPatch
from puzzlelens.vision.odds import LIKELY
from puzzlelens.vision.tolerances import NEAR_CENTRE


def owner_of_ink(mark: Mark, owners: Mapping[Mark, Owner], scene: Scene) -> Owner | None:
    """`owners` has those of all the other kinds of mark."""
    assert isinstance(mark.place, InkPatch)
    reach, board = mark.place.box.grown(NEAR_CENTRE), scene.observed.board
    for other, owner in owners.items():
        covers = (other.place == mark.cell and other.kind is not MarkKind.CORNER) or reach.contains(*centre_of(other))
        if covers and owner is not Owner.DIRT and other.kind is not MarkKind.BORDER:
            return Owner.FURNITURE if owner is Owner.UNEXPLAINED else owner  # One mark is named once.
    # Signs and symbols are no marks by themselves, since the nets see them in many other things.
    glyphs = [glyph for glyph in scene.observed.text if glyph.presence > LIKELY and reach.contains(glyph.x, glyph.y)]
    if any(map(scene.is_marker, glyphs)):
        return Owner.MARKER
    pen = max(1 - board.pen_mark(mark.cell)["none"], *board.pen_arms(mark.cell).values())
    if scene.context.may_be_played and max([pen, *(scene.written.get(glyph, 0) for glyph in glyphs)]) > LIKELY:
        return Owner.PLAYER
    is_taken = any(map(scene.is_taken, glyphs)) or any(mark.cell in cells for cells in scene.explained.values())
    return Owner.CLUE if is_taken else None

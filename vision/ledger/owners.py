"""Closes the ledger. Each mark goes to the first owner in the table that it fits, and else stays unexplained."""

from collections.abc import Callable, Collection, Iterable

from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger import clues, dirt, furniture, player
from puzzlelens.vision.ledger.book import Ledger, Mark, MarkKind, Owner
from puzzlelens.vision.ledger.ink import owner_of_ink
from puzzlelens.vision.ledger.marks import marks_in

Finder = Callable[[list[Mark], Scene], Iterable[Mark]]
"""Picks an owner's marks from among those of one kind that have no owner yet."""

_K = MarkKind
_ANY = frozenset(MarkKind)
OWNERS: tuple[tuple[Owner, Collection[MarkKind], Finder], ...] = (
    (Owner.MARKER, {_K.TEXT, _K.OUTSIDE, _K.SHAPE, _K.BLOT}, clues.markers),
    (Owner.PLAYER, {_K.TEXT, _K.OUTSIDE}, player.handwriting),
    (Owner.CLUE, _ANY, clues.taken),
    (Owner.FURNITURE, {_K.LINE, _K.BORDER, _K.CORNER}, furniture.ruling),
    (Owner.CLUE, _ANY, clues.parts_of_clues),
    (Owner.FURNITURE, {_K.SHADING, _K.SHAPE}, furniture.decoration),
    (Owner.FURNITURE, {_K.SHAPE, _K.INK}, furniture.shading_aids),
    (Owner.FURNITURE, {_K.TEXT}, furniture.labels),
    (Owner.FURNITURE, {_K.OUTSIDE}, furniture.surroundings),
    (Owner.PLAYER, {_K.TEXT}, player.candidates),
    (Owner.PLAYER, {_K.BLOT}, player.crossed_out),
    (Owner.FURNITURE, {_K.SHADING}, furniture.highlights),
    (Owner.DIRT, _ANY, dirt.unsure),
    (Owner.DIRT, _ANY, dirt.unlike_print),
    (Owner.NEAT_PLAYER, _ANY, player.moves),
)


def ledger_of(scene: Scene) -> Ledger:
    """Gives each mark its owner. The scene's layers must have been read first."""
    owners: dict[Mark, Owner] = {}
    for kind, marks in marks_in(scene.observed).items():
        if kind is MarkKind.INK:
            owners |= {mark: found for mark in marks if (found := owner_of_ink(mark, owners, scene))}
        for owner, kinds, find in OWNERS:
            if kind in kinds and (marks := [mark for mark in marks if mark not in owners]):
                owners |= dict.fromkeys(find(marks, scene), owner)
        owners |= {mark: Owner.UNEXPLAINED for mark in marks if mark not in owners}
    return Ledger(owners)

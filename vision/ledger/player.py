"""The marks that a player has made."""

from collections.abc import Iterable

from puzzlelens.solve.layers import Bridges, Division, Drawn, EdgeLoop, Entries, Lines, Objects, Passages, Shading
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger.book import Ledger, Mark, MarkKind, Owner
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import LIKELY
from puzzlelens.vision.tolerances import CORNER_TYPE

_K = MarkKind
PLAYED_AS: dict[type, tuple[MarkKind, ...]] = {
    Shading: (_K.SHADING, _K.SHAPE),
    Objects: (_K.SHADING, _K.SHAPE),
    Drawn: (_K.SHADING, _K.SHAPE, _K.LINE),
    EdgeLoop: (_K.SHADING, _K.BORDER, _K.EDGE_SIGN),
    Division: (_K.SHADING, _K.BORDER),
    Lines: (_K.SHADING, _K.LINE, _K.EDGE_SIGN),
    Passages: (_K.BORDER,),
    Bridges: (_K.LINE, _K.EDGE_SIGN),
}
"""The marks that a move leaves, by the type of the answer layer."""


def handwriting(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    def is_written(glyph: Glyph) -> bool:
        return scene.written.get(glyph, glyph.handwritten * scene.context.may_be_played) > LIKELY

    taken = scene.explained[MarkKind.OUTSIDE]
    return (
        mark for mark in marks if isinstance(mark.place, Glyph) and mark.place not in taken and is_written(mark.place)
    )


def candidates(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The small glyphs that a player may have jotted as candidates, in a genre where the solver enters digits."""
    is_jotted = scene.context.may_be_played and isinstance(scene.answer, Entries)
    return (mark for mark in marks if is_jotted and isinstance(mark.place, Glyph) and mark.place.height < CORNER_TYPE)


def crossed_out(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The blots, in a genre with entries. One may hide a given, but a given only narrows the solutions down."""
    return marks if isinstance(scene.answer, Entries) else ()


def moves(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """In a file that is one picture, marks of the answer's own kind. An app draws them as neatly as the clues."""
    kinds = {kind for answer, kinds in PLAYED_AS.items() if isinstance(scene.answer, answer) for kind in kinds}
    kinds |= {MarkKind.OUTSIDE} if scene.answer and scene.answer.ring else set()

    def is_move(mark: Mark) -> bool:
        is_grey_square = mark.kind is MarkKind.SHAPE and scene.observed.board.shape(mark.cell)["grey square"] > LIKELY
        return mark.kind in kinds or (is_grey_square and MarkKind.SHADING in kinds)

    return filter(is_move, marks) if scene.context.is_lone_picture else ()


def with_additions(ledger: Ledger, annotated: Observation, printed: Observation) -> Ledger:
    """The ledger, plus each glyph that only the annotated figure has, as the player's."""
    in_print = [glyph.box for glyph in printed.glyphs if glyph.presence > LIKELY]
    added = (x for x in annotated.glyphs if x.presence > LIKELY and not any(box.contains(x.x, x.y) for box in in_print))
    return Ledger({**ledger.owners, **{Mark(MarkKind.TEXT, x, x.cell, x.presence): Owner.PLAYER for x in added}})

"""Reads what stands on the corners of cells."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import OnCorners, Sign
from puzzlelens.vision.alphabet import CHEQUER
from puzzlelens.vision.layers.cells import readings
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, is_text, signs_of
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.odds import POSSIBLE


@read_layer.register(OnCorners)
def _on_corners(layer: OnCorners[Any], scene: Scene) -> Mapping[Cell, Any]:
    observed, token = scene.observed, layer.token
    if is_text(token):
        scene.explain(MarkKind.OUTSIDE, [glyph for glyph in observed.near_glyphs if glyph.is_on_corner])
    chequered = {(round(g.y), round(g.x)) for g in observed.glyphs if g.is_on_corner and g.share(CHEQUER) > POSSIBLE}
    clues = {}
    for corner in (Cell(row, col) for row in range(observed.rows + 1) for col in range(observed.cols + 1)):
        marks = observed.board.corner_mark(corner)
        marks = marks | {Sign.CHEQUER.value: (1 - marks["none"]) * (corner in chequered)}
        spot = Spot(
            observed.corner_glyphs.get(corner, []) if is_text(token) else [],
            partial(_corner_shows, marks),
            observed.cols,
        )
        if text := scene.choices.read(at(corner, "the top left corner of "), readings([token], spot, signs_of(token))):
            clues[corner] = token.parse(text)
    scene.explain(MarkKind.CORNER, clues)
    scene.take(g for g in scene.glyphs if g.is_on_corner and (round(g.y), round(g.x)) in clues)
    return clues


def _corner_shows(marks: Odds, signs: tuple[Sign, ...]) -> float:
    return min(1.0, sum(marks.get(sign.value, 0) for sign in signs))

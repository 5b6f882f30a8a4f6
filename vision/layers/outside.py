"""Reads the clues at the ends of rows and columns."""

from collections.abc import Mapping
from typing import Any

from puzzlelens.solve.grid.geometry import Cell, Line, Side
from puzzlelens.solve.layers import NumberList, Outside, Token
from puzzlelens.solve.layers.pointing import ARROWS
from puzzlelens.vision.layers.beside import (
    OPPOSITE,
    Printed,
    are_coordinates,
    beside,
    clue_marks,
    nearest_clue,
)
from puzzlelens.vision.layers.choices import LEGIBLE, NOTHING, Place
from puzzlelens.vision.layers.headed import in_band
from puzzlelens.vision.layers.lists import list_odds, listed
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import ARROW_GLYPHS, Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.tolerances import CLUE_REACH


@read_layer.register(Outside)
def _outside(layer: Outside[Any], scene: Scene) -> Mapping[Line, Any]:
    clues = {}
    for side in layer.sides:
        if layer.headed_by:
            printed = in_band(layer, side, scene)
        else:
            ends = [side] if OPPOSITE[side] in layer.sides else [side, OPPOSITE[side]]
            printed = max((printed_at_side(layer.token, end, scene) for end in ends), key=_weight)
        if not any(sum(odds.values()) - odds[NOTHING] > LEGIBLE for _, odds in printed.values()):
            continue  # With no clue among them, these marks are left to the ledger.
        for number, (glyphs, odds) in sorted(printed.items()):
            line = Line(side, number)
            scene.explain(MarkKind.OUTSIDE, glyphs)
            place = Place(f"the {layer.field or 'clue'} at the {side} of {line.name}", _ring_cell(line, scene.observed))
            if text := scene.choices.read(place, odds):
                clues[line] = layer.token.parse(text)
    return clues


def _weight(printed: Printed) -> float:
    """How many legible clues a side has. Coordinates count as less than one, so the other end wins if it has any."""
    legible = sum(sum(odds.values()) - odds[NOTHING] for _, odds in printed.values())
    return min(legible, 0.9) if are_coordinates({n: glyphs for n, (glyphs, _) in printed.items()}) else legible


def _ring_cell(line: Line, observed: Observation) -> Cell:
    outer = {"top": -1, "left": -1, "bottom": observed.rows, "right": observed.cols}[line.side]
    return Cell(outer, line.number) if line.is_column else Cell(line.number, outer)


def printed_at_side(token: Token[Any], side: Side, scene: Scene) -> Printed:
    if token == ARROWS:
        return _arrows_at_side(side, scene.observed)
    is_column, is_list = Line(side, 0).is_column, isinstance(token, NumberList)
    by_line = clue_marks(scene, side, scene.observed.near_glyphs)
    if is_list and by_line:
        scene.explain(MarkKind.OUTSIDE, (mark.glyph for marks in by_line.values() for mark in marks))
        by_line = clue_marks(scene, side, scene.observed.list_glyphs[side])
    printed = {}
    for number, marks in by_line.items():
        if isinstance(token, NumberList):
            odds = list_odds(token, glyphs := listed(marks, token), is_column)
        else:
            odds = valid_tokens(token, Spot(glyphs := nearest_clue(marks, is_column), size=scene.observed.cols))
        printed[number] = glyphs, odds | {NOTHING: Spot(glyphs).blank}
    return printed


def _arrows_at_side(side: Side, observed: Observation) -> Printed:
    printed: Printed = {}
    length = observed.cols if Line(side, 0).is_column else observed.rows
    for along, away, glyph in reversed(beside(observed, side, seen_as(observed.near_glyphs, "".join(ARROW_GLYPHS)))):
        if 0 < along < length and away < CLUE_REACH:
            odds = {token: glyph.presence * glyph.share(symbol) for symbol, token in ARROW_GLYPHS.items()}
            printed[int(along)] = [glyph], odds | {NOTHING: 1 - glyph.presence}
    return printed

"""Reads the clues at the ends of rows and columns."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Line, Side
from puzzlelens.solve.layers import NumberList, Outside, Token
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.layers.beside import (
    NEXT_REACH,
    OPPOSITE,
    Beside,
    Printed,
    are_coordinates,
    clue_marks,
    nearest_clue,
)
from puzzlelens.vision.layers.cell_text import sure
from puzzlelens.vision.layers.choices import LEGIBLE, NOTHING, Place
from puzzlelens.vision.layers.headed import in_band
from puzzlelens.vision.layers.lists import list_odds, listed
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.marks.figure import NEAR_REACH, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.memory import per_figure

LIST_REACHES = (4.0, 7.5)  # Cells: for most lists, and for the longest.
TYPE_ROOM = 0.3  # Cells: a glyph nearer than this to the edge of what is read may be cut.


@per_figure
def _far_glyphs(figure: GridFigure, side: Side, reach: float) -> list[Glyph]:
    rows, cols = figure.rows, figure.cols
    bands = {
        "top": Box(0, -reach, cols, 0),
        "bottom": Box(0, rows, cols, rows + reach),
        "left": Box(-reach, 0, 0, rows),
        "right": Box(cols, 0, cols + reach, rows),
    }
    return figure.glyphs_of_band(bands[side])


def _may_go_on(marks: list[Beside], reach: float) -> bool:
    """Whether a list runs so far that more of it may stand out of reach."""
    numbers = sure(listed(marks), DIGITS + "?")
    return any(mark.glyph in numbers and mark.away + NEXT_REACH > reach for mark in marks)


@read_layer.register(Outside)
def _outside(layer: Outside[Any], scene: Scene) -> Mapping[Line, Any]:
    clues = {}
    for side in layer.sides:
        if layer.headed_by:
            printed = in_band(layer, side, scene)
        else:
            ends = [side] if OPPOSITE[side] in layer.sides else [side, OPPOSITE[side]]
            printed = max((printed_at_side(layer.token, end, scene) for end in ends), key=_weight)
        if printed and not any(sum(odds.values()) - odds[NOTHING] > LEGIBLE for _, odds in printed.values()):
            # With no clue beside them, these marks are rather the ends of letters or a border.
            if any(odds[NOTHING] < LEGIBLE for _, odds in printed.values()):
                scene.choices.oddities.append(note := f"a mark at the {side} of the grid")
                scene.choices.notes.append(f"{note} was passed over")
            continue
        for number, (glyphs, odds) in sorted(printed.items()):
            line = Line(side, number)
            scene.explain("outside", glyphs)
            place = Place(f"the {layer.field or 'clue'} at the {side} of {line.name}", _ring_cell(line, scene.figure))
            if text := scene.choices.read(place, odds):
                clues[line] = layer.token.parse(text)
    return clues


def _weight(printed: Printed) -> float:
    """Numbers that only count the lines are no clues, if the other end has any."""
    legible = sum(sum(odds.values()) - odds[NOTHING] for _, odds in printed.values())
    return min(legible, 0.9) if are_coordinates({n: glyphs for n, (glyphs, _) in printed.items()}) else legible


def _ring_cell(line: Line, figure: GridFigure) -> Cell:
    outer = {"top": -1, "left": -1, "bottom": figure.rows, "right": figure.cols}[line.side]
    return Cell(outer, line.number) if line.is_column else Cell(line.number, outer)


def printed_at_side(token: Token[Any], side: Side, scene: Scene) -> Printed:
    is_column, is_list = Line(side, 0).is_column, isinstance(token, NumberList)
    by_line = clue_marks(scene, side, scene.figure.near_glyphs)
    if is_list and by_line:
        scene.explain("outside", (mark.glyph for marks in by_line.values() for mark in marks))
        for seen, farther in pairwise((NEAR_REACH, *LIST_REACHES)):
            if any(_may_go_on(marks, seen - TYPE_ROOM) for marks in by_line.values()):
                by_line = clue_marks(scene, side, _far_glyphs(scene.figure, side, farther))
    printed = {}
    for number, marks in by_line.items():
        glyphs = listed(marks) if is_list else nearest_clue(marks, is_column)
        spot = Spot(glyphs, size=scene.figure.cols)
        odds = list_odds(token, glyphs, is_column) if is_list else valid_tokens(token, spot)
        printed[number] = glyphs, odds | {NOTHING: spot.blank}
    return printed

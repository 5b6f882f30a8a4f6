"""Reads what stands on the corners of cells."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.layers import (
    OnCorners,
    Sign,
)  # fmt: skip
from puzzlelens.vision.alphabet import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.layers.cells import (
    readings,
)
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, is_text, signs_of
from puzzlelens.vision.marks.glyphs import Glyph, Odds

CORNER_REACH = (0.27, 0.42, 0.12)  # Of a cell: all round a corner; or this far along its line, and this near to it.


@read_layer.register(OnCorners)
def _on_corners(layer: OnCorners[Any], scene: Scene) -> Mapping[Cell, Any]:
    figure, token = scene.figure, layer.token
    glyphs: dict[Cell, list[Glyph]] = defaultdict(list)
    if is_text(token):
        scene.explain("outside", [glyph for glyph in figure.near_glyphs if is_on_corner(glyph)])
        for glyph in filter(is_on_corner, figure.glyphs_with_frame):
            if glyph.symbol not in BLACK_DOT + WHITE_DOT and not (glyph.symbol in "0O" and glyph.size > 0.55):
                glyphs[Cell(round(glyph.y), round(glyph.x))].append(glyph)
    clues = {}
    for corner in (Cell(row, col) for row in range(figure.rows + 1) for col in range(figure.cols + 1)):
        marks = figure.board.corner_mark(corner)
        spot = Spot(glyphs[corner], partial(_corner_shows, marks), figure.cols)
        if text := scene.choices.read(at(corner, "the top left corner of "), readings([token], spot, signs_of(token))):
            clues[corner] = token.parse(text)
    scene.explain("corner mark", clues)
    scene.take(g for g in scene.glyphs if is_on_corner(g) and (round(g.y), round(g.x)) in clues)
    return clues


def _corner_shows(marks: Odds, signs: tuple[Sign, ...]) -> float:
    return min(1.0, sum(marks.get(sign.value, 0) for sign in signs))


def is_on_corner(glyph: Glyph) -> bool:
    across, down = abs(glyph.x - round(glyph.x)), abs(glyph.y - round(glyph.y))
    around, along, beside = CORNER_REACH
    return max(across, down) < around or (across < along and down < beside)

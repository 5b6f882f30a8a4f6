"""Reads what stands on the corners of cells."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from math import dist
from typing import Any

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import NumberList, OnCorners, Sign
from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, WHITE_DOT
from puzzlelens.vision.layers.cell_text import sure
from puzzlelens.vision.layers.cells import readings
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, is_text, signs_of
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Odds

CORNER_REACH = (0.27, 0.42, 0.12)  # Of a cell: all round a corner; or this far along its line, and this near to it.
CENTRED = 0.08  # Of a cell.
LIST_ZOOM = 120  # Pixels a cell, for several digits in one circle.


@read_layer.register(OnCorners)
def _on_corners(layer: OnCorners[Any], scene: Scene) -> Mapping[Cell, Any]:
    figure, token = scene.figure, layer.token
    glyphs: dict[Cell, list[Glyph]] = defaultdict(list)
    if is_text(token):
        scene.explain("outside", [glyph for glyph in figure.near_glyphs if is_on_corner(glyph)])
        for glyph in filter(_is_corner_text, figure.glyphs_with_frame):
            glyphs[Cell(round(glyph.y), round(glyph.x))].append(glyph)
    clues = {}
    for corner in (Cell(row, col) for row in range(figure.rows + 1) for col in range(figure.cols + 1)):
        marks = figure.board.corner_mark(corner)
        is_list = isinstance(token, NumberList) and len(glyphs[corner]) > 1
        found = _from_close_up(figure, corner) if is_list else _without_arcs(glyphs[corner], corner)
        spot = Spot(found, partial(_corner_shows, marks), figure.cols)
        if text := scene.choices.read(at(corner, "the top left corner of "), readings([token], spot, signs_of(token))):
            clues[corner] = token.parse(text)
    scene.explain("corner mark", clues)
    scene.take(g for g in scene.glyphs if is_on_corner(g) and (round(g.y), round(g.x)) in clues)
    return clues


@per_figure
def _from_close_up(figure: GridFigure, corner: Cell) -> list[Glyph]:
    area = Box(corner.col, corner.row, corner.col, corner.row).grown(0.6)
    return list(filter(_is_corner_text, figure.glyphs_in(area, LIST_ZOOM)))


def _without_arcs(glyphs: list[Glyph], corner: Cell) -> list[Glyph]:
    """A digit in the very middle of its circle stands alone. What is glimpsed beside it is the circle."""
    plain = sure(glyphs, DIGITS)
    is_alone = len(plain) == 1 and dist((plain[0].y, plain[0].x), corner) < CENTRED
    return plain if is_alone else glyphs


def _is_corner_text(glyph: Glyph) -> bool:
    is_circle = glyph.symbol in BLACK_DOT + WHITE_DOT or (glyph.symbol in "0O" and glyph.size > 0.55)
    return is_on_corner(glyph) and not is_circle


def _corner_shows(marks: Odds, signs: tuple[Sign, ...]) -> float:
    return min(1.0, sum(marks.get(sign.value, 0) for sign in signs))


def is_on_corner(glyph: Glyph) -> bool:
    across, down = abs(glyph.x - round(glyph.x)), abs(glyph.y - round(glyph.y))
    around, along, beside = CORNER_REACH
    return max(across, down) < around or (across < along and down < beside)

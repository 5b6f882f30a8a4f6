"""Reads the marks on the sides of cells."""

from collections.abc import Mapping

from puzzlelens.solve.geometry import Edge
from puzzlelens.solve.layers import EdgeSign, OnEdges
from puzzlelens.vision.layers.choices import NOTHING, Place, between
from puzzlelens.vision.layers.paths import link_odds
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph

MARK_REACH = 0.24  # Of a cell, from the middle of its side.
DRAWN_LINES = Place("the lines in the grid", is_parameter=True)


def edge_sign_odds(figure: GridFigure, edge: Edge, sign: EdgeSign) -> float:
    if sign is EdgeSign.BORDER:
        return figure.borders[edge]
    return link_odds(figure.board.arms, edge) if sign is EdgeSign.LINK else figure.board.edge_mark(edge)[sign.value]


@read_layer.register
def _on_edges(layer: OnEdges, scene: Scene) -> Mapping[Edge, str]:
    signs = {sign for each in layer.signs.values() for sign in each}
    is_like_an_answer = signs <= {EdgeSign.BORDER, EdgeSign.LINK}
    marks = {}
    for edge in scene.figure.edges:
        if is_like_an_answer and any(cell in scene.explained["ground"] for cell in edge):
            continue
        odds = {mark: sum(edge_sign_odds(scene.figure, edge, s) for s in each) for mark, each in layer.signs.items()}
        place = between(edge)._replace(name=f"the {' or '.join(layer.signs)} {between(edge).name}")
        if (mark := scene.choices.pick(place, odds | {NOTHING: max(0, 1 - sum(odds.values()))})) != NOTHING:
            marks[edge] = mark
    scene.explain("border", marks if EdgeSign.BORDER in signs else ())
    scene.explain("arms", (cell for edge in marks for cell in edge if EdgeSign.LINK in signs))
    if not is_like_an_answer:
        scene.explain("edge mark", marks)
        scene.take(glyph for glyph in scene.glyphs if _edge_at(glyph) in marks)
    # A player's lines may be wrong, so they count as clues only where the puzzle needs them.
    elif marks and scene.setting.may_be_an_app and scene.choices.decide(DRAWN_LINES, 0.6, "a player's", "clues"):
        return {}
    return marks


def _edge_at(glyph: Glyph) -> tuple[tuple[int, int], tuple[int, int]] | None:
    for down, across in ((0, 1), (1, 0)):
        row, col = glyph.y - 0.5 - down / 2, glyph.x - 0.5 - across / 2
        if max(abs(row - round(row)), abs(col - round(col))) < MARK_REACH:
            return (round(row), round(col)), (round(row) + down, round(col) + across)
    return None

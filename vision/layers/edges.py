"""Reads the marks on the sides of cells."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import EdgeClues, EdgeSign, OnEdges, Text
from puzzlelens.vision.alphabet import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.layers.choices import NOTHING, Place, between
from puzzlelens.vision.layers.paths import link_odds
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import among
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import SURE
from puzzlelens.vision.tolerances import NEAR_CENTRE

SLIGHT = 0.02  # Added to each net's odds, so that neither can veto what the other sees.
GLYPH_TRUST = 0.65  # The odds of a mark that only the glyph net sees.
WIDEST_CLUE = 0.62  # Of a cell, between the middles of its first and last digits.
DRAWN_LINES = Place("the lines in the grid", is_parameter=True)
AS_GLYPHS = {
    EdgeSign.WHITE_DOT: WHITE_DOT,
    EdgeSign.BLACK_DOT: BLACK_DOT,
    EdgeSign.X: "X",
    EdgeSign.V: "V",
    EdgeSign.EQUALS: "=",
}
SIDE_BY_SIDE = {EdgeSign.FIRST_GREATER: ">", EdgeSign.SECOND_GREATER: "<"}
STACKED = {EdgeSign.FIRST_GREATER: "∨", EdgeSign.SECOND_GREATER: "^"}
_LINES = {EdgeSign.BORDER, EdgeSign.LINK}


@read_layer.register
def _on_edges(layer: OnEdges, scene: Scene) -> Mapping[Edge, str]:
    signs = _signs(layer)
    is_like_an_answer = signs <= _LINES
    known = {sign for each in scene.layers if isinstance(each, OnEdges) for sign in _signs(each)}
    hiding = {
        x
        for x in scene.observed.cells
        if x in scene.explained[MarkKind.SHADING] and scene.observed.board.ground(x)["white"] < SURE
    }
    marks = {}
    for edge in scene.observed.edges:
        if is_like_an_answer and not hiding.isdisjoint(edge):
            continue
        seen = _sign_odds(scene.observed, edge, known)
        odds = {mark: sum(seen[sign.value] for sign in each) for mark, each in layer.signs.items()}
        place = between(edge)._replace(name=f"the {' or '.join(layer.signs)} {between(edge).name}")
        if (mark := scene.choices.pick(place, odds | {NOTHING: max(0, 1 - sum(odds.values()))})) != NOTHING:
            marks[edge] = mark
    scene.explain(MarkKind.BORDER, marks if EdgeSign.BORDER in signs else ())
    scene.explain(MarkKind.LINE, (cell for edge in marks for cell in edge if EdgeSign.LINK in signs))
    if not is_like_an_answer:
        scene.explain(MarkKind.EDGE_SIGN, marks)
        scene.take(glyph for glyph in scene.glyphs if _edge_at(glyph) in marks)
    # A player's lines may be wrong, so they count as clues only where the puzzle needs them.
    elif marks and scene.context.is_lone_picture and scene.choices.decide(DRAWN_LINES, 0.6, "a player's", "clues"):
        return {}
    return marks


@read_layer.register(EdgeClues)
def _edge_clues(layer: EdgeClues[Any], scene: Scene) -> Mapping[Edge, Any]:
    clues = {}
    for edge in scene.observed.edges:
        y, x = ((one + other + 1) / 2 for one, other in zip(*edge, strict=True))
        if found := [g for g in scene.glyphs if abs(g.y - y) < NEAR_CENTRE and abs(g.x - x) < WIDEST_CLUE / 2]:
            odds = valid_tokens(layer.token, spot := Spot(found)) | {NOTHING: spot.blank}
            odds = (
                _as_fractions(odds)
                if isinstance(layer.token, Text) and "/" in layer.token.alphabet and scene.observed.cols <= 9
                else odds
            )
            if text := scene.choices.read(between(edge), odds):
                clues[edge] = layer.token.parse(text)
                scene.take(found)
    scene.explain(MarkKind.EDGE_SIGN, clues)
    return clues


def _as_fractions(odds: Odds) -> Odds:
    """Rewrites readings such as "23" and "213" as the ratio "2/3".

    A ratio of digits has no number over 9, and its thin stroke is easily missed, or taken for a 1.
    """
    merged = defaultdict[str, float](float)
    for text, each in odds.items():
        merged[re.sub(r"^(\d)1?(\d)$", r"\1/\2", text)] += each
    return merged


def _signs(layer: OnEdges) -> set[EdgeSign]:
    return {sign for each in layer.signs.values() for sign in each}


def _sign_odds(observed: Observation, edge: Edge, known: set[EdgeSign]) -> Odds:
    """The odds of each mark on an edge, from both nets, given that the puzzle has no marks but the known ones."""
    odds = {sign.value: 0.0 for sign in known} | observed.board.edge_mark(edge)
    if EdgeSign.EQUALS in known:  # The board net has no name for it.
        odds |= {EdgeSign.EQUALS.value: odds["other"], "other": 0.0}
    if glyph := glyphs_on_edges(observed).get(edge):
        symbols = AS_GLYPHS | (SIDE_BY_SIDE if edge[0].row == edge[1].row else STACKED)
        seen = glyph.odds("".join(symbol for sign, symbol in symbols.items() if sign in known))
        named = {sign.value: glyph.presence * seen[symbol] for sign, symbol in symbols.items() if sign in known}
        trust = GLYPH_TRUST * sum(named.values())
        agreed = {name: (odds[name] + SLIGHT) * (each + SLIGHT) for name, each in named.items()}
        marked = trust + (1 - trust) * sum(odds[name] for name in named)
        odds = {name: (1 - trust) * each for name, each in odds.items()}
        odds |= {name: marked * each / sum(agreed.values()) for name, each in agreed.items()}
    odds = odds | among({sign.value: odds[sign.value] for sign in known - _LINES}, odds, "none")
    return odds | {
        EdgeSign.BORDER.value: observed.borders[edge],
        EdgeSign.LINK.value: link_odds(observed.board.arms, edge),
    }


@per_figure
def glyphs_on_edges(observed: Observation) -> dict[Edge | None, Glyph]:
    return {_edge_at(glyph): glyph for glyph in sorted(observed.glyphs, key=lambda glyph: glyph.presence)}


def _edge_at(glyph: Glyph) -> Edge | None:
    for down, across in ((0, 1), (1, 0)):
        row, col = glyph.y - 0.5 - down / 2, glyph.x - 0.5 - across / 2
        if max(abs(row - round(row)), abs(col - round(col))) < NEAR_CENTRE:
            return Cell(round(row), round(col)), Cell(round(row) + down, round(col) + across)
    return None

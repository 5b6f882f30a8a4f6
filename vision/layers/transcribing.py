"""Writes down a grid's marks as they are, knowing no genre."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Direction, Line
from puzzlelens.solve.layers import Look, NumberList, Quarters, Sign, Text
from puzzlelens.solve.layers.pointing import ARROW_TOKENS
from puzzlelens.solve.puzzles.transcription import PREFIXES, AsSeen, Transcription
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.layers.cell_text import by_cell, is_in_corner, texts_of, unless_drawn
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.outside import printed_at_side
from puzzlelens.vision.layers.reading import read_layers
from puzzlelens.vision.layers.scene import PageContext, Scene
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.layers.spelling import ARROW_GLYPHS, Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.observation import Detail, Observation
from puzzlelens.vision.odds import LIKELY, SURE

_SUMS = Quarters((Direction.E, Direction.S), Sign.SPLIT_CELL)
WRITTEN = DIGITS + LETTERS + "abdefg+-/?○"
DETAILS = Detail.EVERY_MARK | Detail.CAGE_SUMS | Detail.LISTS
"""What the observation must have."""


def transcribe(observed: Observation, context: PageContext) -> Transcription:
    """What has no token, such as a hexagon or a colour, is left out."""
    declared = Transcription.declared()
    drawn = {name: layer for name, layer in declared.items() if not isinstance(getattr(layer, "token", None), AsSeen)}
    scene = read_layers(list(drawn.values()), None, observed, replace(context, is_lone_picture=False), Choices())
    held: dict[str, Any] = {name: scene.values[id(layer)] for name, layer in drawn.items()}
    region_of = {cell: region for region in held["regions"] for cell in region}
    marks = held["edges_marked"]
    has_inequalities = "<" in marks.values() or ">" in marks.values()  # Then a V is one that points down.
    held["edges_marked"] = {
        edge: ">" if mark == "V" and has_inequalities and edge[0].col == edge[1].col else mark
        for edge, mark in marks.items()
        if mark != "border" or region_of.get(edge[0]) is region_of.get(edge[1])
    }
    corners, (cells, corner_clues) = dict(_corners(scene)), _cells(scene)
    held |= {"corners": corners, "cells": cells, "corner_clues": corner_clues, "outside": dict(_outside(scene))}
    return Transcription(rows=observed.rows, cols=observed.cols, **held)


def _texts(glyphs: list[Glyph]) -> list[str]:
    texts = texts_of(g for g in seen_as(glyphs, WRITTEN) if g.symbol in WRITTEN)
    return ["".join(max(DIGITS, key=g.share) if g.share(DIGITS) > 0.5 else g.symbol for g in text) for text in texts]


def _look(sign: Sign | None, glyphs: list[Glyph]) -> Look:
    texts = _texts(glyphs)
    pointing = {ARROW_GLYPHS.get(glyph.symbol) for glyph in glyphs if glyph.presence > LIKELY}
    arrows = tuple(way for way, token in ARROW_TOKENS.items() if token in pointing)
    return Look(sign, stack=tuple(texts)) if len(texts) > 1 else Look(sign, "".join(texts), arrows=arrows)


def _corners(scene: Scene) -> Iterator[tuple[Cell, Look]]:
    observed = scene.observed
    glyphs = [glyph for glyph in scene.take(g for g in scene.glyphs if g.is_on_corner) if glyph.symbol.isalnum()]
    for corner in (Cell(row, col) for row in range(observed.rows + 1) for col in range(observed.cols + 1)):
        marks = observed.board.corner_mark(corner)
        sign = next((sign for sign in (Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE) if marks[sign.value] > LIKELY), None)
        if any(look := _look(sign, [glyph for glyph in glyphs if (round(glyph.y), round(glyph.x)) == corner])):
            yield corner, look


def _cells(scene: Scene) -> tuple[dict[Cell, Look], dict[Cell, Look]]:
    observed, glyphs = scene.observed, by_cell(unless_drawn(glyph, scene) for glyph in scene.glyphs)
    cells, corner_clues = {}, {}
    for cell in observed.cells:
        is_crossed = cell in scene.explained[MarkKind.LINE]  # The bend of a tube looks much like a letter.
        found = [glyph for glyph in glyphs.get(cell, []) if glyph.presence > SURE or not is_crossed]
        shown = [sign for sign in PREFIXES.values() if sign_odds(observed, cell, (sign,)) > LIKELY]
        if Sign.SPLIT_CELL in shown and observed.darkness[cell] > LIKELY and (sums := valid_tokens(_SUMS, Spot(found))):
            cells[cell] = _SUMS.look(_SUMS.parse(max(sums, key=sums.__getitem__)))
            continue
        sign = next((sign for sign in shown if sign is not Sign.SPLIT_CELL and not is_crossed), None)
        small = [glyph for glyph in found if is_in_corner(glyph)]
        if len(texts := _texts(small)) == 1 and min(glyph.x % 1 for glyph in small) < 0.35 and len(_texts(found)) == 1:
            corner_clues[cell], found = Look(corner=texts[0]), []
        if any(look := _look(sign, found)):
            cells[cell] = look
    return cells, corner_clues


def _outside(scene: Scene) -> Iterator[tuple[Line, Look]]:
    for side in ALL_SIDES:
        lists, letters = (printed_at_side(token, side, scene) for token in (NumberList(), Text()))
        for number in lists.keys() | letters.keys():
            odds = {**letters.get(number, ([], {}))[1], **lists.get(number, ([], {}))[1]}
            if (
                odds[text := max(odds, key=lambda each: odds[each] * (1.1 if each[0].isdigit() else 1))] > LIKELY
                and not text.islower()
            ):
                yield Line(side, number), AsSeen().parse("'" + text)

"""Reads the clues at the ends of rows and columns."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from math import prod
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.geometry import ALL_SIDES, Cell, Line, Side
from puzzlelens.solve.layers import NumberList, Outside, Shapes, Token, Words
from puzzlelens.vision.alphabet import ARROWS, BLACK_DOT, DIGITS, LETTERS, WHITE_DOT
from puzzlelens.vision.layers.cells import sure
from puzzlelens.vision.layers.choices import NOTHING, Place, UnreadableError
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import GLYPH_SIGNS
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, Odds, spellings
from puzzlelens.vision.nets import sigmoid

FIRST_REACH, NEXT_REACH = 1.35, 1.3  # Cells from the grid to a clue's middle, and from one of a list to the next.
LIST_REACH = 7.5  # Cells.
SMALLEST_TYPE = 0.17  # Of a cell.
ONE_NUMBER, SPACING_BLUR = 0.92, 0.045  # In heights of the type: from the middle of one digit to that of the next.
BAND_WIDTH = 0.33  # How far, in cells, a clue may stand from its band's middle.
MOST_LIST_READINGS = 12
OPPOSITE: dict[Side, Side] = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


class Beside(NamedTuple):
    """A glyph outside the grid, as seen from one side."""

    along: float
    away: float
    glyph: Glyph


def beside(figure: GridFigure, side: Side, glyphs: list[Glyph]) -> list[Beside]:
    """The nearest first."""

    def seen(glyph: Glyph) -> Beside:
        away = {"top": -glyph.y, "bottom": glyph.y - figure.rows, "left": -glyph.x, "right": glyph.x - figure.cols}
        return Beside(glyph.x if Line(side, 0).is_column else glyph.y, away[side], glyph)

    return sorted((mark for mark in map(seen, glyphs) if mark.away > 0.1), key=lambda mark: mark.away)


def clue_marks(scene: Scene, side: Side, glyphs: list[Glyph]) -> dict[int, list[Beside]]:
    """By line, what may be clues: no prose, no marker, and nothing that is nearer to another grid."""
    figure, by_line = scene.figure, defaultdict(list)
    length = figure.cols if Line(side, 0).is_column else figure.rows
    for mark in beside(figure, side, glyphs):
        glyph = mark.glyph
        is_text = glyph.height > SMALLEST_TYPE and glyph.symbol not in ARROWS + BLACK_DOT and not _is_ring(glyph)
        if 0 < mark.along < length and is_text and not scene.is_marker(glyph):
            x, y = figure.on_page(glyph.x, glyph.y)
            to_others = min((grid.distance(Box(x, y, x, y)) for grid in scene.context.other_grids), default=np.inf)
            is_theirs = to_others < min(mark.away, FIRST_REACH) * figure.lattice.pitch and mark.away < FIRST_REACH
            if to_others > 0 and not is_theirs and not any(box.contains(x, y) for box in scene.context.prose):
                by_line[int(mark.along)].append(mark)
    return by_line


def _is_ring(glyph: Glyph) -> bool:
    return glyph.symbol == WHITE_DOT and glyph.width > 0.9 * glyph.height


def nearest_clue(marks: list[Beside], is_column: bool) -> list[Glyph]:
    """The glyphs of one number or word."""
    first = next((mark for mark in marks if mark.glyph.presence > 0.3), marks[0] if marks else None)
    if first is None or first.away > FIRST_REACH:
        return []
    height, kept = first.glyph.height, [mark for mark in marks if mark.away <= first.away]
    for mark in marks[len(kept) :]:
        if mark.away - (first.away if is_column else kept[-1].away) < (0.5 if is_column else 1.05) * height:
            kept.append(mark)
    return [mark.glyph for mark in kept]


@lru_cache(maxsize=4)
def _far_glyphs(figure: GridFigure) -> list[Glyph]:
    return figure.glyphs_around(LIST_REACH)


@read_layer.register(Outside)
def _outside(layer: Outside[Any], scene: Scene) -> Mapping[Line, Any]:
    clues = {}
    for side in layer.sides:
        if layer.headed_by:
            printed = _in_band(layer, side, scene)
        else:
            ends = [side] if OPPOSITE[side] in layer.sides else [side, OPPOSITE[side]]
            printed = max((printed_at_side(layer.token, end, scene) for end in ends), key=_weight)
        for number, (glyphs, odds) in sorted(printed.items()):
            line = Line(side, number)
            scene.explain("outside", glyphs)
            place = Place(f"the {layer.field or 'clue'} at the {side} of {line.name}", _ring_cell(line, scene.figure))
            if text := scene.choices.read(place, odds):
                clues[line] = layer.token.parse(text)
    return clues


Printed = dict[int, tuple[list[Glyph], Odds]]


def _weight(printed: Printed) -> float:
    """Numbers that only count the lines are no clues, if the other end has any."""
    legible = sum(sum(odds.values()) - odds[NOTHING] for _, odds in printed.values())
    return min(legible, 0.9) if are_coordinates({n: glyphs for n, (glyphs, _) in printed.items()}) else legible


def are_coordinates(by_line: Mapping[int, list[Glyph]], fewest: int = 4) -> bool:
    last = {n: max(sure(g, DIGITS + LETTERS), key=lambda glyph: glyph.x, default=None) for n, g in by_line.items()}
    counts = (
        sum(glyph.share(labels[index % len(labels)]) > 0.3 for index, glyph in enumerate(ordered) if glyph)
        for labels in ("1234567890", LETTERS)
        for ordered in ([last.get(n) for n in range(max(last, default=0) + 1)][::way] for way in (1, -1))
    )
    return max(counts) >= max(fewest, 0.8 * len(last))


def _ring_cell(line: Line, figure: GridFigure) -> Cell:
    outer = {"top": -1, "left": -1, "bottom": figure.rows, "right": figure.cols}[line.side]
    return Cell(outer, line.number) if line.is_column else Cell(line.number, outer)


def printed_at_side(token: Token[Any], side: Side, scene: Scene) -> Printed:
    is_column, is_list = Line(side, 0).is_column, isinstance(token, NumberList)
    by_line = clue_marks(scene, side, scene.figure.near_glyphs)
    if is_list and by_line:
        scene.explain("outside", (mark.glyph for marks in by_line.values() for mark in marks))
        by_line = clue_marks(scene, side, _far_glyphs(scene.figure))
    printed = {}
    for number, marks in by_line.items():
        glyphs = _listed(marks) if is_list else nearest_clue(marks, is_column)
        spot = Spot(glyphs, size=scene.figure.cols)
        odds = _lists(token, glyphs, is_column) if is_list else valid_tokens(token, spot)
        printed[number] = glyphs, odds | {NOTHING: spot.blank}
    return printed


def _listed(marks: list[Beside]) -> list[Glyph]:
    """Up to a gap, or to what is no number."""
    kept: list[Glyph] = []
    reach = FIRST_REACH
    for mark in marks:
        is_there = mark.glyph.presence > 0.5
        if mark.away > reach or (is_there and kept and mark.glyph.share(DIGITS + "?") < 0.1):
            break
        kept.append(mark.glyph)
        reach = mark.away + NEXT_REACH if is_there else reach
    return kept


def _lists(token: Token[Any], glyphs: list[Glyph], is_column: bool) -> Odds:
    """Two digits are one number where they are level and close."""
    ordered = sorted(glyphs, key=lambda glyph: glyph.y if is_column else glyph.x)
    height = median([glyph.height for glyph in glyphs if glyph.presence > 0.5] or [1.0])
    if is_column:
        levels = np.cumsum([0, *(lower.y - upper.y > height / 2 for upper, lower in pairwise(ordered))]).tolist()
        ordered = [glyph for _, glyph in sorted(zip(levels, ordered, strict=False), key=lambda at: (at[0], at[1].x))]
    texts: dict[tuple[str, Glyph | None], float] = {("", None): 1.0}
    for glyph in ordered:
        longer: dict[tuple[str, Glyph | None], float] = defaultdict(float)
        for (text, last), so_far in texts.items():
            runs_on = _runs_on(last, glyph, height, is_column) if last else 1.0
            for symbol, odds in spellings([glyph], DIGITS + "?").items():
                for joint, chance in (("", runs_on), (",", 1 - runs_on)):
                    longer[(text + joint + symbol, glyph) if symbol else (text, last)] += so_far * odds * chance
        texts = dict(sorted(longer.items(), key=lambda item: -item[1])[:MOST_LIST_READINGS])
    return {text: odds for (text, _), odds in texts.items() if text and _is_valid(token, text)}


def _runs_on(last: Glyph, glyph: Glyph, height: float, is_column: bool) -> float:
    if is_column:
        return float(abs(glyph.y - last.y) < height / 2)
    return float(sigmoid(np.array((ONE_NUMBER - (glyph.x - last.x) / height) / SPACING_BLUR)))


def _is_valid(token: Token[Any], text: str) -> bool:
    try:
        token.check("", token.parse(text))
    except ValueError:
        return False
    return not any(part[0] == "0" and len(part) > 1 for part in text.split(","))


def _in_band(layer: Outside[Any], side: Side, scene: Scene) -> Printed:
    """Each of two layers has a band of its own, at either end, and its sign stands in line with that band."""
    figure, is_column = scene.figure, Line(side, 0).is_column
    headed = [each for each in scene.layers if isinstance(each, Outside) and each.headed_by]
    ends = {end: clue_marks(scene, end, figure.outer_glyphs) for end in (side, OPPOSITE[side])}

    def marks_in(band: tuple[Side, float]) -> list[Beside]:
        return [mark for marks in ends[band[0]].values() for mark in marks if abs(mark.away - band[1]) < BAND_WIDTH]

    def band_within(end: Side, low: float, high: float) -> tuple[Side, float]:
        aways = [
            m.away for marks in ends[end].values() for m in marks if low < m.away < high and sure([m.glyph], DIGITS)
        ]
        densest = max(aways, key=lambda away: len(marks_in((end, away))), default=(low + high) / 2)
        return end, median([away for away in aways if abs(away - densest) < BAND_WIDTH] or [densest])

    def is_headed(band: tuple[Side, float], each: Outside[Any]) -> bool:
        length = figure.cols if is_column else figure.rows
        signs = beside(
            figure, band[0], sure(figure.outer_glyphs, GLYPH_SIGNS[each.headed_by] if each.headed_by else "")
        )
        return any(abs(mark.away - band[1]) < 0.4 and not 0 < mark.along < length for mark in signs)

    def support(bands: tuple[tuple[Side, float], ...]) -> float:
        """Prose, or another grid's counts beside ours, has no signs."""
        numbers = [sum(1 if sure([m.glyph], DIGITS) else -m.glyph.presence for m in marks_in(band)) for band in bands]
        return 4 * sum(map(is_headed, bands, headed)) + 2 * min(numbers) + 0.5 * max(numbers)

    first = [band_within(end, 0, 1) for end in ends]
    pairs = [tuple(first), *((band_within(end, away + 0.45, away + 1.5), (end, away)) for end, away in first)]
    bands = max([*pairs, *(pair[::-1] for pair in pairs)], key=support)
    if not any(map(is_headed, bands, headed)):
        raise UnreadableError(f"no sign says which of the counts for each {'column' if is_column else 'row'} is which")
    by_line = defaultdict(list)
    for mark in marks_in(bands[headed.index(layer)]):
        by_line[int(mark.along)].append(mark.glyph)
    scene.explain("outside", (m.glyph for band in bands for m in beside(figure, band[0], figure.near_glyphs)))
    return {
        n: (found, valid_tokens(layer.token, Spot(found)) | {NOTHING: Spot(found).blank})
        for n, found in by_line.items()
    }


def unexplained_outside(scene: Scene) -> float:
    """How many lines have what looks like a clue at an end. A side with other text along it has none."""
    count = 0.0
    for side in ALL_SIDES:
        by_line = clue_marks(scene, side, scene.figure.near_glyphs)
        clues = {number: nearest_clue(marks, Line(side, 0).is_column) for number, marks in by_line.items()}
        clues = {number: found for number, found in clues.items() if sure(found, DIGITS + LETTERS + "abdefg…")}
        if scene.has(Shapes) or scene.has(Words):  # A bank has letters of its own.
            clues = {
                number: found
                for number, found in clues.items()
                if len(sure(found, DIGITS)) == len(found) < len(clues) - 1
            }
        aligned = {
            number: found
            for number, found in clues.items()
            if _is_aligned(found, Line(side, number)) and not scene.explained["outside"].intersection(found)
        }
        is_keypad = scene.context.may_be_an_app and are_coordinates(
            dict(enumerate(dict(sorted(aligned.items())).values())), 3
        )
        if len(aligned) > 0.7 * len(clues) and not are_coordinates(aligned) and not is_keypad:
            count += sum(prod(glyph.presence for glyph in sure(found, DIGITS + LETTERS)) for found in aligned.values())
    return count


def _is_aligned(glyphs: list[Glyph], line: Line) -> bool:
    solid = [glyph for glyph in glyphs if glyph.presence > 0.5]
    middle = float(np.mean([glyph.x if line.is_column else glyph.y for glyph in solid]))
    is_clue = len(sure(solid, DIGITS)) == len(solid) <= 3 or len(sure(solid, LETTERS)) == len(solid) == 1
    return is_clue and abs(middle - line.number - 0.5) < 0.2

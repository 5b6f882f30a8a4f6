"""Sorts the glyphs round a grid by the line that they stand by, and tells clues from other print."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from math import dist, prod
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import ALL_SIDES, Line, Side
from puzzlelens.solve.layers import Shapes, Words
from puzzlelens.vision.alphabet import ARROWS, BLACK_DOT, DIGITS, LETTERS
from puzzlelens.vision.layers.cell_text import sure
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.nets import Odds

FIRST_REACH, NEXT_REACH = 1.35, 1.3  # Cells from the grid to a clue's middle, and from one of a list to the next.
SMALLEST_TYPE = 0.17  # Of a cell.
LETTER_SPACING = 0.25  # Of the type's height.
MOSTLY = 0.7  # Of the marks on one side.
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
        is_text = glyph.height > SMALLEST_TYPE and glyph.symbol not in ARROWS + BLACK_DOT and not glyph.is_ring
        if 0 < mark.along < length and is_text and not scene.is_marker(glyph):
            x, y = figure.on_page(glyph.x, glyph.y)
            to_others = min((grid.distance(Box(x, y, x, y)) for grid in scene.context.other_grids), default=np.inf)
            is_theirs = to_others < min(mark.away, FIRST_REACH) * figure.lattice.pitch and mark.away < FIRST_REACH
            if to_others > 0 and not is_theirs and not scene.is_prose(glyph):
                by_line[int(mark.along)].append(mark)
    return by_line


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


Printed = dict[int, tuple[list[Glyph], Odds]]


def are_coordinates(by_line: Mapping[int, list[Glyph]], fewest: int = 4) -> bool:
    last = {n: max(sure(g, DIGITS + LETTERS), key=lambda glyph: glyph.x, default=None) for n, g in by_line.items()}
    counts = (
        sum(glyph.share(labels[index % len(labels)]) > 0.3 for index, glyph in enumerate(ordered) if glyph)
        for labels in ("1234567890", LETTERS)
        for ordered in ([last.get(n) for n in range(max(last, default=0) + 1)][::way] for way in (1, -1))
    )
    return max(counts) >= max(fewest, 0.8 * len(last))


def unexplained_outside(scene: Scene) -> float:
    """How many lines have what looks like a clue at an end. A side with other text along it has none."""
    count, explained = 0.0, scene.explained["outside"]
    for side in ALL_SIDES:
        by_line = clue_marks(scene, side, scene.figure.near_glyphs)
        clues = {number: nearest_clue(marks, Line(side, 0).is_column) for number, marks in by_line.items()}
        clues = {number: found for number, found in clues.items() if sure(found, DIGITS + LETTERS + "abdefg…")}
        if scene.has(Shapes) or scene.has(Words):  # A bank has letters of its own, and its I and O look like digits.
            numbers = {number: found for number, found in clues.items() if len(sure(found, DIGITS)) == len(found)}
            clues = numbers if len(numbers) > MOSTLY * len(clues) and len(numbers) > len("IO") else {}
        clues = {n: found for n, found in clues.items() if explained.isdisjoint(sure(found, DIGITS + LETTERS))}
        aligned = {
            number: found
            for number, found in clues.items()
            if _is_aligned(found, Line(side, number))
            and not _is_in_small_print(found[0], scene.figure)
            and not _runs_into(found, [*clues.get(number - 1, ()), *clues.get(number + 1, ())])
        }
        is_keypad = scene.context.is_lone_picture and are_coordinates(
            dict(enumerate(dict(sorted(aligned.items())).values())), 3
        )
        if len(aligned) > MOSTLY * len(clues) and not are_coordinates(aligned) and not is_keypad:
            count += sum(prod(glyph.presence for glyph in sure(found, DIGITS + LETTERS)) for found in aligned.values())
    return count


def _is_in_small_print(glyph: Glyph, figure: GridFigure) -> bool:
    """Of a notice that runs up the margin, a letter here and there looks like a clue."""
    near = (other for other in figure.near_glyphs if dist((other.x, other.y), (glyph.x, glyph.y)) < 4 * SMALLEST_TYPE)
    return glyph.height < 1.5 * SMALLEST_TYPE and sum(other.height < SMALLEST_TYPE for other in near) > 2


def _runs_into(glyphs: list[Glyph], neighbours: list[Glyph]) -> bool:
    """Whether they are one word with what stands by the next line."""
    return any(
        dist((one.x, one.y), (other.x, other.y)) < (one.width + other.width) / 2 + LETTER_SPACING * one.height
        for one, other in product(sure(glyphs, DIGITS + LETTERS), sure(neighbours, DIGITS + LETTERS))
    )


def _is_aligned(glyphs: list[Glyph], line: Line) -> bool:
    solid = [glyph for glyph in glyphs if glyph.presence > 0.5]
    middle = float(np.mean([glyph.x if line.is_column else glyph.y for glyph in solid]))
    is_clue = len(sure(solid, DIGITS)) == len(solid) <= 3 or len(sure(solid, LETTERS)) == len(solid) == 1
    span = max(glyph.x for glyph in solid) - min(glyph.x for glyph in solid)
    return is_clue and span <= (len(solid) - 1) * solid[0].height and abs(middle - line.number - 0.5) < 0.2

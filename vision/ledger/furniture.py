"""The marks that belong to the publisher's style, or to the page round the grid."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import dist

import numpy as np

from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Line, Side
from puzzlelens.solve.layers import Entries, Regions, Shapes, Words
from puzzlelens.vision.alphabet import DIGITS, LETTERS, OTHER, SMALL_LETTERS
from puzzlelens.vision.layers.beside import are_coordinates, clue_marks, nearest_clue
from puzzlelens.vision.layers.paths import has_guide_lines
from puzzlelens.vision.layers.regions import wandering
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger.book import Mark, MarkKind
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.odds import LIKELY, SURE
from puzzlelens.vision.tolerances import CENTRED, CORNER_TYPE, MOSTLY, NEAR_CENTRE, NEARLY_ALL, SPECK

MOST_PRIZE_CELLS = 3
LETTER_SPACING = 0.25  # Of the type's height.
_ANY_TYPE = DIGITS + LETTERS + SMALL_LETTERS + OTHER
_SQUARES = ("white square", "grey square")


def decoration(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The marks, if they come with every clue, with every cell, or with every other cell as on a chessboard."""
    cells, clued, count = {mark.cell for mark in marks if mark.odds > SURE}, scene.clue_cells, len(scene.observed.cells)
    is_of_clues = set() < cells <= clued and len(cells) >= NEARLY_ALL * len(clued - scene.explained[marks[0].kind])
    is_chequered = len({sum(cell) % 2 for cell in cells}) == 1 and len(cells) > NEARLY_ALL * count / 2
    is_everywhere = len(cells | clued) > NEARLY_ALL * count and len(cells - clued) > count / 3
    return marks if is_of_clues or is_chequered or is_everywhere else ()


def shading_aids(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The outlines of one size that stand in nearly every shaded cell, to show the shading on a poor printer."""
    shaded = {cell for cell, odds in scene.observed.darkness.items() if odds > LIKELY}
    patches = ((Cell(*map(int, x.box.centre[::-1])), x.size) for x in scene.observed.ink if x.is_central)
    sizes = dict(sorted(((cell, size) for cell, size in patches if cell in shaded), key=lambda each: each[1]))
    usual = np.median([*sizes.values()] or 0)
    alike = {cell for cell, size in sizes.items() if abs(size - usual) < CENTRED}
    is_style = len(alike) > NEARLY_ALL * len(shaded) and len(alike) > scene.observed.rows
    aided = alike if is_style else set()
    if marks[0].kind is MarkKind.SHAPE and not scene.has(Regions):  # Too faint to measure, a few are seen as squares.
        clues = shaded & scene.explained[MarkKind.SHADING]
        aided |= {cell for cell in clues if sum(map(scene.observed.board.shape(cell).__getitem__, _SQUARES)) > LIKELY}
    return (mark for mark in marks if mark.cell in aided)


def highlights(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """Shading that only highlights: the row and column that an app lights up, or a newspaper's few prize cells."""
    cells, observed = [mark.cell for mark in marks if mark.odds > SURE], scene.observed
    has_row = any(sum(cell.row == row for cell in cells) >= observed.cols - 1 for row in range(observed.rows))
    has_column = any(sum(cell.col == col for cell in cells) >= observed.rows - 1 for col in range(observed.cols))
    is_prize = isinstance(scene.answer, Entries) and len(cells) <= MOST_PRIZE_CELLS
    return marks if scene.context.is_lone_picture and (is_prize or (has_row and has_column)) else ()


def ruling(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """Heavy lines that run right across, dots on all the corners, and guides through all the centres."""
    observed = scene.observed
    if marks[0].kind is MarkKind.BORDER:
        broken = set(wandering(observed, MOSTLY, LIKELY))
        return (mark for mark in marks if mark.place not in broken)
    if marks[0].kind is MarkKind.CORNER:
        return marks if len(marks) > NEARLY_ALL * (observed.rows - 1) * (observed.cols - 1) else ()
    return marks if has_guide_lines(observed) else ()


def labels(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The small letters in the grid, which name cells for an answer code."""
    return (x for x in marks if isinstance(g := x.place, Glyph) and g.height < CORNER_TYPE and g.symbol.isalpha())


def surroundings(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """All text outside the grid, except what stands as a clue does: alone, at the end of a line."""
    clues = {glyph for side in ALL_SIDES for glyph in _like_clues(scene, side)}
    return (mark for mark in marks if mark.place not in clues)


def _like_clues(scene: Scene, side: Side) -> Iterator[Glyph]:
    """One glyph for each text on a side that stands like a clue. A side with other text, or coordinates, has none."""
    by_line = clue_marks(scene, side, scene.observed.near_glyphs)
    texts = {number: nearest_clue(marks, Line(side, 0).is_column) for number, marks in by_line.items()}
    texts = {number: found for number, found in texts.items() if seen_as(found, _ANY_TYPE)}
    if not any(mark.away - mark.glyph.size / 2 < 0.5 for n in texts for mark in by_line[n] if mark.glyph in texts[n]):
        return  # Over half a cell away stand page numbers, and the clues of the next grid.
    if scene.has(Shapes) or scene.has(Words):  # A bank has letters of its own, and its I and O look like digits.
        numbers = {number: found for number, found in texts.items() if len(seen_as(found, DIGITS)) == len(found)}
        texts = numbers if len(numbers) > MOSTLY * len(texts) and len(numbers) > len("IO") else {}
    taken = scene.explained[MarkKind.OUTSIDE]
    texts = {number: found for number, found in texts.items() if taken.isdisjoint(seen_as(found, DIGITS + LETTERS))}
    clues = {
        number: found
        for number, found in sorted(texts.items())
        if _is_aligned(found, Line(side, number))
        and not _is_in_small_print(found[0], scene.observed.near_glyphs)
        and not _runs_into(found, [*texts.get(number - 1, ()), *texts.get(number + 1, ())])
    }
    is_keypad = scene.context.is_lone_picture and are_coordinates(dict(enumerate(clues.values())), 3)
    if len(clues) > MOSTLY * len(texts) and not are_coordinates(clues) and not is_keypad:
        yield from (seen_as(found, DIGITS + LETTERS)[0] for found in clues.values())


def _is_in_small_print(glyph: Glyph, others: list[Glyph]) -> bool:
    """Whether a glyph is among tiny ones.

    In a notice that runs up the margin, a letter here and there looks like a clue.
    """
    near = (other for other in others if dist((other.x, other.y), (glyph.x, glyph.y)) < 4 * SPECK)
    return glyph.height < 1.5 * SPECK and sum(other.height < SPECK for other in near) > 2


def _runs_into(glyphs: list[Glyph], neighbours: list[Glyph]) -> bool:
    """Whether they are one word with what stands by the next line."""
    return any(
        dist((one.x, one.y), (other.x, other.y)) < (one.width + other.width) / 2 + LETTER_SPACING * one.height
        for one, other in product(seen_as(glyphs, DIGITS + LETTERS), seen_as(neighbours, DIGITS + LETTERS))
    )


def _is_aligned(glyphs: list[Glyph], line: Line) -> bool:
    solid = [glyph for glyph in glyphs if glyph.presence > LIKELY]
    middle = float(np.mean([glyph.x if line.is_column else glyph.y for glyph in solid]))
    is_clue = len(seen_as(solid, DIGITS)) == len(solid) <= 3 or len(seen_as(solid, LETTERS)) == len(solid) == 1
    span = max(glyph.x for glyph in solid) - min(glyph.x for glyph in solid)
    return is_clue and span <= (len(solid) - 1) * solid[0].height and abs(middle - line.number - 0.5) < NEAR_CENTRE

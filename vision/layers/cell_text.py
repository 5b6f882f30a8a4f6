"""Sorts a grid's glyphs by where they stand and how large they are."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import ARROWS, BLACK_DOT, DIGITS, LETTERS, OTHER, WHITE_DOT
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.marks.inks import weighed
from puzzlelens.vision.odds import LIKELY
from puzzlelens.vision.tolerances import CENTRED, CORNER_TYPE, NEARLY_ALL, ON_LINE, SPECK, WHOLE_CELL_SHAPE

CORNER_ZONE = 0.4  # Of a cell, from its top.
LARGEST_TYPE = 0.85  # Of a cell.
NOTE_SIZE = 0.72  # Of the larger clues' height.
SLIGHT_SIZE, SPECK_SIZE = 0.6, 0.5  # Of the usual clue's height.
CENTRAL = 0.16  # Of a cell, from its centre.
FEWEST_GIVENS = 7
PLAIN_SYMBOL = 0.6
STROKES = "X/\\|+-=<>^∨()" + ARROWS + OTHER


def by_cell(glyphs: Iterable[Glyph]) -> dict[Cell, list[Glyph]]:
    """Each cell's glyphs from left to right, less those that belong to its corners and sides."""
    cells = defaultdict(list)
    glyphs = sorted(glyphs, key=lambda glyph: glyph.x)
    for glyph in glyphs:
        is_inside = glyph.off_centre < ON_LINE or _is_part_of_a_number(glyph, glyphs)
        if is_inside and not (glyph.off_centre > 0.3 and glyph.symbol in BLACK_DOT + WHITE_DOT):
            cells[glyph.cell].append(glyph)
    return dict(sorted(cells.items()))


def _is_part_of_a_number(glyph: Glyph, glyphs: list[Glyph]) -> bool:
    """Whether it is a digit right next to another glyph.

    The 1 of a corner clue may stand hard against the cell's side.
    """
    return bool(seen_as([glyph], DIGITS)) and any(
        other.presence > LIKELY
        and other.cell == glyph.cell
        and 0 < abs(other.x - glyph.x) < glyph.height
        and abs(other.y - glyph.y) < glyph.height / 4
        for other in glyphs
    )


def texts_of(glyphs: Iterable[Glyph]) -> list[list[Glyph]]:
    """Groups the glyphs that are level and close into texts, each from left to right."""
    texts: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.x):
        near = (text for text in texts if abs(text[-1].y - glyph.y) < 0.35 * max(glyph.height, text[-1].height))
        before = next((text for text in near if glyph.x - text[-1].x < max(glyph.height, text[-1].height)), None)
        if before is None:
            texts.append([glyph])
        else:
            before.append(glyph)
    return texts


def is_in_corner(glyph: Glyph) -> bool:
    return glyph.y % 1 < CORNER_ZONE and glyph.height < CORNER_TYPE


def full_sized(glyphs: list[Glyph], are_entries: bool) -> list[Glyph]:
    """The glyphs that are large or central enough to be clues.

    `are_entries` says that the solver enters text. Small digits are then a player's candidates, or other clues.
    """
    heights = sorted(glyph.height for glyph in seen_as(glyphs, DIGITS + LETTERS) if _is_plain_text(glyph))
    largest = float(np.median(heights[-FEWEST_GIVENS:] or 0))
    if are_entries and not _are_set_in_a_table(seen_as(glyphs, DIGITS)):
        least, crowds = NOTE_SIZE * max(largest, CORNER_TYPE), by_cell(seen_as(glyphs, DIGITS))
        return [
            glyph
            for glyph in glyphs
            if glyph.height > least
            or (is_central(glyph) and not glyph.symbol.isalnum())
            or (is_central(glyph) and glyph.height > SLIGHT_SIZE * largest and len(crowds.get(glyph.cell, ())) < 3)
        ]
    return [
        glyph for glyph in glyphs if glyph.size > SPECK and (glyph.size > SPECK_SIZE * largest or is_central(glyph))
    ]


def _are_set_in_a_table(digits: list[Glyph]) -> bool:
    """Whether all sorts of digits stand at one place in their cells, as a word processor sets them in a corner."""
    is_varied = len(digits) >= FEWEST_GIVENS and len({glyph.symbol for glyph in digits}) > FEWEST_GIVENS / 2
    return is_varied and bool(np.ptp([(g.x % 1, g.y % 1, g.height) for g in digits], axis=0).max() < CENTRED)


def _is_plain_text(glyph: Glyph) -> bool:
    """Whether a glyph surely is text. A ring may pass for an O, and a line for a 1."""
    return glyph.share("O") < 0.5 and glyph.symbols.max() > PLAIN_SYMBOL and glyph.height < LARGEST_TYPE


def is_central(glyph: Glyph) -> bool:
    return abs(glyph.y % 1 - 0.5) < CENTRAL and abs(glyph.x % 1 - 0.5) < 1.5 * CENTRAL


def unless_drawn(glyph: Glyph, scene: Scene) -> Glyph:
    """The glyph, made less present if the board net sees a circle, picture or line that it may really be.

    Both nets see such things, and the board net is the one to name them.
    """
    shape = scene.observed.board.shape(glyph.cell)
    drawn = 1 - shape["none"] - shape["blot"]
    if glyph.symbols.max() < PLAIN_SYMBOL or glyph.symbol in STROKES:
        glyph = weighed(glyph, 1 - max(scene.observed.board.arms(glyph.cell).values()) * (1 - glyph.share(DIGITS)))
    if glyph.symbol.isalnum():
        is_round = glyph.symbol in "0O" and glyph.width > NEARLY_ALL * glyph.height
        is_whole_shape = is_round and glyph.size > WHOLE_CELL_SHAPE
        return weighed(glyph, 1 - drawn) if is_whole_shape else glyph
    return glyph if glyph.symbol in "?+-/←→↑↓" else weighed(glyph, 1 - drawn)

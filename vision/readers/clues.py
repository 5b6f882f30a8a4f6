"""Reads the text in cells, for every genre that has some."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

import numpy as np

from puzzlelens.solve.geometry import Cell
from puzzlelens.vision.choices import Choices, Place, UnreadableError, at
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, Odds, spellings
from puzzlelens.vision.nets import BLACK_DOT, DIGITS, PENCIL, WHITE_DOT, Floats

NOTHING = "nothing"
LEGIBLE = 0.12  # The least odds, all valid readings together, at which a cell counts as read.
SMUDGED = 0.6
NOTE_SIZE = 0.72  # Of the larger clues' height.
SLIGHT_SIZE = 0.6  # Of the usual clue's height.
FAINT_CONTRAST = 0.68  # Of the stronger clues' contrast.
PENCIL_EVIDENCE = ((0.5, 0.7, 0.9), (1, -0.3, -1.5))
"""At these shares of the print's contrast, the odds of pencil are multiplied by these powers of ten."""
FAINT_MARKS = Place("the faint marks")
Speller = Callable[[list[Glyph]], Odds]


def cell_of(glyph: Glyph) -> Cell:
    return Cell(int(glyph.y), int(glyph.x))


def by_cell(glyphs: Iterable[Glyph]) -> dict[Cell, list[Glyph]]:
    """Each cell's glyphs from left to right, less the dots that belong to its corners and sides."""
    cells = defaultdict(list)
    glyphs = sorted(glyphs, key=lambda glyph: glyph.x)
    for glyph in glyphs:
        off_centre = max(abs(glyph.x % 1 - 0.5), abs(glyph.y % 1 - 0.5))
        is_inside = off_centre < 0.44 or _is_part_of_a_number(glyph, glyphs)
        if is_inside and not (off_centre > 0.3 and glyph.symbol in BLACK_DOT + WHITE_DOT):
            cells[cell_of(glyph)].append(glyph)
    return dict(sorted(cells.items()))


def _is_part_of_a_number(glyph: Glyph, glyphs: list[Glyph]) -> bool:
    """The 1 of a corner clue may stand hard against the cell's side."""
    return bool(sure([glyph], DIGITS)) and any(
        other.presence > 0.6
        and cell_of(other) == cell_of(glyph)
        and 0 < abs(other.x - glyph.x) < glyph.height
        and abs(other.y - glyph.y) < glyph.height / 4
        for other in glyphs
    )


def sure(glyphs: Iterable[Glyph], alphabet: str) -> list[Glyph]:
    return [glyph for glyph in glyphs if glyph.presence * glyph.share(alphabet) > 0.6]


def sure_text(figure: GridFigure, alphabet: str, least_height: float = 0.0) -> dict[Cell, str]:
    """The cells that clearly hold text of an alphabet, and their likeliest text."""
    cells = by_cell(glyph for glyph in sure(figure.glyphs, alphabet) if glyph.height >= least_height)
    return {
        cell: "".join(max((odds := glyph.odds(alphabet)), key=odds.__getitem__) for glyph in glyphs)
        for cell, glyphs in cells.items()
    }


def in_print(glyphs: list[Glyph], choices: Choices) -> list[Glyph]:
    """The glyphs, each only as likely as it is to be print. Pencil looks handwritten, and is fainter than print."""
    solid = [glyph for glyph in glyphs if glyph.presence > 0.5 and glyph.symbol not in BLACK_DOT + WHITE_DOT]
    printed = [glyph.contrast for glyph in solid if glyph.share(PENCIL) < 0.3]
    strong = float(np.percentile(printed, 75)) if printed else 1.0
    weighed = [glyph.unpencilled(10 ** np.interp(glyph.contrast / strong, *PENCIL_EVIDENCE)) for glyph in glyphs]
    if sum(before.presence - after.presence > 0.8 for before, after in zip(glyphs, weighed, strict=True)) < 2:
        # With no other pencil about, a lone faint glyph may be print after all.
        return [
            replace(new, presence=max(new.presence, 0.1 * old.presence))
            for old, new in zip(glyphs, weighed, strict=True)
        ]
    choices.notes.append("pencil marks were ignored")
    # Where there is pencil, some of it may be as neat as print.
    dark = [glyph for glyph in weighed if glyph.contrast > FAINT_CONTRAST * strong]
    return dark if len(dark) < len(weighed) and choices.decide(FAINT_MARKS, 0.8, "pencil", "print") else weighed


def read_cells(glyphs: list[Glyph], choices: Choices, spell: Speller, valid: str, what: str = "") -> dict[Cell, str]:
    """The text of each cell that has some. `valid` is a regular expression for the genre's clues."""
    glyphs = in_print(glyphs, choices)
    heights = [glyph.height for glyph in glyphs if glyph.presence > 0.8 and glyph.symbol.isalnum()]
    slight = SLIGHT_SIZE * float(np.median(heights)) if heights else 0.25
    texts = {}
    for cell, found in by_cell(glyphs).items():
        odds = valid_readings(spell(found), valid)
        if sum(odds.values()) < LEGIBLE:
            odds = valid_readings(spell([glyph for glyph in found if glyph.size > slight]), valid)
            choices.oddities.append(f"a small mark at {at(cell).name}")
        if sum(odds.values()) < LEGIBLE:
            raise UnreadableError(f"{at(cell).name} holds a mark that is no clue of this genre")
        # What the net took for some other symbol may be any of the valid ones: it is a smudge.
        unexplained = max(0.0, SMUDGED - sum(odds.values())) / len(odds)
        odds = {text: each + unexplained * (text != NOTHING) for text, each in odds.items()}
        if (text := choices.pick(at(cell, what), odds)) != NOTHING:
            texts[cell] = text
    return texts


def valid_readings(odds: Odds, valid: str) -> Odds:
    return {text or NOTHING: each for text, each in odds.items() if not text or re.fullmatch(valid, text)}


def read_text(glyphs: list[Glyph], choices: Choices, alphabet: str, valid: str) -> dict[Cell, str]:
    return read_cells(glyphs, choices, lambda found: spellings(found, alphabet), valid)


def read_numbers(glyphs: list[Glyph], choices: Choices, valid: str = r"[1-9]\d?") -> dict[Cell, int]:
    """Small digits near a cell's top or foot are a solver's candidates."""
    largest = float(np.percentile([glyph.height for glyph in sure(glyphs, DIGITS)] or 0, 85))
    notes = [glyph for glyph in glyphs if glyph.height < NOTE_SIZE * largest and abs(glyph.y % 1 - 0.5) > 0.16]
    if sure(notes, DIGITS):
        choices.oddities.append("small digits")
        choices.notes.append("small digits at the edges of cells were ignored")
    glyphs = [glyph for glyph in glyphs if glyph not in notes]
    return {cell: int(text) for cell, text in read_text(glyphs, choices, DIGITS, valid).items()}


def up_to(highest: int) -> str:
    """A regular expression for the numbers from 1."""
    return "|".join(str(number) for number in range(1, highest + 1))


def filled_numbers(figure: GridFigure, least_height: float = 0.33) -> dict[Cell, str] | None:
    """The large digits of a grid that has one in nearly every cell, as a solved Latin square has."""
    numbers = sure_text(figure, DIGITS, least_height)
    if len(numbers) < 0.75 * len(figure.cells) or (
        len(numbers) < len(figure.cells) and len(figure.marked) < len(figure.cells)
    ):
        return None
    return {cell: text for cell, text in numbers.items() if len(text) == 1 and figure.rows < 10}


def read_shading(odds: Floats, choices: Choices) -> frozenset[Cell]:
    cells = (Cell(row, col) for row, col in np.ndindex(odds.shape))
    return frozenset(c for c in cells if choices.decide(at(c, "the ground of "), float(odds[c]), "shaded", "white"))


def painted(figure: GridFigure, cells: Collection[Cell], inside: str, outside: str) -> dict[Cell, str]:
    return {cell: inside if cell in cells else outside for cell in figure.cells}

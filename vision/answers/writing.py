"""The entries that stand in a grid's cells as text."""

from collections.abc import Iterable

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.layers.cell_text import SLIGHT_SIZE, by_cell
from puzzlelens.vision.marks.glyphs import Glyph, seen_as, spellings
from puzzlelens.vision.marks.inks import BARE_ONES
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.tolerances import CORNER_TYPE


def entry_glyphs(glyphs: Iterable[Glyph]) -> dict[Cell, list[Glyph]]:
    """Each cell's glyphs that may be an entry: text that is neither small nor high in the cell."""
    low = [
        glyph
        for glyph in glyphs
        if glyph.y % 1 > CORNER_TYPE and (glyph.symbol.isalnum() or glyph.symbol in "○…" + BARE_ONES)
    ]
    largest = float(np.percentile([glyph.height for glyph in seen_as(low, DIGITS + LETTERS)] or 0, 75))
    return by_cell(glyph for glyph in low if glyph.height > SLIGHT_SIZE * largest)


def entry_odds(glyphs: list[Glyph], tokens: set[str]) -> Odds:
    """The odds of each text that the glyphs spell in the tokens' alphabet. Past 9, a letter may stand for a number."""
    is_numeric = all(token.lstrip("-").isdigit() for token in tokens)
    if not is_numeric:
        return spellings(glyphs, LETTERS + DIGITS * any(map(str.isdigit, tokens)))
    odds: Odds = {}
    for text, each in spellings(
        glyphs, DIGITS + "ABCDEFG" * (len(tokens) <= 16 and {"1", "10", str(len(tokens))} <= tokens)
    ).items():
        number = str(int(text, 17)) if text.isalpha() and len(text) == 1 else text
        odds[number] = odds.get(number, 0) + each
    return odds

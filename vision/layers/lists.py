"""Reads a list of numbers at the end of a line."""

from collections import defaultdict
from itertools import pairwise
from statistics import median
from typing import Any

import numpy as np

from puzzlelens.solve.layers import NumberList, Token
from puzzlelens.vision.layers.beside import Beside
from puzzlelens.vision.marks.glyphs import Glyph, spellings
from puzzlelens.vision.nets import Odds, sigmoid
from puzzlelens.vision.odds import POSSIBLE
from puzzlelens.vision.tolerances import CLUE_REACH

ONE_NUMBER, SPACING_BLUR = 0.92, 0.045  # In heights of the type: from the middle of one digit to that of the next.
MOST_LIST_READINGS = 12


def listed(marks: list[Beside], token: NumberList) -> list[Glyph]:
    """The glyphs of one list, from the grid outwards, up to a gap or to something that is no number."""
    kept: list[Glyph] = []
    reach = CLUE_REACH
    for mark in marks:
        is_there = mark.glyph.presence > 0.5
        if mark.away > reach or (is_there and kept and mark.glyph.share(token.alphabet) < POSSIBLE):
            break
        kept.append(mark.glyph)
        reach = mark.away + CLUE_REACH if is_there else reach
    return kept


def list_odds(token: NumberList, glyphs: list[Glyph], is_column: bool) -> Odds:
    """The odds of each list that the glyphs may spell. Two digits are one number where they are level and close."""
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
            for symbol, odds in spellings([glyph], token.alphabet).items():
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

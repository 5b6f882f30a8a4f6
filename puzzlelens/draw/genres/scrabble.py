"""Scrabble and Scrabble (Akari)."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.draw.margins import bank_corner
from puzzlelens.draw.marks import Mark, Text
from puzzlelens.draw.parts import clues, entries, fill, lattice
from puzzlelens.draw.style import Style
from puzzlelens.solve.genres.scrabble import Scrabble
from puzzlelens.solve.geometry import Grid

LINE_HEIGHT = 0.68


def puzzle(scrabble: Scrabble, style: Style) -> Iterator[Mark]:
    yield from lattice(scrabble, style.region_line, style.thick_line)
    yield fill(scrabble.barred, style.ink)
    yield from clues(scrabble.letters, style)
    yield from _word_list(scrabble, style)


def solution(scrabble: Scrabble, letters: Grid, style: Style) -> Iterator[Mark]:
    yield from entries(letters, scrabble.letters, style)


def _word_list(scrabble: Scrabble, style: Style) -> Iterator[Mark]:
    left, top = bank_corner(scrabble, style)
    below = style.bank_side == "below"
    if style.word_list == "commas":
        lines = textwrap.wrap(", ".join(scrabble.words), 3 * scrabble.cols if below else 16, break_long_words=False)
    else:
        lines = [" ".join(word) if style.word_list == "spaced" else word for word in scrabble.words]
    texts = [Text((0, 0), text, 0.46, style.ink, style.fonts.regular, "start") for text in lines]
    pitch = max((text.width for text in texts), default=0) + 0.7
    columns = max(1, int((scrabble.cols + 0.7) / pitch))
    depth = math.ceil(len(texts) / columns) if below else max(1, int(scrabble.rows / LINE_HEIGHT))
    for index, text in enumerate(texts):
        yield replace(text, at=(left + index // depth * pitch, top + 0.3 + index % depth * LINE_HEIGHT))

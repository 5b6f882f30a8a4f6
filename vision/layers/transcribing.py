"""Writes down a grid's marks as they are, knowing no genre."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

import numpy as np

from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Direction, Line
from puzzlelens.solve.layers import Look, NumberList, Quarters, Sign, Text
from puzzlelens.solve.layers.pointing import ARROW_TOKENS
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.transcription import PREFIXES, AsSeen, Transcription
from puzzlelens.vision.alphabet import DIGITS, LETTERS, SMALL_LETTERS
from puzzlelens.vision.layers.cell_text import CORNER_ZONE, by_cell, is_in_corner, texts_of, unless_drawn
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.omissions import omissions
from puzzlelens.vision.layers.outside import printed_at_side
from puzzlelens.vision.layers.reading import read_layers
from puzzlelens.vision.layers.scene import PageContext, Scene
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.layers.spelling import ARROW_GLYPHS, Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.observation import Detail, Observation
from puzzlelens.vision.odds import LIKELY, SURE
from puzzlelens.vision.tolerances import CENTRED, NEAR_CENTRE

_SUMS = Quarters((Direction.E, Direction.S), Sign.SPLIT_CELL)
WRITTEN = DIGITS + LETTERS + SMALL_LETTERS + "+-/?=○"
NUMBERS_LEAD = 1.1  # A number's odds are multiplied by this, so it beats a letter that reads as well.
_READ_HERE = ("cells", "corner_clues", "corners", "outside", "words", "shapes")
DETAILS = Detail.EVERY_MARK | Detail.CAGE_SUMS | Detail.LISTS
"""What the observation must have."""


def transcribe(observed: Observation, context: PageContext) -> Transcription:
    """Writes down a grid's marks. One that has no token, or is in doubt, is left out, and its cell is `unread`."""
    declared = Transcription.declared()
    drawn = {name: layer for name, layer in declared.items() if name not in _READ_HERE}
    observed = _without_neighbours_clues(observed, context)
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
    writer = _Writer(scene)
    corners, (cells, corner_clues), outside = dict(writer.corners()), writer.cells(), dict(writer.outside())
    return Transcription(
        rows=observed.rows,
        cols=observed.cols,
        **held,
        corners=corners,
        cells=cells,
        corner_clues=corner_clues,
        outside=outside,
        words=tuple(filter(_is_a_word, (max(odds, key=odds.__getitem__) for odds in context.words))),
        shapes=context.banks[0] if context.banks else (),
        unread=tuple(sorted(omissions(scene, writer.written, cells, corners))),
    )


def _is_a_word(text: str) -> bool:
    return text.isalnum() and 1 < len(text) <= limits.MAX_SIDE


def _without_neighbours_clues(observed: Observation, context: PageContext) -> Observation:
    """The observation without the outside clues that belong to a copy of the grid nearby.

    A printed solution repeats the puzzle's clues, and those on its near side stand by the puzzle too.
    """
    own, pitch = observed.lattice.box, observed.lattice.pitch
    copies = (
        grid for grid in context.other_grids if abs(grid.width - own.width) < pitch > abs(grid.height - own.height)
    )
    shifts = [complex(grid.left - own.left, grid.top - own.top) / pitch for grid in copies]
    ours = seen_as((glyph for glyphs in observed.list_glyphs.values() for glyph in glyphs), DIGITS + LETTERS)

    def is_ours(glyph: Glyph) -> bool:
        place = complex(glyph.x, glyph.y)
        twins = (complex(other.x, other.y) for other in ours if other.symbol == glyph.symbol)
        return not any(abs(place - twin - shift) < NEAR_CENTRE for twin in twins for shift in shifts)

    lists = {side: list(filter(is_ours, glyphs)) for side, glyphs in observed.list_glyphs.items()}
    return replace(observed, near_glyphs=list(filter(is_ours, observed.near_glyphs)), list_glyphs=lists)


@dataclass
class _Writer:
    """Spells the glyphs that no layer has taken, and notes which it used."""

    scene: Scene
    written: list[Glyph] = field(default_factory=list)

    def corners(self) -> Iterator[tuple[Cell, Look]]:
        observed = self.scene.observed
        for corner in (Cell(row, col) for row in range(observed.rows + 1) for col in range(observed.cols + 1)):
            marks = observed.board.corner_mark(corner)
            sign = next((sign for sign in (Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE) if marks[sign.value] > LIKELY), None)
            near = [g for g in self.scene.glyphs if g.is_on_corner and (round(g.y), round(g.x)) == corner]
            sure = [glyph for glyph in _sure(near) if glyph.symbol.isalnum()]
            middle = np.mean([complex(glyph.x, glyph.y) for glyph in sure] or [inf])
            is_on_it = sign or abs(middle - complex(corner.col, corner.row)) < CENTRED
            if is_on_it and any(look := self._look(sign, sure)):
                self.scene.take(near)
                yield corner, look

    def cells(self) -> tuple[dict[Cell, Look], dict[Cell, Look]]:
        """The clues in cells, and the small ones in their corners."""
        scene, observed = self.scene, self.scene.observed
        glyphs = by_cell(unless_drawn(glyph, scene) for glyph in scene.glyphs)
        cells, corner_clues = {}, {}
        for cell in observed.cells:
            found = glyphs.get(cell, [])
            shown = [sign for sign in PREFIXES.values() if sign_odds(observed, cell, (sign,)) > LIKELY]
            is_split = Sign.SPLIT_CELL in shown and observed.darkness[cell] > LIKELY
            if is_split and max((sums := valid_tokens(_SUMS, Spot(found))).values(), default=0) > LIKELY:
                cells[cell] = _SUMS.look(_SUMS.parse(max(sums, key=sums.__getitem__)))
                self.written += found
                continue
            is_crossed = cell in scene.explained[MarkKind.LINE]
            sign = next((sign for sign in shown if sign is not Sign.SPLIT_CELL and not is_crossed), None)
            texts = texts_of(glyph for glyph in _sure(found) if glyph.symbol in WRITTEN)
            if len(texts) == 1 and all(map(is_in_corner, texts[0])) and texts[0][0].x % 1 < CORNER_ZONE:
                corner_clues[cell], found = Look(corner=self._look(None, texts[0]).text), []
            if any(look := self._look(sign, _sure(found))):
                cells[cell] = look
        return cells, corner_clues

    def outside(self) -> Iterator[tuple[Line, Look]]:
        for side in ALL_SIDES:
            lists, letters = (printed_at_side(token, side, self.scene) for token in (NumberList(), Text()))
            for number in lists.keys() | letters.keys():
                readings = (
                    (each * (NUMBERS_LEAD if text[0].isdigit() else 1), text, glyphs)
                    for glyphs, odds in (lists.get(number, ([], {})), letters.get(number, ([], {})))
                    for text, each in odds.items()
                )
                odds, text, glyphs = max(readings, key=lambda each: (each[0] > LIKELY and len(each[2]), each[0]))
                if odds > LIKELY and not text.islower():
                    self.written += glyphs
                    yield Line(side, number), AsSeen().parse("'" + text)

    def _look(self, sign: Sign | None, glyphs: list[Glyph]) -> Look:
        glyphs = [glyph for glyph in glyphs if glyph.symbol in WRITTEN or glyph.symbol in ARROW_GLYPHS]
        self.written += glyphs
        texts = ["".join(map(_symbol, text)) for text in texts_of(g for g in glyphs if g.symbol in WRITTEN)]
        pointing = {ARROW_GLYPHS.get(glyph.symbol) for glyph in glyphs}
        arrows = tuple(way for way, token in ARROW_TOKENS.items() if token in pointing)
        return Look(sign, stack=tuple(texts)) if len(texts) > 1 else Look(sign, "".join(texts), arrows=arrows)


def _sure(glyphs: list[Glyph]) -> list[Glyph]:
    return [glyph for glyph in glyphs if min(glyph.presence, glyph.share(_symbol(glyph))) > SURE]


def _symbol(glyph: Glyph) -> str:
    """The glyph's symbol, preferring a digit where it could be one."""
    is_digit = glyph.share(DIGITS) > LIKELY and glyph.symbol != "O"
    return max(DIGITS, key=glyph.share) if is_digit else glyph.symbol

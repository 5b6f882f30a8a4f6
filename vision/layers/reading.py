"""From a figure to a puzzle of a genre, layer by layer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box, Page
from puzzlelens.solve.layers import (
    GIVEN_BORDERS,
    GIVEN_LINES,
    Arithmetic,
    Cages,
    CellsWith,
    DiagonalSums,
    Entries,
    Flag,
    InCells,
    Layer,
    Number,
    OnCorners,
    OnEdges,
    Paths,
    Regions,
    Text,
)  # fmt: skip
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.layers.mobile import Rods
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.freeform.guess_blocks import find_guesses
from puzzlelens.vision.freeform.mobile import find_mobiles
from puzzlelens.vision.layers import cages, corners, diagonal_sums, edges, mobile, outside, regions, scored_guesses  # noqa: F401
from puzzlelens.vision.layers.accounting import account_for_marks
from puzzlelens.vision.layers.cell_text import PLAIN_SYMBOL, cell_of, is_central, sure
from puzzlelens.vision.layers.cells import cell_tokens
from puzzlelens.vision.layers.choices import Choices, Place
from puzzlelens.vision.layers.parameters import chosen
from puzzlelens.vision.layers.scene import PageContext, Scene, read_layer
from puzzlelens.vision.layers.spelling import is_small
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.inks import inks_of, is_hatching, weighed

SURELY_WRITTEN, PLAIN_UNDER_SHADING = 0.99, 0.9
SMALL_TYPE = 0.3  # Of a cell.
SECOND_COLOUR = Place("the entries in a second colour", is_parameter=True)


class Freeform(NamedTuple):
    """How the figure of a layer that is no grid is found and read."""

    find: Callable[[Page, Callable[[Box], bool]], list[Any]]
    read: Callable[[Any, PageContext, Choices], Mapping[str, Any]]
    """The values of its layers, by their fields."""
    printed: Callable[[Any], Mapping[int, str] | None]
    """The sure tokens of a printed solution, by their place in its row; None unless it is one."""


FREEFORM: dict[type[Layer[Any]], Freeform] = {
    Rods: Freeform(find_mobiles, mobile.read, mobile.printed_solution),
    ScoredGuesses: Freeform(find_guesses, scored_guesses.read, scored_guesses.printed_solution),
}


@dataclass(frozen=True)
class Rules:
    """A genre, and the constraints that are added to it."""

    kind: type[Puzzle]
    constraints: tuple[type[Constraint], ...] = ()

    @property
    def layers(self) -> list[Layer[Any]]:
        return [layer for part in (self.kind, *self.constraints) for layer in part.declared().values()]

    @property
    def freeform(self) -> Freeform | None:
        return next((FREEFORM[type(layer)] for layer in self.layers if type(layer) in FREEFORM), None)


def read_puzzle(rules: Rules, figure: Figure, context: PageContext, choices: Choices) -> Puzzle:
    """Raises UnreadableError or PuzzleError if it is no such puzzle. `choices` is told of holes and left-over marks."""
    if not isinstance(figure, GridFigure):
        assert rules.freeform
        own = rules.freeform.read(figure, context, choices)
        declared = rules.kind.declared().items()
        return rules.kind(
            **{name: own[x.field] if x.field in own else chosen(x, context, choices) for name, x in declared}
        )
    scene = read_layers(rules.layers, rules.kind.answer, figure, context, choices)
    account_for_marks(scene)

    def held(part: type[Puzzle] | type[Constraint]) -> dict[str, Any]:
        return {name: scene.values[id(layer)] for name, layer in part.declared().items()}

    unread = tuple(place.cell for place in choices.holes if place.cell)
    constraints = tuple(part(**held(part)) for part in rules.constraints if any(held(part).values()))
    fields: dict[str, Any] = {"rows": figure.rows, "cols": figure.cols, **held(rules.kind)}
    return rules.kind(**fields, constraints=constraints, unread=unread)


def read_layers(
    layers: list[Layer[Any]], answer: Any, figure: GridFigure, context: PageContext, choices: Choices
) -> Scene:
    scene = Scene(figure, context, choices, layers, answer, [])
    scene.glyphs = [glyph for glyph in _print(scene) if not scene.is_marker(glyph)]
    for layer in sorted(layers, key=_turn):
        if id(layer) not in scene.values:
            scene.values[id(layer)] = read_layer(layer, scene)
    return scene


def _turn(layer: Layer[Any]) -> int:
    """The layers whose marks are the most particular take them first."""
    if isinstance(layer, OnEdges):
        return 6 if layer in (GIVEN_LINES, GIVEN_BORDERS) else 1
    if isinstance(layer, InCells | CellsWith):
        is_set_apart = (
            isinstance(layer.token, Number) and layer.field != "cells" and (layer.token.on or layer.token.in_corner)
        )
        return 3 if is_set_apart or isinstance(layer.token, Arithmetic) else 4
    if isinstance(layer, Paths):
        return 2 if layer.start else 5
    return 0 if isinstance(layer, Flag | OnCorners | Cages | DiagonalSums) else 7 if isinstance(layer, Regions) else 5


def _print(scene: Scene) -> list[Glyph]:
    """The glyphs, each only as likely as it is to be no player's."""
    figure = scene.figure
    small = needs_close_look(scene.layers, figure)
    glyphs = figure.small_glyphs if small else figure.glyphs
    if not scene.context.may_be_played:
        return glyphs
    has_letters = any(isinstance(token, Text) for token in cell_tokens(scene.layers))
    written, tinted = inks_of(figure, small, has_letters)
    tinted = frozenset(filter(is_central, tinted))
    if tinted and isinstance(scene.answer, Entries) and scene.choices.decide(SECOND_COLOUR, 0.6, "a player's", "clues"):
        written = written | dict.fromkeys(tinted, 1.0)
    written = {glyph: max(written[glyph], _scribbled(glyph, scene, has_letters)) for glyph in glyphs}
    return [weighed(glyph, 1 - odds) for glyph, odds in written.items() if odds < SURELY_WRITTEN]


def _scribbled(glyph: Glyph, scene: Scene, has_letters: bool) -> float:
    """The odds that it is a part of a player's shading or line. Plain print under those is still print."""
    board, cell = scene.figure.board, cell_of(glyph)
    if is_hatching(glyph) and not has_letters:
        return 1
    shaded = board.pen_mark(cell)["shaded"]
    is_plain = glyph.presence * glyph.share(glyph.symbol) > max(PLAIN_SYMBOL, min(shaded + 0.1, PLAIN_UNDER_SHADING))
    if is_plain and (glyph.symbol.isdigit() or (has_letters and glyph.symbol.isalpha())):
        return 0
    return max(1 - board.pen_mark(cell)["none"], *board.pen_arms(cell).values())


def needs_close_look(layers: Any, figure: GridFigure) -> bool:
    may_have_sums = any(isinstance(layer, Cages) for layer in layers) and any(
        max(figure.board.cage_sides(cell).values()) > 0.5 for cell in figure.cells
    )
    if may_have_sums or any(map(is_small, cell_tokens(layers))):
        return True
    heights = [glyph.height for glyph in sure(figure.glyphs, DIGITS)]
    return bool(heights) and float(np.percentile(heights, 75)) < SMALL_TYPE

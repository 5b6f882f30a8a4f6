"""From a figure to a puzzle of a genre, layer by layer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from puzzlelens.ingest.page import Box, Page
from puzzlelens.solve.layers import (
    GIVEN_BORDERS,
    GIVEN_LINES,
    Arithmetic,
    Cages,
    CellsWith,
    Count,
    DiagonalSums,
    EdgeClues,
    Entries,
    Flag,
    InCells,
    Layer,
    Number,
    NumberList,
    OnCorners,
    OnEdges,
    Outside,
    Paths,
    Regions,
    Sign,
    Strips,
    Text,
)  # fmt: skip
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.layers.mobile import Rods
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle
from puzzlelens.vision.freeform.guess_blocks import find_guesses
from puzzlelens.vision.freeform.mobile import find_mobiles
from puzzlelens.vision.layers import cages, corners, diagonal_sums, edges, mobile, outside, regions, scored_guesses  # noqa: F401
from puzzlelens.vision.layers.cell_text import PLAIN_SYMBOL, is_central
from puzzlelens.vision.layers.cells import cell_tokens
from puzzlelens.vision.layers.choices import Choices, Place, at
from puzzlelens.vision.layers.parameters import chosen
from puzzlelens.vision.layers.scene import PageContext, Scene, read_layer
from puzzlelens.vision.layers.spelling import backings_of, is_small, is_text
from puzzlelens.vision.ledger.book import Ledger, MarkKind
from puzzlelens.vision.ledger.owners import ledger_of
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.inks import inks_of, is_hatching, weighed
from puzzlelens.vision.observation import Detail, Observation
from puzzlelens.vision.odds import BEYOND_DOUBT, CERTAIN

SECOND_COLOUR = Place("the entries in a second colour", is_parameter=True)


class Freeform(NamedTuple):
    """How the figure of a layer that is no grid is found and read."""

    find: Callable[[Page, Callable[[Box], bool]], list[Any]]
    read: Callable[[Any, PageContext, Choices], Mapping[str, Any]]
    """Reads the values of its layers, by their fields."""
    printed: Callable[[Any], Mapping[int, str] | None]
    """Gives the sure tokens of a printed solution, by their place in its row. None if the figure is no solution."""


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

    @property
    def details(self) -> Detail:
        """What an observation needs, to be read by these rules."""
        small = Detail.SMALL_TYPE if any(map(is_small, cell_tokens(self.layers))) else Detail.NONE
        return reduce(or_, map(_detail_for, self.layers), Detail.EVERY_MARK | small)


def _detail_for(layer: Layer[Any]) -> Detail:
    match layer:
        case Cages():
            return Detail.CAGE_SUMS
        case EdgeClues():
            return Detail.SMALL_TYPE
        case Strips():
            return Detail.INSET_LINES
        case Outside(token=NumberList() as token):
            return Detail.LISTS | (Detail.CODED_LISTS if token.numerals.are_coded else Detail.NONE)
        case Count() | DiagonalSums() | Outside(headed_by=Sign()):
            return Detail.OUTER_MARGIN
        case OnCorners(token=token) if is_text(token):
            return Detail.CORNER_TEXT | (
                Detail.CORNER_LISTS if isinstance(token, NumberList | Arithmetic) else Detail.NONE
            )
    return Detail.NONE


def read_puzzle(rules: Rules, observed: object, context: PageContext, choices: Choices) -> tuple[Puzzle, Ledger]:
    """The puzzle, and the owner of each mark. `observed` is an observation, or a figure that is no grid.

    Raises UnreadableError or PuzzleError if it is no such puzzle. `choices` is told of doubts and holes.
    """
    if not isinstance(observed, Observation):
        assert rules.freeform
        own, declared = rules.freeform.read(observed, context, choices), rules.kind.declared().items()
        values = {name: own[x.field] if x.field in own else chosen(x, context, choices) for name, x in declared}
        return rules.kind(**values), Ledger()
    scene = read_layers(rules.layers, rules.kind.answer, observed, context, choices)
    ledger = ledger_of(scene)
    choices.holes += [
        at(x.cell) for x in ledger.unexplained if x.kind is MarkKind.BLOT and at(x.cell) not in choices.holes
    ]

    def held(part: type[Puzzle] | type[Constraint]) -> dict[str, Any]:
        return {name: scene.values[id(layer)] for name, layer in part.declared().items()}

    unread = tuple(place.cell for place in choices.holes if place.cell)
    constraints = tuple(part(**held(part)) for part in rules.constraints if any(held(part).values()))
    fields: dict[str, Any] = {"rows": observed.rows, "cols": observed.cols, **held(rules.kind)}
    return rules.kind(**fields, constraints=constraints, unread=unread), ledger


def read_layers(
    layers: list[Layer[Any]], answer: Any, observed: Observation, context: PageContext, choices: Choices
) -> Scene:
    scene = Scene(observed, context, choices, layers, answer, [])
    scene.written = _written(scene) if context.may_be_played else {}
    printed = (
        weighed(glyph, 1 - odds) for glyph in observed.text if (odds := scene.written.get(glyph, 0)) < BEYOND_DOUBT
    )
    scene.glyphs = [glyph for glyph in printed if not scene.is_marker(glyph)]
    for layer in sorted(layers, key=_turn):
        if id(layer) not in scene.values:
            scene.values[id(layer)] = read_layer(layer, scene)
    return scene


def _turn(layer: Layer[Any]) -> int:
    """A sort key for the order in which layers are read. Those with the most distinctive marks take them first."""
    if isinstance(layer, OnEdges):
        return 6 if layer in (GIVEN_LINES, GIVEN_BORDERS) else 1
    if isinstance(layer, InCells | CellsWith):
        is_set_apart = (
            layer.field != "cells"
            and isinstance(layer.token, Number | NumberList)
            and (is_small(layer.token) or backings_of(layer.token))
        )
        return 3 if is_set_apart or isinstance(layer.token, Arithmetic) else 4
    if isinstance(layer, Paths):
        return 2 if layer.start else 5
    return (
        0
        if isinstance(layer, Flag | OnCorners | EdgeClues | Cages | DiagonalSums)
        else 7
        if isinstance(layer, Regions)
        else 5
    )


def _written(scene: Scene) -> dict[Glyph, float]:
    """The odds that each glyph is a player's."""
    has_letters = any(isinstance(token, Text) for token in cell_tokens(scene.layers))
    written, tinted = inks_of(scene.observed, has_letters)
    tinted = frozenset(filter(is_central, tinted))
    if tinted and isinstance(scene.answer, Entries) and scene.choices.decide(SECOND_COLOUR, 0.6, "a player's", "clues"):
        written = written | dict.fromkeys(tinted, 1.0)
    return {glyph: max(written[glyph], _scribbled(glyph, scene, has_letters)) for glyph in scene.observed.text}


def _scribbled(glyph: Glyph, scene: Scene, has_letters: bool) -> float:
    """The odds that it is a part of a player's shading or line. Plain print under those is still print."""
    board, cell = scene.observed.board, glyph.cell
    if is_hatching(glyph) and not has_letters:
        return 1
    shaded = board.pen_mark(cell)["shaded"]
    is_plain = glyph.presence * glyph.share(glyph.symbol) > max(PLAIN_SYMBOL, min(shaded + 0.1, CERTAIN))
    if is_plain and (glyph.symbol.isdigit() or (has_letters and glyph.symbol.isalpha())):
        return 0
    return board.pen_touch(cell)

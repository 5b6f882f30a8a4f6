"""Reads the banks beside a grid, and settles the parameters that the page states."""

from collections.abc import Sequence
from typing import Any

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Region
from puzzlelens.solve.layers import AllMarked, Count, Digits, Flag, Layer, Letters, Shapes, Sign, Words
from puzzlelens.vision.alphabet import DIGITS, OTHER, SHAPES, STAR
from puzzlelens.vision.layers.choices import Choices, Place, UnreadableError
from puzzlelens.vision.layers.paths import diagonal_steps, diagonals_odds
from puzzlelens.vision.layers.scene import PageContext, Scene, read_layer
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import LIKELY, POSSIBLE
from puzzlelens.vision.tolerances import CLUE_REACH, MOSTLY, NEARLY_ALL

UNSTATED = "not stated"
NEXT_SUGGESTION = 0.5  # Each suggestion's odds, as a share of those of the one before.
LINES_A_COUNTED_THING = 4  # Things that may not touch need about this many cells of a row each.


def chosen(layer: Layer[Any], context: PageContext, choices: Choices, others: Sequence[Any] = ()) -> Any:
    """A parameter's value: what the page settles, or else its likeliest suggestion.

    The other suggestions, and then `others`, are tried only if that fails.
    """
    if layer.field in context.settled:
        return context.settled[layer.field]
    values = {_named(value): value for value in (*context.suggested.get(layer.field, ()), *others)}
    odds = {name: max(POSSIBLE, NEXT_SUGGESTION**rank) for rank, name in enumerate(values)}
    place = Place(f"the {layer.field}", is_parameter=True)
    choices.stated[place] = set(map(_named, context.suggested.get(layer.field, ())))
    return values[choices.pick(place, odds)] if values else layer.empty()


def _named(value: object) -> str:
    return (", ".join(map(str, value)) if isinstance(value, tuple) else str(value)) if value else UNSTATED


@read_layer.register
def _count(layer: Count, scene: Scene) -> int:
    if layer.field not in scene.context.settled and (beside := _count_beside(scene.observed, layer.sign)):
        return beside
    guesses = range(1, max(1, scene.observed.rows // LINES_A_COUNTED_THING) + 1) if layer.each_line else ()
    count: int = chosen(layer, scene.context, scene.choices, guesses if scene.context.is_guess else (0, *guesses))
    if layer.each_line and not count:
        raise UnreadableError(
            f"no number of {layer.field} is printed, and no single number gives one solution; try --{layer.field}"
        )
    return count


def _count_beside(observed: Observation, sign: Sign) -> int | None:
    """The number printed just left of a picture by the grid, such as the 2 of "2★". None unless there is just one."""
    pictures = seen_as(observed.outer_glyphs, STAR if sign is Sign.STAR else OTHER + SHAPES + "*")
    counts = {
        "".join(
            max(DIGITS, key=glyph.share)
            for glyph in sorted(seen_as(observed.outer_glyphs, DIGITS), key=lambda glyph: glyph.x)
            if abs(glyph.y - picture.y) < picture.height / 2
            and 0 < picture.x - glyph.x < 1.6 * picture.width + glyph.width
        )
        for picture in pictures
        if Box(0, 0, observed.cols, observed.rows).grown(CLUE_REACH).contains(picture.x, picture.y)
    } - {""}
    return int(counts.pop()) if len(counts) == 1 else None


@read_layer.register(Digits)
@read_layer.register(Letters)
@read_layer.register(AllMarked)
def _stated(layer: Digits | Letters | AllMarked, scene: Scene) -> Any:
    return chosen(layer, scene.context, scene.choices, [layer.empty()])


@read_layer.register
def _flag(layer: Flag, scene: Scene) -> bool:
    is_stated = bool(chosen(layer, scene.context, scene.choices))
    return (layer.draws_diagonals and _explain_diagonals(scene, is_stated)) or is_stated


def _explain_diagonals(scene: Scene, is_stated: bool) -> bool:
    """Whether the grid's diagonals are drawn, as lines or as grey cells. If so, their marks are explained.

    A faint line shows only in places, so less of it is needed where the rules state diagonals.
    """
    observed = scene.observed
    steps = diagonal_steps(observed)
    cells = {cell for step in steps for cell in step}
    if diagonals_odds(observed) > (POSSIBLE if is_stated else LIKELY):
        scene.explain(MarkKind.LINE, [*cells, *steps])
        return True
    if (
        sum(observed.darkness[cell] for cell in cells)
        > NEARLY_ALL * len(cells)
        > MOSTLY * sum(observed.darkness.values())
    ):
        scene.explain(MarkKind.SHADING, cells)
        return True
    return False


@read_layer.register
def _shapes(layer: Shapes, scene: Scene) -> tuple[Region, ...]:
    found = {f"{len(bank)} shapes of {sum(map(len, bank))} cells": bank for bank in reversed(scene.context.banks)}
    if not found and not layer.usual:
        raise UnreadableError("no bank of shapes was found by the grid")
    if not found:
        scene.choices.notes.append("no bank of shapes was found, so the usual ones were used")
        return layer.usual
    odds = {name: NEXT_SUGGESTION**rank for rank, name in enumerate(reversed(found))}
    return found[scene.choices.pick(Place("the bank", is_parameter=True), odds)]


@read_layer.register
def _words(layer: Words, scene: Scene) -> tuple[str, ...]:
    if not scene.context.words:
        raise UnreadableError("no whole word list could be read by the grid")
    return tuple(scene.choices.pick(Place(f"word {n}"), odds) for n, odds in enumerate(scene.context.words, 1))

"""How unlike a genre's usual look a figure is."""

from collections.abc import Iterator
from statistics import fmean

from puzzlelens.solve.grid.geometry import usual_boxes
from puzzlelens.solve.layers import (
    GIVEN_BORDERS,
    GIVEN_LINES,
    Bridges,
    CellsWith,
    EdgeLoop,
    Grids,
    InCells,
    Number,
    OnCorners,
    OnEdges,
    OrUnknown,
    Outside,
    Paths,
    Regions,
    Sign,
)  # fmt: skip
from puzzlelens.solve.puzzles.printing import has_dots
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.layers.cell_text import is_central
from puzzlelens.vision.layers.cells import cell_tokens
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.layers.regions import wandering
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.layers.spelling import is_text
from puzzlelens.vision.ledger.book import Ledger
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import POSSIBLE
from puzzlelens.vision.tolerances import CORNER_TYPE

# Penalties, in units of one unreadable clue.
OTHER_STYLE, NO_CLUES = 2.0, 3.0
BOXED = 0.15  # A grid with boxes has over this share of heavy lines.
FEWEST_CLUES = 2
_BACKINGS = (Sign.WHITE_CIRCLE, Sign.BLACK_CELL)


def misfit(rules: Rules, puzzle: Puzzle, observed: Observation, choices: Choices, ledger: Ledger) -> float:
    unexplained = len(choices.holes) + len(ledger.unexplained)
    return unexplained + _other_ruling(rules, observed) + sum(_oddness(puzzle, observed))


def least_misfit(rules: Rules, observed: Observation) -> float:
    """A lower bound on `misfit`, known before the figure is read as the genre.

    Only half of the digits count against a genre with no text, as some may turn out to be something else.
    """
    has_text = any(map(is_text, cell_tokens(rules.layers)))
    return _other_ruling(rules, observed) + (0 if has_text else len(printed_digits(observed)) / 2)


@per_figure
def printed_digits(observed: Observation) -> list[tuple[float, float]]:
    """The places on the page where a cell plainly has a digit from 2 to 9. A ring or a line may pass for 0 or 1."""
    digits = (g for g in seen_as(observed.glyphs, DIGITS[2:]) if is_central(g) and g.height > CORNER_TYPE)
    return [observed.lattice.point(glyph.y, glyph.x) for glyph in digits if glyph.handwritten < POSSIBLE]


def _other_ruling(rules: Rules, observed: Observation) -> float:
    lacks_lines = not observed.is_ruled and not isinstance(rules.kind.answer, EdgeLoop | Bridges)
    wants_boxes = any(isinstance(x, Grids) or (isinstance(x, Regions) and x.boxes) for x in rules.layers)
    return OTHER_STYLE * (lacks_lines + (_has_boxes(observed) and not wants_boxes))


@per_figure
def _has_boxes(observed: Observation) -> bool:
    return observed.rows == observed.cols and fmean(observed.borders.values()) > BOXED and not wandering(observed)


def _oddness(puzzle: Puzzle, observed: Observation) -> Iterator[float]:
    """Yields a penalty for each way that the puzzle is unusual for its genre, such as having hardly any clues."""
    placed = [
        (layer, held)
        for layer, held in puzzle.layers()
        if isinstance(layer, InCells | CellsWith | Outside | OnEdges | OnCorners | Paths | Regions)
    ]
    clues = sum(len(held) for layer, held in placed if layer not in (GIVEN_LINES, GIVEN_BORDERS))
    yield 2 * NO_CLUES * (clues < FEWEST_CLUES and not puzzle.constraints)
    dense = (held for layer, held in placed if isinstance(layer, InCells) and layer.is_dense)
    yield NO_CLUES * any(len(held) < len(observed.cells) / 2 for held in dense)
    has_only_regions = not puzzle.constraints and all(isinstance(layer, Regions) for layer, held in placed if held)
    yield OTHER_STYLE * (has_only_regions and any(isinstance(layer, InCells) for layer, _ in placed))
    for layer, held in placed:
        if layer in (GIVEN_LINES, GIVEN_BORDERS):
            yield OTHER_STYLE * bool(held)
        elif isinstance(layer, Regions):
            yield OTHER_STYLE * (held == usual_boxes(observed.rows) and not layer.boxes)
        elif isinstance(layer, Outside | Paths | OnEdges) and not held:
            signs_stand_in = isinstance(layer, Paths) or has_dots(puzzle.layers())
            yield NO_CLUES * (not (signs_stand_in and puzzle.looks.keys() - _numbered(puzzle)))
        elif isinstance(layer, InCells) and held and layer.field == "cells":
            token = layer.token.known if isinstance(layer.token, OrUnknown) else layer.token
            if isinstance(token, Number):
                backed = fmean(sign_odds(observed, cell, token.on or _BACKINGS) for cell in held)
                yield OTHER_STYLE * (1 - backed if token.on else backed / 2)


def _numbered(puzzle: Puzzle) -> set[tuple[int, int]]:
    return {cell for cell, look in puzzle.looks.items() if look.text}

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
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.layers.cell_text import LARGEST_CORNER_TYPE, is_central, sure
from puzzlelens.vision.layers.cells import cell_tokens
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.leftovers import wandering
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.layers.spelling import is_text
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure

# In units of one unreadable clue.
LEFTOVER, ODDITY, OTHER_STYLE, NO_CLUES, CHANCE_BOXES = 1.0, 0.5, 2.0, 3.0, 2.0
BOXED = 0.15  # Of the lines, heavy.
FEWEST_CLUES = 2
PLAIN_PRINT = 0.1  # The most odds of being handwritten.
_BACKINGS = (Sign.WHITE_CIRCLE, Sign.BLACK_CELL)


def misfit(rules: Rules, puzzle: Puzzle, figure: GridFigure, choices: Choices) -> float:
    unexplained = len(choices.holes) + LEFTOVER * sum(choices.leftovers.values()) + ODDITY * len(choices.oddities)
    return unexplained + _other_ruling(rules, figure) + sum(_oddness(puzzle, figure))


def least_misfit(rules: Rules, figure: GridFigure) -> float:
    """What is plain before it is read as the genre. Half of its digits may turn out to be something else."""
    has_text = any(map(is_text, cell_tokens(rules.layers)))
    return _other_ruling(rules, figure) + (0 if has_text else LEFTOVER * len(printed_digits(figure)) / 2)


@per_figure
def printed_digits(figure: GridFigure) -> list[tuple[float, float]]:
    """Where on the page a cell plainly has one. A ring or a line may pass for a 0 or a 1."""
    digits = (g for g in sure(figure.glyphs, DIGITS[2:]) if is_central(g) and g.height > LARGEST_CORNER_TYPE)
    return [figure.on_page(glyph.x, glyph.y) for glyph in digits if glyph.handwritten < PLAIN_PRINT]


def _other_ruling(rules: Rules, figure: GridFigure) -> float:
    lacks_lines = not figure.is_ruled and not isinstance(rules.kind.answer, EdgeLoop | Bridges)
    wants_boxes = any(isinstance(layer, Regions) and layer.boxes for layer in rules.layers)
    return OTHER_STYLE * (lacks_lines + (_has_boxes(figure) and not wants_boxes))


@per_figure
def _has_boxes(figure: GridFigure) -> bool:
    return figure.rows == figure.cols and fmean(figure.borders.values()) > BOXED and not wandering(figure)


def _oddness(puzzle: Puzzle, figure: GridFigure) -> Iterator[float]:
    placed = [
        (layer, held)
        for layer, held in puzzle.layers()
        if isinstance(layer, InCells | CellsWith | Outside | OnEdges | OnCorners | Paths | Regions)
    ]
    yield NO_CLUES * 2 * (sum(len(held) for _, held in placed) < FEWEST_CLUES and not puzzle.constraints)
    has_only_regions = not puzzle.constraints and all(isinstance(layer, Regions) for layer, held in placed if held)
    yield OTHER_STYLE * (has_only_regions and any(isinstance(layer, InCells) for layer, _ in placed))
    for layer, held in placed:
        if layer in (GIVEN_LINES, GIVEN_BORDERS):
            yield OTHER_STYLE * bool(held)
        elif isinstance(layer, Regions):
            yield CHANCE_BOXES * (held == usual_boxes(figure.rows) and not layer.boxes)
        elif isinstance(layer, Outside | Paths | OnEdges) and not held:
            yield NO_CLUES * (isinstance(layer, Outside) or not puzzle.looks.keys() - _numbered(puzzle))
        elif isinstance(layer, InCells) and held and layer.field == "cells":
            token = layer.token.known if isinstance(layer.token, OrUnknown) else layer.token
            if isinstance(token, Number):
                backed = fmean(sign_odds(figure, cell, token.on or _BACKINGS) for cell in held)
                yield OTHER_STYLE * (1 - backed if token.on else backed / 2)


def _numbered(puzzle: Puzzle) -> set[tuple[int, int]]:
    return {cell for cell, look in puzzle.looks.items() if look.text}

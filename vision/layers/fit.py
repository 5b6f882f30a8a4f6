"""How unlike a genre's usual look a figure is, once it has been read as that genre."""

from collections.abc import Iterator
from statistics import fmean

from puzzlelens.solve.geometry import usual_boxes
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
from puzzlelens.solve.puzzle import Puzzle
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.leftovers import wandering
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.marks.figure import GridFigure

# In units of one unreadable clue.
LEFTOVER, ODDITY, OTHER_STYLE, NO_CLUES, CHANCE_BOXES = 1.0, 0.5, 2.0, 3.0, 2.0
BOXED = 0.15  # Of the lines, heavy.
FEWEST_CLUES = 2
_BACKINGS = (Sign.WHITE_CIRCLE, Sign.BLACK_CELL)


def misfit(puzzle: Puzzle, figure: GridFigure, choices: Choices) -> float:
    unexplained = len(choices.holes) + LEFTOVER * sum(choices.leftovers.values()) + ODDITY * len(choices.oddities)
    return unexplained + sum(_oddness(puzzle, figure))


def _oddness(puzzle: Puzzle, figure: GridFigure) -> Iterator[float]:
    if not figure.is_ruled:
        yield OTHER_STYLE * (not isinstance(puzzle.answer, EdgeLoop | Bridges))
    has_boxes = figure.rows == figure.cols and fmean(figure.borders.values()) > BOXED and not wandering(figure)
    yield OTHER_STYLE * (has_boxes and not any(isinstance(x, Regions) and x.boxes for x, _ in puzzle.layers()))
    placed = [
        (layer, held)
        for layer, held in puzzle.layers()
        if isinstance(layer, InCells | CellsWith | Outside | OnEdges | OnCorners | Paths | Regions)
    ]
    yield NO_CLUES * 2 * (sum(len(held) for _, held in placed) < FEWEST_CLUES and not puzzle.constraints)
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

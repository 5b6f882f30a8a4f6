"""Numbers as the heights of buildings, seen from outside the grid."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Line
from puzzlelens.solve.vocabulary.latin import Choice


def skylines(
    model: Model, board: Board, numbers: Mapping[Cell, Choice], heights: Sequence[int], clues: Mapping[Line, int]
) -> None:
    """Each clue counts the buildings seen. A line holds each height once; any other number is an empty lot."""
    rising = sorted(heights)
    at_least: dict[Cell, dict[int, Lit]] = {}
    for line, count in model.kept_outside(clues).items():
        hiding = dict.fromkeys(rising, FALSE)
        visible = []
        for index, cell in enumerate(board.along(line)):
            if hiding[rising[-1]] == TRUE:
                break
            if cell not in at_least:
                at_least[cell] = _at_least(model, numbers[cell], rising)
            visible.append(seen := model.flag())
            model.require(~seen, at_least[cell][rising[0]])
            for rank, height in enumerate(rising):
                if (lit := numbers[cell].get(height)) is None:
                    continue
                if index + len(rising) - rank < count:  # Too few stand before it, or are taller.
                    model.require(~lit)
                else:
                    model.require(~lit, hiding[height], seen)
                    model.require(~lit, ~hiding[height], ~seen)
            hiding = {height: model.either(lit, at_least[cell][height]) for height, lit in hiding.items()}
        model.count(visible, count)


def _at_least(model: Model, cell: Choice, rising: Sequence[int]) -> dict[int, Lit]:
    reaching = {height: [lit for number, lit in cell.items() if number >= height] for height in rising}
    return {height: TRUE if len(lits) == len(cell) else model.one_of(lits) for height, lits in reaching.items()}


def skyline_faults(board: Board, buildings: Mapping[Cell, int], clues: Mapping[Line, int]) -> Iterator[str]:
    for line, count in clues.items():
        heights = [buildings[cell] for cell in board.along(line) if cell in buildings]
        if len(set(accumulate(heights, max))) != count:
            yield "a clue sees the wrong number of buildings"

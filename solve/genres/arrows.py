from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import (
    COMPASS,
    Cell,
    Grid,
)
from puzzlelens.solve.layers import (
    DrawnRing,
    InCells,
    Number,
    Sign,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting


class DrawArrows(Goal[LetterChoices, Lettered]):
    """Draw an arrow in each box around the grid, pointing straight or diagonally at one of its cells at least."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        return {place: model.choice(way for way in COMPASS if _targets(board, place, way)) for place in _ring(board)}

    def faults(self, board: Setting, arrows: Lettered) -> Iterator[str]:
        if not all(arrows.get(place) in COMPASS and _targets(board, place, arrows[place]) for place in _ring(board)):
            yield "an arrow points at no cell"


class ArrowCounts(Rule[LetterChoices, Lettered]):
    """A number counts the arrows that point at it."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, arrows: LetterChoices) -> None:
        pointing_at = defaultdict(list)
        for place, choice in arrows.items():
            for way, lit in choice.items():
                for cell in _targets(board, place, way):
                    pointing_at[cell].append(lit)
        for cell, count in board.numbers(model, self.clues):
            model.count(pointing_at[cell], count)

    def faults(self, board: Setting, arrows: Lettered) -> Iterator[str]:
        hits = Counter(cell for place in _ring(board) for cell in _targets(board, place, arrows[place]))
        if not board.door.all_met(self.clues, hits.__getitem__):
            yield "a clue has the wrong number of arrows"


def _ring(board: Board) -> list[Cell]:
    beside = [Cell(row, col) for row in range(board.rows) for col in (-1, board.cols)]
    return beside + [Cell(row, col) for row in (-1, board.rows) for col in range(board.cols)]


def _targets(board: Board, place: Cell, way: str) -> list[Cell]:
    return list(board.ray(place, COMPASS[way]))


class Arrows(GridPuzzle):
    """Draw an arrow in each box around the grid, pointing horizontally, vertically or diagonally at one cell of the
    grid at least. A number counts the arrows that point at it."""

    genre = "arrows"
    names = ("Arrows",)
    answer = DrawnRing(
        signs={way: (Sign(f"arrow {way}"),) for way in COMPASS},
        words={"NW": "left", "SW": "left", "NE": "right", "SE": "right"} | dict.fromkeys("NESW", "straight"),
    )
    default_rule = AnswerRule("contents", symbols={"left": "A", "straight": "B", "right": "C"})

    clues: Mapping[Cell, int] = layer(InCells(Number(0, 8)))

    def code_cells(self, solution: Grid) -> Grid:
        return tuple(tuple(self.answer.states.get(token, "") for token in row) for row in solution)

    def rules(self) -> EntryRules[str]:
        return (DrawArrows(), ArrowCounts(self.clues))

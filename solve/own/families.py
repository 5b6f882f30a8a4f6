"""The families of answer layers that rules can be added to: cells that are on or off, a loop, and digits."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any, ClassVar

from puzzlelens.solve.engine.model import FALSE
from puzzlelens.solve.grid.geometry import Cell, Grid, Region, all_cells, around, edge_between
from puzzlelens.solve.layers import Answer, Areas, CellLoop, Links, Numbers, Objects, Shading, Sign, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.cells import SHADED, Cells, Flags, Holding, OffLoop, OnLoop, State
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, Write
from puzzlelens.solve.rules.loops import DrawLoop
from puzzlelens.solve.rules.rule import Goal, Setting
from puzzlelens.solve.rules.shading import Shade
from puzzlelens.solve.vocabulary.loop import Loop

ANSWERS: dict[str, Answer[Any, Any]] = {
    "shading": Shading(),
    "stars": Objects("*.", ("star", "empty"), Sign.STAR),
    "bulbs": Objects("*.", ("bulb", "empty"), Sign.BULB),
    "mines": Objects(words=("mine", "empty"), sign=Sign.MINE),
    "loop": CellLoop(),
    "digits": Numbers(),
}
"""The answer layers that a genre file may choose, by their names there."""

_FILLINGS = 300  # Random fillings to try of a tiny grid with digits. There are too many to try all.


class Family(ABC):
    name: ClassVar[str]
    types: ClassVar[tuple[Any, Any]]
    """The types of the unknowns that its rules constrain, and of the finished grid that they check."""
    tiny_sizes: ClassVar[tuple[tuple[int, int], ...]]

    @abstractmethod
    def goal(self, answer: Any, digits: Sequence[int]) -> Goal[Any, Any]:
        """The family's plain goal, which makes the unknowns and adds no condition."""

    @abstractmethod
    def cells(self, answer: Any) -> dict[str, Cells[Any, Any]]:
        """The kinds of cell that a rule may speak of, by their names in a genre file."""

    @abstractmethod
    def unknowns(self, board: Setting, made: Any) -> Any:
        """Converts the unknowns that any goal made to the form that the plain goal gives."""

    @abstractmethod
    def grids(self, puzzle: Puzzle, digits: Sequence[int]) -> Iterator[Grid]:
        """Filled grids of a tiny board, to try rules on. Some may not meet the plain goal."""


class OnOrOff(Family):
    name, types, tiny_sizes = "shading", (Flags, Region), ((3, 3), (2, 4), (4, 2))

    def goal(self, answer: TwoStates, digits: Sequence[int]) -> Goal[Any, Any]:
        return Shade(f"place {answer.words[0]}s in some cells") if isinstance(answer, Objects) else Shade()

    def cells(self, answer: TwoStates) -> dict[str, Cells[Any, Any]]:
        on, off = State(f"{answer.words[0]} cells"), State(f"{answer.words[1]} cells", is_on=False)
        return {"shaded": on, "unshaded": off, answer.words[0]: on, answer.words[1]: off}

    def unknowns(self, board: Setting, made: Any) -> Flags:
        return SHADED.flags(board, board.goal.for_answer(board, made))

    def grids(self, puzzle: Puzzle, digits: Sequence[int]) -> Iterator[Grid]:
        return product(product(puzzle.answer.states, repeat=puzzle.frame.cols), repeat=puzzle.frame.rows)


class ThroughCells(Family):
    name, types, tiny_sizes = "loop", (Loop, Links), ((4, 4), (3, 4), (4, 3))

    def goal(self, answer: CellLoop, digits: Sequence[int]) -> Goal[Any, Any]:
        return DrawLoop()

    def cells(self, answer: CellLoop) -> dict[str, Cells[Any, Any]]:
        return {"visited": OnLoop("cells of the loop"), "unvisited": OffLoop("cells off the loop", ())}

    def unknowns(self, board: Setting, made: Any) -> Any:
        return made

    def grids(self, puzzle: Puzzle, digits: Sequence[int]) -> Iterator[Grid]:
        """The outline of every set of the squares between the cells' centres. Each loop is one of these."""
        assert isinstance(puzzle.answer, CellLoop)
        outlines: list[Links] = [frozenset()]
        for corner in all_cells(puzzle.frame.rows - 1, puzzle.frame.cols - 1):
            square = around(corner, ((0, 0), (0, 1), (1, 1), (1, 0)))
            sides = frozenset(map(edge_between, square, square[1:] + square[:1]))
            outlines += [outline ^ sides for outline in outlines]
        return (puzzle.answer.spell(puzzle, outline) for outline in outlines)


class DigitsInCells(Family):
    name, types, tiny_sizes = "digits", (DigitChoices, Digitised), ((3, 3), (2, 3), (3, 2), (2, 2))

    def goal(self, answer: Numbers, digits: Sequence[int]) -> Goal[Any, Any]:
        return Write("place a digit in each cell", digits)

    def cells(self, answer: Numbers) -> dict[str, Cells[Any, Any]]:
        return {str(digit): Holding(f"{digit}s", digit) for digit in range(1, 10)}

    def unknowns(self, board: Setting, made: DigitChoices) -> dict[Cell, dict[int, int]]:
        """Gives each cell every digit, with FALSE for those that the goal left out as impossible."""
        assert isinstance(board.goal, Write)
        return {cell: {digit: own.get(digit, FALSE) for digit in board.goal.entries} for cell, own in made.items()}

    def grids(self, puzzle: Puzzle, digits: Sequence[int]) -> Iterator[Grid]:
        """Random fillings. Most have no digit twice in a row, so that some are Latin squares."""
        rng, tokens, board = Random(0), list(map(str, digits)), puzzle.frame
        for index in range(_FILLINGS):
            draw: Any = rng.sample if index % 3 and len(tokens) >= board.cols else rng.choices
            yield tuple(tuple(draw(tokens, k=board.cols)) for _ in range(board.rows))


ON_OR_OFF, LOOP, DIGITS = FAMILIES = OnOrOff(), ThroughCells(), DigitsInCells()


def family_of(answer: Answer[Any, Any]) -> Family | None:
    if isinstance(answer, Numbers) and not isinstance(answer, Areas):
        return DIGITS
    return ON_OR_OFF if isinstance(answer, TwoStates) else LOOP if isinstance(answer, CellLoop) else None

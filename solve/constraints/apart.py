"""Rules with no marks, which keep digits apart all over the grid."""

from collections.abc import Iterator

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.layers import Flag, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.rules.entries import DifferAt, DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import relate
from puzzlelens.solve.vocabulary.pairs import unmarked


class AntiKnight(Constraint):
    """Cells that are a chess knight's move apart (two cells in one direction and one to the side) must not contain the
    same digit."""

    name = "anti-knight"
    names = ("Anti-Knight Sudoku", "Anti-Knight", "No Knight Step", "No Knight Sudoku", "Knight's Move Sudoku")

    holds: bool = layer(Flag("anti_knight", "Equal digits are never a knight's move apart"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DifferAt("are a knight's move apart", ((1, -2), (1, 2), (2, -1), (2, 1)))


class AntiKing(Constraint):
    """Cells with the same digit must not touch each other, not even diagonally at a corner: adjacent cells, a chess
    king's move apart, contain different digits."""

    name = "anti-king"
    names = (
        "Anti-King Sudoku",
        "Anti-King",
        "No Touch Sudoku",
        "Untouchable Sudoku",
        "Untouch Sudoku",
        "Touchless Sudoku",
    )

    holds: bool = layer(Flag("anti_king", "Equal digits never touch at a corner"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DifferAt("touch at a corner", ((1, -1), (1, 1)))


class NoConsecutiveNeighbours(DigitRule):
    """Cells that share an edge do not hold consecutive digits."""

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for one, other in board.edges():
            relate(model, numbers[one], numbers[other], unmarked(("white",)))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(abs(numbers[one] - numbers[other]) == 1 for one, other in board.edges()):
            yield "neighbours are consecutive"


class NonConsecutive(Constraint):
    """Two horizontally or vertically adjacent cells must not contain consecutive digits, which have a difference of
    1."""

    name = "non-consecutive"
    names = ("Non-Consecutive Sudoku", "Non-Consecutive", "Anti-Consecutive Sudoku", "Discontinuous Sudoku")

    holds: bool = layer(Flag("non_consecutive", "Neighbours never differ by 1"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield NoConsecutiveNeighbours()

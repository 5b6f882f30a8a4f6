from collections.abc import Iterator, Mapping
from string import digits

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.layers import InCells, Numbers, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, Write
from puzzlelens.solve.rules.rule import Allowed, Clause, Rule, Setting

TOTAL = 100


class KeepsDigits(Clause[DigitChoices, Digitised]):
    """A cell's number holds its given digits, with any others before or after them."""

    givens: Mapping[Cell, str]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        # A walk-through takes them as read. Else each step would list the eighty numbers that a cell can't be.
        kept = self.givens if model.is_literal else model.kept(self.givens)
        return {cell: [number for number in range(TOTAL + 1) if given in str(number)] for cell, given in kept.items()}

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(given not in str(numbers[cell]) for cell, given in self.givens.items()):
            yield "a given digit is missing"


class LinesSumTo100(Rule[DigitChoices, Digitised]):
    """The numbers in every row and every column add up to 100."""

    def constrain(self, model: Model, board: Setting, choices: DigitChoices) -> None:
        if board.rows != board.cols:  # The rows' total is not the columns'. The solver is slow to see that.
            model.require()
        numbers = {cell: model.number(choice) for cell, choice in choices.items()}
        for line in board.lines():
            model.total(((numbers[cell], 1) for cell in line), TOTAL)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(sum(numbers[cell] for cell in line) != TOTAL for line in board.lines()):
            yield "a line does not sum to 100"


class Hundred(GridPuzzle):
    """Add digits before or after the given ones so that the numbers in every row and column sum to 100."""

    genre = "hundred"
    names = ("Hundred",)
    answer = Numbers()
    default_rule = AnswerRule("contents", "all", empty="X")
    code_word = "placed"

    givens: Mapping[Cell, str] = layer(InCells(Text(digits, longest=3), is_dense=True))

    def code_cells(self, solution: Grid) -> Grid:
        """The digits that the solver placed."""
        return self.grid_of(lambda cell: solution[cell.row][cell.col].replace(self.givens.get(cell, ""), "", 1))

    def rules(self) -> EntryRules[int]:
        return (
            Write("write a number of up to 100 in each cell", range(TOTAL + 1)),
            KeepsDigits(self.givens),
            LinesSumTo100(),
        )

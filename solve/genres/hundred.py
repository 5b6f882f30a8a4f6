from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import digits

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.layers import InCells, Numbers, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle

TOTAL = 100


@dataclass(frozen=True, kw_only=True)
class Hundred(GridPuzzle):
    """Add digits before or after the given ones so that the numbers in every row and column sum to 100."""

    genre = "hundred"
    names = ("Hundred",)
    answer = Numbers()
    default_rule = AnswerRule("contents", "all", empty="X")
    code_word = "placed"

    givens: Mapping[Cell, str] = layer(InCells(Text(digits, longest=3), is_dense=True))

    def constrain(self, model: Model) -> dict[Cell, dict[int, Lit]]:
        givens = model.kept(self.givens)
        if self.rows != self.cols:  # The rows' total is not the columns'. The solver is slow to see that.
            model.require()
        choices = {
            cell: model.choice(value for value in range(TOTAL + 1) if givens.get(cell, "") in str(value))
            for cell in self.board()
        }
        numbers = {cell: model.number(choice) for cell, choice in choices.items()}
        for line in self.lines():
            model.total(((numbers[cell], 1) for cell in line), TOTAL)
        return choices

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if any(given not in str(numbers[cell]) for cell, given in self.givens.items()):
            yield "a given digit is missing"
        if any(sum(numbers[cell] for cell in line) != TOTAL for line in self.lines()):
            yield "a line does not sum to 100"

    def code_cells(self, solution: Grid) -> Grid:
        """The digits that the solver placed."""
        return self.grid_of(lambda cell: solution[cell.row][cell.col].replace(self.givens.get(cell, ""), "", 1))

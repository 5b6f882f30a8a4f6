"""Hundred: add digits to the given ones so that every row and column sums to 100."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import Cell, Grid
from puzzlelens.solve.model import Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.latin import numbers_of

TOTAL = 100


@dataclass(frozen=True, kw_only=True)
class Hundred(GridPuzzle):
    genre = "hundred"
    names = ("Hundred",)
    default_rule = AnswerRule("contents", rows="all", empty="X")

    givens: Mapping[Cell, str]

    def validate(self) -> None:
        self.check_tokens("cells", self.givens, re.compile("[0-9]{1,3}").fullmatch, "one to three digits")

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(rows=fields.rows, cols=fields.cols, givens=fields.tokens("cells"))

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(self.givens)}

    def constrain(self, model: Model) -> Readout:
        givens = model.kept(self.givens)
        choices = {
            cell: model.choice(value for value in range(TOTAL + 1) if givens.get(cell, "") in str(value))
            for cell in self.board()
        }
        numbers = {cell: model.number(choice) for cell, choice in choices.items()}
        for line in self.row_lines() + self.column_lines():
            model.total(((numbers[cell], 1) for cell in line), TOTAL)
        return read_tokens(self.grid_of(choices.__getitem__))

    def faults(self, solution: Grid) -> Iterator[str]:
        numbers = numbers_of(solution)
        if any(given not in str(numbers[cell]) for cell, given in self.givens.items()):
            yield "a given digit is missing"
        if any(sum(numbers[cell] for cell in line) != TOTAL for line in self.row_lines() + self.column_lines()):
            yield "a line does not sum to 100"

    def code_cells(self, solution: Grid) -> Grid:
        """The digits that the solver placed."""
        return self.grid_of(lambda cell: solution[cell.row][cell.col].replace(self.givens.get(cell, ""), "", 1))

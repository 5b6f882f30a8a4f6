"""Slitherlink: draw one loop along the grid lines. A number counts the sides of its cell that the loop uses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import Cell, Grid, around, cells_with, is_connected
from puzzlelens.solve.model import Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.loop import one_loop, reaches_edge


@dataclass(frozen=True, kw_only=True)
class Slitherlink(GridPuzzle):
    genre = "slitherlink"
    names = ("Slitherlink", "Fences")
    states: ClassVar = {"O": "inside", "X": "outside"}
    default_rule = AnswerRule("contents", symbols={"inside": "O", "outside": "X"})

    clues: Mapping[Cell, int]

    def validate(self) -> None:
        self.check_numbers("cells", self.clues, 0, 4)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(rows=fields.rows, cols=fields.cols, clues=fields.numbers())

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(self.clues)}

    def constrain(self, model: Model) -> Readout:
        inside = {cell: model.flag() for cell in self.board()}
        segments = one_loop(model, inside, self.rows, self.cols).segments
        for cell, count in model.kept(self.clues).items():
            right, below, opposite = around(cell, [(0, 1), (1, 0), (1, 1)])
            sides = (cell, right), (cell, below), (right, opposite), (below, opposite)
            model.count((segments[side] for side in sides), count)
        return read_tokens(self.grid_of(lambda cell: {"O": inside[cell], "X": ~inside[cell]}))

    def faults(self, solution: Grid) -> Iterator[str]:
        inside = cells_with(solution, "O")
        if not (inside and is_connected(inside) and reaches_edge(cells_with(solution, "X"), self.rows, self.cols)):
            yield "there is not one loop"
        for cell, count in self.clues.items():
            if sum((other in inside) != (cell in inside) for other in around(cell)) != count:
                yield "a clue has the wrong number of sides"

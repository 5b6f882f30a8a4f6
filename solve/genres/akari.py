"""Akari: place bulbs that light every white cell and no other bulb. A number counts the bulbs beside it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, number
from puzzlelens.solve.geometry import Cell, Grid, around, cells_with
from puzzlelens.solve.model import FALSE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.sight import in_sight, stretches


@dataclass(frozen=True, kw_only=True)
class Akari(GridPuzzle):
    genre = "akari"
    names = ("Akari", "Light Up")
    states: ClassVar = {"*": "bulb", ".": "empty"}
    default_rule = AnswerRule("contents", symbols={"bulb": "O", "empty": "X"})

    black: frozenset[Cell]
    """The numbered cells too."""
    clues: Mapping[Cell, int]

    def validate(self) -> None:
        self.check_cells("cells", self.black)
        self.check_numbers("cells", self.clues, 0, 4)
        object.__setattr__(self, "black", frozenset(self.black).union(self.clues))

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        clues = fields.grid("cells", number, "# or a number", skip="#")
        return cls(rows=fields.rows, cols=fields.cols, black=fields.blocked(), clues=clues)

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(dict.fromkeys(self.black, "#"), self.clues)}

    def constrain(self, model: Model) -> Readout:
        bulb = {cell: model.flag() for cell in self.board() if cell not in self.black}
        lit_by = defaultdict(list)
        for stretch in stretches(self.row_lines() + self.column_lines(), bulb):
            has_bulb = model.one_of(bulb[cell] for cell in stretch)
            for cell in stretch:
                lit_by[cell].append(has_bulb)
        for across_or_down in lit_by.values():
            model.require(*across_or_down)
        for cell, count in model.kept(self.clues).items():
            model.count((bulb[other] for other in around(cell) if other in bulb), count)
        return read_tokens(self.grid_of(lambda cell: {"*": bulb.get(cell, FALSE), ".": ~bulb.get(cell, FALSE)}))

    def faults(self, solution: Grid) -> Iterator[str]:
        bulbs = cells_with(solution, "*")
        white = set(self.board()) - self.black
        lit = {cell for bulb in bulbs for cell in in_sight(self, bulb, white)}
        if bulbs & self.black:
            yield "a bulb is on a black cell"
        if bulbs & lit:
            yield "a bulb lights another"
        if white - lit - bulbs:
            yield "a cell is unlit"
        if any(len(bulbs.intersection(around(cell))) != count for cell, count in self.clues.items()):
            yield "a clue has the wrong number of bulbs"

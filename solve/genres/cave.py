"""Cave: shade cells to leave one cave that encloses none. A number counts the cave cells that it sees, and itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import Cell, Grid, cells_with, is_connected
from puzzlelens.solve.model import TRUE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.loop import one_loop, reaches_edge
from puzzlelens.solve.vocabulary.sight import in_sight, sees


@dataclass(frozen=True, kw_only=True)
class Cave(GridPuzzle):
    genre = "cave"
    names: ClassVar[tuple[str, ...]] = ("Cave", "Corral", "Bag")
    states: ClassVar = {"O": "inside", "X": "outside"}
    default_rule = AnswerRule("contents", symbols={"inside": "O", "outside": "X"})
    clues_outside: ClassVar[bool] = False

    clues: Mapping[Cell, int]

    def validate(self) -> None:
        self.check_numbers("cells", self.clues, 1)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(rows=fields.rows, cols=fields.cols, clues=fields.numbers())

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(self.clues)}

    def constrain(self, model: Model) -> Readout:
        clues = model.kept(self.clues)
        cave = {cell: TRUE if cell in clues and not self.clues_outside else model.flag() for cell in self.board()}
        wall = {cell: ~lit for cell, lit in cave.items()}
        one_loop(model, cave, self.rows, self.cols)
        for cell, count in clues.items():
            sees(model, self, cell, cave, count - 1, when=cave[cell])
            if self.clues_outside:
                sees(model, self, cell, wall, count - 1, when=wall[cell])
        return read_tokens(self.grid_of(lambda cell: {"O": cave[cell], "X": wall[cell]}))

    def faults(self, solution: Grid) -> Iterator[str]:
        cave, wall = cells_with(solution, "O"), cells_with(solution, "X")
        if not cave or not is_connected(cave):
            yield "the cave is not one group"
        if not reaches_edge(wall, self.rows, self.cols):
            yield "the cave encloses shaded cells"
        for cell, count in self.clues.items():
            if cell in wall and not self.clues_outside:
                yield "a clue is shaded"
            elif 1 + len(in_sight(self, cell, cave if cell in cave else wall)) != count:
                yield "a clue sees the wrong number of cells"


@dataclass(frozen=True, kw_only=True)
class CaveInsideOutside(Cave):
    """A number may be shaded, and then counts the shaded cells that it sees."""

    genre = "cave-inside-outside"
    names = ("Cave (Inside+Outside)",)
    clues_outside = True

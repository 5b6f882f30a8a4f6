"""Pentominous: divide the grid into pentominoes; two of one shape share no edge. A letter names its shape."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import Cell, Grid, cells_with, groups, where
from puzzlelens.solve.model import TRUE, Lit, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError
from puzzlelens.solve.vocabulary.placement import covering, drawn, free_shape, placements

_DRAWINGS = {
    "F": ".## ##. .#.", "I": "#####", "L": "#### #...", "N": "##.. .###", "P": "### ##.", "T": "### .#. .#.",
    "U": "#.# ###", "V": "#.. #.. ###", "W": "#.. ##. .##", "X": ".#. ### .#.", "Y": "#### .#..", "Z": "##. .#. .##",
}  # fmt: skip
PENTOMINOES = {letter: drawn(rows.split()) for letter, rows in _DRAWINGS.items()}


@dataclass(frozen=True, kw_only=True)
class Pentominous(GridPuzzle):
    genre = "pentominous"
    names = ("Pentominous",)
    states: ClassVar = {"#": "hole"}
    default_rule = AnswerRule("contents", symbols={"hole": ""})

    letters: Mapping[Cell, str]
    holes: frozenset[Cell] = frozenset()

    def validate(self) -> None:
        self.check_cells("cells", self.holes)
        self.check_tokens("cells", self.letters, PENTOMINOES.__contains__, f"# or one of {''.join(PENTOMINOES)}")
        if both := self.holes.intersection(self.letters):
            raise PuzzleError(f"cells, {where(min(both))}: has a letter, but is no part of the grid")

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        letters = fields.grid("cells", str, "a letter", skip="#")
        return cls(rows=fields.rows, cols=fields.cols, letters=letters, holes=fields.blocked())

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(dict.fromkeys(self.holes, "#"), self.letters)}

    def constrain(self, model: Model) -> Readout:
        letters = model.kept(self.letters)
        room = [cell for cell in self.board() if cell not in self.holes]
        shape_at: dict[Cell, dict[str, Lit]] = {cell: {} for cell in room}
        if len(room) % 5:  # Search would take for ever to learn this.
            model.require()
            return read_tokens([])
        for letter, shape in PENTOMINOES.items():
            fitting = {cell for cell in room if letters.get(cell, letter) == letter}
            cover = covering(placements(model, [shape], fitting)[0])
            for cell in room:
                shape_at[cell][letter] = model.one_of(cover[cell])
            for one, other in self.edges():
                if cover[one] and cover[other]:
                    model.at_most_one(sorted(set(cover[one]) ^ set(cover[other])))
        for options in shape_at.values():
            model.exactly_one(options.values())
        return read_tokens(self.grid_of(lambda cell: shape_at.get(cell, {"#": TRUE})))

    def faults(self, solution: Grid) -> Iterator[str]:
        if cells_with(solution, "#") != self.holes:
            yield "the black cells are changed"
        if any(solution[row][col] != letter for (row, col), letter in self.letters.items()):
            yield "a given letter is changed"
        # Two of one shape that touch show as one group that is too large.
        for letter, shape in PENTOMINOES.items():
            if any(free_shape(group) != free_shape(shape) for group in groups(cells_with(solution, letter))):
                yield "a group of letters is not that pentomino"

"""Arrows: ring the grid with arrows that point into it. A number counts the arrows that point at it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import RING, Cell, Grid
from puzzlelens.solve.model import TRUE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle

COMPASS = dict(zip(("N", "NE", "E", "SE", "S", "SW", "W", "NW"), RING, strict=True))


@dataclass(frozen=True, kw_only=True)
class Arrows(GridPuzzle):
    """The size and the clues are the inner grid's. The solution and the marked rows include the ring."""

    genre = "arrows"
    names = ("Arrows",)
    states: ClassVar = {"NW": "left", "SW": "left", "NE": "right", "SE": "right"} | dict.fromkeys("NESW", "straight")
    default_rule = AnswerRule("contents", symbols={"left": "A", "straight": "B", "right": "C"})

    clues: Mapping[Cell, int]

    def validate(self) -> None:
        self.check_numbers("cells", self.clues, 0, 8)

    @property
    def solution_size(self) -> tuple[int, int]:
        return self.rows + 2, self.cols + 2

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(rows=fields.rows, cols=fields.cols, clues=fields.numbers())

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(self.clues)}

    def _ring(self) -> list[Cell]:
        beside = [Cell(row, col) for row in range(self.rows) for col in (-1, self.cols)]
        return beside + [Cell(row, col) for row in (-1, self.rows) for col in range(self.cols)]

    def constrain(self, model: Model) -> Readout:
        arrows = {}
        pointing_at = defaultdict(list)
        for place in self._ring():
            targets = {name: list(self.ray(place, step)) for name, step in COMPASS.items()}
            arrows[place] = model.choice(name for name in targets if targets[name])
            for name, lit in arrows[place].items():
                for cell in targets[name]:
                    pointing_at[cell].append(lit)
        for cell, count in model.kept(self.clues).items():
            model.count(pointing_at[cell], count)
        rows, cols = range(-1, self.rows + 1), range(-1, self.cols + 1)
        return read_tokens([[arrows.get(Cell(row, col), {".": TRUE}) for col in cols] for row in rows])

    def faults(self, solution: Grid) -> Iterator[str]:
        hits: Counter[Cell] = Counter()
        for place in self._ring():
            name = solution[place.row + 1][place.col + 1]
            targets = list(self.ray(place, COMPASS[name])) if name in COMPASS else []
            hits.update(targets)
            if not targets:
                yield "an arrow points at no cell"
        if any(hits[cell] != count for cell, count in self.clues.items()):
            yield "a clue has the wrong number of arrows"

    def code_cells(self, solution: Grid) -> Grid:
        return tuple(tuple(self.states.get(token, "") for token in row) for row in solution)

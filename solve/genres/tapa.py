"""Tapa: shade one connected wall with no 2x2 block. A clue gives the lengths of the shaded runs round its cell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, product
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, number
from puzzlelens.solve.geometry import RING, Cell, Grid, around, cells_with, is_connected
from puzzlelens.solve.model import FALSE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.connected import connected

Runs = tuple[int | None, ...]
"""None for a run of unknown length."""


@dataclass(frozen=True, kw_only=True)
class Tapa(GridPuzzle):
    genre = "tapa"
    names = ("Tapa",)
    states: ClassVar = {"#": "shaded", ".": "unshaded"}
    default_rule = AnswerRule("runs", of=("shaded",), last_digit=True, empty="0")

    clues: Mapping[Cell, Runs]

    def validate(self) -> None:
        def valid(runs: Runs) -> bool:
            return runs == (0,) or (1 <= len(runs) <= 4 and all(run is None or 1 <= run <= 8 for run in runs))

        self.check_tokens("cells", self.clues, valid, "0, or up to four lengths from 1 to 8 or ?")

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        def parse(token: str) -> Runs:
            return tuple(None if mark == "?" else number(mark) for mark in token.replace(",", ""))

        return cls(rows=fields.rows, cols=fields.cols, clues=fields.grid("cells", parse, "lengths such as 1,2,?"))

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell({cell: _spell(runs) for cell, runs in self.clues.items()})}

    def constrain(self, model: Model) -> Readout:
        shaded = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        for cell, runs in model.kept(self.clues, _spell).items():
            ring = [shaded.get(other, FALSE) for other in around(cell, RING)]
            barred = [index for index, lit in enumerate(ring) if lit == FALSE]
            patterns = model.choice(p for p in _patterns(runs) if not any(p[index] for index in barred))
            for index, lit in enumerate(ring):
                if lit != FALSE:
                    model.exactly_one([~lit, *(chosen for pattern, chosen in patterns.items() if pattern[index])])
                    model.exactly_one([lit, *(chosen for pattern, chosen in patterns.items() if not pattern[index])])
        for square in self.squares():
            model.require(*(~shaded[cell] for cell in square))
        connected(model, shaded)
        return read_tokens(self.grid_of(lambda cell: {"#": shaded[cell], ".": ~shaded[cell]}))

    def faults(self, solution: Grid) -> Iterator[str]:
        wall = cells_with(solution, "#")
        if wall.intersection(self.clues):
            yield "a clue is shaded"
        if not is_connected(wall):
            yield "the wall is not connected"
        if any(wall.issuperset(square) for square in self.squares()):
            yield "a 2x2 block is shaded"
        if not all(_fits(runs, [other in wall for other in around(cell, RING)]) for cell, runs in self.clues.items()):
            yield "a clue has the wrong runs"


def _spell(runs: Runs) -> str:
    return ",".join("?" if run is None else str(run) for run in runs)


def _fits(runs: Runs, ring: Sequence[bool]) -> bool:
    start = ring.index(False) if False in ring else 0
    lengths = [len(list(run)) for shaded, run in groupby([*ring[start:], *ring[:start]]) if shaded]
    if runs == (0,):
        return not lengths
    return len(lengths) == len(runs) and all(runs.count(run) <= lengths.count(run) for run in runs if run)


@cache
def _patterns(runs: Runs) -> list[tuple[bool, ...]]:
    return [ring for ring in product((False, True), repeat=8) if _fits(runs, ring)]

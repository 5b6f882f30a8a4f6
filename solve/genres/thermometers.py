from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Line, Region, where
from puzzlelens.solve.layers import Number, Outside, Path, Paths, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

FILLED = State("filled cells")


class FilledFromBulbs(Rule[Flags, Region]):
    """Each thermometer is filled from its bulb towards its tip, with no gap. It may be empty or full."""

    thermometers: Sequence[Path]

    def constrain(self, model: Model, board: Setting, filled: Flags) -> None:
        for path in self.thermometers:
            if model.keeps("the thermometer", path[0]):
                for lower, higher in pairwise(path):
                    model.require(filled[lower], ~filled[higher])

    def faults(self, board: Setting, filled: Region) -> Iterator[str]:
        if not all(filled.issuperset(path[: len(filled.intersection(path))]) for path in self.thermometers):
            yield "a thermometer is not filled from its bulb"


class Thermometers(GridPuzzle):
    """Fill the thermometers with mercury, each from its bulb, the rounded end, towards its tip with no gap. One may be
    empty or full. A number outside counts the filled cells in its row or column."""

    genre = "thermometers"
    names = ("Thermometers", "Thermometres", "Thermometer")
    answer = Shading(sign=Sign.GREY_CELL)

    thermometers: tuple[Path, ...] = layer(Paths("thermometer", start="bulb"))
    counts: Mapping[Line, int] = layer(Outside(Number(0)))

    def validate(self) -> None:
        if not self.thermometers:
            raise PuzzleError("paths: should list the thermometers")
        for cell, times in Counter(cell for path in self.thermometers for cell in path).items():
            if times > 1:
                raise PuzzleError(f"paths, {where(cell)}: is in two thermometers")

    def rules(self) -> ShadingRules:
        outside = set(self.board()).difference(*self.thermometers)
        return (
            Shade("fill some cells with mercury"),
            KeptOff(FILLED, outside, "cells outside the thermometers"),
            FilledFromBulbs(self.thermometers),
            LineCounts(FILLED, self.counts),
        )

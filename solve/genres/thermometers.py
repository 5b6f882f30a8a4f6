from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region, where
from puzzlelens.solve.layers import Number, Outside, Path, Paths, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.vocabulary.shading import line_count_faults, line_counts


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        filled = dict.fromkeys(self.board(), FALSE) | model.flags(cell for path in self.thermometers for cell in path)
        for path in self.thermometers:
            if model.keeps("the thermometer", path[0]):
                for lower, higher in pairwise(path):
                    model.require(filled[lower], ~filled[higher])
        line_counts(model, self, filled, self.counts)
        return filled

    def faults(self, filled: Region) -> Iterator[str]:
        yield from line_count_faults(self, filled, self.counts)
        if filled.difference(*self.thermometers):
            yield "a filled cell is in no thermometer"
        if not all(filled.issuperset(path[: len(filled.intersection(path))]) for path in self.thermometers):
            yield "a thermometer is not filled from its bulb"

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Line, Region
from puzzlelens.solve.layers import Number, Outside, Regions, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules

FILLED = State("filled cells")


class OneLevel(Rule[Flags, Region]):
    """Each tank is filled from its bottom up to one level, the same across all of it. It may be empty or full."""

    tanks: Sequence[Region]

    def constrain(self, model: Model, board: Setting, filled: Flags) -> None:
        for tank in self.tanks:
            for cell, later in pairwise(sorted(tank)):
                model.require(~filled[cell], filled[later])
                if cell.row == later.row:
                    model.require(filled[cell], ~filled[later])

    def faults(self, board: Setting, filled: Region) -> Iterator[str]:
        if any(dry.row >= wet.row for tank in self.tanks for dry in tank - filled for wet in tank & filled):
            yield "a tank is not filled to one level"


class Aquarium(GridPuzzle):
    """Fill some cells with water. Each outlined region is a tank, which is filled from its bottom up to one level, the
    same across all of it. It may be empty or full. A number outside counts the filled cells in its row or column."""

    genre = "aquarium"
    names = ("Aquarium",)
    puzzlink = (Site("aquarium/r", holds="tanks / counts"),)
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    tanks: tuple[Region, ...] = layer(Regions())
    counts: Mapping[Line, int] = layer(Outside(Number(0)))

    def rules(self) -> ShadingRules:
        return (Shade("fill some cells with water"), OneLevel(self.tanks), LineCounts(FILLED, self.counts))

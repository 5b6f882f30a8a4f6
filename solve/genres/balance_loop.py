from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise, zip_longest

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, PEARLS, Badge, Badged, CellLoop, InCells, Links, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.links import arm, keep_marks
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.tracing import line_faults, straight_length

CIRCLE = Badged(PEARLS, Number())


@dataclass(frozen=True, kw_only=True)
class BalanceLoop(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every circle. The two straight line
    segments that come out of a white circle have equal lengths, and those of a black circle have different lengths. A
    number in a circle is the sum of the two lengths."""

    genre = "balance-loop"
    names = ("Balance Loop", "Balanced Loop")
    puzzlink = (Site("balance"),)
    answer = CellLoop()

    circles: Mapping[Cell, Badge[int]] = layer(InCells(CIRCLE))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self, avoiding=self.holes)
        keep_marks(model, loop.segments, self.given_lines)
        for cell, (colour, total) in model.kept(self.circles, CIRCLE.spell).items():
            model.require(loop.visits[cell])
            arms = [arm(model, loop.segments, cell, step, total or self.rows + self.cols) for step in SIDES]
            if total:
                model.count((lit for reached in arms for lit in reached), total)
            for one, other in combinations(arms, 2):
                by_length = list(zip_longest([*one, FALSE], [*other, FALSE], fillvalue=FALSE))
                for (first, second), (first_on, second_on) in pairwise(by_length):
                    if colour == "W":
                        model.require(~first, ~second, first_on, ~second_on)
                        model.require(~first, ~second, ~first_on, second_on)
                    else:
                        model.require(~first, ~second, first_on, second_on)
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        yield from line_faults(loop, self.given_lines, self.holes)
        for cell, (colour, total) in self.circles.items():
            lengths = [length for step in SIDES if (length := straight_length(loop, cell, step))]
            if not lengths:
                yield "the loop misses a circle"
            elif (lengths[0] == lengths[1]) != (colour == "W"):
                yield "a white circle is not balanced, or a black one is"
            elif total not in (None, sum(lengths)):
                yield "a circle's segments have the wrong sum"

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge, Step, around, edge_between
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, PEARLS, CellLoop, InCells, Links, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.tracing import beside, line_faults, turns


@dataclass(frozen=True, kw_only=True)
class Masyu(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every circle. It goes straight through
    a white circle, and turns in the cell before or after it, or both. It turns on a black circle, and goes straight
    through the cells before and after it."""

    genre = "masyu"
    names = ("Masyu", "Mashu", "Pearl", "Pearls", "Pearl Necklace", "White and Black Pearls", "Shiroshinju Kuroshinju")
    puzzlink = (Site("mashu masyu pearl"),)
    answer = CellLoop()

    pearls: Mapping[Cell, str] = layer(InCells(PEARLS))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self, avoiding=self.holes)
        keep_marks(model, loop.segments, self.given_lines)

        def two_links(cell: Cell, step: Step) -> list[Lit]:
            near, far = around(cell, [step, (2 * step[0], 2 * step[1])])
            return [loop.segments.get(edge_between(near, end), FALSE) for end in (cell, far)]

        for cell, colour in model.kept(self.pearls, lambda _: "circle").items():
            model.require(loop.visits[cell])
            arms = [two_links(cell, step) for step in SIDES]
            for (first, second), (opposite, beyond) in zip(arms, arms[2:] + arms[:2], strict=True):
                if colour == "W":
                    model.require(~first, opposite)
                    model.require(~first, ~second, ~beyond)
                else:
                    model.exactly_one([first, opposite])
                    model.require(~first, second)
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        yield from line_faults(loop, self.given_lines, self.holes)
        for cell, colour in self.pearls.items():
            if not beside(loop, cell):
                yield "the loop misses a circle"
            elif turns(loop, cell) != (colour == "B"):
                yield "the loop turns on a white circle, or not on a black one"
            elif any(turns(loop, other) for other in beside(loop, cell)) != (colour == "W"):
                yield "the loop turns next to a black circle, or not next to a white one"

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.geometry import SIDES, Cell, Edge, Step, around, edge_between
from puzzlelens.solve.layers import BLOCKED, PEARLS, CellLoop, InCells, Links, layer
from puzzlelens.solve.model import FALSE, Lit, Model
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.loop import cell_loop


@dataclass(frozen=True, kw_only=True)
class Masyu(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every circle. It goes straight through
    a white circle, and turns in the cell before or after it, or both. It turns on a black circle, and goes straight
    through the cells before and after it."""

    genre = "masyu"
    names = ("Masyu", "Mashu", "Pearl", "Pearls", "Pearl Necklace", "White and Black Pearls", "Shiroshinju Kuroshinju")
    answer = CellLoop()
    default_rule = AnswerRule("contents", symbols={"turn": "L", "straight": "I", "empty": "X"})

    pearls: Mapping[Cell, str] = layer(InCells(PEARLS))
    holes: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self, avoiding=self.holes)

        def arm(cell: Cell, step: Step) -> list[Lit]:
            near, far = around(cell, [step, (2 * step[0], 2 * step[1])])
            return [loop.segments.get(edge_between(near, end), FALSE) for end in (cell, far)]

        for cell, colour in model.kept(self.pearls, lambda _: "circle").items():
            model.require(loop.visits[cell])
            arms = [arm(cell, step) for step in SIDES]
            for (first, second), (opposite, beyond) in zip(arms, arms[2:] + arms[:2], strict=True):
                if colour == "W":
                    model.require(~first, opposite)
                    model.require(~first, ~second, ~beyond)
                else:
                    model.exactly_one([first, opposite])
                    model.require(~first, second)
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        def beside(cell: Cell) -> list[Cell]:
            return [other for other in around(cell) if edge_between(cell, other) in loop]

        def turns(cell: Cell) -> bool:
            before, after = beside(cell)
            return before.row != after.row and before.col != after.col

        if any(map(beside, self.holes)):
            yield "the loop enters a black cell"
        for cell, colour in self.pearls.items():
            if not beside(cell):
                yield "the loop misses a circle"
            elif turns(cell) != (colour == "B"):
                yield "the loop turns on a white circle, or not on a black one"
            elif any(map(turns, beside(cell))) != (colour == "W"):
                yield "the loop turns next to a black circle, or not next to a white one"

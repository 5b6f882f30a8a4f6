from collections.abc import Collection, Iterable, Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge, around, edge_between
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, PEARLS, CellLoop, InCells, Links, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopAvoids, LoopRules, LoopVisits
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import beside, turns


class WhitePearls(Rule[Loop, Links]):
    """The loop goes straight through a white circle, and turns in the cell before or after it, or both."""

    pearls: Collection[Cell]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for (first, second), (opposite, beyond) in _opposite_arms(model, loop, self.pearls):
            model.require(~first, opposite)
            model.require(~first, ~second, ~beyond)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell in (cell for cell in self.pearls if beside(loop, cell)):
            if turns(loop, cell):
                yield "the loop turns on a white circle"
            elif not any(turns(loop, other) for other in beside(loop, cell)):
                yield "the loop does not turn next to a white circle"


class BlackPearls(Rule[Loop, Links]):
    """The loop turns on a black circle, and goes straight through the cells before and after it."""

    pearls: Collection[Cell]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for (first, second), (opposite, _) in _opposite_arms(model, loop, self.pearls):
            model.exactly_one([first, opposite])
            model.require(~first, second)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell in (cell for cell in self.pearls if beside(loop, cell)):
            if not turns(loop, cell):
                yield "the loop does not turn on a black circle"
            elif any(turns(loop, other) for other in beside(loop, cell)):
                yield "the loop turns next to a black circle"


def _opposite_arms(model: Model, loop: Loop, pearls: Iterable[Cell]) -> Iterator[tuple[list[Lit], list[Lit]]]:
    """For each way from each pearl, the next two links, and the two on the other side."""
    for cell in model.kept(dict.fromkeys(pearls, "circle")):
        ways = (around(cell, [step, (2 * step[0], 2 * step[1])]) for step in SIDES)
        arms = [[loop.segments.get(edge_between(near, end), FALSE) for end in (cell, far)] for near, far in ways]
        yield from zip(arms, arms[2:] + arms[:2], strict=True)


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

    def rules(self) -> LoopRules:
        white, black = ([cell for cell, colour in self.pearls.items() if colour == each] for each in "WB")
        return (
            DrawLoop(),
            LoopAvoids(self.holes),
            GivenLines(self.given_lines),
            LoopVisits(dict.fromkeys(self.pearls, "circle")),
            WhitePearls(white),
            BlackPearls(black),
        )

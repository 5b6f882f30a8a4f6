from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, CellsWith, Links, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.links import exits, keep_marks
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.tracing import followed, line_faults, turns


@dataclass(frozen=True, kw_only=True)
class EverySecondTurn(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell. It turns in every cell with a
    circle, and makes exactly one more turn between one circle and the next: every second turn is on a circle."""

    genre = "every-second-turn"
    names = ("Every Second Turn", "Every Second Breakpoint", "Every Second Breakpoints", "Alternate Corners")
    answer = CellLoop()

    circles: frozenset[Cell] = layer(CellsWith("O", (Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE, Sign.GREY_CIRCLE)))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self, avoiding=self.holes)
        keep_marks(model, loop.segments, self.given_lines)
        # Each straight segment has a circle at just one end. These say that it is the upper or left end, or the other.
        backward = model.flags(loop.segments)
        forward = model.flags(loop.segments)
        for edge, segment in loop.segments.items():
            model.exactly_one([~segment, backward[edge], forward[edge]])
        for cell in sorted(set(self.board()) - self.holes):
            model.require(loop.visits[cell])
            north, east, south, west = exits(loop.segments, cell)
            back, forth = exits(backward, cell), exits(forward, cell)
            towards, away = [forth[0], back[1], back[2], forth[3]], [back[0], forth[1], forth[2], back[3]]
            if cell not in self.circles:
                for side, lit in enumerate(towards):
                    model.require(~lit, away[side - 2])
                model.at_most_one([away[0], away[2]])
                model.at_most_one([away[1], away[3]])
            elif model.keeps("the circle", cell):
                model.require_all((~lit for lit in away), TRUE)
                model.exactly_one([north, south])
                model.exactly_one([east, west])
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        yield from line_faults(loop, self.given_lines, self.holes)
        cut = min(loop)
        cells = followed(loop - {cut}, cut[0])
        if not self.holes.union(cells).issuperset(self.board()):
            yield "the loop misses a white cell"
        corners = [cell for cell in cells if turns(loop, cell)]
        if self.circles not in (set(corners[::2]), set(corners[1::2])):
            yield "the circles are not on every second turn"

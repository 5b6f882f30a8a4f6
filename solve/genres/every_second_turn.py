from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, CellsWith, Links, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopFills, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import exits
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import followed, turns


class TurnsAlternate(Rule[Loop, Links]):
    """The loop turns in every cell with a circle, and exactly once more between one circle and the next."""

    circles: Region

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        # Each straight segment has a circle at just one end. These say that it is the upper or left end, or the other.
        backward = model.flags(loop.segments)
        forward = model.flags(loop.segments)
        for edge, segment in loop.segments.items():
            model.exactly_one([~segment, backward[edge], forward[edge]])
        for cell in board.board():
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

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        cut = min(loop)
        corners = [cell for cell in followed(loop - {cut}, cut[0]) if turns(loop, cell)]
        if self.circles not in (set(corners[::2]), set(corners[1::2])):
            yield "the circles are not on every second turn"


class EverySecondTurn(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell. It turns in every cell with a
    circle, and makes exactly one more turn between one circle and the next: every second turn is on a circle."""

    genre = "every-second-turn"
    names = ("Every Second Turn", "Every Second Breakpoint", "Every Second Breakpoints", "Alternate Corners")
    answer = CellLoop()

    circles: frozenset[Cell] = layer(CellsWith("O", (Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE, Sign.GREY_CIRCLE)))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        return (DrawLoop(), LoopFills(self.holes), GivenLines(self.given_lines), TurnsAlternate(self.circles))

from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, InCells, Links, Number, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopFills, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import turning
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import turns


class TurnCounts(Rule[Loop, Links]):
    """A number counts the cells of its outlined region in which the loop turns."""

    region_at: Mapping[Cell, Region]
    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        corners = {cell: turning(model, loop.segments, cell) for cell in board.board()}
        for clue, count in board.numbers(model, self.clues):
            model.count((corners[cell] for cell in sorted(self.region_at[clue])), count)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        corners = {cell for link in loop for cell in link if turns(loop, cell)}
        if not board.door.all_met(self.clues, lambda clue: len(corners & self.region_at[clue])):
            yield "a region has the wrong number of turns"


class Detour(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell. A number counts the cells of its
    outlined region in which the loop turns."""

    genre = "detour"
    names = ("Detour",)
    puzzlink = (Site("detour", question_mark="?"),)
    answer = CellLoop()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0, in_corner=True)))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> LoopRules:
        region_at = {cell: region for region in self.regions for cell in region}
        return (DrawLoop(), LoopFills(self.holes), GivenLines(self.given_lines), TurnCounts(region_at, self.clues))

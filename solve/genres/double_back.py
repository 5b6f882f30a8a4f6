from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, groups
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, Links, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopFills, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import ways_out
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import visits_to


class EachRegionTwice(Rule[Loop, Links]):
    """The loop enters and leaves each outlined region exactly twice."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for region in self.regions:
            if model.keeps("the region", min(region)):
                ways = ways_out(board, region)
                model.count((loop.moves[cell, other] for cell, other in ways), 2)
                model.count((loop.moves[other, cell] for cell, other in ways), 2)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        if any(len(visits_to(loop, region)) != 2 for region in self.regions):
            yield "a region is not visited exactly twice"


class DoubleBack(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell, and through no black one. It enters
    and leaves each outlined region exactly twice."""

    genre = "double-back"
    names = ("Double Back",)
    puzzlink = (Site("doubleback", holds="regions holes"),)
    answer = CellLoop()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        # A black cell is in no region, and parts regions as a border does.
        regions = [piece for region in self.regions for piece in groups(region - self.holes)]
        return (DrawLoop(), LoopFills(self.holes), GivenLines(self.given_lines), EachRegionTwice(regions))

from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, edge_between
from puzzlelens.solve.layers import GIVEN_LINES, CellLoop, InCells, Links, Number, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import OnLoop
from puzzlelens.solve.rules.counts import RegionCounts
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import ways_out
from puzzlelens.solve.vocabulary.loop import Loop


class EachRegionOnce(Rule[Loop, Links]):
    """The loop enters and leaves each outlined region exactly once."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for region in self.regions:
            if (ways := ways_out(board, region)) and model.keeps("the region", min(region)):
                model.exactly_one(loop.moves[cell, other] for cell, other in ways)
                model.exactly_one(loop.moves[other, cell] for cell, other in ways)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for ways in (ways_out(board, region) for region in self.regions):
            if ways and sum(edge_between(*way) in loop for way in ways) != 2:
                yield "a region is not visited exactly once"


class NoGapAcrossBorders(Rule[Loop, Links]):
    """Of two cells that share an edge across a border between regions, the loop visits at least one."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for region in self.regions:
            if (ways := ways_out(board, region)) and model.keeps("the region", min(region)):
                for cell, other in ways:
                    model.require(loop.visits[cell], loop.visits[other])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        visited = {cell for link in loop for cell in link}
        if any(visited.isdisjoint(way) for region in self.regions for way in ways_out(board, region)):
            yield "unvisited cells touch across a border"


class CountryRoad(GridPuzzle):
    """Draw a single closed loop through the centres of cells that enters and leaves each outlined region exactly once.
    A number counts the cells of its region that the loop visits. Of two cells that share an edge across a border
    between regions, the loop visits at least one."""

    genre = "country-road"
    names = ("Country Road",)
    puzzlink = (Site("country", question_mark="?"),)
    answer = CellLoop()

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(in_corner=True)))
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> LoopRules:
        return (
            DrawLoop(),
            GivenLines(self.given_lines),
            EachRegionOnce(self.regions),
            NoGapAcrossBorders(self.regions),
            RegionCounts(OnLoop("cells of the loop"), self.regions, self.clues),
        )

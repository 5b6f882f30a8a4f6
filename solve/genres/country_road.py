from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import GIVEN_LINES, CellLoop, InCells, Links, Number, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.tracing import line_faults


@dataclass(frozen=True, kw_only=True)
class CountryRoad(GridPuzzle):
    """Draw a single closed loop through the centres of cells that enters and leaves each outlined region exactly once.
    A number counts the cells of its region that the loop visits. Of two cells that share an edge across a border
    between regions, the loop visits at least one."""

    genre = "country-road"
    names = ("Country Road",)
    puzzlink = (Site("country"),)
    answer = CellLoop()

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(in_corner=True)))
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self)
        keep_marks(model, loop.segments, self.given_lines)
        clues = model.kept(self.clues)
        for region in self.regions:
            cells = sorted(region)
            ways_out = [(cell, other) for cell in cells for other in self.neighbours(cell) if other not in region]
            if ways_out and model.keeps("the region", cells[0]):
                model.exactly_one(loop.moves[cell, other] for cell, other in ways_out)
                model.exactly_one(loop.moves[other, cell] for cell, other in ways_out)
                for cell, other in ways_out:
                    model.require(loop.visits[cell], loop.visits[other])
            for cell in region.intersection(clues):
                model.count((loop.visits[each] for each in cells), clues[cell])
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        yield from line_faults(loop, self.given_lines)
        visited = {cell for link in loop for cell in link}
        region_of = {cell: region for region in self.regions for cell in region}
        borders = [(one, other) for one, other in self.edges() if other not in region_of[one]]
        crossings = Counter(region_of[cell] for edge in loop.intersection(borders) for cell in edge)
        if borders and any(crossings[region] != 2 for region in self.regions):
            yield "a region is not visited exactly once"
        if any(visited.isdisjoint(edge) for edge in borders):
            yield "unvisited cells touch across a border"
        if any(len(region_of[cell] & visited) != count for cell, count in self.clues.items()):
            yield "a region has the wrong number of visited cells"

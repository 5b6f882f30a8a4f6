from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, InCells, Links, Number, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopFills, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import ways_out
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import visits_to


class LongestVisits(Rule[Loop, Links]):
    """A number is the most cells that the loop passes through in one visit to its outlined region."""

    region_at: Mapping[Cell, Region]
    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for clue, number in model.kept(self.clues).items():
            region = self.region_at[clue]
            depths = _depths(model, board, loop, region, min(max(board.door.meanings(number), default=0), len(region)))
            leaves = model.both_any(TRUE, [loop.moves[way] for way in ways_out(board, region)])
            for _, length in board.door.each(model, {clue: number}):
                model.require(~leaves, *(depth.get(length, FALSE) for depth in depths))
                model.require_all((~depth.get(length + 1, FALSE) for depth in depths), when=leaves)
                # A loop that never leaves the region makes one visit, or none.
                model.count((depth[1] for depth in depths), length, when=~leaves)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        if not board.door.all_met(self.clues, lambda at: max(map(len, visits_to(loop, self.region_at[at])), default=0)):
            yield "a region's longest visit has the wrong length"


def _depths(model: Model, board: Setting, loop: Loop, region: Region, longest: int) -> list[dict[int, Lit]]:
    """For each cell and each length up to one more than the longest, whether its visit is at least so long by then."""
    depths = {cell: {1: loop.visits[cell]} | model.flags(range(2, longest + 2)) for cell in sorted(region)}
    for cell, depth in depths.items():
        comes_from = {other: loop.moves[other, cell] for other in board.neighbours(cell) if other in region}
        for length in range(1, longest + 1):
            longer = depth[length + 1]
            model.require(~longer, depth[length])
            model.require(~longer, *comes_from.values())
            for other, move in comes_from.items():
                model.require(~move, ~longer, depths[other][length])
                model.require(~move, longer, ~depths[other][length])
    return list(depths.values())


class MaxiLoop(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell. A number is the length, in cells,
    of the loop's longest visit to its outlined region: one visit at least is so long, and none is longer."""

    genre = "maxi-loop"
    names = ("Maxi Loop",)
    puzzlink = (Site("maxi", question_mark="?"),)
    answer = CellLoop()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(in_corner=True)))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> LoopRules:
        region_at = {cell: region for region in self.regions for cell in region}
        return (DrawLoop(), LoopFills(self.holes), GivenLines(self.given_lines), LongestVisits(region_at, self.clues))

from collections.abc import Iterator, Mapping
from math import isqrt

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, all_cells
from puzzlelens.solve.layers import Division, InCells, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, NoFourMeet, Pieces
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.links import Joins, arm
from puzzlelens.solve.vocabulary.placement import BYTES_A_CELL, placements, tiled


class DivideIntoSquares(Goal[Joins, Pieces]):
    """Divide the grid into squares along the grid lines."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        placed: dict[Lit, list[Cell]] = {}
        for side in range(1, min(board.rows, board.cols) + 1):
            room = {cell for cell in board.board() if side in allowed.get(cell, (side,))}
            placed |= placements(model, [all_cells(side, side)], room)[0]
            model.check_time(sum(map(len, placed.values())) * BYTES_A_CELL)
        return tiled(model, board, board.board(), placed)

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            height, width = (len(set(axis)) for axis in zip(*region, strict=True))
            if height != width or height * width != len(region):
                yield "a region is no square"


class SideLengths(Rule[Joins, Pieces]):
    """A number is the length of a side of the square that holds it."""

    clues: Mapping[Cell, int]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return {cell: board.door.meanings(side) for cell, side in model.kept(self.clues).items()}

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        for cell, side in board.numbers(model, self.clues):
            model.count((lit for step in SIDES[::2] for lit in arm(model, links, cell, step, side)), side - 1)

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        sides = {cell: isqrt(len(region)) for region in regions for cell in region}
        if not board.door.all_met(self.clues, sides.__getitem__):
            yield "a square has the wrong size"


class SquareJam(GridPuzzle):
    """Divide the grid into squares along the grid lines, so that four of them never meet at one point. A number is the
    length of a side of the square that holds it. A square may hold several numbers, or none."""

    genre = "square-jam"
    names = ("Square Jam",)
    puzzlink = (Site("squarejam", question_mark="?"),)
    needs_heading = True
    answer = Division()

    clues: Mapping[Cell, int] = layer(InCells(Number()))

    def rules(self) -> DivisionRules:
        return (DivideIntoSquares(), SideLengths(self.clues), NoFourMeet())

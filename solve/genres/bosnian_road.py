from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around, groups, is_connected
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import NeighbourCounts
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting
from puzzlelens.solve.rules.shading import KeptOff, ShadingRules
from puzzlelens.solve.vocabulary.loop import cell_loop


class ShadeRing(Goal[Flags, Region]):
    """Shade one closed loop of cells that is one cell wide, and does not touch itself, even diagonally."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Flags:
        loop = cell_loop(model, board)
        for one, other in board.edges():
            model.require(~loop.visits[one], ~loop.visits[other], loop.segments[one, other])
        for square in board.squares():
            nw, ne, sw, se = (loop.visits[cell] for cell in square)
            model.require(~nw, ~se, ne, sw)
            model.require(~ne, ~sw, nw, se)
        return loop.visits

    def faults(self, board: Setting, ring: Region) -> Iterator[str]:
        if {len(ring.intersection(around(cell))) for cell in ring} != {2} or not is_connected(ring):
            yield "the shaded cells are not one loop"
        elif any(len(list(groups(ring.intersection(square)))) > 1 for square in board.squares()):
            yield "the loop touches itself"


class BosnianRoad(GridPuzzle):
    """Shade a road: one closed loop of cells, one cell wide, that does not touch itself, even diagonally. It avoids the
    numbers and the black cells. A number counts the road's cells among the eight around it."""

    genre = "bosnian-road"
    names = ("Bosnian Road", "Bosnian Loop")
    puzzlink = (Site("bosnianroad", question_mark="#", gap="a"),)
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    holes: frozenset[Cell] = layer(BLOCKED)
    clues: Mapping[Cell, int] = layer(InCells(Number(0, len(RING), on=(Sign.BLACK_CELL, Sign.GREY_CELL))))

    def rules(self) -> ShadingRules:
        return (ShadeRing(), KeptOff(SHADED, self.clued), NeighbourCounts(SHADED, self.clues, RING))

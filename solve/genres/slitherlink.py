from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around
from puzzlelens.solve.layers import EdgeLoop, InCells, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.loop import one_loop


@dataclass(frozen=True, kw_only=True)
class Slitherlink(GridPuzzle):
    """Draw a single closed loop along the grid lines, from dot to dot, that never touches or crosses itself. A number
    counts the sides of its cell that the loop uses."""

    genre = "slitherlink"
    names = ("Slitherlink", "Fences")
    puzzlink = (Site("slither slitherlink", question_mark="."),)
    answer = EdgeLoop()

    clues: Mapping[Cell, int] = layer(InCells(Number(0, 4)))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        inside = model.flags(self.board())
        segments = one_loop(model, inside, self.rows, self.cols).segments
        for cell, count in model.kept(self.clues).items():
            right, below, opposite = around(cell, [(0, 1), (1, 0), (1, 1)])
            sides = (cell, right), (cell, below), (right, opposite), (below, opposite)
            model.count((segments[side] for side in sides), count)
        return inside

    def faults(self, inside: Region) -> Iterator[str]:
        for cell, count in self.clues.items():
            if sum((other in inside) != (cell in inside) for other in around(cell)) != count:
                yield "a clue has the wrong number of sides"

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, edge_between
from puzzlelens.solve.layers import (
    GIVEN_LINES,
    Badge,
    Badged,
    CellLoop,
    InCells,
    Links,
    Pointed,
    Pointer,
    Sign,
    Symbols,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.tracing import beside, line_faults

CLUE = Badged(Symbols({"W": (Sign.FRAMED_CELL,), "B": (Sign.BLACK_CELL,), "G": (Sign.GREY_CELL,)}), Pointer())


@dataclass(frozen=True, kw_only=True)
class CastleWall(GridPuzzle):
    """Draw a single closed loop through the centres of some empty cells. Outlined white cells lie inside the loop,
    black cells outside it, and grey cells on either side. A number with an arrow is the total length of the loop's
    segments in that direction, along its row or column."""

    genre = "castle-wall"
    names = ("Castle Wall", "Castle Walls")
    puzzlink = (Site("castle"),)
    answer = CellLoop()

    clues: Mapping[Cell, Badge[Pointed]] = layer(InCells(CLUE))
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self, avoiding=self.clues)
        keep_marks(model, loop.segments, self.given_lines)
        for cell, (colour, arrow) in model.kept(self.clues, CLUE.spell).items():
            # The loop avoids the cell, so the cell is on the same side as its lower right corner.
            inside = loop.inside.get(cell, FALSE)
            model.require({"W": inside, "B": ~inside, "G": TRUE}[colour])
            if arrow:
                pairs = pairwise(self.ray(cell, arrow.direction.value))
                model.count((loop.segments[edge_between(*pair)] for pair in pairs), arrow.number)
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        yield from line_faults(loop, self.given_lines)
        for cell, (colour, arrow) in self.clues.items():
            crossings = sum((at, Cell(at.row + 1, at.col)) in loop for at in self.ray(cell, Direction.W.value))
            if beside(loop, cell):
                yield "the loop enters a clue"
            elif colour == ("B" if crossings % 2 else "W"):
                yield "a clue is on the wrong side of the loop"
            if arrow:
                ahead = set(self.ray(cell, arrow.direction.value))
                if sum(map(ahead.issuperset, loop)) != arrow.number:
                    yield "an arrow has the wrong length"

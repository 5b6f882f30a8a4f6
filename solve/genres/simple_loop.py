from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, GIVEN_LINES, CellLoop, Links, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.tracing import beside, line_faults


@dataclass(frozen=True, kw_only=True)
class SimpleLoop(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell, horizontally and vertically, and
    never touches or crosses itself. It enters no black cell. Some parts of the loop may be given."""

    genre = "simple-loop"
    names = ("Simple Loop", "Loopfinder", "Fragmented Loop", "Pure Loop", "Rundreise", "Full Loop")
    puzzlink = (Site("simpleloop", holds="holes"),)
    answer = CellLoop()

    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self)
        keep_marks(model, loop.segments, self.given_lines)
        keep_marks(model, loop.segments, self.given_borders)
        black = model.kept(dict.fromkeys(self.holes, "black cell"))
        white = [cell for cell in self.board() if cell not in self.holes]
        model.require_all([*(loop.visits[cell] for cell in white), *(~loop.visits[cell] for cell in black)], TRUE)
        # On a chessboard a loop has as many dark cells as light ones, which search would take for ever to learn.
        if len(black) == len(self.holes) and 2 * sum(sum(cell) % 2 for cell in white) != len(white):
            model.require()
        return loop.segments

    def faults(self, loop: Links) -> Iterator[str]:
        yield from line_faults(loop, self.given_lines, self.holes)
        if loop & self.given_borders.keys():
            yield "the loop crosses a wall"
        if not all(beside(loop, cell) for cell in self.board() if cell not in self.holes):
            yield "the loop misses a white cell"

from collections.abc import Iterator, Mapping
from itertools import pairwise

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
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
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopAvoids, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import beside

CLUE = Badged(Symbols({"W": (Sign.FRAMED_CELL,), "B": (Sign.BLACK_CELL,), "G": (Sign.GREY_CELL,)}), Pointer())


class InsideOrOutside(Rule[Loop, Links]):
    """White clues are inside the loop, and black ones are outside. A grey one may be either."""

    clues: Mapping[Cell, Badge[Pointed]]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell, (colour, _) in model.kept(self.clues, CLUE.spell).items():
            # The loop avoids the cell, so the cell is on the same side as its lower right corner.
            inside = loop.inside.get(cell, FALSE)
            model.require({"W": inside, "B": ~inside, "G": TRUE}[colour])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell, (colour, _) in self.clues.items():
            crossings = sum((at, Cell(at.row + 1, at.col)) in loop for at in board.ray(cell, Direction.W.value))
            if not beside(loop, cell) and colour == ("B" if crossings % 2 else "W"):
                yield "a clue is on the wrong side of the loop"


class LengthsAhead(Rule[Loop, Links]):
    """A number with an arrow is the total length of the loop's segments in that direction, along its row or column."""

    clues: Mapping[Cell, Badge[Pointed]]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        kept = model.kept(self.clues, CLUE.spell)
        arrows = {(cell, arrow.direction): arrow.number for cell, (_, arrow) in kept.items() if arrow}
        for (cell, way), length in board.door.each(model, arrows):
            model.count((loop.segments[edge_between(*pair)] for pair in pairwise(board.ray(cell, way.value))), length)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell, (_, arrow) in self.clues.items():
            ahead = set(board.ray(cell, arrow.direction.value)) if arrow else set()
            if arrow and not board.door.accepts(arrow.number, sum(map(ahead.issuperset, loop)).__eq__):
                yield "an arrow has the wrong length"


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

    def rules(self) -> LoopRules:
        return (
            DrawLoop(),
            LoopAvoids(self.clues, "clue"),
            GivenLines(self.given_lines),
            InsideOrOutside(self.clues),
            LengthsAhead(self.clues),
        )

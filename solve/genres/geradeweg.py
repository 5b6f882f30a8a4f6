from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, InCells, Links, Number, OrUnknown, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.door import is_known, spelt
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopAvoids, LoopRules, LoopVisits
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import AXES, arm, turning
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import straight_length


class SegmentLengths(Rule[Loop, Links]):
    """A number is the length of every straight segment that passes through its cell or ends there."""

    clues: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        kept = model.kept(self.clues, spelt)
        for cell, length in board.door.each(model, kept):
            for one, other in _arms(model, loop, cell, length + 1):
                for first in one[:1] + other[:1]:
                    model.count(one + other, length, when=first)
        for cell in (cell for cell, length in kept.items() if not is_known(length)):  # A `?` still has one value.
            down, across = (one + other for one, other in _arms(model, loop, cell, board.rows + board.cols))
            difference = [*((lit, 1) for lit in down), *((lit, -1) for lit in across)]
            model.total(difference, 0, when=turning(model, loop.segments, cell))

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell, clue in self.clues.items():
            lengths = {sum(straight_length(loop, cell, way.value) for way in axis) for axis in AXES} - {0}
            if len(lengths) > 1 or (lengths and not board.door.accepts(clue, lengths.__contains__)):
                yield "a segment has the wrong length"


def _arms(model: Model, loop: Loop, cell: Cell, longest: int) -> list[list[list[Lit]]]:
    """The two upright ones, and the two level ones."""
    return [[arm(model, loop.segments, cell, way.value, longest) for way in axis] for axis in AXES]


class Geradeweg(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every number or circle. A number is
    the length, from turn to turn, of every straight segment that passes through its cell or ends there. So where the
    loop turns on a clue, the two segments are equally long."""

    genre = "geradeweg"
    names = ("Geradeweg", "Straight Loop")
    puzzlink = (Site("geradeweg"),)
    answer = CellLoop()
    needs_heading = True

    clues: Mapping[Cell, int | None] = layer(InCells(OrUnknown(Number(on=(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE)))))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        return (
            DrawLoop(),
            LoopAvoids(self.holes),
            GivenLines(self.given_lines),
            LoopVisits({cell: spelt(clue) for cell, clue in self.clues.items()}),
            SegmentLengths(self.clues),
        )

from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, Badge, CellLoop, InCells, Links, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.loops import (
    NUMBERED_PEARL,
    ArmSums,
    DrawLoop,
    GivenLines,
    LoopAvoids,
    LoopRules,
    LoopVisits,
)
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import turning
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import beside, turns


class StraightOrTurning(Rule[Loop, Links]):
    """The loop goes straight through a white circle, and turns on a black one."""

    circles: Mapping[Cell, Badge[int]]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell, (colour, _) in model.kept(self.circles, NUMBERED_PEARL.spell).items():
            is_corner = turning(model, loop.segments, cell)
            model.require(~loop.visits[cell], is_corner if colour == "B" else ~is_corner)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell, (colour, _) in self.circles.items():
            if beside(loop, cell) and turns(loop, cell) != (colour == "B"):
                yield (
                    "the loop turns on a white circle" if colour == "W" else "the loop does not turn on a black circle"
                )


class Shingoki(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every circle. It goes straight through
    a white circle, and turns on a black one. A number in a circle is the sum of the lengths of the two straight
    segments that come out of it."""

    genre = "shingoki"
    names = ("Shingoki", "Semaphores")
    answer = CellLoop()
    needs_heading = True

    circles: Mapping[Cell, Badge[int]] = layer(InCells(NUMBERED_PEARL))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        return (
            DrawLoop(),
            LoopAvoids(self.holes),
            GivenLines(self.given_lines),
            LoopVisits({cell: NUMBERED_PEARL.spell(circle) for cell, circle in self.circles.items()}),
            StraightOrTurning(self.circles),
            ArmSums(self.circles),
        )

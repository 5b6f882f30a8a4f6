from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise, zip_longest

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, Badge, CellLoop, InCells, Links, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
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
from puzzlelens.solve.vocabulary.links import arm
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import arm_lengths


class BalancedArms(Rule[Loop, Links]):
    """The two straight segments that come out of a white circle have equal lengths, and those of a black one do not."""

    circles: Mapping[Cell, Badge[int]]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell, (colour, total) in model.kept(self.circles, NUMBERED_PEARL.spell).items():
            longest = max(board.door.meanings(total)) if total and board.has(ArmSums) else board.rows + board.cols
            for one, other in combinations([arm(model, loop.segments, cell, step, longest) for step in SIDES], 2):
                by_length = list(zip_longest([*one, FALSE], [*other, FALSE], fillvalue=FALSE))
                for (first, second), (first_on, second_on) in pairwise(by_length):
                    if colour == "W":
                        model.require(~first, ~second, first_on, ~second_on)
                        model.require(~first, ~second, ~first_on, second_on)
                    else:
                        model.require(~first, ~second, first_on, second_on)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell, (colour, _) in self.circles.items():
            if (lengths := arm_lengths(loop, cell)) and (lengths[0] == lengths[1]) != (colour == "W"):
                yield "a white circle is not balanced, or a black one is"


class BalanceLoop(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every circle. The two straight line
    segments that come out of a white circle have equal lengths, and those of a black circle have different lengths. A
    number in a circle is the sum of the two lengths."""

    genre = "balance-loop"
    names = ("Balance Loop", "Balanced Loop")
    puzzlink = (Site("balance"),)
    answer = CellLoop()

    circles: Mapping[Cell, Badge[int]] = layer(InCells(NUMBERED_PEARL))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        names = {cell: NUMBERED_PEARL.spell(circle) for cell, circle in self.circles.items()}
        return (
            DrawLoop(),
            LoopAvoids(self.holes),
            GivenLines(self.given_lines),
            LoopVisits(names),
            BalancedArms(self.circles),
            ArmSums(self.circles),
        )

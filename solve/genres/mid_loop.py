from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, around
from puzzlelens.solve.layers import BLOCKED, CellLoop, CellsWith, EdgeSign, Links, OnEdges, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, LoopAvoids, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import AXES, arm, mark_name
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.tracing import straight_length

Dot = tuple[Cell, Cell]
"""The cells on its two sides, or its own cell twice."""


class DotsHalveSegments(Rule[Loop, Links]):
    """The loop passes through every dot, which is the middle of the straight segment that it lies on."""

    dots: Sequence[Dot]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for first, last in self.dots:
            if not model.keeps("the dot" if first == last else mark_name((first, last), "dot"), first):
                continue
            model.require(loop.visits[first] if first == last else loop.segments[first, last])
            for back, forth in AXES:
                if last in (first, *around(first, [forth.value])):
                    ends = (first, back), (last, forth)
                    arms = (arm(model, loop.segments, cell, way.value, board.rows + board.cols) for cell, way in ends)
                    for one, other in zip_longest(*arms, fillvalue=FALSE):
                        model.exactly_one([one, ~other])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        middles = set()
        for cell in board.board():
            for back, forth in AXES:
                if (length := straight_length(loop, cell, forth.value)) and not straight_length(loop, cell, back.value):
                    segment = [cell, *board.ray(cell, forth.value)]
                    middles.add((segment[length // 2], segment[(length + 1) // 2]))
        if not middles.issuperset(self.dots):
            yield "a dot is not the middle of a segment"


class MidLoop(GridPuzzle):
    """Draw a single closed loop through the centres of cells that passes through every dot, in a cell or between two.
    Each dot is the middle of the straight segment that it lies on. A segment need not have a dot."""

    genre = "mid-loop"
    names = ("Mid-Loop",)
    puzzlink = (Site("midloop", holds="on_edges"),)
    answer = CellLoop()
    needs_heading = True

    in_cells: frozenset[Cell] = layer(CellsWith("O", (Sign.BLACK_CIRCLE, Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE)))
    on_edges: Mapping[Edge, str] = layer(OnEdges({"O": (EdgeSign.BLACK_DOT, EdgeSign.WHITE_DOT)}))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> LoopRules:
        dots = sorted([*((cell, cell) for cell in self.in_cells), *self.on_edges])
        return (DrawLoop(), LoopAvoids(self.holes), DotsHalveSegments(dots))

"""Loops and paths through the centres of cells."""

from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import Links
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.links import Joins, keep_marks
from puzzlelens.solve.vocabulary.loop import Loop, cell_loop
from puzzlelens.solve.vocabulary.tracing import beside

LoopRules = RuleList[Loop, Links]
LineRules = RuleList[Joins, Links]


class DrawLoop(Goal[Loop, Links]):
    """Draw a single closed loop through the centres of cells, which never touches or crosses itself."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Loop:
        return cell_loop(model, board)

    def for_answer(self, board: Board, loop: Loop) -> Mapping[Edge, Lit]:
        return loop.segments


class LoopAvoids(Rule[Loop, Links]):
    """The loop enters no {what}."""

    places: Collection[Cell]
    what: str = "black cell"

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell in sorted(self.places):
            model.require(~loop.visits[cell])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        if any(beside(loop, cell) for cell in self.places):
            yield f"the loop enters a {self.what}"


class LoopVisits(Rule[Loop, Links]):
    """The loop passes through every circle."""

    circles: Mapping[Cell, str]
    """The name of each as a clue."""

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell in model.kept(self.circles):
            model.require(loop.visits[cell])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        if not all(beside(loop, cell) for cell in self.circles):
            yield "the loop misses a circle"


class LoopFills(Rule[Loop, Links]):
    """The loop passes through every white cell, and through no black one."""

    holes: Collection[Cell]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        black = model.kept(dict.fromkeys(self.holes, "black cell"))
        white = [cell for cell in board.board() if cell not in self.holes]
        model.require_all([*(loop.visits[cell] for cell in white), *(~loop.visits[cell] for cell in black)], TRUE)
        # On a chessboard a loop has as many dark cells as light ones, which search would take for ever to learn.
        if len(black) == len(self.holes) and 2 * sum(sum(cell) % 2 for cell in white) != len(white):
            model.require()

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        if any(beside(loop, cell) for cell in self.holes):
            yield "the loop enters a black cell"
        if not all(beside(loop, cell) for cell in board.board() if cell not in self.holes):
            yield "the loop misses a white cell"


class GivenLines(Rule[Loop, Links]):
    """The loop runs along every given line, and crosses no given wall."""

    marks: Mapping[Edge, str]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        keep_marks(model, loop.segments, self.marks)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for edge, mark in self.marks.items():
            if (edge in loop) != (mark == "line"):
                yield "a given line is left out" if mark == "line" else "the loop crosses a wall"


class AllCellsUsed(Clause[Joins, Links]):
    """Every cell is used by a line."""

    holes: Collection[Cell]

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if not all(beside(links, cell) for cell in board.board() if cell not in self.holes):
            yield "a cell is unused"

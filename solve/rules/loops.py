"""Loops and paths, through the centres of cells or along their sides."""

from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge, Region
from puzzlelens.solve.layers import PEARLS, Badge, Badged, Links, Number
from puzzlelens.solve.rules.cells import Flags
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.links import Joins, arm, keep_marks
from puzzlelens.solve.vocabulary.loop import Loop, cell_loop, one_loop
from puzzlelens.solve.vocabulary.tracing import arm_lengths, beside

LoopRules = RuleList[Loop, Links]
LineRules = RuleList[Joins, Links]

NUMBERED_PEARL = Badged(PEARLS, Number())


class DrawLoop(Goal[Loop, Links]):
    """Draw a single closed loop through the centres of cells, which never touches or crosses itself."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Loop:
        return cell_loop(model, board)

    def for_answer(self, board: Board, loop: Loop) -> Mapping[Edge, Lit]:
        return loop.segments


class DrawOutline(Goal[Loop, Region]):
    """Draw a single closed loop along the grid lines, which never touches or crosses itself."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Loop:
        return one_loop(model, model.flags(board.board()), board.rows, board.cols)

    def for_answer(self, board: Board, loop: Loop) -> Flags:
        return loop.inside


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
    """Each circle's name as a clue, by its cell."""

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


class ArmSums(Rule[Loop, Links]):
    """A number in a circle is the sum of the lengths of the two straight segments that come out of it."""

    circles: Mapping[Cell, Badge[int]]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        totals = {cell: total for cell, (_, total) in model.kept(self.circles, NUMBERED_PEARL.spell).items()}
        for cell, total in board.door.each(model, totals):
            steps = [lit for step in SIDES for lit in arm(model, loop.segments, cell, step, total + 1)]
            model.count(steps, total, when=loop.visits[cell])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        for cell, (_, total) in self.circles.items():
            if (lengths := arm_lengths(loop, cell)) and not board.door.accepts(total, sum(lengths).__eq__):
                yield "a circle's segments have the wrong sum"


class AllCellsUsed(Clause[Joins, Links]):
    """Every cell is used by a line."""

    holes: Collection[Cell]

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if not all(beside(links, cell) for cell in board.board() if cell not in self.holes):
            yield "a cell is unused"

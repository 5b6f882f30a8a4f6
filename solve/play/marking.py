"""Where a player can write on the screen, what they can write there, and which of their marks are right."""

from collections.abc import Mapping

from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.explain.facts import BORDER, JOINED, LINE, Choices, Fact, Place, true_options
from puzzlelens.solve.explain.recording import Recording
from puzzlelens.solve.explain.units import Parts
from puzzlelens.solve.grid.geometry import Cell, Grid, tokens_of
from puzzlelens.solve.layers import Bridges, CellAnswer, Drawn, EdgeLoop, Entries, TwoStates
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.puzzle import Puzzle

Marks = Mapping[Place, str]
"""A player's work, with the places and options of a walk-through's facts."""


def is_written_in_cells(puzzle: Puzzle) -> bool:
    """Whether the solution is written in the cells. If not, it is drawn between them: as lines, borders or bridges."""
    return isinstance(puzzle.answer, CellAnswer) and not isinstance(puzzle.answer, EdgeLoop)


def is_written_in_text(puzzle: Puzzle) -> bool:
    return isinstance(puzzle.answer, Entries) and not isinstance(puzzle.answer, Drawn)


class Marking:
    def __init__(self, puzzle: Puzzle, solution: Grid, budget: Budget) -> None:
        self.puzzle, self._to_write = puzzle, cells_to_write(puzzle, solution)
        every = _choices(puzzle, budget)
        self.truth = true_options(puzzle, solution, every)
        if is_written_in_cells(puzzle):  # A walk-through knows a large area only as "more than 8".
            self.truth = {(cell,): token for cell, token in tokens_of(solution).items()}
        printed = self._printed(every)
        self.options = {place: tuple(options) for place, options in every.items() if place not in printed}
        """What may be written at each open place.

        It follows from the genre and the clues' places, so gives nothing away.
        """
        self.offered = {(len(place), option) for place, options in self.options.items() for option in options}
        """Each option, with the number of cells in its kind of place."""

    def _printed(self, every: Choices) -> set[Place]:
        """The cells that the page has filled in already."""
        puzzle, ring = self.puzzle, self.puzzle.answer.ring
        if not is_written_in_cells(puzzle):
            return set()
        looks = {Cell(row + ring, col + ring): look for (row, col), look in puzzle.looks.items()}
        cells = {place[0] for place, options in every.items() if len(options) == 1} | puzzle.blocked_cells
        if isinstance(puzzle.answer, TwoStates):
            cells |= {cell for cell, look in looks.items() if look.sign}
        givens = {cell for cell, look in looks.items() if look.text}
        if isinstance(puzzle.answer, Entries) and givens.isdisjoint(self._to_write):
            cells |= givens
        return {(cell,) for cell in cells - self._to_write}

    def is_right(self, fact: Fact) -> bool:
        due = self.truth[fact.place]
        return (fact.option.upper() in (due.upper(), self.puzzle.printed(due).upper())) == fact.holds

    def to_go(self, marks: Marks) -> list[Place]:
        """The places that still need a right mark. Helper dots and crosses are never needed."""
        left = [at for at in self.options if at not in marks or not self.is_right(Fact(at, marks[at]))]
        joins = {place for place, option in self.truth.items() if option == JOINED}
        is_all_joined = bool(joins) and joins.isdisjoint(left)  # That leaves no doubt of the borders.
        return [] if is_all_joined else list(filter(self._is_due, left))

    def _is_due(self, place: Place) -> bool:
        puzzle, option = self.puzzle, self.truth[place]
        if is_written_in_cells(puzzle):
            return place[0] in self._to_write
        if isinstance(puzzle.answer, Bridges):
            return option != "0"
        if isinstance(puzzle.answer, EdgeLoop):
            return option == LINE
        is_inner = all(puzzle.frame.holds(cell) and cell not in puzzle.blocked_cells for cell in place)
        return is_inner and option in (LINE, BORDER)


def _choices(puzzle: Puzzle, budget: Budget) -> Choices:
    """Every place and its options. The goal is also stated with its own clues, as it may lack some places without."""
    bare = Parts(puzzle, Recording(budget), frozenset())
    clues = frozenset(bare.goal_clues)
    return Parts(puzzle, Recording(budget), clues).choices | bare.choices if clues else bare.choices

"""Rules on what digits add up to, hide, or are to their neighbours."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Line
from puzzlelens.solve.rules.door import is_known
from puzzlelens.solve.rules.entries import DigitChoices, Digitised
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.vocabulary.latin import BLANK, differ, relate
from puzzlelens.solve.vocabulary.pairs import RELATIONS, earned_marks, kept_edges, mark_noun, unmarked
from puzzlelens.solve.vocabulary.skyline import at_least, skyline
from puzzlelens.solve.vocabulary.sums import different_sum, digits_in_sum, sum_between

_MEANINGS = {
    ">": "each inequality sign points from the greater digit to the smaller",
    "white": "a white dot or a bar joins digits that differ by 1",
    "black": "a black dot joins digits of which one is double the other",
    "X": "an X joins digits with the sum 10",
    "V": "a V joins digits with the sum 5",
}


class SumGroup(NamedTuple):
    description: str
    """Its name as a clue. Empty for a group that is only a part of the layout."""
    place: Cell | None
    cells: Sequence[Cell]
    total: int | None


class DistinctSums(Rule[DigitChoices, Digitised]):
    """The digits in each {noun} are all different, and add up to its clue."""

    noun: str
    groups: Sequence[SumGroup]
    digits: tuple[int, ...]
    stay_distinct: bool = False
    """Whether a group is a part of the layout, so that it holds no digit twice even without its clue."""

    def _totals(self, model: Model) -> dict[int, int | None]:
        named = ((index, group) for index, group in enumerate(self.groups) if group.description)
        kept = {index: group.total for index, group in named if model.keeps(group.description, group.place)}
        return (dict.fromkeys(range(len(self.groups))) if self.stay_distinct else {}) | kept

    def allowed(self, model: Model, board: Setting) -> Allowed:
        left: defaultdict[Cell, set[int]] = defaultdict(lambda: set(self.digits))
        for index, total in board.door.exact(self._totals(model)).items():
            for cell in (cells := self.groups[index].cells):
                left[cell] &= digits_in_sum(self.digits, len(cells), total)
        return dict(left)

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        totals, choices = self._totals(model), [[numbers[cell] for cell in group.cells] for group in self.groups]
        for index, total in board.door.each(model, totals):
            different_sum(model, choices[index], self.digits, total)
        for index in (index for index, total in totals.items() if not is_known(total)):
            differ(model, choices[index])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for group in self.groups:
            digits = [numbers[cell] for cell in group.cells]
            if len(set(digits)) < len(digits):
                yield f"a {self.noun} repeats a digit"
            if not board.door.accepts(group.total, sum(digits).__eq__):
                yield f"a {self.noun} has the wrong sum"


class SumsBetween(Rule[DigitChoices, Digitised]):
    """A clue outside the grid is the sum of the digits between {ends_noun} in its row or column, without those."""

    ends_noun: str
    ends: Collection[int]
    digits: Sequence[int]
    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        filling = [digit for digit in self.digits if digit not in self.ends]
        for line, total in board.numbers(model, self.clues):
            cells = [numbers[cell] for cell in board.along(line)]
            ends = [model.one_of(lit for digit, lit in cell.items() if digit in self.ends) for cell in cells]
            sum_between(model, cells, ends, filling, total)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for line, total in self.clues.items():
            digits = [numbers.get(cell, BLANK) for cell in board.along(line)]
            ends = [at for at, digit in enumerate(digits) if digit in self.ends]
            if len(ends) == 2 and not board.door.accepts(total, sum(digits[ends[0] + 1 : ends[1]]).__eq__):
                yield "a clue has the wrong sum"


class Skylines(Rule[DigitChoices, Digitised]):
    """Each digit is a building of that height. A clue outside the grid counts the buildings that are visible from
    there, where taller ones hide the smaller ones behind them."""

    heights: Sequence[int]
    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        clues, rising = model.kept(self.clues), sorted(self.heights)
        cells = dict.fromkeys(cell for line in clues for cell in board.along(line))
        reaches: dict[Cell, dict[int, Lit]] = {cell: at_least(model, numbers[cell], rising) for cell in cells}
        for line, count in board.door.each(model, clues):
            skyline(model, [(numbers[cell], reaches[cell]) for cell in board.along(line)], rising, count)

    def faults(self, board: Setting, buildings: Digitised) -> Iterator[str]:
        def seen(line: Line) -> int:
            return len(set(accumulate((buildings[cell] for cell in board.along(line) if cell in buildings), max)))

        if not board.door.all_met(self.clues, seen):
            yield "a clue sees the wrong number of buildings"


class EdgeMarks(Rule[DigitChoices, Digitised]):
    """{meanings}."""

    kinds: Collection[str]
    marks: Mapping[Edge, str]

    @property
    def meanings(self) -> str:
        return ", and ".join(_MEANINGS[kind] for kind in self.kinds if kind in _MEANINGS)

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for (one, other), mark in kept_edges(model, self.marks):
            relate(model, numbers[one], numbers[other], RELATIONS[mark])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for (one, other), mark in self.marks.items():
            if mark not in earned_marks(numbers[one], numbers[other]):
                yield f"a {mark_noun(mark)} has no reason"


class AllMarksGiven(Rule[DigitChoices, Digitised]):
    """All possible {nouns} are given: neighbours with none between them have no reason for one."""

    kinds: tuple[str, ...]
    marks: Mapping[Edge, str]

    @property
    def nouns(self) -> str:
        return " and ".join(f"{kind} {mark_noun(kind)}s" for kind in self.kinds)

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        bare = {edge: "missing" for edge in board.edges() if edge not in self.marks}
        for (one, other), _ in kept_edges(model, bare, mark_noun(self.kinds[0])):
            relate(model, numbers[one], numbers[other], unmarked(self.kinds))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for one, other in (edge for edge in board.edges() if edge not in self.marks):
            earned = earned_marks(numbers[one], numbers[other])
            yield from (f"a {mark_noun(kind)} is missing" for kind in self.kinds if kind in earned)

"""The goal of the genres whose cells take digits, letters or signs, and the rules on which may repeat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Step, around
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.latin import BLANK, differ, holds_all

Entry = TypeVar("Entry", int, str)
CellChoices = Mapping[Cell, Mapping[Entry, Lit]]
Filled = Mapping[Cell, Entry]
"""The entries of a finished grid, without the blank cells."""
EntryRules = RuleList[CellChoices[Entry], Filled[Entry]]
DigitChoices = CellChoices[int]
Digitised = Filled[int]
DigitRule = Rule[DigitChoices, Digitised]
LetterChoices = CellChoices[str]
Lettered = Filled[str]


class Write(Goal[CellChoices[Entry], Filled[Entry]]):
    """{task}."""

    task: str
    entries: Sequence[Entry]
    blank: Entry | None = None
    """The option of a cell that stays empty, if any may."""
    but: Collection[Cell] = ()

    def make(self, model: Model, board: Setting, allowed: Allowed) -> CellChoices[Entry]:
        every = [*([] if self.blank is None else [self.blank]), *self.entries]
        options = {
            cell: [each for each in every if each in allowed[cell]] if cell in allowed else every
            for cell in board.board()
            if cell not in self.but
        }
        taken: defaultdict[Cell, set[Any]] = defaultdict(set)
        for house in (house for rule in board.every(Houses) if not rule.clue_name for house in rule.houses):
            given = {options[cell][0] for cell in house if len(options[cell]) == 1} - {self.blank}
            for cell in house if given else ():
                taken[cell] |= given
        left: dict[Cell, list[Any]] = {
            cell: own if len(own) == 1 else [x for x in own if x not in taken[cell]] for cell, own in options.items()
        }
        return {cell: model.choice(own) for cell, own in left.items()}

    def faults(self, board: Setting, written: Filled[Entry]) -> Iterator[str]:
        room = set(board.board()).difference(self.but)
        if not (written.keys() == room if self.blank is None else written.keys() <= room):
            yield "the entries are not in just the open cells"
        elif not set(written.values()) <= set(self.entries):
            yield "an entry is not one of those allowed"


class GivenNumbers(Rule[DigitChoices, Digitised]):
    """The given numbers stay as they are."""

    givens: Mapping[Cell, int]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return {cell: board.door.meanings(given) for cell, given in model.kept(self.givens).items()}

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell, given in board.numbers(model, self.givens):
            model.require(numbers.get(cell, {}).get(given, FALSE))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        # A blank is the number 0 to the model.
        if not board.door.all_met(self.givens, lambda cell: numbers.get(cell, 0)):
            yield "a given number is changed"


class GivenCells(Rule[CellChoices[Entry], Filled[Entry]]):
    """The given {noun} stay as they are."""

    noun: str
    givens: Mapping[Cell, Entry]
    blank: Entry | None = None
    blank_name: str = "black cell"

    def _kept(self, model: Model) -> dict[Cell, Entry]:
        return model.kept(self.givens, lambda given: self.blank_name if given == self.blank else str(given))

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return {cell: (given,) for cell, given in self._kept(model).items()}

    def constrain(self, model: Model, board: Setting, choices: CellChoices[Entry]) -> None:
        for cell, given in self._kept(model).items():
            model.require(choices.get(cell, {}).get(given, FALSE))

    def faults(self, board: Setting, written: Filled[Entry]) -> Iterator[str]:
        if any(written.get(cell, self.blank) != given for cell, given in self.givens.items()):
            yield "a given cell is changed"


class Houses(Rule[CellChoices[Entry], Filled[Entry]]):
    """Each {noun} holds {contents} exactly once."""

    noun: str
    houses: Sequence[Sequence[Cell]]
    entries: Sequence[Entry]
    clue_name: str = ""
    """What a conflict calls one house. Empty unless the houses are clues."""

    @property
    def contents(self) -> str:
        return "every letter" if any(isinstance(entry, str) for entry in self.entries) else "every digit"

    def entries_of(self, house: Sequence[Cell]) -> Sequence[Any]:
        return self.entries

    def constrain(self, model: Model, board: Setting, choices: CellChoices[Entry]) -> None:
        for house in self.houses:
            if not self.clue_name or model.keeps(self.clue_name, house[0]):
                holds_all(model, [choices[cell] for cell in house], self.entries_of(house))

    def faults(self, board: Setting, written: Filled[Entry]) -> Iterator[str]:
        for house in self.houses:
            if Counter(written[cell] for cell in house if cell in written) != Counter(self.entries_of(house)):
                yield f"a {self.noun.replace(' and ', ' or ')} repeats or lacks an entry"


class DifferAt(Rule[DigitChoices, Digitised]):
    """Cells that {relation} do not hold the same digit."""

    relation: str
    steps: Sequence[Step]
    """The offsets between such cells. Each leads down or to the right, so that a pair is met once."""
    blank: int | None = None
    """The option of a cell that stays empty, if any may."""

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell, choice in numbers.items():
            digits = {digit: lit for digit, lit in choice.items() if digit != self.blank}
            for other in filter(numbers.__contains__, around(cell, self.steps)):
                differ(model, [digits, numbers[other]])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(numbers.get(other) == number for cell, number in numbers.items() for other in around(cell, self.steps)):
            yield f"equal digits {self.relation}"


NO_TOUCHING_TWINS = DifferAt("touch at an edge or a corner", ((0, 1), (1, -1), (1, 0), (1, 1)))


def latin_square(board: Board, digits: Sequence[int], givens: Mapping[Cell, int]) -> EntryRules[int]:
    """The rules of a Latin square with givens. With fewer digits than a line has cells, the other cells are blank."""
    blank = BLANK if len(digits) < board.cols else None
    task = f"place a digit in {'each cell' if blank is None else 'some cells'}"
    return Write(task, digits, blank), GivenNumbers(givens), Houses("row and column", board.lines(), digits)

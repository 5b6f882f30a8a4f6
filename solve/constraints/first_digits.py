"""Clues outside the grid that tell of the first digits of their line."""

import operator
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise, product

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import ALL_SIDES, Line, around
from puzzlelens.solve.layers import AllMarked, Number, NumberList, Outside, layer
from puzzlelens.solve.layers.pointing import ARROW_STEPS, ARROWS
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.door import NumberRow
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import odd, places, relate

_ROSSINI_CELLS = 3


class FirstOfItsParity(DigitRule):
    """An odd clue outside the grid is the first odd digit from there, and an even clue the first even digit."""

    clues: Mapping[Line, NumberRow]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line, digits in board.numbers(model, self.clues):
            cells = [numbers[cell] for cell in board.along(line)]
            for wanted in (digit for digit in digits if digit is not None):
                model.require(*places(cells, wanted))
                for index, cell in enumerate(cells):
                    for lit in (lit for digit, lit in cell.items() if digit % 2 == wanted % 2):
                        model.require(~lit, *places(cells[: index + 1], wanted))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for line, clue in self.clues.items():
            firsts = {numbers[cell] % 2: numbers[cell] for cell in reversed(board.along(line))}
            if not board.door.accepts(clue, {None, *firsts.values()}.issuperset):
                yield "a clue is not the first digit of its kind"


class FirstOddEven(Constraint):
    """An odd clue outside the grid is the first odd digit in its row or column from that direction. An even clue is the
    first even digit."""

    name = "first-odd-even"
    names = ("First Seen Odd/Even Sudoku", "First Odd/Even Sudoku", "First Seen Even/Odd Sudoku")

    clues: Mapping[Line, NumberRow] = layer(Outside(NumberList(low=1, high=9, most=2), ALL_SIDES, "first_odd_even"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield FirstOfItsParity(self.clues)


class ParityRuns(DigitRule):
    """A clue outside the grid counts the digits from there that are all odd or all even, up to the first other one."""

    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        is_odd = {cell: odd(model, choice) for cell, choice in numbers.items()}
        for line, count in board.numbers(model, self.clues):
            first, *others = (is_odd[cell] for cell in board.along(line))
            model.require(TRUE if 0 < count <= len(others) + 1 else FALSE)
            for place, other in enumerate(others[:count], 2):
                model.exactly_one([first, ~other if place <= count else other])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        def run(line: Line) -> int:
            return len(list(next(groupby(numbers[cell] % 2 for cell in board.along(line)))[1]))

        if not board.door.all_met(self.clues, run):
            yield "a clue counts the wrong number of digits"


class OutsideParity(Constraint):
    """A clue outside the grid counts the cells in that direction whose digits have the same parity, odd or even, until
    the first digit of the other parity."""

    name = "outside-parity"
    names = ("Outside Parity Sudoku", "Outside Parity")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES, "parity"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield ParityRuns(self.clues)


class DigitInNthCell(DigitRule):
    """A clue outside the grid is the digit in the Nth cell from there, where N is the first digit."""

    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line, digit in board.numbers(model, self.clues):
            cells = dict(enumerate((numbers[cell] for cell in board.along(line)), 1))
            for place, lit in cells[1].items():
                model.require(~lit, cells.get(place, {}).get(digit, FALSE))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for line, clue in self.clues.items():
            digits = [numbers[cell] for cell in board.along(line)]
            if not board.door.accepts(clue, digits[digits[0] - 1 : digits[0]].__contains__):
                yield "a clue is not in its room"


class NumberedRooms(Constraint):
    """A clue outside the grid is the digit that is placed in the Nth cell in that direction, where N is the digit in
    the first cell."""

    name = "numbered-rooms"
    names = ("Numbered Rooms Sudoku", "Numbered Rooms")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES, "rooms"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DigitInNthCell(self.clues)


class RiseAlongArrows(DigitRule):
    """The three digits nearest to an arrow outside the grid increase in its direction."""

    points_in: Mapping[Line, bool]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line in model.kept(dict.fromkeys(self.points_in, "arrow")):
            for one, other in pairwise(board.along(line)[:_ROSSINI_CELLS]):
                relate(model, numbers[one], numbers[other], operator.lt if self.points_in[line] else operator.gt)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(_rises(board, numbers, line) != {points_in} for line, points_in in self.points_in.items()):
            yield "digits do not rise along an arrow"


class NoOtherRise(DigitRule):
    """All possible arrows are given: where there is none, the first three digits neither rise nor fall."""

    bare: list[Line]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line in model.kept(dict.fromkeys(self.bare, "missing arrow")):
            first, middle, last = (numbers[cell] for cell in board.along(line)[:_ROSSINI_CELLS])
            is_peak = model.flag()
            for end in (first, last):
                relate(model, middle, end, operator.gt, when=is_peak)
                relate(model, middle, end, operator.lt, when=~is_peak)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(len(_rises(board, numbers, line)) == 1 for line in self.bare):
            yield "an arrow is missing"


def _rises(board: Board, numbers: Digitised, line: Line) -> set[bool]:
    return {numbers[one] < numbers[other] for one, other in pairwise(board.along(line)[:_ROSSINI_CELLS])}


class Rossini(Constraint):
    """An arrow outside the grid shows that the first three digits of its row or column increase in the direction in
    which it points.

    If all are marked, the first three digits neither increase nor decrease where there is no arrow."""

    name = "rossini"
    names = ("Rossini Sudoku", "Rossini")

    arrows: Mapping[Line, str] = layer(Outside(ARROWS, ALL_SIDES, "rossini"))
    all_marked: tuple[str, ...] = layer(AllMarked(("arrow",)))

    def validate(self, puzzle: BoxedSquare) -> None:
        if puzzle.rows < _ROSSINI_CELLS:
            raise PuzzleError(f"rows: the rossini rule needs {_ROSSINI_CELLS} at least")
        for line, arrow in self.arrows.items():
            if bool(ARROW_STEPS[arrow][0]) != line.is_column:
                raise PuzzleError(f"{line.side}_rossini, entry {line.number + 1}: should point along its line")

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        ahead = {line: around(puzzle.before(line), [ARROW_STEPS[arrow]])[0] for line, arrow in self.arrows.items()}
        yield RiseAlongArrows({line: puzzle.holds(cell) for line, cell in ahead.items()})
        if self.all_marked:
            lines = (Line(side, number) for side, number in product(ALL_SIDES, range(puzzle.rows)))
            yield NoOtherRise([line for line in lines if line not in self.arrows])

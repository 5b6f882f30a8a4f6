"""Clues outside the grid."""

from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Line
from puzzlelens.solve.layers import DiagonalSum, DiagonalSums, Number, NumberList, Outside, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.rules.arithmetic import DistinctSums, Skylines, SumGroup, SumsBetween
from puzzlelens.solve.rules.door import NumberRow
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import places
from puzzlelens.solve.vocabulary.sums import span_sum


class Skyscraper(Constraint):
    """Each digit is a building of that height. A clue outside the grid counts the buildings visible in its row or
    column from that direction; higher buildings hide the lower ones behind them, which are not seen."""

    name = "skyscraper"
    names = ("Skyscraper Sudoku", "Skyscrapers Sudoku", "Buildings Sudoku", "Towers Sudoku")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield Skylines(puzzle.digits, self.clues)


class DiagonalTotals(DigitRule):
    """A clue with an arrow is the sum of the digits along that diagonal. Digits may repeat in a sum."""

    clues: Sequence[DiagonalSum]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        kept = {x: x.total for x in self.clues if model.keeps(f"the {x.total} going {x.direction}", x.cell)}
        for clue, total in board.door.each(model, kept):
            model.total([(model.number(numbers[cell]), 1) for cell in clue.cells(board)], total)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        totals = {clue: clue.total for clue in self.clues}
        if not board.door.all_met(totals, lambda clue: sum(numbers[cell] for cell in clue.cells(board))):
            yield "a diagonal has the wrong sum"


class LittleKiller(Constraint):
    """A clue with an arrow outside the grid equals the sum of the digits along the diagonal in the arrow's direction.
    Digits may repeat in a sum."""

    name = "little-killer"
    names = ("Little Killer Sudoku", "Little Killer")

    clues: tuple[DiagonalSum, ...] = layer(DiagonalSums())

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DiagonalTotals(self.clues)


class DigitsInFirstBox(DigitRule):
    """The digits outside the grid stand, in any order, in the first box of their row or column."""

    clues: Mapping[Line, NumberRow]
    boxes: Mapping[Line, list[Cell]]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line, digits in board.numbers(model, self.clues):
            for digit in (digit for digit in digits if digit is not None):
                model.require(*places([numbers[cell] for cell in self.boxes[line]], digit))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for line, digits in self.clues.items():
            if not board.door.accepts(digits, {None, *(numbers[cell] for cell in self.boxes[line])}.issuperset):
                yield "an outside digit is not in the first box"


class OutsideDigits(Constraint):
    """The digits outside the grid must be placed, in any order, in the first three cells of their row or column from
    that direction: those in the first, adjacent box."""

    name = "outside"
    names = ("Outside Sudoku",)

    clues: Mapping[Line, tuple[int | None, ...]] = layer(
        Outside(NumberList(low=1, high=9, most=4), ALL_SIDES, "outside")
    )

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DigitsInFirstBox(self.clues, {line: puzzle.first_box(line) for line in self.clues})


class FirstXSums(DigitRule):
    """A clue outside the grid is the sum of the first X digits of its row or column, where X is the first of them."""

    clues: Mapping[Line, int]
    digits: Sequence[int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line, total in board.numbers(model, self.clues):
            cells = [numbers[cell] for cell in board.along(line)]
            span_sum(model, cells, self.digits, {(0, count): lit for count, lit in cells[0].items()}, total)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for line, total in self.clues.items():
            digits = [numbers[cell] for cell in board.along(line)]
            if digits[0] > len(digits) or not board.door.accepts(total, sum(digits[: digits[0]]).__eq__):
                yield "an X-sum is wrong"


class XSums(Constraint):
    """A clue outside the grid equals the sum of the first X digits of its row or column from that direction, where X is
    the first digit, adjacent to the clue."""

    name = "x-sums"
    names = ("X-Sums Sudoku", "X-Sums", "X-Sum")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES, "x_sums"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield FirstXSums(self.clues, puzzle.digits)


class Frame(Constraint):
    """A clue outside the grid equals the sum of the first three digits of its row or column from that direction: those
    in the first, adjacent box."""

    name = "frame"
    names = ("Frame Sudoku", "Sum Frame Sudoku", "Outside Sums Sudoku", "Outside Sum Sudoku")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES, "frame"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        groups = [
            SumGroup(f"the {total} at the {line.side} of {line.name}", None, puzzle.first_box(line), total)
            for line, total in sorted(self.clues.items())
        ]
        yield DistinctSums("first box of a line", groups, puzzle.digits)


class Sandwich(Constraint):
    """A clue outside the grid equals the sum of the digits sandwiched between the smallest and the greatest digit, 1
    and 9, in its row or column."""

    name = "sandwich"
    names = ("Sandwich Sudoku", "Sandwich", "Sandwich Sums", "Between 1 and 9 Sudoku", "Between 1-9 Sudoku")

    clues: Mapping[Line, int] = layer(Outside(Number(0), ALL_SIDES, "sandwich"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        crusts = min(puzzle.digits), max(puzzle.digits)
        yield SumsBetween("the smallest and the greatest digit", crusts, puzzle.digits, self.clues)

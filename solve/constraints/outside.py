"""Clues outside the grid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.constraints.square import BoxedSquare, DigitChoices, Filled
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import ALL_SIDES, Line
from puzzlelens.solve.layers import DiagonalSum, DiagonalSums, Number, NumberList, Outside, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.vocabulary.latin import places
from puzzlelens.solve.vocabulary.skyline import skyline_faults, skylines
from puzzlelens.solve.vocabulary.sums import different_sum, span_sum, sum_between


def _digits_along(puzzle: BoxedSquare, numbers: Filled, line: Line) -> list[int]:
    return [numbers[cell] for cell in puzzle.along(line)]


@dataclass(frozen=True, kw_only=True)
class Skyscraper(Constraint):
    """Each digit is a building of that height. A clue outside the grid counts the buildings visible in its row or
    column from that direction; higher buildings hide the lower ones behind them, which are not seen."""

    name = "skyscraper"
    names = ("Skyscraper Sudoku", "Skyscrapers Sudoku", "Buildings Sudoku", "Towers Sudoku")
    cues = ("outside visible", "building visible", "building height")
    also_says = ("taller buildings hide smaller ones", "the first building", "a building cannot be seen")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        skylines(model, puzzle, numbers, puzzle.digits, self.clues)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        return skyline_faults(puzzle, numbers, self.clues)


@dataclass(frozen=True, kw_only=True)
class LittleKiller(Constraint):
    """A clue with an arrow outside the grid equals the sum of the digits along the diagonal in the arrow's direction.
    Digits may repeat in a sum."""

    name = "little-killer"
    names = ("Little Killer Sudoku", "Little Killer")
    cues = ("outside arrow sum", "outside diagonal sum", "arrow sum direction", "arrow sum diagonal")
    also_says = ("the box allows it",)

    clues: tuple[DiagonalSum, ...] = layer(DiagonalSums())

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for clue in self.clues:
            if model.keeps(f"the {clue.total} going {clue.direction}", clue.cell):
                model.total([(model.number(numbers[cell]), 1) for cell in clue.cells(puzzle)], clue.total)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        if any(sum(numbers[cell] for cell in clue.cells(puzzle)) != clue.total for clue in self.clues):
            yield "a diagonal has the wrong sum"


@dataclass(frozen=True, kw_only=True)
class OutsideDigits(Constraint):
    """The digits outside the grid must be placed, in any order, in the first three cells of their row or column from
    that direction: those in the first, adjacent box."""

    name = "outside"
    names = ("Outside Sudoku",)
    cues = ("outside first three", "outside first box", "outside adjacent box")
    also_says = ("the first digits seen",)

    clues: Mapping[Line, tuple[int | None, ...]] = layer(
        Outside(NumberList(low=1, high=9, most=4), ALL_SIDES, "outside")
    )

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for line, digits in model.kept_outside(self.clues, NumberList().spell).items():
            for digit in filter(None, digits):
                model.require(*places([numbers[cell] for cell in puzzle.first_box(line)], digit))

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        for line, digits in self.clues.items():
            if set(digits) - {None, *(numbers[cell] for cell in puzzle.first_box(line))}:
                yield "an outside digit is not in the first box"


@dataclass(frozen=True, kw_only=True)
class XSums(Constraint):
    """A clue outside the grid equals the sum of the first X digits of its row or column from that direction, where X is
    the first digit, adjacent to the clue."""

    name = "x-sums"
    names = ("X-Sums Sudoku", "X-Sums", "X-Sum")
    cues = ("sum first X",)
    also_says = ("the first digit seen", "count the cells")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES, "x_sums"))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for line, total in model.kept_outside(self.clues).items():
            cells = [numbers[cell] for cell in puzzle.along(line)]
            span_sum(model, cells, puzzle.digits, {(0, count): lit for count, lit in cells[0].items()}, total)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        for line, total in self.clues.items():
            digits = _digits_along(puzzle, numbers, line)
            if digits[0] > len(digits) or sum(digits[: digits[0]]) != total:
                yield "an X-sum is wrong"


@dataclass(frozen=True, kw_only=True)
class Frame(Constraint):
    """A clue outside the grid equals the sum of the first three digits of its row or column from that direction: those
    in the first, adjacent box."""

    name = "frame"
    names = ("Frame Sudoku", "Sum Frame Sudoku", "Outside Sums Sudoku", "Outside Sum Sudoku")
    cues = ("outside sum first three", "outside sum first box", "outside sum adjacent box")
    also_says = ("the first digits seen", "the box border")

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES, "frame"))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for line, total in model.kept_outside(self.clues).items():
            different_sum(model, [numbers[cell] for cell in puzzle.first_box(line)], puzzle.digits, total)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        if any(sum(numbers[cell] for cell in puzzle.first_box(line)) != total for line, total in self.clues.items()):
            yield "a frame sum is wrong"


@dataclass(frozen=True, kw_only=True)
class Sandwich(Constraint):
    """A clue outside the grid equals the sum of the digits sandwiched between the smallest and the greatest digit, 1
    and 9, in its row or column."""

    name = "sandwich"
    names = ("Sandwich Sudoku", "Sandwich", "Sandwich Sums", "Between 1 and 9 Sudoku", "Between 1-9 Sudoku")
    cues = ("sum sandwiched",)
    also_says = ("these are not counted", "1 and 6", "1 and 8")

    clues: Mapping[Line, int] = layer(Outside(Number(0), ALL_SIDES, "sandwich"))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        crusts = {min(puzzle.digits), max(puzzle.digits)}
        filling = [digit for digit in puzzle.digits if digit not in crusts]
        for line, total in model.kept_outside(self.clues).items():
            cells = [numbers[cell] for cell in puzzle.along(line)]
            ends = [model.one_of(lit for digit, lit in cell.items() if digit in crusts) for cell in cells]
            sum_between(model, cells, ends, filling, total)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        for line, total in self.clues.items():
            digits = _digits_along(puzzle, numbers, line)
            first, last = sorted((digits.index(min(digits)), digits.index(max(digits))))
            if sum(digits[first + 1 : last]) != total:
                yield "a sandwich has the wrong sum"

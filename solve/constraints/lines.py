"""Lines through cells."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Region, where
from puzzlelens.solve.layers import Patches, Path, Paths, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import Choice, places, relate


def _kept(model: Model, noun: str, paths: Iterable[Path], numbers: DigitChoices) -> list[list[Choice]]:
    return [
        [numbers[cell] for cell in path] for path in paths if model.keeps(f"the {noun} to {where(path[-1])}", path[0])
    ]


def _check_lengths(paths: Iterable[Path]) -> None:
    for path in paths:
        if len(path) < 2:
            raise PuzzleError(f"paths, {where(path[0])}: should have two cells or more")


class DigitsRise(DigitRule):
    """Along each thermometer, the digits increase from the bulb."""

    paths: Sequence[Path]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in _kept(model, "thermometer", self.paths, numbers):
            for lower, higher in pairwise(cells):
                relate(model, lower, higher, operator.lt)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for path in self.paths:
            if (digits := [numbers[cell] for cell in path]) != sorted(set(digits)):
                yield "a thermometer does not rise"


class Thermo(Constraint):
    """Along each grey thermometer line, the digits are all different and increase from the round bulb, which has the
    smallest, to each end: each is greater than the one before."""

    name = "thermo"
    told_by_marks = True
    names = ("Thermo Sudoku", "Thermo", "Thermometer Sudoku", "Thermometers Sudoku")

    paths: tuple[Path, ...] = layer(Paths("thermometer", "bulb"))

    def validate(self, puzzle: BoxedSquare) -> None:
        _check_lengths(self.paths)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DigitsRise(self.paths)


class ArrowSums(DigitRule):
    """The digit in a circle is the sum of the digits along its arrow. Digits may repeat on an arrow."""

    paths: Sequence[Path]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for circle, *shaft in _kept(model, "arrow", self.paths, numbers):
            model.total([(model.number(circle), -1), *((model.number(cell), 1) for cell in shaft)], 0)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(numbers[circle] != sum(numbers[cell] for cell in shaft) for circle, *shaft in self.paths):
            yield "an arrow has the wrong sum"


class Arrow(Constraint):
    """The digit in a circle equals the sum of the digits along the line of its arrow. Digits may repeat on an arrow."""

    name = "arrow"
    told_by_marks = True
    names = ("Arrow Sudoku", "Arrows Sudoku")

    paths: tuple[Path, ...] = layer(Paths("arrow", "ring"))

    def validate(self, puzzle: BoxedSquare) -> None:
        _check_lengths(self.paths)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield ArrowSums(self.paths)


class ReadsBothWays(DigitRule):
    """The digits along each line read the same from both ends."""

    paths: Sequence[Path]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in _kept(model, "palindrome", self.paths, numbers):
            for index in range(len(cells) // 2):
                relate(model, cells[index], cells[-1 - index], operator.eq)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for path in self.paths:
            if (digits := [numbers[cell] for cell in path]) != digits[::-1]:
                yield "a line is no palindrome"


class Palindrome(Constraint):
    """The digits along each grey line form a palindrome: a sequence that reads the same from both ends, in either
    direction."""

    name = "palindrome"
    names = ("Palindrome Sudoku", "Palindrome", "Palindromes", "Palindromic Sudoku")

    paths: tuple[Path, ...] = layer(Paths("palindrome"))

    def validate(self, puzzle: BoxedSquare) -> None:
        _check_lengths(self.paths)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield ReadsBothWays(self.paths)


class ConsecutiveSets(DigitRule):
    """Each marked group or line holds a set of different, consecutive digits, in any order."""

    paths: Sequence[Path]
    digits: Sequence[int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in _kept(model, "renban group", self.paths, numbers):
            lowest = model.choice(self.digits)
            for digit in range(min(self.digits), max(self.digits) + len(cells)):
                runs = [lit for low, lit in lowest.items() if low <= digit < low + len(cells)]
                model.exactly_one([*places(cells, digit), ~model.one_of(runs)])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for group in self.paths:
            if any(high != low + 1 for low, high in pairwise(sorted(numbers[cell] for cell in group))):
                yield "a renban group is not consecutive"


class Renban(Constraint):
    """Each grey region or cage, or each line, contains a renban group: a set of consecutive digits in any order, with
    no digit repeated, so all different."""

    name = "renban"
    names = ("Renban Sudoku", "Renban Groups", "Renban Lines", "Consecutive Groups Sudoku")

    patches: tuple[Region, ...] = layer(Patches("renban"))
    paths: tuple[Path, ...] = layer(Paths("renban"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield ConsecutiveSets([*self.paths, *(tuple(sorted(patch)) for patch in self.patches)], puzzle.digits)


class BetweenTheEnds(DigitRule):
    """The digits along each line lie strictly between those in the circles at its two ends."""

    paths: Sequence[Path]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in _kept(model, "line", self.paths, numbers):
            rises = model.flag()
            for cell in cells[1:-1]:
                for earlier, later in ((cells[0], cell), (cell, cells[-1])):
                    relate(model, earlier, later, operator.lt, when=rises)
                    relate(model, earlier, later, operator.gt, when=~rises)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for path in self.paths:
            low, high = sorted((numbers[path[0]], numbers[path[-1]]))
            if not all(low < numbers[cell] < high for cell in path[1:-1]):
                yield "a digit is not between the ends of its line"


class BetweenLines(Constraint):
    """The digits along each line have values between those of the digits in the circles at its two ends."""

    name = "between-lines"
    names = ("Between Lines Sudoku", "Between Lines", "Between Sudoku", "Between Line Sudoku")

    paths: tuple[Path, ...] = layer(Paths("between", "rings"))

    def validate(self, puzzle: BoxedSquare) -> None:
        _check_lengths(self.paths)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield BetweenTheEnds(self.paths)


class FarApart(DigitRule):
    """Neighbouring digits along each line differ by at least {least}."""

    paths: Sequence[Path]
    least: int

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in _kept(model, "line", self.paths, numbers):
            for one, other in pairwise(cells):
                relate(model, one, other, lambda a, b: abs(a - b) >= self.least)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(-self.least < step < self.least for path in self.paths for step in _steps(path, numbers)):
            yield "neighbours on a line are too close"


def _steps(path: Path, numbers: Digitised) -> set[int]:
    return {numbers[later] - numbers[earlier] for earlier, later in pairwise(path)}


class GermanWhispers(Constraint):
    """Adjacent digits along each marked line have a difference of at least 5.

    In a grid of another size than 9, that is half the size, rounded up."""

    name = "german-whispers"
    names = ("German Whispers Sudoku", "German Whispers", "German Whisper")

    paths: tuple[Path, ...] = layer(Paths("whisper"))

    def validate(self, puzzle: BoxedSquare) -> None:
        _check_lengths(self.paths)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield FarApart(self.paths, (puzzle.rows + 1) // 2)


class EqualSteps(DigitRule):
    """The digits along each line change by the same amount from each cell to the next."""

    paths: Sequence[Path]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in _kept(model, "sequence", self.paths, numbers):
            values = [model.number(cell) for cell in cells]
            for start in range(len(values) - 2):
                model.total(zip(values[start : start + 3], (1, -2, 1), strict=True), 0)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(len(_steps(path, numbers)) > 1 for path in self.paths):
            yield "a line is no arithmetic sequence"


class SequenceLines(Constraint):
    """The digits along each grey line form an arithmetic sequence: the difference from each to the next is the same."""

    name = "sequence"
    names = ("Sequence Sudoku", "Sequences Sudoku", "Sequence Lines", "Arithmetic Sequence Sudoku")

    paths: tuple[Path, ...] = layer(Paths("sequence"))

    def validate(self, puzzle: BoxedSquare) -> None:
        _check_lengths(self.paths)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield EqualSteps(self.paths)

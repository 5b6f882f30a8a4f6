from collections.abc import Iterator, Mapping
from dataclasses import replace

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import BLOCKED, Digits, InCells, Number, Numbers, Outside, Regions, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import check_range
from puzzlelens.solve.rules.cells import NotBlank
from puzzlelens.solve.rules.entries import (
    NO_TOUCHING_TWINS,
    DigitChoices,
    Digitised,
    EntryRules,
    GivenNumbers,
    Houses,
    Write,
)
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.latin import BLANK

_USUAL_DIGITS = (1, 2, 3)
_LARGEST_SUM = 10**9
NUMBERED = NotBlank("numbered cells", BLANK)


class NumberSums(Rule[DigitChoices, Digitised]):
    """A clue outside the grid is the sum of the numbers in its row or column, where digits in successive cells make one
    number, read from left to right or from top to bottom."""

    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, digits: DigitChoices) -> None:
        """A digit counts once, 9 times more if another follows it, 90 times more if two do, and so on.

        That is followed only until it is sure to be more than the total.
        """
        is_filled = NUMBERED.flags(board, digits)
        for line, total in board.numbers(model, self.clues):
            cells, terms = board.along(line), []
            for at, cell in enumerate(cells, 1):
                for digit, lit in digits.get(cell, {}).items():
                    terms.append((lit, digit))
                    for power, later in enumerate(cells[at : at + len(str(total))] if digit != BLANK else ()):
                        terms.append((lit := model.both(lit, is_filled[later]), 9 * 10**power * digit))
            model.total(terms, total)

    def faults(self, board: Setting, digits: Digitised) -> Iterator[str]:
        def total(line: Line) -> int:
            return sum(map(int, "".join(str(digits.get(cell, " ")) for cell in board.along(line)).split()))

        if not board.door.all_met(self.clues, total):
            yield "a line has the wrong sum"


class Summon(GridPuzzle):
    """Place digits from the given range in some cells so that each outlined region holds each digit exactly once. Equal
    digits do not touch, not even diagonally. Digits in successive cells make one number, read from left to right or
    from top to bottom. A clue outside the grid is the sum of the numbers in its row or column."""

    genre = "summon"
    names = ("Summon",)
    needs_heading = True
    answer = Numbers(words={".": "empty"}, zero_is_blank=True)

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Line, int] = layer(Outside(Number(0, _LARGEST_SUM)))
    givens: Mapping[Cell, int] = layer(InCells(Number(high=9)))
    blocked: frozenset[Cell] = layer(BLOCKED)
    stated_digits: tuple[int, ...] = layer(Digits(usual=_USUAL_DIGITS))

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or _USUAL_DIGITS

    @property
    def largest_measure(self) -> int:
        """A whole line may be one number. Where that passes the limit, a code must be one of digits."""
        return min(int(str(max(self.digits)) * max(self.rows, self.cols)), limits.MAX_NUMBER + 1)

    def validate(self) -> None:
        for digit in self.digits:
            check_range("digits", digit, 1, 9)

    def rules(self) -> EntryRules[int]:
        rooms = [room for region in self.regions if (room := sorted(region - self.blocked))]
        return (
            Write("place a digit in some cells", self.digits, BLANK, but=self.blocked),
            GivenNumbers(self.givens),
            Houses("region", rooms, self.digits),
            replace(NO_TOUCHING_TWINS, blank=BLANK),
            NumberSums(self.clues),
        )

from collections.abc import Iterator, Mapping
from itertools import combinations

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import (
    Cell,
)
from puzzlelens.solve.layers import PEARLS, Flag, InCells, Number, Numbers, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenCells, Write
from puzzlelens.solve.rules.patterns import NoLongRuns
from puzzlelens.solve.rules.rule import Rule, Setting

ZEROS, ONES = Holding("zeros", 0), Holding("ones", 1)


class HalfOnes(Rule[DigitChoices, Digitised]):
    """Each row and column holds as many zeros as ones."""

    def constrain(self, model: Model, board: Setting, digits: DigitChoices) -> None:
        ones = ONES.flags(board, digits)
        for line in board.lines():
            model.count((ones[cell] for cell in line), len(line) // 2)

    def faults(self, board: Setting, digits: Digitised) -> Iterator[str]:
        if any(2 * sum(digits[cell] for cell in line) != len(line) for line in board.lines()):
            yield "a line is not half zeros and half ones"


class DistinctLines(Rule[DigitChoices, Digitised]):
    """No two rows are identical, and no two columns."""

    def constrain(self, model: Model, board: Setting, digits: DigitChoices) -> None:
        ones = ONES.flags(board, digits)
        for lines in (board.row_lines(), board.column_lines()):
            for first, second in combinations([[ones[cell] for cell in line] for line in lines], 2):
                pairs = list(zip(first, second, strict=True))
                if (TRUE, FALSE) not in pairs and (FALSE, TRUE) not in pairs:
                    # Two lines with as many ones that differ do so both ways round.
                    pairs += [] if board.has(HalfOnes) else [(other, one) for one, other in pairs]
                    model.require(*(model.both(one, ~other) for one, other in pairs))

    def faults(self, board: Setting, digits: Digitised) -> Iterator[str]:
        for lines in (board.row_lines(), board.column_lines()):
            if len({tuple(digits[cell] for cell in line) for line in lines}) < len(lines):
                yield "two lines are alike"


class Binairo(GridPuzzle):
    """Place a 0 or a 1 in each cell, so that no three equal digits are next to each other in a row or column. Each row
    and column holds as many zeros as ones. White and black circles may stand for the digits.

    No two rows are identical, and no two columns, unless the rules leave that out."""

    genre = "binairo"
    names = ("Binairo", "Takuzu", "Binary Puzzle", "Binary", "Binero", "Binaire", "Binoxxo", "Tohu wa Vohu")
    answer = Numbers()

    givens: Mapping[Cell, int] = layer(InCells(Number(0, 1, is_name=True)))
    circles: Mapping[Cell, str] = layer(InCells(PEARLS))
    distinct: bool = layer(
        Flag(
            "distinct",
            "No two rows, and no two columns, are alike",
            True,
            when_unsaid=True,
            lapses=True,
            denial="Two rows or columns may be alike",
        )
    )

    def validate(self) -> None:
        if self.rows % 2 or self.cols % 2:
            raise PuzzleError(f"rows, cols: should both be even, not {self.rows} and {self.cols}")

    def rules(self) -> EntryRules[int]:
        known = {**self.givens, **{cell: int(colour == "B") for cell, colour in self.circles.items()}}
        return (
            Write("place a 0 or a 1 in each cell", (0, 1)),
            GivenCells("digits and circles", known),
            NoLongRuns((ZEROS, ONES), 3),
            HalfOnes(),
            *[DistinctLines()] * self.distinct,
        )

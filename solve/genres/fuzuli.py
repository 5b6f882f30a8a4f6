from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import CROSSED, Digits, InCells, Number, Numbers, layer
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length, check_range
from puzzlelens.solve.rules.cells import NotBlank
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, latin_square
from puzzlelens.solve.rules.patterns import No2x2
from puzzlelens.solve.vocabulary.latin import BLANK


class Fuzuli(LatinPuzzle):
    """Place digits from the given range in some cells so that every row and column holds each digit exactly once; the
    other cells stay empty. No 2x2 block is filled with digits."""

    genre = "fuzuli"
    names = ("Fuzuli",)
    needs_heading = True
    answer = Numbers(words={".": "empty"}, zero_is_blank=True)

    givens: Mapping[Cell, int] = layer(InCells(Number(up_to_size=True)))
    empty: frozenset[Cell] = layer(CROSSED)
    stated_digits: tuple[int, ...] = layer(Digits())
    """If they are not stated, those from 1 to the largest given."""

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or tuple(range(1, max([1, *self.givens.values()]) + 1))

    def validate(self) -> None:
        if not self.stated_digits and self.door.exact(self.givens) != self.givens:
            raise PuzzleError("digits: should be stated, since the givens do not show them")
        check_length("digits", self.digits, 1, self.rows)
        check_range("digits", min(self.digits), 1)

    def rules(self) -> EntryRules[int]:
        return (
            *latin_square(self, self.digits, self.givens),
            GivenCells("crosses", dict.fromkeys(self.empty, BLANK), BLANK, "cross"),
            No2x2(NotBlank("numbered cells", BLANK)),
        )

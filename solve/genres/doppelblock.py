from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Line
from puzzlelens.solve.layers import CellsWith, Digits, InCells, Number, Numbers, Outside, Sign, layer
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import check_length, check_range
from puzzlelens.solve.rules.arithmetic import SumsBetween
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, latin_square
from puzzlelens.solve.vocabulary.latin import BLANK


class Doppelblock(LatinPuzzle):
    """Shade exactly two cells in every row and column, and place digits in the others so that each row and column holds
    each digit once. A clue outside the grid is the sum of the numbers between the two black cells of its row or
    column."""

    genre = "doppelblock"
    names = ("Doppelblock", "Doubleblock", "Double Block", "Smashed Sums", "Between Sums", "Sum Between")
    puzzlink = (Site("doppelblock"),)
    answer = Numbers(blank="#", words={"#": "shaded"}, zero_is_blank=True)

    clues: Mapping[Line, int] = layer(Outside(Number(0)))
    givens: Mapping[Cell, int] = layer(InCells(Number(up_to_size=True)))
    shaded: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.GREY_CELL)))
    stated_digits: tuple[int, ...] = layer(Digits())

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or tuple(range(1, self.rows - 1))

    def validate(self) -> None:
        check_range("rows", self.rows, 3)
        check_length("digits", self.digits, self.rows - 2, self.rows - 2)
        check_range("digits", min(self.digits), 1)

    def rules(self) -> EntryRules[int]:
        return (
            *latin_square(self, self.digits, self.givens),
            GivenCells("black cells", dict.fromkeys(self.shaded, BLANK), BLANK),
            SumsBetween("the two black cells", (BLANK,), self.digits, self.clues),
        )

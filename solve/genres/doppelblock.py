from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import Cell, Line
from puzzlelens.solve.layers import CellsWith, Digits, InCells, Number, Numbers, Outside, Sign, layer
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import check_length, check_range
from puzzlelens.solve.vocabulary.latin import BLANK, Choice, latin, latin_faults, or_blank, with_blanks
from puzzlelens.solve.vocabulary.sums import sum_between


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        possible = {cell: [BLANK] for cell in sorted(self.shaded) if model.keeps("the black cell", cell)}
        numbers = latin(model, self.lines(), with_blanks(self.digits, self.rows), self.givens, possible)
        for line, total in model.kept_outside(self.clues).items():
            cells = [numbers[cell] for cell in self.along(line)]
            sum_between(model, cells, [cell.get(BLANK, FALSE) for cell in cells], self.digits, total)
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        givens = {**self.givens, **dict.fromkeys(self.shaded, BLANK)}
        yield from latin_faults(or_blank(numbers, self.board()), self.lines(), (*self.digits, BLANK, BLANK), givens)
        for line, total in self.clues.items():
            cells = self.along(line)
            blocks = [cell for cell in cells if cell not in numbers]
            if len(blocks) == 2 and sum(numbers[cell] for cell in cells if blocks[0] < cell < blocks[1]) != total:
                yield "a clue has the wrong sum"

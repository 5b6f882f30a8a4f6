from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Line
from puzzlelens.solve.layers import Digits, InCells, Number, Numbers, Outside, layer
from puzzlelens.solve.layers.parameters import DIAGONALS
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import check_length, check_range
from puzzlelens.solve.rules.arithmetic import Skylines
from puzzlelens.solve.rules.entries import EntryRules, Houses, latin_square


class Skyscrapers(LatinPuzzle):
    """Place a digit in each cell so that every row and column holds each once. A digit is a building of that height. A
    clue outside the grid counts the buildings visible from that direction, where taller skyscrapers hide the smaller
    ones behind them. With fewer digits than the grid is wide, the other cells stay empty."""

    genre = "skyscrapers"
    names = (
        "Skyscrapers",
        "Skyscraper",
        "Towers",
        "Buildings",
        "Hochhäuser",
        "Wolkenkratzer",
        "Building Puzzle",
        "Sumscrapers",
    )
    puzzlink = (Site("skyscrapers building skyscraper"),)
    also_takes = ("product-clues", "sum-clues")
    answer = Numbers(words={".": "empty"}, zero_is_blank=True)

    clues: Mapping[Line, int] = layer(Outside(Number(), ALL_SIDES))
    givens: Mapping[Cell, int] = layer(InCells(Number(up_to_size=True)))
    stated_digits: tuple[int, ...] = layer(Digits())
    diagonal: bool = layer(DIAGONALS)

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or tuple(range(1, self.rows + 1))

    def validate(self) -> None:
        check_length("digits", self.digits, 1, self.rows)
        check_range("digits", min(self.digits), 1)

    def rules(self) -> EntryRules[int]:
        return (
            *latin_square(self, self.digits, self.givens),
            *[Houses("long diagonal", self.diagonals(), self.digits)] * self.diagonal,
            Skylines(self.digits, self.clues),
        )

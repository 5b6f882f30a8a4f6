from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import (
    Cell,
)
from puzzlelens.solve.layers import PEARLS, Flag, InCells, Number, Numbers, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.vocabulary.latin import Choice

_MAY_REPEAT = (
    r"^(?!.*\bno\b).*\b(rows?|columns?|lines?)\b.*"
    r"\b(may|can|need not) be (the same|identical|equal|alike|unique|different)"
)


@dataclass(frozen=True, kw_only=True)
class Binairo(GridPuzzle):
    """Place a 0 or a 1 in each cell, so that no three equal digits are next to each other in a row or column. Each row
    and column holds as many zeros as ones. No two rows are identical, and no two columns. White and black circles may
    stand for the digits."""

    genre = "binairo"
    names = ("Binairo", "Takuzu", "Binary Puzzle", "Binary", "Binero", "Binaire", "Binoxxo", "Tohu wa Vohu")
    answer = Numbers()

    givens: Mapping[Cell, int] = layer(InCells(Number(0, 1)))
    circles: Mapping[Cell, str] = layer(InCells(PEARLS))
    distinct: bool = layer(
        Flag(
            "distinct",
            "No two rows, and no two columns, are alike",
            True,
            denied=_MAY_REPEAT,
            denial="Two rows or columns may be alike",
        )
    )

    def validate(self) -> None:
        if self.rows % 2 or self.cols % 2:
            raise PuzzleError(f"rows, cols: should both be even, not {self.rows} and {self.cols}")

    def _known(self) -> dict[Cell, int]:
        return {**self.givens, **{cell: int(colour == "B") for cell, colour in self.circles.items()}}

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        known = model.kept(self._known())
        ones = {cell: (FALSE, TRUE)[known[cell]] if cell in known else model.flag() for cell in self.board()}
        for lines in (self.row_lines(), self.column_lines()):
            bits = [[ones[cell] for cell in line] for line in lines]
            for line in bits:
                model.count(line, len(line) // 2)
                for three in zip(line, line[1:], line[2:], strict=False):
                    model.require(*three)
                    model.require(*(~bit for bit in three))
            for first, second in combinations(bits, 2) if self.distinct else ():
                pairs = list(zip(first, second, strict=True))
                if (TRUE, FALSE) not in pairs and (FALSE, TRUE) not in pairs:
                    # Both have as many ones, so if they differ, the first has a one where the second has none.
                    model.require(*(model.both(one, ~other) for one, other in pairs))
        return {cell: {0: ~one, 1: one} for cell, one in ones.items()}

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if any(numbers[cell] != given for cell, given in self._known().items()):
            yield "a given number is changed"
        for lines in (self.row_lines(), self.column_lines()):
            texts = ["".join(str(numbers[cell]) for cell in line) for line in lines]
            if any("000" in text or "111" in text for text in texts):
                yield "three equal digits are in a row"
            if any(not 2 * text.count("0") == 2 * text.count("1") == len(text) for text in texts):
                yield "a line is not half zeros and half ones"
            if self.distinct and len(set(texts)) < len(texts):
                yield "two lines are alike"

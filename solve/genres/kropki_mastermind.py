"""Kropki (Mastermind): Kropki with Latin rows only, and Mastermind grids of unknown height hidden above marked codes.

In such a grid, a dot under a cell may instead say that its number is in the code: black in the same column, white in
another. A dot needs one reason, and a missing dot forbids them all.
"""

import operator
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

from puzzlelens.solve.fields import Fields, as_int, as_list
from puzzlelens.solve.genres.kropki import DottedGrid, fits, parse_dots
from puzzlelens.solve.geometry import Cell, Grid
from puzzlelens.solve.model import TRUE, Lit, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import check_length, check_range
from puzzlelens.solve.vocabulary.latin import latin, latin_faults, numbers_of, relate


class Code(NamedTuple):
    row: int
    first_col: int
    last_col: int

    def cells(self, row: int) -> list[Cell]:
        """Its columns, in some row."""
        return [Cell(row, col) for col in range(self.first_col, self.last_col + 1)]


@dataclass(frozen=True, kw_only=True)
class KropkiMastermind(DottedGrid):
    genre = "kropki-mastermind"
    names = ("Kropki (Mastermind)",)

    codes: tuple[Code, ...]

    def validate(self) -> None:
        super().validate()
        check_length("codes", self.codes, 0)
        for index, (row, first, last) in enumerate(self.codes, 1):
            check_range(f"codes, entry {index}, row", row + 1, 2, self.rows)
            check_range(f"codes, entry {index}, first column", first + 1, 1, self.cols)
            check_range(f"codes, entry {index}, last column", last + 1, first + 1, self.cols)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        codes = tuple(
            Code(*(as_int(place, part) - 1 for part in as_list(place, item, 3)))
            for place, item in fields.entries("codes")
        )
        return cls(rows=fields.rows, cols=fields.cols, givens=fields.numbers(), dots=parse_dots(fields), codes=codes)

    def to_fields(self) -> dict[str, Any]:
        return super().to_fields() | {"codes": [[part + 1 for part in code] for code in self.codes]}

    def constrain(self, model: Model) -> Readout:
        numbers = latin(model, self.row_lines(), self.digits, self.givens)
        guesses = self._guesses(model)
        for (cell, other), dot in self.kept_edges(model):
            codes = guesses[cell] if cell.col == other.col else []
            pegs = [(secret, guessed) for code, guessed in codes for secret in code.cells(code.row)]
            if dot is None:
                relate(model, numbers[cell], numbers[other], partial(fits, None))
                for secret, guessed in pegs:
                    relate(model, numbers[cell], numbers[secret], operator.ne, when=guessed)
                continue
            reasons = [model.flag()]
            relate(model, numbers[cell], numbers[other], partial(fits, dot), when=reasons[0])
            for secret, guessed in pegs:
                if (secret.col == cell.col) == (dot == "black"):
                    reasons.append(reason := model.flag())
                    model.require(~reason, guessed)
                    relate(model, numbers[cell], numbers[secret], operator.eq, when=reason)
            model.require(*reasons)
        return read_tokens(self.grid_of(numbers.__getitem__))

    def _guesses(self, model: Model) -> defaultdict[Cell, list[tuple[Code, Lit]]]:
        """For each cell, the codes whose grids may reach up to it, and whether they do."""
        guesses = defaultdict(list)
        for code in self.codes:
            model.check_time()
            guessed = TRUE
            for row in reversed(range(code.row)):
                reach = code, guessed
                for cell in code.cells(row):
                    guesses[cell].append(reach)
                below, guessed = guessed, model.flag()
                model.require(~guessed, below)
        return guesses

    def faults(self, solution: Grid) -> Iterator[str]:
        yield from latin_faults(solution, self.row_lines(), self.digits, self.givens)
        numbers = numbers_of(solution)
        explained = set()
        # A taller grid only adds reasons, so each is taken as tall as the missing dots allow.
        for code in self.codes:
            secret = [numbers[cell] for cell in code.cells(code.row)]
            for row in reversed(range(code.row)):
                pegs = {
                    (cell, Cell(row + 1, cell.col)): "black" if numbers[cell] == wanted else "white"
                    for cell, wanted in zip(code.cells(row), secret, strict=True)
                    if numbers[cell] in secret
                }
                if any(edge not in self.dots for edge in pegs):
                    if row == code.row - 1:
                        yield "a Mastermind dot is missing"
                    break
                explained |= {edge for edge, colour in pegs.items() if self.dots[edge] == colour}
        for edge in self.edges():
            if edge not in explained and not fits(self.dots.get(edge), numbers[edge[0]], numbers[edge[1]]):
                yield "a dot has no reason" if edge in self.dots else "a dot is missing"

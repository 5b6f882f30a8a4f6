"""Magnets: each plate is blank, or has a + and a -. Like poles never touch, and the margins count the poles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, as_int
from puzzlelens.solve.geometry import Cell, Grid, Region, tokens_of, where
from puzzlelens.solve.model import FALSE, TRUE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError, check_length, check_range

Counts = tuple[int | None, ...]

_MARGINS = ("top_plus", "top_minus", "left_plus", "left_minus")


@dataclass(frozen=True, kw_only=True)
class Magnets(GridPuzzle):
    genre = "magnets"
    names = ("Magnets",)
    states: ClassVar = {"+": "plus", "-": "minus", ".": "blank"}
    default_rule = AnswerRule("contents", symbols={"plus": "+", "minus": "-", "blank": "X"})

    regions: tuple[Region, ...]
    """A region of one cell is a hole."""
    top_plus: Counts
    top_minus: Counts
    left_plus: Counts
    left_minus: Counts
    givens: Mapping[Cell, str]
    """+, -, or # for a blank."""

    def validate(self) -> None:
        self.settle_regions(self.regions, connected=True)
        for region in self.regions:
            if len(region) > 2:
                raise PuzzleError(f"regions, {where(min(region))}: a plate has two cells, not {len(region)}")
        self.check_tokens("cells", self.givens, ("+", "-", "#").__contains__, "+, - or #")
        for name, _, counts, lines in self._margins():
            check_length(name, counts, len(lines), len(lines))
            for index, count in enumerate(counts, 1):
                check_range(f"{name}, entry {index}", count or 0, 0)

    def _margins(self) -> Iterator[tuple[str, str, Counts, list[list[Cell]]]]:
        columns, rows = self.column_lines(), self.row_lines()
        counts = self.top_plus, self.top_minus, self.left_plus, self.left_minus
        return zip(_MARGINS, "+-+-", counts, (columns, columns, rows, rows), strict=True)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        def counts(name: str, length: int) -> Counts:
            tokens = fields.line(name, fields.get(name), length) if fields.has(name) else ["."] * length
            return tuple(None if t == "." else as_int(f"{name}, entry {i}", t) for i, t in enumerate(tokens, 1))

        return cls(
            rows=fields.rows,
            cols=fields.cols,
            regions=fields.regions(connected=True),
            top_plus=counts("top_plus", fields.cols),
            top_minus=counts("top_minus", fields.cols),
            left_plus=counts("left_plus", fields.rows),
            left_minus=counts("left_minus", fields.rows),
            givens=fields.tokens("cells"),
        )

    def to_fields(self) -> dict[str, Any]:
        margins = {name: " ".join("." if n is None else str(n) for n in ns) for name, _, ns, _ in self._margins()}
        return {"regions": self.spell_regions(self.regions), "cells": self.spell(self.givens), **margins}

    def constrain(self, model: Model) -> Readout:
        pole = {cell: {"+": FALSE, "-": FALSE, ".": TRUE} for cell in self.board()}
        for one, other in (sorted(region) for region in self.regions if len(region) == 2):
            pole[one] = plate = model.choice("+-.")
            pole[other] = {"+": plate["-"], "-": plate["+"], ".": plate["."]}
        for one, other in self.edges():
            for sign in "+-":
                model.require(~pole[one][sign], ~pole[other][sign])
        for cell, given in model.kept(self.givens).items():
            model.require(pole[cell][given.replace("#", ".")])
        for name, sign, counts, lines in self._margins():
            kind = "column" if name.startswith("top") else "row"
            for index, (count, line) in enumerate(zip(counts, lines, strict=True), 1):
                if count is not None and model.keeps(f"the count of {count} {sign} for {kind} {index}"):
                    model.count((pole[cell][sign] for cell in line), count)
        return read_tokens(self.grid_of(pole.__getitem__))

    def faults(self, solution: Grid) -> Iterator[str]:
        pole = tokens_of(solution)
        if any(sorted(pole[cell] for cell in plate) not in (["+", "-"], ["."] * len(plate)) for plate in self.regions):
            yield "a plate is neither blank nor a magnet"
        if any(pole[one] == pole[other] != "." for one, other in self.edges()):
            yield "like poles touch"
        if any(pole[cell] != given.replace("#", ".") for cell, given in self.givens.items()):
            yield "a given cell is changed"
        for _, sign, counts, lines in self._margins():
            if any(n not in (None, sum(pole[c] == sign for c in line)) for n, line in zip(counts, lines, strict=True)):
                yield "a line has the wrong number of poles"

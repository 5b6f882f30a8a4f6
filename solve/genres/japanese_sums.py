from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import (
    Cell,
    Line,
)
from puzzlelens.solve.layers import CellsWith, Digits, InCells, Number, NumberList, Numbers, Outside, Sign, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import check_range
from puzzlelens.solve.vocabulary.latin import (
    BLANK,
    Choice,
    places,
)
from puzzlelens.solve.vocabulary.sight import stretches
from puzzlelens.solve.vocabulary.sums import covered, sizes_of_sum, span_sum

Sums = tuple[int | None, ...]


@dataclass(frozen=True, kw_only=True)
class JapaneseSums(GridPuzzle):
    """Shade some cells and place digits from the given range in the others, so that no digit repeats in a row or
    column. The clues outside the grid are the sums of the blocks of adjacent digits in their row or column, in order.
    At least one black cell lies between two blocks. A question mark is any sum."""

    genre = "japanese-sums"
    names = ("Japanese Sums", "Japanese Sum", "Japanische Summen")
    puzzlink = (Site("japanesesums", holds="stated_digits clues givens"),)
    answer = Numbers(blank="#", words={"#": "shaded"}, zero_is_blank=True)
    largest_side = limits.MAX_LATIN_SIDE

    clues: Mapping[Line, Sums] = layer(Outside(NumberList()))
    givens: Mapping[Cell, int] = layer(InCells(Number()))
    shaded: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.GREY_CELL)))
    stated_digits: tuple[int, ...] = layer(Digits())

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or tuple(range(1, self.cols + 1))

    def validate(self) -> None:
        check_range("digits", min(self.digits), 1)

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        givens = model.kept(self.givens) | model.kept(dict.fromkeys(self.shaded, BLANK), lambda _: "black cell")
        numbers: dict[Cell, Choice] = {
            cell: model.choice(option for option in (BLANK, *self.digits) if givens.get(cell, option) == option)
            for cell in self.board()
        }
        for cells in self.lines():
            for digit in self.digits:
                model.at_most_one(places([numbers[cell] for cell in cells], digit))
        for line, sums in model.kept_outside(self.clues, NumberList().spell).items():
            self._blocks(model, [numbers[cell] for cell in self.along(line)], () if sums == (0,) else sums)
        return numbers

    def _blocks(self, model: Model, cells: list[Choice], sums: Sums) -> None:
        sizes = [sorted(sizes_of_sum(self.digits, total) - {0}) for total in sums]
        room = [min(each, default=len(cells)) + 1 for each in sizes]
        blocks = []
        for index, total in enumerate(sums):
            first, last = sum(room[:index]), len(cells) - sum(room[index + 1 :])
            spans = model.choice((at, at + size) for size in sizes[index] for at in range(first, last - size + 1))
            if total is not None:
                span_sum(model, cells, self.digits, spans, total)
            blocks.append(spans)
        for before, after in pairwise(blocks):
            for (_, stop), lit in before.items():
                model.require(~lit, *(later for (start, _), later in after.items() if start > stop))
            for (start, _), lit in after.items():
                model.require(~lit, *(earlier for (_, stop), earlier in before.items() if start > stop))
        inside = [covered(model, spans, len(cells)) for spans in blocks]
        for at, cell in enumerate(cells):
            model.exactly_one([cell.get(BLANK, FALSE), *(block[at] for block in inside)])

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if any(numbers.get(cell) != given for cell, given in self.givens.items()) or self.shaded & numbers.keys():
            yield "a given cell is changed"
        for cells in self.lines():
            if Counter(numbers[cell] for cell in cells if cell in numbers) - Counter(self.digits):
                yield "a number is repeated, or is not one of the digits"
        for line, sums in self.clues.items():
            found = [sum(numbers[cell] for cell in run) for run in stretches([self.along(line)], numbers)]
            wanted = [total for total in sums if total != 0]
            if len(found) != len(wanted) or any(a not in (None, b) for a, b in zip(wanted, found, strict=True)):
                yield "a line has the wrong sums"

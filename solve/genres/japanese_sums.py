from collections.abc import Iterator, Mapping, Sequence
from functools import partial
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
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenCells, GivenNumbers, Write
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.latin import (
    BLANK,
    Choice,
    differ,
)
from puzzlelens.solve.vocabulary.runs import fit_in_order
from puzzlelens.solve.vocabulary.sight import stretches
from puzzlelens.solve.vocabulary.sums import covered, sizes_of_sum, span_sum

Sums = tuple[int | None, ...]


class NoRepeatsInLines(Rule[DigitChoices, Digitised]):
    """No digit repeats in a row or column."""

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line in board.lines():
            differ(model, [{digit: lit for digit, lit in numbers[cell].items() if digit != BLANK} for cell in line])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for digits in ([numbers[cell] for cell in line if cell in numbers] for line in board.lines()):
            if len(set(digits)) < len(digits):
                yield "a number is repeated"


class BlockSums(Rule[DigitChoices, Digitised]):
    """The clues outside are the sums of the blocks of adjacent, different digits in their row or column, in order."""

    clues: Mapping[Line, Sums]
    digits: Sequence[int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line, sums in board.numbers(model, self.clues):
            self._blocks(model, [numbers[cell] for cell in board.along(line)], tuple(x for x in sums if x != 0))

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

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for line, sums in self.clues.items():
            found = [sum(numbers[cell] for cell in run) for run in stretches([board.along(line)], numbers)]
            if not board.door.accepts(sums, partial(fit_in_order, found)):
                yield "a line has the wrong sums"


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

    def rules(self) -> EntryRules[int]:
        return (
            Write("shade some cells, and place digits in the others", self.digits, BLANK),
            GivenNumbers(self.givens),
            GivenCells("black cells", dict.fromkeys(self.shaded, BLANK), BLANK),
            NoRepeatsInLines(),
            BlockSums(self.clues, self.digits),
        )

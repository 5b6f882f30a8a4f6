from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Direction
from puzzlelens.solve.layers import CellsWith, Digits, InCells, Number, Numbers, Quarters, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.latin import Choice, differ
from puzzlelens.solve.vocabulary.sight import stretches
from puzzlelens.solve.vocabulary.sums import different_sum, digits_in_sum

_USUAL_DIGITS = tuple(range(1, 10))


@dataclass(frozen=True, kw_only=True)
class Kakuro(GridPuzzle):
    """Place a digit from 1 to 9 in each white cell. A clue in a black cell is the sum of the block of white cells to
    its right, across, or of the block below it, down. No digit repeats within a block."""

    genre = "kakuro"
    names = ("Kakuro", "Cross Sums", "Kakro", "Kakkuro", "Kreuzsummen")
    puzzlink = (Site("kakuro", holds="clues"),)
    answer = Numbers(words={".": "blocked"})

    blocked: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.GREY_CELL, Sign.HOLE, Sign.SPLIT_CELL)))
    clues: Mapping[Cell, Mapping[Direction, int]] = layer(
        InCells(Quarters((Direction.S, Direction.E), Sign.SPLIT_CELL))
    )
    givens: Mapping[Cell, int] = layer(InCells(Number(high=9)))
    stated_digits: tuple[int, ...] = layer(Digits(usual=_USUAL_DIGITS))

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or _USUAL_DIGITS

    @cached_property
    def _white(self) -> set[Cell]:
        return set(self.board()) - self.blocked - self.clues.keys()

    @cached_property
    def _blocks(self) -> dict[tuple[Cell, Direction], list[Cell]]:
        """By the place of their clues, whether or not there is one."""
        across, down = (stretches(lines, self._white) for lines in (self.row_lines(), self.column_lines()))
        blocks = {(Cell(run[0].row, run[0].col - 1), Direction.E): run for run in across}
        return blocks | {(Cell(run[0].row - 1, run[0].col), Direction.S): run for run in down}

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        sums = {
            (cell, way): total
            for cell, clue in sorted(self.clues.items())
            for way, total in clue.items()
            if model.keeps(f"the {total} {'down' if way is Direction.S else 'across'}", cell)
        }
        summed = [(self._blocks.get(place, []), total) for place, total in sums.items()]
        options = {cell: set(self.digits) for cell in sorted(self._white)}
        for cell, given in model.kept(self.givens).items():
            options[cell] &= {given}
        for run, total in summed:
            possible = digits_in_sum(self.digits, len(run), total)
            for cell in run:
                options[cell] &= possible
        numbers: dict[Cell, Choice] = {cell: model.choice(sorted(left)) for cell, left in options.items()}
        for run, total in summed:
            different_sum(model, [numbers[cell] for cell in run], self.digits, total)
        for place, run in self._blocks.items():
            if place not in sums:
                differ(model, [numbers[cell] for cell in run])
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if numbers.keys() != self._white or not set(numbers.values()) <= set(self.digits):
            yield "the digits are not in the white cells"
            return
        if any(numbers[cell] != given for cell, given in self.givens.items()):
            yield "a given number is changed"
        if any(len({numbers[cell] for cell in run}) < len(run) for run in self._blocks.values()):
            yield "a block repeats a digit"
        for cell, clue in self.clues.items():
            if any(sum(numbers[at] for at in self._blocks.get((cell, way), ())) != clue[way] for way in clue):
                yield "a block has the wrong sum"

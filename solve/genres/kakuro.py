from collections.abc import Mapping
from functools import cached_property

from puzzlelens.solve.grid.geometry import Cell, Direction
from puzzlelens.solve.layers import CellsWith, Digits, InCells, Number, Numbers, Quarters, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.arithmetic import DistinctSums, SumGroup
from puzzlelens.solve.rules.entries import EntryRules, GivenNumbers, Write
from puzzlelens.solve.vocabulary.sight import stretches

_USUAL_DIGITS = tuple(range(1, 10))


class Kakuro(GridPuzzle):
    """Place a digit from 1 to 9 in each white cell. A clue in a black cell is the sum of the block of white cells to
    its right, across, or of the block below it, down. No digit repeats within a block."""

    genre = "kakuro"
    names = ("Kakuro", "Cross Sums", "Kakro", "Kakkuro", "Kreuzsummen")
    puzzlink = (Site("kakuro", holds="clues"),)
    also_takes = ("product-clues",)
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

    def rules(self) -> EntryRules[int]:
        totals = {(cell, way): total for cell, clue in self.clues.items() for way, total in clue.items()}
        groups = []
        for cell, way in sorted(totals.keys() | self._blocks.keys(), key=lambda place: (place[0], place[1].name)):
            total = totals.get((cell, way))
            name = f"the {total} {'down' if way is Direction.S else 'across'}" if total is not None else ""
            groups.append(SumGroup(name, cell, self._blocks.get((cell, way), []), total))
        return (
            Write("place a digit in each white cell", self.digits, but={*self.blocked, *self.clues}),
            GivenNumbers(self.givens),
            DistinctSums("block", groups, self.digits, stay_distinct=True),
        )

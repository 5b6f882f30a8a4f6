"""Small groups of cells with a rule of their own."""

import operator
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import (
    Cell,
    Region,
    where,
)
from puzzlelens.solve.layers import (
    Cage,
    Cages,
    NumberList,
    OnCorners,
    Patches,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.arithmetic import DistinctSums, SumGroup
from puzzlelens.solve.rules.door import NumberRow, spelt
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import (
    places,
    relate,
)
from puzzlelens.solve.vocabulary.placement import shape_of


class Killer(Constraint):
    """The digits in each cage, a region with a dotted outline, add up to the sum given in its top left corner. Digits
    do not repeat in a cage: they are all different."""

    name = "killer"
    told_by_marks = True
    names = ("Killer Sudoku", "Killer", "Sum Sudoku", "Sums Sudoku", "Sumdoku", "Samunamupure", "Addoku")

    cages: tuple[Cage, ...] = layer(Cages())

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        names = ("the cage" if cage.total is None else f"the cage of {cage.total}" for cage in self.cages)
        cages = [SumGroup(name, cage.cells[0], *cage) for name, cage in zip(names, self.cages, strict=True)]
        yield DistinctSums("cage", cages, puzzle.digits)


class ClonesAgree(DigitRule):
    """Grey regions of the same shape hold the same digits in the same positions."""

    families: Sequence[Sequence[list[Cell]]]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for first, *others in self.families:
            for patch in others:
                if model.keeps("the clone", patch[0]):
                    for one, other in zip(first, patch, strict=True):
                        relate(model, numbers[one], numbers[other], operator.eq)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(len({tuple(numbers[cell] for cell in patch) for patch in family}) > 1 for family in self.families):
            yield "clones differ"


class Clone(Constraint):
    """Grey regions of the same shape are clones: they contain the same digits in the same positions. Digits may repeat
    in a region."""

    name = "clone"
    names = ("Clone Sudoku", "Clones Sudoku")

    patches: tuple[Region, ...] = layer(Patches("clones"))

    def _families(self) -> list[list[list[Cell]]]:
        """The patches of each shape, each in reading order."""
        families = defaultdict(list)
        for patch in self.patches:
            families[shape_of(patch)].append(sorted(patch))
        return list(families.values())

    def validate(self, puzzle: BoxedSquare) -> None:
        for first, *others in self._families():
            if not others:
                raise PuzzleError(f"clones, {where(first[0])}: no other region has this one's shape")

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield ClonesAgree(self._families())


class DigitsAround(DigitRule):
    """The small digits on a corner stand in the four cells around it, in any order."""

    clues: Mapping[Cell, NumberRow]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        kept = {
            corner: digits
            for corner, digits in sorted(self.clues.items())
            if model.keeps(f"the {spelt(digits)} on the corner of the cell", _around(board, corner)[0])
        }
        for corner, digits in board.door.each(model, kept):
            cells = [numbers[cell] for cell in _around(board, corner)]
            for digit, times in Counter(digit for digit in digits if digit is not None).items():
                model.count(places(cells, digit), times, max(times, len(cells)))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for corner, clue in self.clues.items():
            held = Counter(numbers[cell] for cell in _around(board, corner))
            if not any(Counter(x for x in digits if x is not None) <= held for digits in board.door.meanings(clue)):
                yield "a corner's digit is not beside it"


def _around(board: Board, corner: Cell) -> list[Cell]:
    return board.neighbours(corner, ((-1, -1), (-1, 0), (0, -1), (0, 0)))


class Quadruple(Constraint):
    """Each set of up to four small digits, in a circle at the intersection of two grid lines, must be placed in the
    four adjacent cells around that corner, in any order."""

    name = "quadruple"
    names = ("Quadruple Sudoku", "Quadruple", "Quadruples", "Quad Sudoku", "Quadruple Clue Sudoku")

    clues: Mapping[Cell, tuple[int | None, ...]] = layer(OnCorners(NumberList(low=1, high=9, most=4)))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DigitsAround(self.clues)

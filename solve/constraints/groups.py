"""Small groups of cells with a rule of their own."""

import operator
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.constraints.square import BoxedSquare, DigitChoices, Filled
from puzzlelens.solve.engine.model import Model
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
from puzzlelens.solve.vocabulary.latin import (
    differ,
    places,
    relate,
)
from puzzlelens.solve.vocabulary.placement import shape_of
from puzzlelens.solve.vocabulary.sums import different_sum


@dataclass(frozen=True, kw_only=True)
class Killer(Constraint):
    """The digits in each cage, a region with a dotted outline, add up to the sum given in its top left corner. Digits
    do not repeat in a cage: they are all different."""

    name = "killer"
    told_by_marks = True
    names = ("Killer Sudoku", "Killer", "Sum Sudoku", "Sums Sudoku", "Sumdoku", "Samunamupure", "Addoku")
    contrary = r"^(?!.*\b(no|none|neither|nor)\b).*\b(can|may) (be )?repeat"
    cues = ("cage sum", "region sum corner", "dotted sum")
    also_says = ("grey cages",)

    cages: tuple[Cage, ...] = layer(Cages())

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for cage, total in self.cages:
            if model.keeps("the cage" if total is None else f"the cage of {total}", cage[0]):
                cells = [numbers[cell] for cell in cage]
                if total is None:
                    differ(model, cells)
                else:
                    different_sum(model, cells, puzzle.digits, total)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        for cage, total in self.cages:
            digits = [numbers[cell] for cell in cage]
            if len(set(digits)) < len(digits):
                yield "a cage repeats a digit"
            if total not in (None, sum(digits)):
                yield "a cage has the wrong sum"


@dataclass(frozen=True, kw_only=True)
class Clone(Constraint):
    """Grey regions of the same shape are clones: they contain the same digits in the same positions. Digits may repeat
    in a region."""

    name = "clone"
    names = ("Clone Sudoku", "Clones Sudoku")
    cues = ("grey region same position", "clone same")
    also_says = ("a dotted outline",)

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

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for first, *others in self._families():
            for patch in others:
                if model.keeps("the clone", patch[0]):
                    for one, other in zip(first, patch, strict=True):
                        relate(model, numbers[one], numbers[other], operator.eq)

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        if any(len({tuple(numbers[cell] for cell in patch) for patch in family}) > 1 for family in self._families()):
            yield "clones differ"


@dataclass(frozen=True, kw_only=True)
class Quadruple(Constraint):
    """Each set of up to four small digits, in a circle at the intersection of two grid lines, must be placed in the
    four adjacent cells around that corner, in any order."""

    name = "quadruple"
    names = ("Quadruple Sudoku", "Quadruple", "Quadruples", "Quad Sudoku", "Quadruple Clue Sudoku")
    cues = ("intersection four adjacent", "corner four adjacent", "circle four adjacent", "intersection adjacent")
    also_says = ("digits may repeat", "white circles", "three digits")

    clues: Mapping[Cell, tuple[int | None, ...]] = layer(OnCorners(NumberList(low=1, high=9, most=4)))

    def _around(self, puzzle: BoxedSquare, corner: Cell) -> list[Cell]:
        return puzzle.neighbours(corner, ((-1, -1), (-1, 0), (0, -1), (0, 0)))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        for corner, digits in sorted(self.clues.items()):
            cells = self._around(puzzle, corner)
            if model.keeps(f"the {NumberList().spell(digits)} on the corner of the cell", cells[0]):
                for digit, times in Counter(digits).items():
                    if digit is not None:
                        model.count(places([numbers[cell] for cell in cells], digit), times, len(cells))

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        for corner, digits in self.clues.items():
            if Counter(filter(None, digits)) - Counter(numbers[cell] for cell in self._around(puzzle, corner)):
                yield "a corner's digit is not beside it"

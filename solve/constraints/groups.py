"""Small groups of cells with a rule of their own."""

import operator
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import (
    Cell,
    Region,
    where,
)
from puzzlelens.solve.layers import (
    AllMarked,
    Cage,
    Cages,
    InCells,
    NumberList,
    OnCorners,
    Patches,
    Sign,
    Symbols,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.arithmetic import DistinctSums, SumGroup
from puzzlelens.solve.rules.counts import AT_CORNER
from puzzlelens.solve.rules.door import NumberRow, spelt
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import (
    odd,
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
        for corner, digits in _corner_digits(model, board, self.clues):
            cells = [numbers[cell] for cell in _around(board, corner)]
            for digit, times in Counter(digit for digit in digits if digit is not None).items():
                model.count(places(cells, digit), times, max(times, len(cells)))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for corner, clue in self.clues.items():
            held = Counter(numbers[cell] for cell in _around(board, corner))
            if not any(Counter(x for x in digits if x is not None) <= held for digits in board.door.meanings(clue)):
                yield "a corner's digit is not beside it"


def _around(board: Board, corner: Cell) -> list[Cell]:
    return board.neighbours(corner, AT_CORNER)


def _corner_digits(model: Model, board: Setting, clues: Mapping[Cell, NumberRow]) -> Iterator[tuple[Cell, NumberRow]]:
    kept = {
        corner: digits
        for corner, digits in sorted(clues.items())
        if model.keeps(f"the {spelt(digits)} on the corner of the cell", _around(board, corner)[0])
    }
    return board.door.each(model, kept)


class Quadruple(Constraint):
    """Each set of up to four small digits, in a circle at the intersection of two grid lines, must be placed in the
    four adjacent cells around that corner, in any order."""

    name = "quadruple"
    names = ("Quadruple Sudoku", "Quadruple", "Quadruples", "Quad Sudoku", "Quadruple Clue Sudoku")

    clues: Mapping[Cell, tuple[int | None, ...]] = layer(OnCorners(NumberList(low=1, high=9, most=4)))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DigitsAround(self.clues)


class DigitsKeptAway(DigitRule):
    """A small digit on a corner stands in none of the four cells around it."""

    clues: Mapping[Cell, NumberRow]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for corner, digits in _corner_digits(model, board, self.clues):
            for cell in _around(board, corner):
                for digit in (digit for digit in digits if digit is not None):
                    model.require(~numbers[cell].get(digit, FALSE))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for corner, clue in self.clues.items():
            if not board.door.accepts(clue, {numbers[cell] for cell in _around(board, corner)}.isdisjoint):
                yield "a corner's digit is beside it"


class Exclusion(Constraint):
    """A small digit at the intersection of two grid lines must not be placed in any of the four cells around it."""

    name = "exclusion"
    names = ("Exclusion Sudoku", "Exclude Sudoku", "Excluded Sudoku")

    clues: Mapping[Cell, NumberRow] = layer(OnCorners(NumberList(low=1, high=9, most=4), "exclusions"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield DigitsKeptAway(self.clues)


class OneOfItsDigits(DigitRule):
    """A cell with small digits holds one of them."""

    clues: Mapping[Cell, NumberRow]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell, digits in board.numbers(model, self.clues):
            model.require(*(lit for digit, lit in numbers[cell].items() if {digit, None}.intersection(digits)))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for cell, clue in self.clues.items():
            if not any(numbers[cell] in digits or None in digits for digits in board.door.meanings(clue)):
                yield "a cell holds none of its small digits"


class Pencilmarks(Constraint):
    """The small digits in a cell are its candidates: one of them must be placed there."""

    name = "pencilmarks"
    names = ("Pencilmarks Sudoku", "Pencilmark Sudoku", "Pencilmarks", "Candidates Sudoku", "Sukaku")

    clues: Mapping[Cell, NumberRow] = layer(InCells(NumberList(low=1, high=9, most=9), "pencilmarks"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield OneOfItsDigits(self.clues)


class Chequered(DigitRule):
    """{which} odd and even digits make a chequered pattern in the four cells around a corner."""

    corners: Collection[Cell]
    holds: bool

    @property
    def which(self) -> str:
        return "where it is marked," if self.holds else "only where it is marked do"

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        is_odd = {cell: odd(model, choice) for cell, choice in numbers.items()}
        for corner in sorted(self.corners):
            if model.keeps(f"the {'' if self.holds else 'missing '}mark on the top left corner of the cell", corner):
                nw, ne, sw, se = (is_odd[cell] for cell in _around(board, corner))
                for way in ((nw, ~ne, ~sw, se), (~nw, ne, sw, ~se)):
                    if self.holds:
                        model.require_all(way, when=way[0])
                    else:
                        model.require(*way)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for corner in self.corners:
            if (len({(numbers[cell] + sum(cell)) % 2 for cell in _around(board, corner)}) == 1) != self.holds:
                yield "a mark has no reason" if self.holds else "a mark is missing"


class Battenburg(Constraint):
    """A Battenburg mark on a corner shows that the two odd and two even digits around it form a chequered pattern.

    If all are marked, no other 2x2 block has that pattern."""

    name = "battenburg"
    names = ("Battenburg Sudoku", "Battenburg", "Battenberg")

    marks: Mapping[Cell, str] = layer(OnCorners(Symbols({"B": (Sign.CHEQUER,)})))
    all_marked: tuple[str, ...] = layer(AllMarked(("B",)))

    def validate(self, puzzle: BoxedSquare) -> None:
        puzzle.check_inner(self.marks)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield Chequered(self.marks, holds=True)
        if self.all_marked:
            yield Chequered({square[-1] for square in puzzle.squares()}.difference(self.marks), holds=False)

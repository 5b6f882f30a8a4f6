import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, where
from puzzlelens.solve.layers import Arithmetic, Digits, InCells, Number, Numbers, Operation, Regions, layer
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.vocabulary.arithmetic import one_bag_of, ways
from puzzlelens.solve.vocabulary.latin import Choice, latin, latin_faults

_MOST_BAGS = 1500
"""Listing a cage's possible contents prunes best, but a large cage has too many."""
OPERATORS = ("+", "-", "x", "/")


@dataclass(frozen=True, kw_only=True)
class TomTom(LatinPuzzle):
    """Place a digit in each cell so that every row and column holds each once. The clue in a cage is the result of one
    operation on all its numbers: addition, subtraction, multiplication or division. Subtraction and division start from
    the largest. Digits may repeat in a cage."""

    genre = "tomtom"
    names = ("TomTom", "Tom Tom", "KenKen", "Calcudoku", "Mathdoku")
    answer = Numbers()

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, Operation] = layer(InCells(Arithmetic()))
    givens: Mapping[Cell, int] = layer(InCells(Number(0), "givens"))
    stated_digits: tuple[int, ...] = layer(Digits())

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or tuple(range(1, self.rows + 1))

    def validate(self) -> None:
        if len(self.digits) != self.rows:
            raise PuzzleError(f"digits: should be {self.rows} different numbers")
        for cell, given in self.givens.items():
            if given not in self.digits:
                raise PuzzleError(f"givens, {where(cell)}: should be one of the digits")
        self.check_apart(self.clues, self.regions)

    def _cages(self, clues: Mapping[Cell, Operation]) -> list[tuple[list[Cell], Operation]]:
        return [(sorted(cage), clues[cell]) for cage in self.regions for cell in cage if cell in clues]

    def _is_small(self, cage: list[Cell]) -> bool:
        return math.comb(len(self.digits) + len(cage) - 1, len(cage)) <= _MOST_BAGS

    def _bags(self, model: Model, cage: list[Cell], clue: Operation) -> list[tuple[int, ...]]:
        """What the cage may hold. A number can stand once in each of its rows, and once in each column."""
        model.check_time()
        most = min(len({row for row, _ in cage}), len({col for _, col in cage}))
        bags = (
            combinations(self.digits, len(cage)) if most == 1 else combinations_with_replacement(self.digits, len(cage))
        )
        return [bag for bag in bags if _fits(clue, bag) and max(map(bag.count, bag)) <= most]

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        cages = self._cages(model.kept(self.clues, Arithmetic().spell))
        bags = {cage[0]: self._bags(model, cage, clue) for cage, clue in cages if self._is_small(cage)}
        possible = {cell: set().union(*bags[cage[0]]) for cage, _ in cages if cage[0] in bags for cell in cage}
        numbers = latin(model, self.lines(), self.digits, self.givens, possible)
        for cage, clue in cages:
            cells = [numbers[cell] for cell in cage]
            if cage[0] in bags:
                one_bag_of(model, cells, bags[cage[0]])
            else:
                model.require(*(way for sign in _operators(clue) for way in ways(model, cells, sign, clue.value)))
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        yield from latin_faults(numbers, self.lines(), self.digits, self.givens)
        if not all(_fits(clue, [numbers[cell] for cell in cage]) for cage, clue in self._cages(self.clues)):
            yield "a cage has the wrong result"


def _operators(clue: Operation) -> tuple[str, ...]:
    return (clue.operator,) if clue.operator else OPERATORS


def _fits(clue: Operation, numbers: Sequence[int]) -> bool:
    """An operator alone asks only for a result that is a whole number, 0 or more."""
    *rest, largest = sorted(numbers)
    for sign in _operators(clue):
        if sign == "/":
            divisor = math.prod(rest)
            result = largest // divisor if divisor and largest % divisor == 0 else -1
        elif sign == "x":
            result = math.prod(numbers)
        else:
            result = sum(numbers) if sign == "+" else largest - sum(rest)
        if result >= 0 and clue.value in (None, result):
            return True
    return False

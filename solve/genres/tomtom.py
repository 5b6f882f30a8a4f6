import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, where
from puzzlelens.solve.layers import Arithmetic, Digits, InCells, Number, Numbers, Operation, Regions, layer
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, Houses, latin_square
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.vocabulary.arithmetic import one_bag_of, ways

_MOST_BAGS = 1500
"""Listing a cage's possible contents prunes best, but a large cage has too many."""
OPERATORS = ("+", "-", "x", "/")


class CageResults(Rule[DigitChoices, Digitised]):
    """The clue in a cage is the result of one operation on all its digits. Subtraction and division start from the
    largest. Digits may repeat in a cage."""

    cages: Mapping[Cell, list[Cell]]
    """By the cell of each one's clue."""
    clues: Mapping[Cell, Operation]
    digits: Sequence[int]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        left: dict[Cell, frozenset[int]] = {}
        for cell, (value, sign) in self._kept(model).items():
            if self._is_small(cage := self.cages[cell]):
                meanings = (Operation(each, sign) for each in board.door.meanings(value))
                used = frozenset(n for x in meanings for bag in self._bags(model, board, cage, x) for n in bag)
                left |= dict.fromkeys(cage, used)
        return left

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell, clue in self._kept(model).items():
            cage = self.cages[cell]
            cells = [numbers[each] for each in cage]
            for value, is_true in board.door.choice(model, clue.value).items():
                with model.only_if(is_true):
                    if self._is_small(cage):
                        one_bag_of(model, cells, self._bags(model, board, cage, clue._replace(value=value)))
                    else:
                        model.require(*(way for sign in _operators(clue) for way in ways(model, cells, sign, value)))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for cell, (value, sign) in self.clues.items():
            digits = [numbers[each] for each in self.cages[cell]]
            if not any(_fits(Operation(each, sign), digits) for each in board.door.meanings(value)):
                yield "a cage has the wrong result"

    def _kept(self, model: Model) -> dict[Cell, Operation]:
        return model.kept(self.clues, Arithmetic().spell)

    def _is_small(self, cage: list[Cell]) -> bool:
        return math.comb(len(self.digits) + len(cage) - 1, len(cage)) <= _MOST_BAGS

    def _bags(self, model: Model, board: Setting, cage: list[Cell], clue: Operation) -> list[tuple[int, ...]]:
        """What the cage may hold. A digit can stand once in each of its rows, and once in each column."""
        model.check_time()
        spread = min(len({row for row, _ in cage}), len({col for _, col in cage}))
        return _fitting(tuple(self.digits), len(cage), spread if board.has(Houses) else len(cage), clue)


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

    def rules(self) -> EntryRules[int]:
        cages = {cell: sorted(cage) for cage in self.regions for cell in cage if cell in self.clues}
        return (*latin_square(self, self.digits, self.givens), CageResults(cages, self.clues, self.digits))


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


@lru_cache(maxsize=256)
def _fitting(digits: tuple[int, ...], size: int, most_alike: int, clue: Operation) -> list[tuple[int, ...]]:
    bags = combinations(digits, size) if most_alike == 1 else combinations_with_replacement(digits, size)
    return [bag for bag in bags if _fits(clue, bag) and max(map(bag.count, bag)) <= most_alike]

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around, where
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import check_length
from puzzlelens.solve.vocabulary.latin import Choice, differ, latin


@dataclass(frozen=True, kw_only=True)
class CountedRegions(GridPuzzle):
    """A region of N cells holds the numbers from 1 to N. Each genre says which cells must differ besides."""

    answer = Numbers()

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, int] = layer(InCells(Number(high=limits.MAX_LATIN_SIDE)))
    blocked: frozenset[Cell] = layer(BLOCKED)

    def _rooms(self) -> list[list[Cell]]:
        return [room for region in self.regions if (room := sorted(region - self.blocked))]

    def validate(self) -> None:
        for room in self._rooms():
            check_length(f"regions, {where(room[0])}", room, 1, limits.MAX_LATIN_SIDE)

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        numbers: dict[Cell, Choice] = {}
        for room in self._rooms():
            givens = {cell: self.givens[cell] for cell in room if cell in self.givens}
            numbers |= latin(model, [room], range(1, len(room) + 1), givens)
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if any(numbers.get(cell) != given for cell, given in self.givens.items()) or self.blocked & numbers.keys():
            yield "a given cell is changed"
        if any({numbers.get(cell) for cell in room} != set(range(1, len(room) + 1)) for room in self._rooms()):
            yield "a region's number is repeated or missing"


@dataclass(frozen=True, kw_only=True)
class Suguru(CountedRegions):
    """Place a number in each cell so that each outlined region of N cells holds the numbers from 1 to N. Cells with the
    same number must not touch, not even diagonally."""

    genre = "suguru"
    names = ("Suguru", "Capsules", "Tectonic", "Tectonics", "Number Blocks", "Kemaru")

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        numbers = super().constrain(model)
        for block in self.squares() or self.edges():
            differ(model, [numbers[cell] for cell in block if cell in numbers])
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        yield from super().faults(numbers)
        if any(numbers.get(other) == number for cell, number in numbers.items() for other in around(cell, RING)):
            yield "equal numbers touch"

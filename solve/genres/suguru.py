from collections.abc import Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, where
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import check_length
from puzzlelens.solve.rules.entries import NO_TOUCHING_TWINS, EntryRules, GivenNumbers, Houses, Write
from puzzlelens.solve.rules.rule import Allowed, Setting


class CountUp(Houses[int]):
    """Each outlined region of N cells holds the numbers from 1 to N."""

    def entries_of(self, house: Sequence[Cell]) -> Sequence[int]:
        return self.entries[: len(house)]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return {cell: self.entries_of(house) for house in self.houses for cell in house}


class CountedRegions(GridPuzzle):
    """A region of N cells holds the numbers from 1 to N. Each genre says which cells must differ besides."""

    answer = Numbers()

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, int] = layer(InCells(Number(high=limits.MAX_LATIN_SIDE)))
    blocked: frozenset[Cell] = layer(BLOCKED)

    @property
    def unfilled(self) -> Region:
        return self.blocked

    def _rooms(self) -> list[list[Cell]]:
        return [room for region in self.regions if (room := sorted(region - self.unfilled))]

    def validate(self) -> None:
        for room in self._rooms():
            check_length(f"regions, {where(room[0])}", room, 1, limits.MAX_LATIN_SIDE)

    def rules(self) -> EntryRules[int]:
        rooms = self._rooms()
        numbers = range(1, max(map(len, rooms), default=0) + 1)
        return (
            Write("place a number in each white cell", numbers, but=self.unfilled),
            GivenNumbers(self.givens),
            CountUp("region", rooms, numbers),
        )


class Suguru(CountedRegions):
    """Place a number in each cell so that each outlined region of N cells holds the numbers from 1 to N. Cells with the
    same number must not touch, not even diagonally."""

    genre = "suguru"
    names = ("Suguru", "Capsules", "Tectonic", "Tectonics", "Number Blocks", "Kemaru")
    puzzlink = (Site("suguru"),)

    def rules(self) -> EntryRules[int]:
        return (*super().rules(), NO_TOUCHING_TWINS)

from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenNumbers
from puzzlelens.solve.rules.map_colouring import NumberRegions, RegionsDiffer
from puzzlelens.solve.rules.rule import Rule, Setting

TOTAL = 10


class CrossingSums(Rule[DigitChoices, Digitised]):
    """Where four regions meet at a point, their numbers add up to 10."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for square in self._crossings(board):
            model.total(((lit, number) for cell in square for number, lit in numbers[cell].items()), TOTAL)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(sum(numbers[cell] for cell in square) != TOTAL for square in self._crossings(board)):
            yield "four regions that meet have the wrong sum"

    def _crossings(self, board: Board) -> list[list[Cell]]:
        home = {cell: index for index, region in enumerate(self.regions) for cell in region}
        return [square for square in board.squares() if len({home[cell] for cell in square}) == len(square)]


class TerraX(GridPuzzle):
    """Give each outlined region one number from 0 to 9. Regions that share an edge have different numbers. Where four
    regions meet at a point, their numbers add up to 10."""

    genre = "terra-x"
    names = ("Terra X",)
    needs_heading = True
    answer = Numbers()

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, int] = layer(InCells(Number(0, 9)))

    def rules(self) -> EntryRules[int]:
        return (
            NumberRegions(self.regions, range(10)),
            GivenNumbers(self.givens),
            RegionsDiffer(self.regions),
            CrossingSums(self.regions),
        )

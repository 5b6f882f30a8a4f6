from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell, Region, usual_boxes
from puzzlelens.solve.layers import InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.model import Model
from puzzlelens.solve.puzzle import LatinPuzzle
from puzzlelens.solve.validation import PuzzleError
from puzzlelens.solve.vocabulary.latin import Choice, latin, latin_faults


@dataclass(frozen=True, kw_only=True)
class Sudoku(LatinPuzzle):
    """Place a digit in each empty cell so that each row, column and outlined box holds every digit exactly once."""

    genre = "sudoku"
    names = ("Sudoku", "Irregular Sudoku")
    answer = Numbers()

    givens: Mapping[Cell, int] = layer(InCells(Number(lettered=True, up_to_size=True)))
    regions: tuple[Region, ...] = layer(Regions(connected=False, boxes=True))

    def validate(self) -> None:
        object.__setattr__(self, "regions", self.regions or usual_boxes(self.rows))
        if not self.regions:
            raise PuzzleError(f"regions: is missing, and a Sudoku of {self.rows} rows has no usual boxes")

    def houses(self) -> list[list[Cell]]:
        return self.lines() + [sorted(region) for region in self.regions]

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        return latin(model, self.houses(), range(1, self.rows + 1), self.givens)

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        return latin_faults(numbers, self.houses(), range(1, self.rows + 1), self.givens)

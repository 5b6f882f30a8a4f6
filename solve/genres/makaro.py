import operator
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.genres.suguru import CountedRegions
from puzzlelens.solve.grid.geometry import Cell, Direction, Region, around, where
from puzzlelens.solve.layers import (
    Directions,
    InCells,
    Sign,
    layer,
)
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import (
    DifferAt,
    DigitChoices,
    Digitised,
    DigitRule,
    EntryRules,
)
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import relate


class ArrowsToGreatest(DigitRule):
    """An arrow in a black cell points at the one greatest of the numbers that share an edge with that cell."""

    targets: Mapping[Cell, Cell]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell in model.kept(dict.fromkeys(self.targets, "arrow")):
            for other in around(cell):
                if other in numbers and other != self.targets[cell]:
                    relate(model, numbers[self.targets[cell]], numbers[other], operator.gt)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for cell, target in self.targets.items():
            if sum(numbers.get(other, 0) >= numbers[target] for other in around(cell)) > 1:
                yield "an arrow does not point at the greatest number"


class Makaro(CountedRegions):
    """Place a number in each white cell so that each outlined region of N cells holds the numbers from 1 to N. Equal
    numbers never share an edge. An arrow in a black cell points at the number that is greater than all the others
    which share an edge with that cell."""

    genre = "makaro"
    names = ("Makaro",)
    puzzlink = (Site("makaro"),)
    needs_heading = True

    arrows: Mapping[Cell, frozenset[Direction]] = layer(InCells(Directions(on=(Sign.BLACK_CELL, Sign.GREY_CELL))))

    @property
    def unfilled(self) -> Region:
        return self.blocked.union(self.arrows)

    def _targets(self) -> dict[Cell, Cell]:
        return {cell: around(cell, [way.value])[0] for cell, ways in self.arrows.items() for way in ways}

    def validate(self) -> None:
        super().validate()
        for cell, target in self._targets().items():
            if len(self.arrows[cell]) > 1 or not self.holds(target) or target in self.unfilled:
                raise PuzzleError(f"cells, {where(cell)}: should have one arrow, which points at a white cell")

    def rules(self) -> EntryRules[int]:
        return (*super().rules(), DifferAt("share an edge", ((0, 1), (1, 0))), ArrowsToGreatest(self._targets()))

"""Giving each outlined region one number, as if to colour a map."""

from collections.abc import Iterator, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import RING, SIDES, Cell, Region, around
from puzzlelens.solve.rules.entries import DigitChoices, Digitised
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.latin import Choice, differ


class NumberRegions(Goal[DigitChoices, Digitised]):
    """Give each outlined region one number from {span}, which holds for all its cells."""

    regions: Sequence[Region]
    numbers: range

    @property
    def span(self) -> str:
        return f"{self.numbers[0]} to {self.numbers[-1]}"

    def make(self, model: Model, board: Setting, allowed: Allowed) -> DigitChoices:
        numbers: dict[Cell, Choice] = {}
        for region in self.regions:
            left = set(self.numbers).intersection(*(allowed[cell] for cell in region if cell in allowed))
            numbers |= dict.fromkeys(sorted(region), model.choice(sorted(left)))
        return numbers

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for held in ({numbers.get(cell) for cell in region} for region in self.regions):
            if len(held) > 1:
                yield "a region has more than one number"
            elif not held <= set(self.numbers):
                yield "an entry is not one of those allowed"


class RegionsDiffer(Rule[DigitChoices, Digitised]):
    """Regions that {relation} have different numbers."""

    regions: Sequence[Region]
    at_corners: bool = False

    @property
    def relation(self) -> str:
        return "touch at an edge or a corner" if self.at_corners else "share an edge"

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        first = {cell: head for region in self.regions for head in [min(region)] for cell in region}
        blocks = board.blocks() if self.at_corners else board.edges()
        for meeting in sorted({tuple(sorted({first[cell] for cell in block})) for block in blocks}):
            differ(model, [numbers[cell] for cell in meeting])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for region in self.regions:
            beside = {other for cell in region for other in around(cell, RING if self.at_corners else SIDES)} - region
            if numbers[min(region)] in map(numbers.get, beside):
                yield f"regions with equal numbers {self.relation}"

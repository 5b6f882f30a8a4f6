from collections.abc import Iterator

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.genres.suguru import CountedRegions
from puzzlelens.solve.grid.geometry import (
    around,
)
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.latin import (
    places,
)


class EqualsFarApart(Rule[DigitChoices, Digitised]):
    """If two cells in a row or column hold the same number, at least that many cells lie between them."""

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for line in board.lines():
            cells = [numbers.get(cell, {}) for cell in line]
            for number in sorted(set().union(*cells)):
                for start in range(max(len(cells) - number, 1)):
                    model.at_most_one(places(cells[start : start + number + 1], number))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for cell, number in numbers.items():
            reach = [step for far in range(1, number + 1) for step in ((0, far), (far, 0))]
            if any(numbers.get(other) == number for other in around(cell, reach)):
                yield "equal numbers are too close"


class RippleEffect(CountedRegions):
    """Place a number in each cell so that each outlined region of N cells holds the numbers from 1 to N. If two cells
    in a row or column hold the same number, at least that many cells lie between them."""

    genre = "ripple-effect"
    names = ("Ripple Effect", "Hakyuu", "Hakyuu Kouka", "Hakyukoka", "Seismic")
    puzzlink = (Site("ripple hakyukoka"),)

    def rules(self) -> EntryRules[int]:
        return (*super().rules(), EqualsFarApart())

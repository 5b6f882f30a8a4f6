"""The goal of the genres whose cells are on or off, and the rules on which cells may be."""

from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting

ShadingRules = RuleList[Flags, Region]


class Shade(Goal[Flags, Region]):
    """{task}."""

    task: str = "shade some cells"

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Flags:
        fixed = {cell: TRUE if True in left else FALSE for cell, left in allowed.items() if len(left) < 2}
        return {cell: fixed[cell] if cell in fixed else model.flag() for cell in board.board()}


class KeptOff(Rule[Flags, Region]):
    """{cells} do not lie on {what}."""

    cells: State
    places: Collection[Cell]
    what: str = "clues"

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return dict.fromkeys(self.places, (not self.cells.is_on,))

    def constrain(self, model: Model, board: Setting, on: Flags) -> None:
        flags = self.cells.flags(board, on)
        for cell in sorted(self.places):
            model.require(~flags[cell])

    def faults(self, board: Setting, on: Region) -> Iterator[str]:
        if self.cells.among(board, on).intersection(self.places):
            yield f"{self.cells} lie on {self.what}"


class GivenColours(Rule[Flags, Region]):
    """{meaning}."""

    circles: Mapping[Cell, str]
    """B for a cell that is on, and W for one that is off."""
    meaning: str

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return {cell: (colour == "B",) for cell, colour in model.kept(self.circles).items()}

    def constrain(self, model: Model, board: Setting, on: Flags) -> None:
        for cell, colour in model.kept(self.circles).items():
            model.require(on[cell] if colour == "B" else ~on[cell])

    def faults(self, board: Setting, on: Region) -> Iterator[str]:
        if any((cell in on) != (colour == "B") for cell, colour in self.circles.items()):
            yield "a given circle is changed"

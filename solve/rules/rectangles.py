"""The rule that the cells of one kind form rectangles."""

from collections.abc import Iterator

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import groups
from puzzlelens.solve.rules.cells import Cells
from puzzlelens.solve.rules.rule import Rule, Setting, Unknowns, Value


class OnlyRectangles(Rule[Unknowns, Value]):
    """Each connected group of {cells} is a filled rectangle."""

    cells: Cells[Unknowns, Value]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        """Forbids a 2x2 block with just three of the cells. Any shape but a rectangle has such an inner corner."""
        flags = self.cells.flags(board, unknowns)
        for square in board.squares():
            for fourth in square:
                model.require(flags[fourth], *(~flags[cell] for cell in square if cell != fourth))

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        for group in groups(self.cells.among(board, value)):
            height, width = (len(set(places)) for places in zip(*group, strict=True))
            if len(group) != height * width:
                yield f"a group of {self.cells} is no rectangle"

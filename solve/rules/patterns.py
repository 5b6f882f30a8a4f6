"""Rules on how the cells of one kind lie to each other."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import RING, SIDES, around, is_connected
from puzzlelens.solve.rules.cells import Cells, State
from puzzlelens.solve.rules.rule import Rule, Setting, Unknowns, Value
from puzzlelens.solve.vocabulary.connected import connected, connected_among_scattered
from puzzlelens.solve.vocabulary.loop import one_loop, reaches_edge


class Connected(Rule[Unknowns, Value]):
    """All the {cells} are connected, horizontally and vertically."""

    cells: Cells[Unknowns, Value]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        if any(_are_opposite(self.cells, rule.cells) for rule in board.every(NoneAdjacent)):
            connected_among_scattered(model, board, {cell: ~lit for cell, lit in flags.items()})
        else:
            connected(model, flags)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        if not is_connected(self.cells.among(board, value)):
            yield f"the {self.cells} are not connected"


def _are_opposite(one: Cells[Any, Any], other: Cells[Any, Any]) -> bool:
    return isinstance(one, State) and isinstance(other, State) and one.is_on != other.is_on


class OneOutline(Rule[Unknowns, Value]):
    """The {cells} form one connected group, and all the other cells connect to the edge of the grid."""

    cells: Cells[Unknowns, Value]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        one_loop(model, self.cells.flags(board, unknowns), board.rows, board.cols)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        inside = self.cells.among(board, value)
        if not inside or not is_connected(inside):
            yield f"the {self.cells} are not one group"
        if not reaches_edge(set(board.board()) - inside, board.rows, board.cols):
            yield f"the {self.cells} enclose others"


class No2x2(Rule[Unknowns, Value]):
    """The {cells} fill no 2x2 block."""

    cells: Cells[Unknowns, Value]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for square in board.squares():
            model.require(*(~flags[cell] for cell in square))

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        if any(map(self.cells.among(board, value).issuperset, board.squares())):
            yield f"{self.cells} fill a 2x2 block"


class NoneAdjacent(Rule[Unknowns, Value]):
    """No two {cells} share an edge."""

    cells: Cells[Unknowns, Value]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for one, other in board.edges():
            model.require(~flags[one], ~flags[other])

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if any(found.intersection(around(cell)) for cell in found):
            yield f"{self.cells} are side by side"


class NoneTouching(Rule[Unknowns, Value]):
    """{cells} do not touch each other, even diagonally."""

    cells: Cells[Unknowns, Value]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for block in board.blocks():
            model.at_most_one(flags[cell] for cell in block if flags[cell] != FALSE)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if any(found.intersection(around(cell, RING)) for cell in found):
            yield f"{self.cells} touch"


class NoLongRuns(Rule[Unknowns, Value]):
    """No {length} {nouns} stand next to each other in a {line}."""

    kinds: Sequence[Cells[Unknowns, Value]]
    length: int
    also_diagonally: bool = False

    @property
    def nouns(self) -> str:
        return f", and no {self.length} ".join(map(str, self.kinds)) + "," * (len(self.kinds) > 1)

    @property
    def line(self) -> str:
        return "row, column or diagonal" if self.also_diagonally else "row or column"

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        steps = ((0, 1), (1, 0), (1, -1), (1, 1))[: 4 if self.also_diagonally else 2]
        runs = [[cell, *islice(board.ray(cell, step), self.length - 1)] for cell in board.board() for step in steps]
        for flags in (kind.flags(board, unknowns) for kind in self.kinds):
            for run in runs:
                model.require(*(~flags[cell] for cell in run) if len(run) == self.length else [TRUE])

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        steps = RING if self.also_diagonally else SIDES
        for found in (kind.among(board, value) for kind in self.kinds):
            rays = (islice(board.ray(cell, step), self.length - 1) for cell in found for step in steps)
            if any(len(found.intersection(ray)) == self.length - 1 for ray in rays):
                yield f"{self.length} cells in a line are alike"

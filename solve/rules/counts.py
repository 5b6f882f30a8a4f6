"""Rules on how many cells of one kind there are: in a line, in a region, round a clue or in its sight."""

from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import RING, SIDES, Cell, Line, Region, Step
from puzzlelens.solve.rules.cells import Cells
from puzzlelens.solve.rules.rule import Rule, Setting, Unknowns, Value
from puzzlelens.solve.vocabulary.sight import in_sight, sees

OWN_BLOCK: tuple[Step, ...] = ((0, 0), *RING)
AT_CORNER: tuple[Step, ...] = ((-1, -1), (-1, 0), (0, -1), (0, 0))
"""The steps from a corner of the grid to the four cells that meet there."""
_NEIGHBOURS = {
    SIDES: "cells that share an edge with it",
    RING: "eight cells around it",
    OWN_BLOCK: "3x3 block around it, its own cell included",
    AT_CORNER: "2x2 block around its corner",
}


class Total(Rule[Unknowns, Value]):
    """The number of {cells} in all is {total}."""

    cells: Cells[Unknowns, Value]
    total: int

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        if model.keeps(f"the total of {self.total} {self.cells}"):
            model.count(self.cells.flags(board, unknowns).values(), self.total)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        if len(self.cells.among(board, value)) != self.total:
            yield "the total is wrong"


class EachLineHas(Rule[Unknowns, Value]):
    """The number of {cells} in each row and each column is {count}."""

    cells: Cells[Unknowns, Value]
    count: int

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for line in board.lines():
            model.count((flags[cell] for cell in line), self.count)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if any(len(found.intersection(line)) != self.count for line in board.lines()):
            yield f"a line has the wrong number of {self.cells}"


class EachRegionHas(Rule[Unknowns, Value]):
    """The number of {cells} in each outlined region is {count}."""

    cells: Cells[Unknowns, Value]
    regions: Sequence[Region]
    count: int

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for region in self.regions:
            if model.keeps("the region", min(region)):
                model.count((flags[cell] for cell in sorted(region)), self.count)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if any(len(found & region) != self.count for region in self.regions):
            yield f"a region has the wrong number of {self.cells}"


class LineCounts(Rule[Unknowns, Value]):
    """A number outside the grid counts the {cells} in its row or column."""

    cells: Cells[Unknowns, Value]
    clues: Mapping[Line, int]
    sign: str = ""
    """A suffix for each number in its clue's name, to tell apart several clues of one line."""

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for line, count in board.door.each(model, model.kept(self.clues, lambda count: f"{count}{self.sign}")):
            model.count((flags[cell] for cell in board.along(line)), count)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if not board.door.all_met(self.clues, lambda line: len(found.intersection(board.along(line)))):
            yield "a line has the wrong count"


class RegionCounts(Rule[Unknowns, Value]):
    """A number counts the {cells} in its outlined region."""

    cells: Cells[Unknowns, Value]
    regions: Sequence[Region]
    clues: Mapping[Cell, int]

    def region_at(self, cell: Cell) -> Region:
        return next(region for region in self.regions if cell in region)

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for clue, count in board.numbers(model, self.clues):
            model.count((flags[cell] for cell in sorted(self.region_at(clue))), count)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if not board.door.all_met(self.clues, lambda clue: len(found & self.region_at(clue))):
            yield "a region has the wrong count"


class NeighbourCounts(Rule[Unknowns, Value]):
    """A number counts the {cells} in the {neighbours}."""

    cells: Cells[Unknowns, Value]
    clues: Mapping[Cell, int | None]
    steps: tuple[Step, ...] = SIDES

    @property
    def neighbours(self) -> str:
        return _NEIGHBOURS[self.steps]

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for clue, count in board.numbers(model, self.clues):
            model.count((flags[cell] for cell in board.neighbours(clue, self.steps)), count)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if not board.door.all_met(self.clues, lambda clue: len(found.intersection(board.neighbours(clue, self.steps)))):
            yield f"a clue has the wrong number of {self.cells}"


class SeenCounts(Rule[Unknowns, Value]):
    """A number counts the {cells} that it sees horizontally and vertically, {own_cell}, as far as any other cell."""

    cells: Cells[Unknowns, Value]
    clues: Mapping[Cell, int | None]
    counts_itself: bool = True

    @property
    def own_cell(self) -> str:
        return "itself included" if self.counts_itself else "without itself"

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns) -> None:
        flags = self.cells.flags(board, unknowns)
        for clue, count in board.numbers(model, self.clues):
            sees(model, board, clue, flags, count - self.counts_itself)

    def faults(self, board: Setting, value: Value) -> Iterator[str]:
        found = self.cells.among(board, value)
        if not board.door.all_met(self.clues, lambda clue: self.counts_itself + len(in_sight(board, clue, found))):
            yield "a clue sees the wrong number of cells"

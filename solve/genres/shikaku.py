from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import reduce
from itertools import product, starmap
from operator import and_, or_

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, Step
from puzzlelens.solve.layers import BLOCKED, Division, InCells, Number, OrUnknown, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, Pieces
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins

AREA = OrUnknown(Number())


class DivideIntoRectangles(Goal[Joins, Pieces]):
    """Divide the white cells into rectangles along the grid lines, so that each holds exactly one {noun}."""

    clues: Mapping[Cell, int | None]
    holes: Region
    noun: str = "number"

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        kept = model.kept(self.clues, spelt) if board.has(RegionAreas) else {}
        exact, taken = (
            board.door.exact(kept),
            sum(1 << row * board.cols + col for row, col in (*self.clues, *self.holes)),
        )
        options = [_rectangles(model, board, clue, exact.get(clue), allowed.get(clue), taken) for clue in self.clues]
        choices = dict(zip(self.clues, map(model.choice, _narrowed(model, options)), strict=True))
        for clue, area in board.door.each(model, {clue: area for clue, area in kept.items() if clue not in exact}):
            model.require(*(lit for mask, lit in choices[clue].items() if mask.bit_count() == area))
        cover: dict[Cell, list[Lit]] = {cell: [] for cell in board.board() if cell not in self.holes}
        inside: defaultdict[Edge, list[Lit]] = defaultdict(list)
        for mask, lit in (option for choice in choices.values() for option in choice.items()):
            top, left = divmod((mask & -mask).bit_length() - 1, board.cols)
            bottom, right = divmod(mask.bit_length() - 1, board.cols)
            for cell in starmap(Cell, product(range(top, bottom + 1), range(left, right + 1))):
                cover[cell].append(lit)
                if cell.row < bottom:
                    inside[cell, Cell(cell.row + 1, cell.col)].append(lit)
                if cell.col < right:
                    inside[cell, Cell(cell.row, cell.col + 1)].append(lit)
        for lits in cover.values():
            model.exactly_one(lits)
        return {edge: model.one_of(lits) for edge, lits in inside.items()}

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            if len({cell.row for cell in region}) * len({cell.col for cell in region}) != len(region):
                yield "a region is no rectangle"
            elif len(region.intersection(self.clues)) != 1:
                yield f"a region does not hold one {self.noun}"


class RegionAreas(Clause[Joins, Pieces]):
    """A number is the area of its region."""

    clues: Mapping[Cell, int | None]

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if not board.door.all_met(self.clues, {cell: len(region) for region in regions for cell in region}.__getitem__):
            yield "a region has the wrong area"


class Shikaku(GridPuzzle):
    """Divide the grid into rectangles along the grid lines, so that each holds exactly one number, which is its area in
    cells. Black cells belong to no rectangle."""

    genre = "shikaku"
    names = (
        "Shikaku",
        "Rectangles",
        "Sikaku",
        "Shikaku ni Kire",
        "Divide by Box",
        "Divide by Squares",
        "Cellblocks",
        "Shikaku with Obstacles",
    )
    puzzlink = (Site("shikaku"),)
    answer = Division()

    clues: Mapping[Cell, int | None] = layer(InCells(AREA))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> DivisionRules:
        return (DivideIntoRectangles(self.clues, self.holes), RegionAreas(self.clues))


def _narrowed(model: Model, options: list[list[int]]) -> list[list[int]]:
    """The cells that all of one clue's rectangles have are lost to the other clues."""
    while all(options):
        model.check_time()
        certain = [reduce(and_, masks) for masks in options]
        claimed = reduce(or_, certain, 0)
        fewer = [[m for m in masks if m & claimed == own] for masks, own in zip(options, certain, strict=True)]
        if fewer == options:
            break
        options = fewer
    return options


def _rectangles(
    model: Model, board: Board, clue: Cell, area: int | None, sides: Container[Step] | None, taken: int
) -> list[int]:
    """Each that has this clue alone, as a mask with a bit for each cell in reading order. `sides` has the heights and
    widths that are left to it."""
    found, column, size = [], 0, 0
    for height in range(1, min(board.rows, area or board.rows) + 1):
        column = column << board.cols | 1
        for width in range(1, board.cols + 1) if area is None else [area // height] * (area % height == 0):
            model.check_time(size * taken.bit_count())
            tops = range(max(0, clue.row - height + 1), min(clue.row, board.rows - height) + 1)
            lefts = range(max(0, clue.col - width + 1), min(clue.col, board.cols - width) + 1)
            for top, left in product(tops, lefts) if sides is None or (height, width) in sides else ():
                mask = column * ((1 << width) - 1) << top * board.cols + left
                if (mask & taken).bit_count() == 1:
                    found.append(mask)
                    size += height * width
    return found

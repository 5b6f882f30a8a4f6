from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import product, starmap
from operator import and_, or_

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import BLOCKED, Division, InCells, Number, OrUnknown, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site

AREA = OrUnknown(Number())


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        kept = model.kept(self.clues, AREA.spell)
        taken = sum(1 << row * self.cols + col for row, col in self.looks)
        options = [self._rectangles(model, clue, kept.get(clue), taken) for clue in self.clues]
        cover: dict[Cell, list[Lit]] = {cell: [] for cell in self.board() if cell not in self.holes}
        inside: defaultdict[Edge, list[Lit]] = defaultdict(list)
        for masks in _narrowed(model, options):
            for mask, lit in model.choice(masks).items():
                top, left = divmod((mask & -mask).bit_length() - 1, self.cols)
                bottom, right = divmod(mask.bit_length() - 1, self.cols)
                for cell in starmap(Cell, product(range(top, bottom + 1), range(left, right + 1))):
                    cover[cell].append(lit)
                    if cell.row < bottom:
                        inside[cell, Cell(cell.row + 1, cell.col)].append(lit)
                    if cell.col < right:
                        inside[cell, Cell(cell.row, cell.col + 1)].append(lit)
        for lits in cover.values():
            model.exactly_one(lits)
        return {edge: model.one_of(lits) for edge, lits in inside.items()}

    def _rectangles(self, model: Model, clue: Cell, area: int | None, taken: int) -> list[int]:
        """Each that has this clue alone, as a mask with a bit for each cell in reading order."""
        found, column, size = [], 0, 0
        for height in range(1, min(self.rows, area or self.rows) + 1):
            column = column << self.cols | 1
            for width in range(1, self.cols + 1) if area is None else [area // height] * (area % height == 0):
                model.check_time(size * len(self.clues))
                tops = range(max(0, clue.row - height + 1), min(clue.row, self.rows - height) + 1)
                lefts = range(max(0, clue.col - width + 1), min(clue.col, self.cols - width) + 1)
                for top, left in product(tops, lefts):
                    mask = column * ((1 << width) - 1) << top * self.cols + left
                    if (mask & taken).bit_count() == 1:
                        found.append(mask)
                        size += height * width
        return found

    def faults(self, regions: tuple[Region, ...]) -> Iterator[str]:
        for region in regions:
            areas = [self.clues[cell] for cell in region if cell in self.clues]
            if len({cell.row for cell in region}) * len({cell.col for cell in region}) != len(region):
                yield "a region is no rectangle"
            elif len(areas) != 1:
                yield "a region does not hold one number"
            elif areas[0] not in (None, len(region)):
                yield "a region has the wrong area"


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

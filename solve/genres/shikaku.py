from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product, takewhile

from puzzlelens.solve.geometry import Cell, Edge, Region, Step
from puzzlelens.solve.layers import BLOCKED, Division, InCells, Number, OrUnknown, layer
from puzzlelens.solve.model import Lit, Model
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.site import Site
from puzzlelens.solve.vocabulary.placement import BYTES_A_CELL, tiled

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
        room = [cell for cell in self.board() if cell not in self.holes]
        placed: dict[Lit, list[Cell]] = {}
        size = 0
        for clue in self.clues:
            for rows, cols in self._rectangles(clue, kept.get(clue)):
                model.check_time(size := size + len(rows) * len(cols) * BYTES_A_CELL)
                placed[model.flag()] = [Cell(row, col) for row in rows for col in cols]
            model.check_time()
        return tiled(model, self, room, placed)

    def _rectangles(self, clue: Cell, area: int | None) -> Iterator[tuple[range, range]]:
        """The rows and columns of each that has this clue alone."""

        def clear(cell: Cell, step: Step) -> int:
            return len(list(takewhile(lambda at: at not in self.looks, islice(self.ray(cell, step), area))))

        rows = range(clue.row - clear(clue, (-1, 0)), clue.row + clear(clue, (1, 0)) + 1)
        reach = {row: [clear(Cell(row, clue.col), (0, right)) for right in (-1, 1)] for row in rows}
        for top, bottom in product(range(rows.start, clue.row + 1), range(clue.row + 1, rows.stop + 1)):
            if area is None or area % (bottom - top) == 0:
                left, right = map(min, zip(*(reach[row] for row in range(top, bottom)), strict=True))
                for width in [area // (bottom - top)] if area else range(1, left + right + 2):
                    for start in range(clue.col - min(left, width - 1), clue.col + min(0, right - width + 1) + 1):
                        yield range(top, bottom), range(start, start + width)

    def faults(self, regions: tuple[Region, ...]) -> Iterator[str]:
        for region in regions:
            areas = [self.clues[cell] for cell in region if cell in self.clues]
            if len({cell.row for cell in region}) * len({cell.col for cell in region}) != len(region):
                yield "a region is no rectangle"
            elif len(areas) != 1:
                yield "a region does not hold one number"
            elif areas[0] not in (None, len(region)):
                yield "a region has the wrong area"

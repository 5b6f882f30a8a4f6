from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Line, Region, around
from puzzlelens.solve.layers import CROSSED, Number, Objects, Outside, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.placement import covering


@dataclass(frozen=True, kw_only=True)
class Gaps(GridPuzzle):
    """Shade exactly two cells in each row and each column. Shaded cells do not touch, even diagonally. A number outside
    counts the white cells between the two shaded cells of its row or column."""

    genre = "gaps"
    names = ("Gaps", "Gappy", "Gaps (No Touch)")
    answer = Objects()
    is_square = True

    gaps: Mapping[Line, int] = layer(Outside(Number(0)))
    crossed: frozenset[Cell] = layer(CROSSED)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.crossed else model.flag() for cell in self.board()}
        for cells in self.lines():
            model.count((shaded[cell] for cell in cells), 2)
        for square in self.squares():
            model.at_most_one(shaded[cell] for cell in square)
        for line, gap in model.kept_outside(self.gaps).items():
            cells = self.along(line)
            pairs = model.choice(zip(cells, cells[gap + 1 :], strict=False))
            cover = covering({lit: pair for pair, lit in pairs.items()})
            for cell in cells:
                model.exactly_one([~shaded[cell], *cover[cell]])
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        if shaded & self.crossed:
            yield "a crossed cell is used"
        if any(shaded.intersection(around(cell, RING)) for cell in shaded):
            yield "shaded cells touch"
        if any(len(shaded.intersection(cells)) != 2 for cells in self.lines()):
            yield "a line does not have two shaded cells"
            return
        for line, gap in self.gaps.items():
            first, second = (at for at, cell in enumerate(self.along(line)) if cell in shaded)
            if second - first - 1 != gap:
                yield "a line has the wrong gap"

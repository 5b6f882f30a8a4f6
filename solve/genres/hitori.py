from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import scattered
from puzzlelens.solve.vocabulary.shading import scatter_faults


@dataclass(frozen=True, kw_only=True)
class Hitori(GridPuzzle):
    """Shade some cells so that no number is repeated among the unshaded cells of a row or column. Shaded cells do not
    share an edge, and all the unshaded cells are connected."""

    genre = "hitori"
    names = ("Hitori", "Singles")
    puzzlink = (Site("hitori", base=36),)
    answer = Shading()

    numbers: Mapping[Cell, int] = layer(InCells(Number(0), is_dense=True))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = model.flags(self.board())
        numbers = model.kept(self.numbers)
        for line in self.lines():
            alike = defaultdict(list)
            for cell in line:
                if cell in numbers:
                    alike[numbers[cell]].append(~shaded[cell])
            for unshaded in alike.values():
                model.at_most_one(unshaded)
        scattered(model, self, shaded)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from scatter_faults(self, shaded)
        for line in self.lines():
            left = [self.numbers[cell] for cell in line if cell in self.numbers and cell not in shaded]
            if len(set(left)) < len(left):
                yield "a number is repeated"

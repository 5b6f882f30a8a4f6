from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Line, Region
from puzzlelens.solve.layers import Number, Outside, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules


class WholeTiles(Rule[Flags, Region]):
    """Each outlined region is shaded wholly or not at all."""

    tiles: Sequence[Region]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for first, *rest in map(sorted, self.tiles):
            model.require_all((shaded[cell] for cell in rest), when=shaded[first])
            model.require_all((~shaded[cell] for cell in rest), when=~shaded[first])

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if any(tile & shaded and tile - shaded for tile in self.tiles):
            yield "a region is partly shaded"


class Tilepaint(GridPuzzle):
    """Shade some of the outlined regions, the tiles, each wholly or not at all. A number outside counts the shaded
    cells in its row or column."""

    genre = "tilepaint"
    names = ("Tilepaint", "Tairupeinto", "All or Nothing")
    puzzlink = (Site("tilepaint", holds="tiles . counts", gap="."),)
    answer = Shading()
    needs_heading = True

    tiles: tuple[Region, ...] = layer(Regions())
    counts: Mapping[Line, int] = layer(Outside(Number(0)))

    def rules(self) -> ShadingRules:
        return (Shade(), WholeTiles(self.tiles), LineCounts(SHADED, self.counts))

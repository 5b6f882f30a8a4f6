from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups, is_connected
from puzzlelens.solve.layers import InCells, Number, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import RegionCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules
from puzzlelens.solve.vocabulary.connected import connected


class OneIslandEach(Rule[Flags, Region]):
    """Each outlined region has exactly one connected group of shaded cells, its island."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for region in self.regions:
            island = {cell: shaded[cell] for cell in sorted(region)}
            model.require(*island.values())
            connected(model, island)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if any(len(list(groups(region & shaded))) != 1 for region in self.regions):
            yield "a region has not one island"


class IslandsApart(Rule[Flags, Region]):
    """Shaded cells never share an edge across the border of a region."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        region_at = {cell: index for index, region in enumerate(self.regions) for cell in region}
        for one, other in board.edges():
            if region_at[one] != region_at[other]:
                model.require(~shaded[one], ~shaded[other])

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if not all(any(group <= region for region in self.regions) for group in groups(shaded)):
            yield "shaded cells meet across a border"


class NeighboursDiffer(Rule[Flags, Region]):
    """Regions that share an edge have different numbers of shaded cells."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        size_at: dict[Cell, int] = {}
        for region in self.regions:
            size = model.integer(0, len(region))
            model.total([(size, -1), *((shaded[cell], 1) for cell in sorted(region))], 0)
            size_at |= dict.fromkeys(region, size)
        for one, other in sorted({(size_at[one], size_at[other]) for one, other in board.edges()}):
            if one != other:
                model.differ([(one, 1), (other, -1)], 0, when=TRUE)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for one, other in combinations(self.regions, 2):
            if len(one & shaded) == len(other & shaded) and is_connected(one | other):
                yield "neighbouring regions have islands of one size"


class Shimaguni(GridPuzzle):
    """Shade one connected group of cells, an island, in each outlined region. A number is the size of the island in its
    region. Shaded cells never share an edge across a border. Regions that share an edge have islands of different
    sizes."""

    genre = "shimaguni"
    names = ("Shimaguni",)
    puzzlink = (Site("shimaguni", question_mark="?"),)
    answer = Shading()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number()))

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            OneIslandEach(self.regions),
            RegionCounts(SHADED, self.regions, self.clues),
            IslandsApart(self.regions),
            NeighboursDiffer(self.regions),
        )

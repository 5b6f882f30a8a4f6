from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import scattered
from puzzlelens.solve.vocabulary.shading import region_count_faults, region_counts, scatter_faults
from puzzlelens.solve.vocabulary.sight import stretches


@dataclass(frozen=True, kw_only=True)
class Heyawake(GridPuzzle):
    """Shade some cells, no two sharing an edge, so that all the white cells are connected. A number counts the shaded
    cells in its outlined room, and may be shaded itself. No horizontal or vertical line of white cells crosses two
    borders of rooms."""

    genre = "heyawake"
    names = ("Heyawake", "Heyawacky")
    puzzlink = (Site("heyawake heyawacky"),)
    answer = Shading()

    rooms: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0)))

    def validate(self) -> None:
        self.check_apart(self.clues, self.rooms)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = model.flags(self.board())
        region_counts(model, self.rooms, shaded, model.kept(self.clues))
        room_at = {cell: index for index, room in enumerate(self.rooms) for cell in room}
        for line in self.lines():
            borders = [at for at in range(1, len(line)) if room_at[line[at - 1]] != room_at[line[at]]]
            for first, second in pairwise(borders):
                model.require(*(shaded[cell] for cell in line[first - 1 : second + 1]))
        scattered(model, self, shaded)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from scatter_faults(self, shaded)
        yield from region_count_faults(self.rooms, shaded, self.clues)
        room_at = {cell: room for room in self.rooms for cell in room}
        for stretch in stretches(self.lines(), room_at.keys() - shaded):
            if sum(other not in room_at[one] for one, other in pairwise(stretch)) > 1:
                yield "a white line crosses two borders"

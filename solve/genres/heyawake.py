from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.counts import RegionCounts
from puzzlelens.solve.rules.patterns import Connected, NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules
from puzzlelens.solve.vocabulary.sight import stretches


class NoLineThroughThreeRooms(Rule[Flags, Region]):
    """No horizontal or vertical line of white cells crosses two borders of rooms."""

    rooms: Sequence[Region]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        room_at = {cell: index for index, room in enumerate(self.rooms) for cell in room}
        for line in board.lines():
            borders = [at for at in range(1, len(line)) if room_at[line[at - 1]] != room_at[line[at]]]
            for first, second in pairwise(borders):
                model.require(*(shaded[cell] for cell in line[first - 1 : second + 1]))

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        room_at = {cell: room for room in self.rooms for cell in room}
        for stretch in stretches(board.lines(), room_at.keys() - shaded):
            if sum(other not in room_at[one] for one, other in pairwise(stretch)) > 1:
                yield "a white line crosses two borders"


class Heyawake(GridPuzzle):
    """Shade some cells, no two sharing an edge, so that all the white cells are connected. A number counts the shaded
    cells in its outlined room, and may be shaded itself. No horizontal or vertical line of white cells crosses two
    borders of rooms."""

    genre = "heyawake"
    names = ("Heyawake", "Heyawacky")
    puzzlink = (Site("heyawake heyawacky", question_mark="?"),)
    answer = Shading()

    rooms: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0)))

    def validate(self) -> None:
        self.check_apart(self.clues, self.rooms)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            RegionCounts(SHADED, self.rooms, self.clues),
            NoLineThroughThreeRooms(self.rooms),
            NoneAdjacent(SHADED),
            Connected(WHITE),
        )

from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.genres.country_road import EachRegionOnce
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import (
    GIVEN_LINES,
    SUN_OR_MOON,
    CellLoop,
    InCells,
    Links,
    Regions,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopRules
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import ways_out
from puzzlelens.solve.vocabulary.loop import Loop


class SunsAndMoonsInTurn(Rule[Loop, Links]):
    """In each region the loop takes in all the suns and no moon, or all the moons and no sun, and one at least. The
    next region along the loop is of the other kind."""

    regions: Sequence[Region]
    signs: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        kept = model.kept(self.signs, {"W": "sun", "B": "moon"}.__getitem__)
        is_sunny = {cell: lit for region, lit in model.flags(self.regions).items() for cell in region}
        for cell, sign in kept.items():
            model.exactly_one([loop.visits[cell], is_sunny[cell] if sign == "B" else ~is_sunny[cell]])
        for region in self.regions:
            model.require(*(loop.visits[cell] for cell in sorted(region) if cell in self.signs))
            for cell, other in ways_out(board, region):
                model.count([is_sunny[cell], is_sunny[other]], 1, when=loop.moves[cell, other])

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        visited, kinds = {cell for link in loop for cell in link}, dict[Cell, tuple[Region, str]]()
        for region in self.regions:
            taken = {self.signs[cell] for cell in region & visited if cell in self.signs}
            if len(taken) != 1 or any(self.signs.get(cell) in taken for cell in region - visited):
                yield "a region has not just its suns or just its moons on the loop"
                return
            kinds |= dict.fromkeys(region, (region, min(taken)))
        if any(kinds[one] != kinds[other] and kinds[one][1] == kinds[other][1] for one, other in loop):
            yield "two regions in a row are of one kind"


class MoonOrSun(GridPuzzle):
    """Draw a single closed loop through the centres of cells that enters and leaves each outlined region exactly once.
    There it passes through all the suns and no moon, or all the moons and no sun, and one of them at least. Regions of
    suns and regions of moons take turns along the loop."""

    genre = "moon-or-sun"
    names = ("Moon or Sun", "Moon-Sun", "Sun or Moon")
    puzzlink = (Site("moonsun"),)
    answer = CellLoop()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    signs: Mapping[Cell, str] = layer(InCells(SUN_OR_MOON))
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        return (
            DrawLoop(),
            GivenLines(self.given_lines),
            EachRegionOnce(self.regions),
            SunsAndMoonsInTurn(self.regions, self.signs),
        )

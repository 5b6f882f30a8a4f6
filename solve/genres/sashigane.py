from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Direction, Region, around
from puzzlelens.solve.layers import BLOCKED, Division, InCells, Number, OrUnknown, Sign, Symbols, layer
from puzzlelens.solve.layers.pointing import ARROW_TOKENS
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, Pieces
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.links import Joins, arm, exits

CIRCLE = OrUnknown(Number(3, on=(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE)))
ARROW = Symbols({token: (Sign(f"arrow {way.name}"),) for way, token in ARROW_TOKENS.items()})


class DivideIntoElls(Goal[Joins, Pieces]):
    """Divide the grid into regions that are one cell wide and have the shape of an L."""

    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        """Each cell is a bend, or leads straight towards one. One cell of its row leads into a bend, and one of its
        column."""
        room = dict.fromkeys(cell for cell in board.board() if cell not in self.holes)
        leads = {cell: model.flags(other for other in around(cell) if other in room) for cell in room}
        bends = model.flags(room)
        for cell, ways in leads.items():
            model.exactly_one([bends[cell], *ways.values()])
            for to, lit in ways.items():
                model.require(~lit, bends[to], leads[to].get(Cell(2 * to.row - cell.row, 2 * to.col - cell.col), FALSE))
            for axis in (SIDES[::2], SIDES[1::2]):
                model.count((leads[other][cell] for other in around(cell, axis) if other in room), 1, when=bends[cell])
        edges = (edge for edge in board.edges() if self.holes.isdisjoint(edge))
        return {(one, other): model.one_of([leads[one][other], leads[other][one]]) for one, other in edges}

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if not all(map(_bend, regions)):
            yield "a region is no L"


def _bend(region: Region) -> Cell | None:
    """None if the connected region is no L."""
    rows, cols = ({min(axis), max(axis)} for axis in zip(*region, strict=True))
    corners = [Cell(row, col) for row in rows for col in cols if len(rows) == len(cols) == 2]
    return next((at for at in corners if at in region and all(r == at.row or c == at.col for r, c in region)), None)


class CirclesOnBends(Rule[Joins, Pieces]):
    """A circle is at the bend of its region, and a number in it is that region's area."""

    circles: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        kept = model.kept(self.circles, lambda area: "circle" if area is None else str(area))
        for north, east, south, west in (exits(links, cell) for cell in kept):
            model.require(north, south)
            model.require(east, west)
        for cell, area in board.door.each(model, kept):
            model.count((lit for step in SIDES for lit in arm(model, links, cell, step, area)), area - 1)

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        areas = {_bend(region): len(region) for region in regions}
        if not self.circles.keys() <= areas.keys():
            yield "a circle is not at a bend"
        elif not board.door.all_met(self.circles, areas.__getitem__):
            yield "a region has the wrong area"


class ArrowsOnEnds(Rule[Joins, Pieces]):
    """An arrow is at an end of its region, and points towards the bend."""

    arrows: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        for cell, arrow in model.kept(self.arrows, lambda _: "arrow").items():
            for way, link in zip(Direction, exits(links, cell), strict=True):
                model.require(link if ARROW_TOKENS[way] == arrow else ~link)

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        steps = {token: way.value for way, token in ARROW_TOKENS.items()}
        for region in regions:
            for cell in region.intersection(self.arrows):
                is_end = len(region.intersection(around(cell))) == 1
                if not is_end or _bend(region) not in set(board.ray(cell, steps[self.arrows[cell]])):
                    yield "an arrow does not point from an end to the bend"


class Sashigane(GridPuzzle):
    """Divide the grid into regions that are one cell wide and have the shape of an L. A circle is at the bend of its
    region, and a number in it is that region's area. An arrow is at an end of its region, and points towards the bend.
    A region may have no clue."""

    genre = "sashigane"
    names = ("Sashigane",)
    puzzlink = (Site("sashigane"),)
    needs_heading = True
    answer = Division()

    circles: Mapping[Cell, int | None] = layer(InCells(CIRCLE))
    arrows: Mapping[Cell, str] = layer(InCells(ARROW))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> DivisionRules:
        return (DivideIntoElls(self.holes), CirclesOnBends(self.circles), ArrowsOnEnds(self.arrows))

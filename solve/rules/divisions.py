"""Dividing the grid into regions."""

from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import Edge, Region
from puzzlelens.solve.rules.rule import Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.links import Joins, keep_marks

Pieces = tuple[Region, ...]
DivisionRules = RuleList[Joins, Pieces]


class GivenBorders(Rule[Joins, Pieces]):
    """A given border has different regions on its two sides."""

    borders: Mapping[Edge, str]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        keep_marks(model, links, self.borders)

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if any(region.issuperset(edge) for edge in self.borders for region in regions):
            yield "a given border lies inside a region"


class NoFourMeet(Rule[Joins, Pieces]):
    """Four borders never meet at one point of the grid."""

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        for nw, ne, sw, se in board.squares():
            model.require(*(links.get(edge, FALSE) for edge in ((nw, ne), (nw, sw), (ne, se), (sw, se))))

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        home = {cell: index for index, region in enumerate(regions) for cell in region}
        for nw, ne, sw, se in board.squares():
            if {home[nw], home[se]}.isdisjoint({home[ne], home[sw]}):
                yield "four borders meet at a point"

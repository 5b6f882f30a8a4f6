"""Links between neighbouring cells, for models. A pair with no literal is not linked."""

from collections.abc import Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge, Step, around, edge_between
from puzzlelens.solve.layers.sides import side_of

Joins = Mapping[Edge, Lit]
"""Whether two cells are linked."""


def exits(links: Mapping[Edge, Lit], cell: Cell) -> list[Lit]:
    """Clockwise from north."""
    return [links.get(edge_between(cell, other), FALSE) for other in around(cell, SIDES)]


def arm(model: Model, links: Mapping[Edge, Lit], cell: Cell, step: Step, longest: int) -> list[Lit]:
    """Whether the straight line from the cell is at least 1 link long, at least 2, and so on."""
    reached = [TRUE]
    while len(reached) <= longest and (edge := edge_between(cell, cell := around(cell, [step])[0])) in links:
        reached.append(model.both(reached[-1], links[edge]))
    return reached[1:]


def keep_marks(model: Model, links: Mapping[Edge, Lit], marks: Mapping[Edge, str]) -> None:
    """A given `line` links its cells, and a given `border` parts them."""
    for edge, mark in sorted(marks.items()):
        if model.keeps(f"the {mark} {side_of(edge).replace('right', 'right of')} the cell", edge[0]):
            link = links.get(edge, FALSE)
            model.require(link if mark == "line" else ~link)

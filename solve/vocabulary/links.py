"""Links between neighbouring cells, for models. A pair with no literal is not linked."""

from collections.abc import Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import SIDES, Cell, Direction, Edge, Region, Step, around, edge_between
from puzzlelens.solve.layers.sides import side_of

Joins = Mapping[Edge, Lit]
"""Whether two cells are linked."""
AXES = ((Direction.N, Direction.S), (Direction.W, Direction.E))


def exits(links: Mapping[Edge, Lit], cell: Cell) -> list[Lit]:
    """The literals of a cell's four links, clockwise from north."""
    return [links.get(edge_between(cell, other), FALSE) for other in around(cell, SIDES)]


def turning(model: Model, links: Mapping[Edge, Lit], cell: Cell) -> Lit:
    """Whether a loop turns in the cell: then it has one of two opposite exits, and otherwise both or neither."""
    north, east, south, west = exits(links, cell)
    turns = model.flag()
    for one, opposite in ((north, south), (east, west)):
        model.require(~turns, one, opposite)
        model.require(~turns, ~one, ~opposite)
        model.require(turns, one, ~opposite)
        model.require(turns, ~one, opposite)
    return turns


def arm(model: Model, links: Mapping[Edge, Lit], cell: Cell, step: Step, longest: int) -> list[Lit]:
    """Whether the straight line from the cell is at least 1 link long, at least 2, and so on."""
    reached = [TRUE]
    while len(reached) <= longest and (edge := edge_between(cell, cell := around(cell, [step])[0])) in links:
        reached.append(model.both(reached[-1], links[edge]))
    return reached[1:]


def ways_out(board: Board, region: Region) -> list[tuple[Cell, Cell]]:
    """The steps from a cell of the region to one outside it."""
    return [(cell, other) for cell in sorted(region) for other in board.neighbours(cell) if other not in region]


def mark_name(edge: Edge, mark: str) -> str:
    """Names a clue between two cells, as seen from the first."""
    return f"the {mark} {side_of(edge).replace('right', 'right of')} the cell"


def keep_marks(model: Model, links: Mapping[Edge, Lit], marks: Mapping[Edge, str]) -> None:
    """A given `line` links its cells, and a given `border` parts them."""
    for edge, mark in sorted(marks.items()):
        if model.keeps(mark_name(edge, mark), edge[0]):
            link = links.get(edge, FALSE)
            model.require(link if mark == "line" else ~link)

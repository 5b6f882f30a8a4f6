"""Regions that grow from cells of their own, in shapes too many to list."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, around, edge_between
from puzzlelens.solve.vocabulary.connected import LARGEST_COMPACT, compact
from puzzlelens.solve.vocabulary.links import exits

_MOST_VAST_STEPS = 30_000
"""The limit on cells times steps, over all territories larger than `LARGEST_COMPACT`. Above it, a circuit wins."""

Membership = Mapping[Cell, Lit]
"""Whether a region has each of the cells that it could have."""


def distances(starts: Iterable[Cell], is_open: Callable[[Cell], bool], farthest: int) -> dict[Cell, int]:
    """The number of steps from the nearest start to each cell, through open cells, up to `farthest`."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for cell in queue:
        for other in around(cell) if found[cell] < farthest else ():
            if other not in found and is_open(other):
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def shared_out(model: Model, board: Board, room: Iterable[Cell], territories: Iterable[Membership]) -> dict[Edge, Lit]:
    """Each cell of the room is in one territory. Returns literals for whether two neighbours are in the same one."""
    owners: defaultdict[Cell, dict[int, Lit]] = defaultdict(dict)
    for index, territory in enumerate(territories):
        for cell, lit in territory.items():
            owners[cell][index] = lit
    for cell in room:
        model.exactly_one(owners[cell].values())
    links = {}
    for one, other in board.edges():
        if shared := sorted(owners[one].keys() & owners[other].keys()):
            links[one, other] = link = model.flag()
            for index in shared:
                model.require(link, ~owners[one][index], ~owners[other][index])
            for here, there in ((owners[one], owners[other]), (owners[other], owners[one])):
                for index, lit in here.items():
                    model.require(~link, ~lit, there.get(index, FALSE))
    return links


def each_connected(
    model: Model,
    room: Iterable[Cell],
    links: Mapping[Edge, Lit],
    territories: Mapping[Cell, Membership],
    largest: Mapping[Cell, int],
) -> None:
    """Each territory is connected to the root that is its key. It has at most `largest` cells, and may have none."""
    vast = {root for root in territories if largest[root] > LARGEST_COMPACT}
    needs_circuit = model.is_literal or sum(len(territories[root]) * largest[root] for root in vast) > _MOST_VAST_STEPS
    if needs_circuit:
        rooted(model, room, links, {root: territory[root] for root, territory in territories.items()})
    for root, territory in territories.items():
        if not (needs_circuit and root in vast):
            reach = distances([root], territory.__contains__, largest[root] - 1)
            model.require_all((~lit for cell, lit in territory.items() if cell not in reach), when=TRUE)
            compact(model, {cell: territory[cell] for cell in reach}, reach, largest[root] - 1)


def rooted(model: Model, room: Iterable[Cell], links: Mapping[Edge, Lit], roots: Mapping[Cell, Lit]) -> None:
    """Links lead from each cell to a root.

    They do just when trees span the room, one from each root. One circuit then walks round each tree in turn, as in
    `connected`, and passes from root to root between the trees.
    """
    if model.is_literal:
        model.reach(dict.fromkeys(room, TRUE), links, roots)
        return
    first_corner = {cell: 4 * index for index, cell in enumerate(room)}
    branches = _branches(model, links)
    gate = {cell: 4 * len(first_corner) + 2 * index for index, cell in enumerate(roots)}
    arcs = []
    for index, (cell, is_root) in enumerate(roots.items()):
        come, go, base = gate[cell], gate[cell] + 1, first_corner[cell]
        arcs += [
            (come, go, ~is_root),
            (come, base, is_root),
            (go, 4 * len(first_corner) + 2 * ((index + 1) % len(roots)), TRUE),
        ]
    for cell, base in first_corner.items():
        model.require(roots.get(cell, FALSE), *exits(links, cell))
        for side, other in enumerate(around(cell)):
            branch = branches.get(edge_between(cell, other), FALSE)
            ways = [(cell, (side + 1) % 4, ~branch)] + [(other, (side + 3) % 4, branch)] * (branch != FALSE)
            for to, corner, lit in ways:
                if corner == 0 and to in roots:
                    arcs.append((base + side, gate[to] + 1, model.both(lit, roots[to])))
                    lit = model.both(lit, ~roots[to])
                arcs.append((base + side, first_corner[to] + corner, lit))
    if arcs:
        model.circuit(arc for arc in arcs if arc[2] != FALSE)


def _branches(model: Model, links: Mapping[Edge, Lit]) -> dict[Edge, Lit]:
    """The literals for the trees' edges.

    A tree takes every horizontal run whole, and joins two runs only where they first meet, so that the solver has few
    trees to refute.
    """
    branches = dict(links)
    for (one, other), link in links.items():
        if one.col == other.col:
            branches[one, other] = branch = model.flag()
            left, lower_left = around(one, [(0, -1), (1, -1)])
            model.require(~branch, link)
            model.require(~branch, ~links.get((left, one), FALSE), ~links.get((lower_left, other), FALSE))
    return branches


def has_area(model: Model, links: Mapping[Edge, Lit], room: Container[Cell], root: Cell, area: int) -> None:
    """The region that the links make round `root` has exactly `area` cells."""
    distance = distances([root], room.__contains__, area - 1)
    member = {cell: model.flag() if distance[cell] else TRUE for cell in distance}
    model.count(member.values(), area)
    compact(model, member, distance, max(0, area - 1))
    for cell, lit in member.items():
        for other, link in zip(around(cell), exits(links, cell), strict=True):
            model.require(~lit, ~link, member.get(other, FALSE))
            model.require(~lit, link, ~member.get(other, FALSE))

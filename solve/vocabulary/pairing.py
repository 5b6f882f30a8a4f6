"""Paths that join pairs of cells, and share no cell."""

from collections.abc import Mapping, Sequence
from itertools import islice

from puzzlelens.solve.geometry import Cell, Edge, around, edge_between
from puzzlelens.solve.model import FALSE, TRUE, Lit, Model, read_tokens
from puzzlelens.solve.vocabulary.links import exits

Pairs = Sequence[tuple[Cell, Cell]]
Owners = Mapping[Cell, Mapping[int, Lit]]
"""For each cell, the pair whose path has it."""
_NOBODY = -1


def paired_paths(model: Model, pairs: Pairs, room: Sequence[Cell], is_filled: bool) -> dict[Edge, Lit]:
    """The room leaves out the pairs' own cells. Gives whether a path links two neighbours."""
    owners = _owners(model, pairs, room, _certain(model, pairs, room), is_filled)
    links = _links(model, owners, room)
    # One circuit runs along each path in turn, which leaves none to close on itself.
    node = {cell: index for index, cell in enumerate(owners)}
    arcs = [(node[end], node[pairs[index - 1][0]], TRUE) for index, (_, end) in enumerate(pairs)]
    for (one, other), link in links.items():
        forth, back = model.flag(), model.flag()
        model.exactly_one([~link, forth, back])
        arcs += [(node[one], node[other], forth), (node[other], node[one], back)]
    if pairs:
        model.circuit(arcs + [(node[cell], node[cell], owners[cell].get(_NOBODY, FALSE)) for cell in room])
    return links


def _certain(model: Model, pairs: Pairs, room: Sequence[Cell]) -> dict[Cell, list[int]]:
    """The owners that are possible for a cell, where a quicker search can narrow them.

    A path that runs beside itself can be cut short. So every solution has within it a taut one, in which no path does.
    If there is only one taut solution, then its cells have the same owners in every solution.
    """
    from puzzlelens.solve import search  # Loads OR-Tools, which listing genres and reading files can do without.

    taut = Model(model.deadline)
    owners = _owners(taut, pairs, room, {}, is_filled=False)
    for (one, other), link in _links(taut, owners, room).items():
        for pair in sorted(owners[one].keys() & owners[other].keys() - {_NOBODY}):
            taut.require(link, ~owners[one][pair], ~owners[other][pair])
    found = list(islice(search.solutions(taut, read_tokens([[owners[cell] for cell in room]])), 2))
    if len(found) == 1:
        return {cell: [int(pair)] for cell, pair in zip(room, found[0][0], strict=True) if int(pair) != _NOBODY}
    return {} if found else {cell: [] for cell in room}


def _owners(
    model: Model, pairs: Pairs, room: Sequence[Cell], known: Mapping[Cell, list[int]], is_filled: bool
) -> Owners:
    anyone = range(0 if is_filled else _NOBODY, len(pairs))
    ends = {cell: {index: TRUE} for index, pair in enumerate(pairs) for cell in pair}
    return ends | {cell: model.choice(known.get(cell, anyone)) for cell in room}


def _links(model: Model, owners: Owners, room: Sequence[Cell]) -> dict[Edge, Lit]:
    links = model.flags(sorted({edge_between(cell, to) for cell in owners for to in around(cell) if to in owners}))
    for edge, link in links.items():
        for here, there in (edge, edge[::-1]):
            for pair, lit in owners[here].items():
                model.require(~link, ~lit, FALSE if pair == _NOBODY else owners[there].get(pair, FALSE))
    for cell in sorted(owners.keys() - room):
        model.exactly_one(exits(links, cell))
    for cell in room:
        own = exits(links, cell)
        model.require(owners[cell].get(_NOBODY, FALSE), *own)
        for side in range(4):
            others = own[:side] + own[side + 1 :]
            model.require(~own[side], *others)
            model.require(*(~lit for lit in others))
    return links

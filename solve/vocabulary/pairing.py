"""Paths that join pairs of cells, and share no cell."""

from collections.abc import Iterator, Sequence, Set
from itertools import islice

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.engine.readout import Readout
from puzzlelens.solve.grid.geometry import Cell, Edge, Grid, around, edge_between
from puzzlelens.solve.vocabulary.links import exits

Pairs = Sequence[tuple[Cell, Cell]]


def paired_paths(model: Model, pairs: Pairs, room: Sequence[Cell], is_filled: bool) -> dict[Edge, Lit]:
    """Joins each pair by a path through `room`, which excludes the pairs' own cells. Returns the links' literals.

    Two moves tidy a solution: taking a short cut, and flipping a corner upwards into an unused cell. Every solution
    tidies to one that allows neither, and those are far quicker to search. If there is just one, and no move could have
    led to it, then it is the only solution of all.
    """
    if model.is_literal:
        return _whole_paths(model, pairs, room, is_filled)
    tidy = _tidy_solutions(Model(model.budget), pairs, room)
    if not tidy:
        model.require()
        return {}
    unused = set(room).difference(*tidy[0])
    if len(tidy) == 1 and not _may_follow_a_move(tidy[0], unused):
        model.require(FALSE if is_filled and unused else TRUE)
        return dict.fromkeys(tidy[0], TRUE)
    links = _whole_paths(model, pairs, room, is_filled)
    model.try_first(link if edge in tidy[0] else ~link for edge, link in links.items())
    return links


def _whole_paths(model: Model, pairs: Pairs, room: Sequence[Cell], is_filled: bool) -> dict[Edge, Lit]:
    links, used = _paths(model, pairs, room)
    if is_filled:
        model.require_all(used.values(), TRUE)
    _forbid_rings(model, pairs, links, used)
    return links


def _paths(model: Model, pairs: Pairs, room: Sequence[Cell]) -> tuple[dict[Edge, Lit], dict[Cell, Lit]]:
    """Models the paths, but still allows stray rings. Returns literals for the links and for the room's used cells."""
    bits = range((len(pairs) - 1).bit_length())
    ends = {cell: index for index, pair in enumerate(pairs) for cell in pair}
    label = {cell: [TRUE if index >> bit & 1 else FALSE for bit in bits] for cell, index in ends.items()}
    label |= {cell: list(model.flags(bits).values()) for cell in room}
    links = model.flags(sorted({edge_between(cell, to) for cell in label for to in around(cell) if to in label}))
    for (one, other), link in links.items():
        for here, there in zip(label[one], label[other], strict=True):
            model.require(~link, ~here, there)
            model.require(~link, here, ~there)
    for cell in ends:
        model.exactly_one(exits(links, cell))
    used = model.flags(room)
    for cell in room:
        own = exits(links, cell)
        model.require_all((~lit for lit in own + label[cell]), when=~used[cell])
        for side in range(len(own)):
            others = own[:side] + own[side + 1 :]
            model.require(~used[cell], *others)
            model.require(*(~lit for lit in others))
    return links, used


def _corners(cell: Cell, downs: Sequence[int]) -> Iterator[tuple[Edge, Edge, Edge, Edge]]:
    """The sides of each 2x2 block with this cell: first the two at the opposite cell, then the two at this one."""
    for down in downs:
        for right in (-1, 1):
            opposite, beside, beyond = around(cell, [(down, right), (0, right), (down, 0)])
            far, near = ((edge_between(at, beside), edge_between(at, beyond)) for at in (opposite, cell))
            yield *far, *near


def _tidy_solutions(model: Model, pairs: Pairs, room: Sequence[Cell]) -> list[set[Edge]]:
    """Up to two solutions that allow no tidying move. One with a ring is never alone, as it tidies to one without."""
    from puzzlelens.solve.engine import search  # Loads OR-Tools, which listing genres and reading files can do without.

    links, used = _paths(model, pairs, room)
    _forbid_short_cuts(model, links, used)
    for cell in room:
        for one, other, _, _ in _corners(cell, (1,)):
            model.require(used[cell], ~links.get(one, FALSE), ~links.get(other, FALSE))
    found = []

    def keep(true: Set[Lit]) -> Grid:
        found.append({edge for edge, link in links.items() if link in true})
        return ()

    list(islice(search.solutions(model, Readout({m for link in links.values() for m in (link, ~link)}, keep)), 2))
    return found


def _forbid_short_cuts(model: Model, links: dict[Edge, Lit], used: dict[Cell, Lit]) -> None:
    """Forbids a path that has a short cut: across a U-turn, or under an arch of any width."""
    arch: dict[Cell, Lit] = {}  # Whether the path came up, and has since run to the right above unused cells alone.
    for cell in sorted(used):
        for sides in _corners(cell, (-1, 1)):
            first, second, third, fourth = (links.get(side, FALSE) for side in sides)
            model.require(~first, ~third, ~fourth)
            model.require(~second, ~third, ~fourth)
        left, below = around(cell, [(0, -1), (1, 0)])
        comes, down = model.both(arch.get(left, FALSE), links.get((left, cell), FALSE)), links.get((cell, below), FALSE)
        model.require(~comes, ~down)
        arch[cell] = model.either(down, model.both(comes, ~used.get(below, TRUE)))


def _may_follow_a_move(links: Set[Edge], unused: Set[Cell]) -> bool:
    """Whether a tidying move could have led here. A short cut frees two neighbours, and a flip the cell in a corner."""
    return any(
        not unused.isdisjoint(around(cell)) or any(links >= set(sides[:2]) for sides in _corners(cell, (-1,)))
        for cell in unused
    )


def _forbid_rings(model: Model, pairs: Pairs, links: dict[Edge, Lit], used: dict[Cell, Lit]) -> None:
    """Forbids stray rings, by making one circuit run along each path in turn."""
    if not pairs:
        model.require_all((~link for link in links.values()), TRUE)
        return
    node = {cell: index for index, cell in enumerate([*used, *(cell for pair in pairs for cell in pair)])}
    arcs = [(node[end], node[pairs[index - 1][0]], TRUE) for index, (_, end) in enumerate(pairs)]
    for (one, other), link in links.items():
        forth, back = model.flag(), model.flag()
        model.exactly_one([~link, forth, back])
        arcs += [(node[one], node[other], forth), (node[other], node[one], back)]
    model.circuit(arcs + [(node[cell], node[cell], ~lit) for cell, lit in used.items()])

"""Conditions on a whole graph. They have too many clauses to list, so one is made only when an assignment breaks it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple


class Reach(NamedTuple):
    """Each node that is on is linked to a root that is on, through nodes that are on. With no roots, to all the others.

    Its literals are those of the nodes, then of the links, then of the roots.
    """

    nodes: int
    links: tuple[tuple[int, int], ...]
    roots: tuple[int, ...] | None

    def cuts(self, lits: Sequence[int], true: Sequence[bool]) -> Iterator[list[int]]:
        """Clauses that the assignment breaks, in the solver's numbering."""
        ways: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for link, (one, other) in enumerate(self.links, self.nodes):
            ways[one].append((other, link))
            ways[other].append((one, link))
        root_at = {node: index for index, node in enumerate(self.roots or (), self.nodes + len(self.links))}
        pieces, seen = [], set[int]()
        for start in (node for node in range(self.nodes) if true[node] and node not in seen):
            pieces.append(piece := [start])
            seen.add(start)
            for node in piece:
                piece += (onward := {to for to, link in ways[node] if true[link] and true[to]} - seen)
                seen |= onward
        for index, piece in enumerate(pieces):
            own_roots = [root_at[node] for node in piece if node in root_at]
            if any(true[root] for root in own_roots) or (self.roots is None and len(pieces) == 1):
                continue
            inside = set(piece)
            exits = {
                link if true[to] else to if true[link] else link
                for node in piece
                for to, link in ways[node]
                if to not in inside
            }
            rest = [lits[each] for each in (*sorted(exits), *own_roots)]
            others = [[]] if self.roots is not None else [[-lits[node]] for node in _few(pieces[index - 1])]
            yield from ([-lits[node], *other, *rest] for node in _few(piece) for other in others)


def _few(piece: list[int]) -> list[int]:
    """Up to four nodes of a piece, to make a clause for each. One would do, but with more the solver learns sooner."""
    return piece[:: 1 + len(piece) // 4]


class Acyclic(NamedTuple):
    """The arcs that are on form no cycle."""

    arcs: tuple[tuple[int, int], ...]

    def cuts(self, lits: Sequence[int], true: Sequence[bool]) -> Iterator[list[int]]:
        on = {arc: lit for arc, lit, is_on in zip(self.arcs, lits, true, strict=True) if is_on}
        sorter = TopologicalSorter[int]()
        for tail, head in on:
            sorter.add(head, tail)
        try:
            sorter.prepare()
        except CycleError as error:
            yield [-on[arc] for arc in pairwise(error.args[1])]


class Groups(NamedTuple):
    """Each connected group of the nodes that are on has from `fewest` to `most` of them."""

    neighbours: tuple[tuple[int, ...], ...]
    fewest: int
    most: int

    def cuts(self, lits: Sequence[int], true: Sequence[bool]) -> Iterator[list[int]]:
        seen = set[int]()
        for start in (node for node, is_on in enumerate(true) if is_on and node not in seen):
            group = [start]
            seen.add(start)
            for node in group:
                group += (onward := {to for to in self.neighbours[node] if true[to]} - seen)
                seen |= onward
            if len(group) > self.most:
                yield [-lits[node] for node in group[: self.most + 1]]
            elif len(group) < self.fewest:
                rim = [lits[to] for to in sorted({to for node in group for to in self.neighbours[node]} - set(group))]
                yield from ([-lits[node], *rim] for node in group)


Graph = Reach | Acyclic | Groups

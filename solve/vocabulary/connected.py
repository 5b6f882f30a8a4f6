"""Constraints that make cells, or larger pieces, form one connected group."""

from collections.abc import Container, Mapping, Sequence

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import RING, Cell, Edge, all_cells, around, edge_between

LARGEST_COMPACT = 40
"""The largest group, in cells, to model with `compact`. That beats a circuit, but grows as the cube of the size."""


def connected(model: Model, filled: Mapping[Cell, Lit], *, also_diagonally: bool = False) -> None:
    """The filled cells form one group at most.

    They do just when some tree spans them, and a walk round a tree is one circuit through all its cells' corners.
    Along each side, the walk either stays in its cell or follows a branch into the next.
    """
    if model.is_literal:
        steps = RING if also_diagonally else RING[::2]
        model.reach(filled, {(cell, to): TRUE for cell in filled for to in around(cell, steps) if cell < to}, None)
        return
    first_corner = {cell: 4 * index for index, cell in enumerate(cell for cell in filled if filled[cell] != FALSE)}
    branches = _branches(model, {cell: filled[cell] for cell in first_corner})
    if also_diagonally:
        branches |= _diagonal_branches(model, {cell: filled[cell] for cell in first_corner})
    arcs = []
    for cell, base in first_corner.items():
        # Side 0 is the north one, and runs clockwise from corner 0 to corner 1. A diagonal branch leaves at its end.
        for side in range(4):
            stays = filled[cell]
            for neighbour in around(cell, RING[2 * side : 2 * side + 1 + also_diagonally]):
                if (branch := branches.get(edge_between(cell, neighbour), FALSE)) != FALSE:
                    arcs.append((base + side, first_corner[neighbour] + (side + 3) % 4, branch))
                    stays = model.both(stays, ~branch)
            arcs.append((base + side, base + (side + 1) % 4, stays))
            arcs.append((base + side, base + side, ~filled[cell]))
    if arcs:
        model.circuit(arcs)


def _branches(model: Model, filled: Mapping[Cell, Lit]) -> dict[Edge, Lit]:
    """The literals for the spanning tree's edges.

    The tree takes every horizontal run whole, and joins two runs only where they first meet. A solver that may choose
    any tree has to refute each in turn, which takes it a hundred times as long.
    """
    branches = {}
    for cell, lit in filled.items():
        east, south, west, south_west = around(cell, [(0, 1), (1, 0), (0, -1), (1, -1)])
        if east in filled:
            branches[cell, east] = model.both(lit, filled[east])
        if south in filled:
            branches[cell, south] = branch = model.flag()
            model.require(~branch, ~filled.get(west, FALSE), ~filled.get(south_west, FALSE))
    return branches


def _diagonal_branches(model: Model, filled: Mapping[Cell, Lit]) -> dict[Edge, Lit]:
    """The literals for the tree's diagonal edges. One is allowed only where no third cell joins its two."""
    pairs = ((cell, other) for cell in filled for other in around(cell, [(1, -1), (1, 1)]) if other in filled)
    branches = model.flags(pairs)
    for (one, other), branch in branches.items():
        between = Cell(one.row, other.col), Cell(other.row, one.col)
        model.require_all((~filled.get(cell, FALSE) for cell in between), when=branch)
    return branches


def linked(model: Model, count: int, links: Mapping[frozenset[int], Sequence[Lit]]) -> None:
    """The pieces numbered 0 to `count - 1` form one group. Two are linked if any of their literals is true."""
    ways: list[dict[int, Sequence[Lit]]] = [{} for _ in range(count)]
    for (one, other), lits in links.items():
        ways[one][other] = ways[other][one] = lits
    arcs = {}
    for piece in range(1, count):
        for parent, lit in model.choice(ways[piece]).items():
            model.require(~lit, *ways[piece][parent])
            arcs[piece, parent] = lit
    model.acyclic(arcs)


def connected_among_scattered(model: Model, board: Board, shaded: Mapping[Cell, Lit]) -> None:
    """The unshaded cells are connected, given that no two shaded ones are side by side.

    They are just when the shaded cells, joined at their corners, form trees that meet the rim once at most. So each
    join points towards a root, no cell has two joins leaving it, and a cell on the rim has none.
    """
    if min(board.rows, board.cols) == 1:
        model.require_all((~shaded[cell] for cell in board.board()[1:-1]), when=TRUE)
    inner = {Cell(row + 1, col + 1) for row, col in all_cells(board.rows - 2, board.cols - 2)}
    arcs: dict[tuple[Cell, Cell], Lit] = {}
    for nw, ne, sw, se in board.squares():
        for one, other in ((nw, se), (ne, sw)):
            if FALSE not in (shaded[one], shaded[other]):
                ways = model.flags(arc for arc in ((one, other), (other, one)) if arc[0] in inner)
                model.exactly_one([~model.both(shaded[one], shaded[other]), *ways.values()])
                arcs |= ways
    for cell in sorted(inner):
        model.at_most_one(arcs[cell, other] for other in around(cell, RING[1::2]) if (cell, other) in arcs)
    model.acyclic({arc: lit for arc, lit in arcs.items() if arc[1] in inner})


def group_from(
    model: Model, root: Cell, filled: Mapping[Cell, Lit], size: int | None, barred: Container[Cell] = ()
) -> dict[Cell, Lit]:
    """A literal for each cell that the root may reach through filled ones, true if it does.

    The group has `size` cells with the root, if a size is given, and none of them is barred.
    """
    steps = {root: 0}
    for cell in (near := [root]):
        for other in around(cell) if steps[cell] + 1 != size else ():
            if other not in steps and filled.get(other, FALSE) != FALSE and other not in barred:
                steps[other] = steps[cell] + 1
                near.append(other)
    member = {root: TRUE} | {cell: filled[cell] if steps[cell] == 1 else model.flag() for cell in near[1:]}
    for cell, lit in member.items():
        if steps[cell] > 1:
            model.require(~lit, filled[cell])
        for other in around(cell):
            if steps.get(other, 2) > 1 and filled.get(other, FALSE) != FALSE:
                model.require(~lit, ~filled[other], member.get(other, FALSE))
    if size:
        model.count(member.values(), size)
    if size and size <= LARGEST_COMPACT:
        compact(model, member, steps, size - 1)
    else:
        connected(model, member)
    return member


def compact(model: Model, member: Mapping[Cell, Lit], distance: Mapping[Cell, int], farthest: int) -> None:
    """Each member is at most `farthest` steps, through other members, from a cell at distance 0."""
    within = {cell: member[cell] for cell in member if not distance[cell]}
    # The steps from one cell to another are all odd, or all even. From several cells they need not be.
    stride = 2 if len(within) == 1 else 1
    due: list[list[tuple[Cell, list[Cell]]]] = [[] for _ in range(farthest + 1)]
    for cell in member:
        if distance[cell]:
            beside = [other for other in around(cell) if other in member]
            for steps in range(distance[cell], farthest + 1, stride):
                due[steps].append((cell, beside))
    for steps, cells in enumerate(due):
        nearer = dict(within)
        for cell, beside in cells:
            before, lit = [nearer[other] for other in beside if other in nearer], member[cell]
            if TRUE in before or steps + stride > farthest:
                within[cell] = lit
                model.require(~lit, *before)
            else:
                within[cell] = model.both_any(lit, before)

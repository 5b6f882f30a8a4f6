"""Connected."""

from collections.abc import Container, Mapping

from puzzlelens.solve.geometry import Cell, around
from puzzlelens.solve.model import FALSE, TRUE, Lit, Model

_LARGEST_STEPPED = 12
"""Cells in a group. Up to this, counting steps from its root is quicker than a circuit."""


def connected(model: Model, filled: Mapping[Cell, Lit]) -> None:
    """The filled cells form one group at most.

    They do just when some tree spans them, and a walk round a tree is one circuit through all its cells' corners.
    Along each side, the walk either stays in its cell or follows a branch into the next.
    """
    first_corner = {cell: 4 * index for index, cell in enumerate(cell for cell in filled if filled[cell] != FALSE)}
    branches: dict[frozenset[Cell], Lit] = {}
    arcs = []
    for cell, base in first_corner.items():
        # Side 0 is the north one, and runs clockwise from corner 0 to corner 1.
        for side, neighbour in enumerate(around(cell)):
            branch = FALSE
            if neighbour in first_corner:
                pair = frozenset((cell, neighbour))
                if pair not in branches:
                    branches[pair] = model.flag()
                branch = branches[pair]
                arcs.append((base + side, first_corner[neighbour] + (side + 3) % 4, branch))
            arcs.append((base + side, base + (side + 1) % 4, model.both(filled[cell], ~branch)))
            arcs.append((base + side, base + side, ~filled[cell]))
    if arcs:
        model.circuit(arcs)


def group_from(
    model: Model, root: Cell, filled: Mapping[Cell, Lit], size: int | None, barred: Container[Cell] = ()
) -> dict[Cell, Lit]:
    """Which cells the root reaches through filled ones. They are `size`, with the root, and none of them is barred."""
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
    if not size or size > _LARGEST_STEPPED:
        connected(model, member)
        return member
    # Whether a cell is reached in so many steps. Those from the root to one cell are all odd, or all even.
    reached = {cell: member[cell] for cell in near if steps[cell] <= 1}
    for step in range(2, size):
        for cell in near:
            if 1 < steps[cell] <= step and (step - steps[cell]) % 2 == 0:
                before = [reached[other] for other in around(cell) if other in reached]
                reached[cell] = lit = member[cell] if step + 2 >= size else model.flag()
                model.require(~lit, *before)
                if lit != member[cell]:
                    model.require(~lit, member[cell])
                    for earlier in before:
                        model.require(lit, ~member[cell], ~earlier)
    return member

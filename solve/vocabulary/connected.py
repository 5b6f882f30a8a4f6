"""Connected."""

from collections.abc import Mapping

from puzzlelens.solve.geometry import Cell, around
from puzzlelens.solve.model import FALSE, Lit, Model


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

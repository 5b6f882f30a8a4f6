"""Random tiny puzzles of the shading genres that are about how groups lie to each other."""

from functools import cache
from itertools import permutations, product

from tests.solve.sketches import grid, spelt, sprinkled
from tests.solve.tiny_shading import counted, in_cells, sized, with_shapes


def guide_arrow(rng, rows, cols):
    marks = ["*", *rng.choices("^v<>", k=rng.randint(0, 2))]
    tokens = iter(rng.sample([*marks, *"." * (rows * cols - len(marks))], rows * cols))
    return {"cells": spelt(grid(rows, cols, lambda _: next(tokens)))}


def penta_touch(rng, rows, cols):
    corners = grid(rows + 1, cols + 1, lambda at: ".O"[0 < at.row < rows and 0 < at.col < cols and rng.random() < 0.25])
    return {"corners": spelt(corners)} | in_cells("#", 0, 1)(rng, rows, cols)


@cache
def window_grids():
    """All those of four windows that have two shaded cells in each."""
    choices = product(sorted(set(permutations("##.."))), repeat=4)
    return [grid(4, 4, lambda at, x=x: x[at.row // 2 * 2 + at.col // 2][at.row % 2 * 2 + at.col % 2]) for x in choices]


def windows(rng):
    regions = ["A A B B", "A A B B", "C C D D", "C C D D"]
    return {"regions": regions, "cells": sprinkled(rng, 4, 4, "BW", rng.randint(0, 2))}, window_grids()


def yajisan_kazusan(rng, rows, cols):
    clues = in_cells([count + arrow for count in "0112" for arrow in "^v<>"], 1, 3)(rng, rows, cols)
    return clues | {"holes": sprinkled(rng, rows, cols, "#", rng.randint(0, 1))}


MAKERS = {
    "aquapelago": sized(in_cells("11223?", 1, 2)),
    "bosnian-road": sized(in_cells("012358#", 1, 1), (3, 3), (3, 3), (2, 4), (1, 3)),
    "dominion": sized(in_cells("AAB", 1, 3)),
    "guide-arrow": sized(guide_arrow),
    "mochikoro": sized(in_cells("112346?", 1, 3)),
    "penta-touch": sized(with_shapes(penta_touch)),
    "pentominoes": sized(with_shapes(counted("012", "#X", 1))),
    "windows": windows,
    "yajisan-kazusan": sized(yajisan_kazusan),
}

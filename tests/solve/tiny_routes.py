"""Random tiny puzzles of more genres of loops, and of Stitches and Zip."""

from functools import cache

from puzzlelens.solve.grid.geometry import all_cells, by_label, tokens_of
from puzzlelens.solve.layers import Lines
from tests.solve.sketches import grid, random_regions, shading, spelt, sprinkled
from tests.solve.tiny_joining import bare, given, line_grids, loop, loops, unbranched


def counted(rng, rows, cols, numbers):
    """Regions, of which one or two have a number."""
    regions = random_regions(rng, rows, cols, rng.randint(1, 4))
    firsts = [min(region) for region in by_label(tokens_of(regions).items()).values()]
    clues = {cell: rng.choice(numbers) for cell in rng.choices(firsts, k=2)}
    return {"regions": spelt(regions), "cells": spelt(grid(rows, cols, lambda cell: clues.get(cell, ".")))}


def long_loops():
    """Those of a 4x4 grid that miss two cells at most."""
    return [found for found in loops(4, 4) if sum(row.count(".") for row in found) <= 2]


def full_loop(numbers):
    return lambda rng: (counted(rng, 3, 4, numbers) | given(rng, 3, 4, "line"), loops(3, 4))


def double_back(rng):
    regions = spelt(random_regions(rng, 4, 4, rng.randint(2, 3)))
    return {"regions": regions, "cells": sprinkled(rng, 4, 4, "#", rng.choice([0, 0, 2]))}, long_loops()


def shaded_loops(rows, cols, spared):
    """With the cells that a loop misses shaded, but for some."""
    return [
        grid(rows, cols, lambda at, found=found: found[at.row][at.col].replace(".", "." if at in spared else "#"))
        for found in loops(rows, cols)
    ]


def koburin(rng):
    cells = sprinkled(rng, 4, 4, "00112#", rng.randint(1, 2))
    return {"cells": cells}, shaded_loops(4, 4, [at for at in all_cells(4, 4) if cells[at.row].split()[at.col] != "."])


def regional_yajilin(rng):
    return counted(rng, 3, 4, "0112") | {"in_each_region": rng.choice([0, 0, 1])}, shaded_loops(3, 4, ())


def mid_loop(rng):
    dots = [[rng.randint(1, 3), rng.randint(1, 3), rng.choice(["right", "below"]), "O"]] * rng.randint(0, 1)
    return {"cells": sprinkled(rng, 4, 4, "OOO#", rng.randint(0, 2)), "edges": dots}, loops(4, 4)


@cache
def sewn(rows, cols):
    """Up to three links, which may meet."""
    return [Lines().spell(bare(rows, cols), links) for links in unbranched(rows, cols) if len(links) <= 3]


def stitches(rng):
    counts = {side: " ".join(rng.choice("012........") for _ in range(3)) for side in ("top", "left")}
    return {"regions": spelt(random_regions(rng, 3, 3, rng.randint(2, 3))), **counts}, sewn(3, 3)


def zip_path(rng):
    rows, cols = rng.choice([(3, 3), (2, 4)])
    numbers = {cell: number for number, cell in enumerate(rng.sample(all_cells(rows, cols), rng.randint(2, 4)), 1)}
    cells = spelt(grid(rows, cols, lambda cell: numbers.get(cell, ".")))
    long = [found for found in line_grids(rows, cols) if not any("." in row for row in found)]
    return {"cells": cells, **given(rng, rows, cols, "border")}, long


MAKERS = {
    "detour": full_loop("12234"),
    "double-back": double_back,
    "geradeweg": loop("11223?#", 3),
    "koburin": koburin,
    "linesweeper": loop("0123445#", 2, rows=3),
    "maxi-loop": full_loop(["1", "2", "3", "4", "5", "6", "12"]),
    "mid-loop": mid_loop,
    "myopia": shading("OX", ["^", ">", "v<", "^v", "^>", "^<>", "^v<>"], 2, rows=2, cols=4),
    "regional-yajilin": regional_yajilin,
    "shingoki": loop(["W", "B", "W2", "W3", "B2", "B3", "B4", "#"], 2, rows=3),
    "stitches": stitches,
    "zip": zip_path,
}

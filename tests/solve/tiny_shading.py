"""Random tiny puzzles of the genres that shade cells or place objects."""

from functools import cache
from itertools import combinations, product

from tests.solve.sketches import every_grid, random_regions, shading, spelt, sprinkled

SHAPES = [["#"], ["#"], ["# #"], ["# #", "# ."], ["# # #"]]


def outside(rng, rows, cols, tokens, chance=0.3):
    def side(length):
        return " ".join(rng.choice(tokens) if rng.random() < chance else "." for _ in range(length))

    return {"rows": rows, "cols": cols, "top": side(cols), "left": side(rows)}


def sized(make, *sizes):
    """From a maker of fields. The thin boards have corners of their own."""

    def maker(rng):
        rows, cols = rng.choice(sizes or [(3, 3), (3, 3), (2, 5), (1, 5)])
        return make(rng, rows, cols), every_grid(rows, cols, "#.")

    return maker


def in_cells(tokens, least, most):
    return lambda rng, rows, cols: {"cells": sprinkled(rng, rows, cols, tokens, rng.randint(least, most))}


def counted(counts, tokens, most):
    return lambda rng, rows, cols: outside(rng, rows, cols, counts) | in_cells(tokens, 0, most)(rng, rows, cols)


def with_shapes(make):
    return lambda rng, rows, cols: make(rng, rows, cols) | {"shapes": rng.sample(SHAPES, rng.randint(1, 3))}


def regions(count, tokens, clues):
    def make(rng, rows, cols):
        labels = spelt(random_regions(rng, rows, cols, rng.randint(*count)))
        return {"regions": labels} | in_cells(tokens, 0, clues)(rng, rows, cols)

    return make


def minesweeper(rng, rows, cols):
    return in_cells("0123?#", 1, 3)(rng, rows, cols) | {"mines": rng.choice([None, 2, 3])}


def thermometers(rng, rows, cols):
    winding = [[row + 1, (col if row % 2 else cols - 1 - col) + 1] for row in range(rows) for col in range(cols)]
    cut = rng.randint(1, 3)
    parts = [part[:: rng.choice((1, -1))] for part in (winding[:cut], winding[cut + rng.randint(0, 1) :])]
    return outside(rng, rows, cols, "012") | {"paths": [{"kind": "thermometer", "cells": part} for part in parts]}


def snake(rng, rows, cols):
    marks = rng.choice(["O", "OX", "OO", "15", "136", "147", "13O"])
    cells = rng.sample([*marks, *"." * (rows * cols - len(marks))], rows * cols)
    lines = [" ".join(cells[start : start + cols]) for start in range(0, rows * cols, cols)]
    return outside(rng, rows, cols, "123", 0.15) | {"cells": lines}


@cache
def gap_grids():
    """The smallest board that has a solution is 8x8. All that keep the rule for rows, and no column overfull."""
    pairs = [pair for pair in combinations(range(8), 2) if pair[1] - pair[0] > 1]
    grids = [(pair,) for pair in pairs]
    for _ in range(7):
        grids = [
            (*rows, pair)
            for rows in grids
            for pair in pairs
            if all(abs(one - other) > 1 for one in pair for other in rows[-1])
            and all(sum(col in row for row in rows) < 2 for col in pair)
        ]
    swapped = [(*rows[:at], rows[at + 1], rows[at], *rows[at + 2 :]) for rows in grids for at in range(7)]
    shifted = [(*rows[:-1], pair) for rows in grids for pair in pairs]
    return sorted(
        {tuple(tuple(".#"[col in row] for col in range(8)) for row in rows) for rows in grids + swapped + shifted}
    )


def gaps(rng):
    return outside(rng, 8, 8, "1113", 0.1) | in_cells("X", 0, 3)(rng, 8, 8), gap_grids()


def shakashaka(rng):
    """A triangle's black sides lie on any edge of the board that it touches, or it leaves a sharp angle there."""
    cells = sprinkled(rng, 3, 3, "###012", rng.randint(2, 3))

    def options(row, col):
        rim = {"N": row == 0, "S": row == 2, "W": col == 0, "E": col == 2}
        corners = [way for way in ("NW", "NE", "SE", "SW") if all(side in way for side in rim if rim[side])]
        return [".", *corners] if cells[row].split()[col] == "." else ["."]

    return {"cells": cells}, product(*(product(*(options(row, col) for col in range(3))) for row in range(3)))


def slant(rng):
    return {"rows": 3, "cols": 3, "corners": sprinkled(rng, 4, 4, "01223", rng.randint(1, 3))}, every_grid(3, 3, "/\\")


RUNS = ["0", "1", "2", "1,1", "1,2", "2,1", "?", "?,1", "?,?"]
MAKERS = {
    "aqre": sized(regions((1, 3), "0234", 1), (2, 5), (4, 2)),
    "battleships": sized(with_shapes(counted("012", "~O+<>^v", 1))),
    "canal-view": sized(in_cells("01234?", 1, 2)),
    "clouds": sized(counted("0223", "X", 1), (2, 5), (3, 4)),
    "coral": sized(counted(RUNS, "X", 1)),
    "gaps": gaps,
    "heyawake": sized(regions((2, 4), "012", 1)),
    "hitori": sized(in_cells("123", 4, 5)),
    "kurodoko": sized(in_cells("2345?", 1, 2)),
    "kurotto": sized(in_cells("012345?", 1, 3)),
    "lits": sized(regions((2, 2), "#", 1), (3, 4), (2, 6)),
    "minesweeper": sized(minesweeper),
    "nonogram": sized(counted(RUNS, "X", 1)),
    "norinori": sized(regions((1, 3), "#", 1)),
    "nurikabe": sized(in_cells("12345?", 1, 3)),
    "nurimisaki": shading("#.", "23???", 2),
    "pentopia": sized(with_shapes(in_cells(["^", "v", "<", ">", "^>", "v<", "<>"], 1, 2))),
    "shakashaka": shakashaka,
    "slant": slant,
    "snake": sized(snake, (3, 3), (3, 3), (2, 5), (3, 4)),
    "statue-park": sized(with_shapes(in_cells("WB", 0, 2))),
    "tents": sized(counted("012", "TTT#", 4)),
    "thermometers": sized(thermometers),
    "yin-yang": sized(in_cells("WB", 0, 3)),
}

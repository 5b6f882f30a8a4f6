"""Random tiny puzzles of genres whose clues are signs, walls or wildcards."""

from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.layers import Passages
from tests.solve.sketches import every_grid, latin_squares, random_regions, rows, spelt, sprinkled
from tests.solve.tiny_entries import edges, sides
from tests.solve.tiny_joining import bare, divided, loops, subsets

SPIRAL = [[1, 1, "below"], [1, 2, "below"], [2, 2, "right"], [2, 2, "below"]]
FOLDS = [[1, 1, "below"], [1, 2, "below"], [2, 2, "below"], [2, 3, "below"]]


def doors(rng):
    grids = [Passages().spell(bare(2, 3), links) for links in subsets(Board(rows=2, cols=3).edges())]
    return {"cells": sprinkled(rng, 2, 3, "0123", rng.randint(0, 2))}, grids


def makaro(rng):
    regions = rng.choice(["A A B / C X B / C D D", "A A A / B X C / B B C", "A B B / A X C / D D C"])
    fillings = ((a, (b, ".", c), d) for a, (b, _, c), d in every_grid(3, 3, "123") if _ == "1")
    return {
        "regions": rows(regions),
        "cells": [f"{rng.choice('..12')} . .", f". {rng.choice('^v<>#')} .", ". . ."],
    }, fillings


def mathrax(rng):
    inner = sprinkled(rng, 3, 3, ["5+", "4+", "1-", "2-", "4x", "2/", "odd", "even"], rng.randint(1, 2))
    corners = [". . . . .", *(f". {row} ." for row in inner), ". . . . ."]
    return {"cells": sprinkled(rng, 4, 4, "1234", rng.randint(0, 4)), "corners": corners}, latin_squares((1, 2, 3, 4))


def moon_or_sun(rng):
    regions = spelt(random_regions(rng, 3, 4, rng.choice([1, 2, 2, 4])))
    return {"regions": regions, "cells": sprinkled(rng, 3, 4, "WB", rng.randint(2, 6))}, loops(3, 4)


def tango(rng):
    grids = [*latin_squares(tuple("WWBB")), *(tuple(map(tuple, x.split())) for x in ["WWBB WWBB BBWW BBWB"])]
    return {"cells": sprinkled(rng, 4, 4, "WB", rng.randint(0, 3)), "edges": edges(rng, 4, "=x", 3)}, grids


def cross_the_streams(rng):
    clues = ["*", "*,1", "?,*", "*,2,*", "?,?", "1,*,1", "3", "0", "*,*,?", "?"]
    return {"rows": 3, "cols": 3} | sides(rng, 3, clues, 2, ("top", "left")), every_grid(3, 3, "#.")


def magic_snail(rng):
    walls, entrance = rng.choice([(SPIRAL, {}), (FOLDS, {"entrance": rows(". . . / . . . / . . O")})])
    fields = {"cells": sprinkled(rng, 3, 3, "12#", rng.randint(0, 1)), "alphabet": rng.choice(["12", "21", "123"])}
    grids = latin_squares(tuple(fields["alphabet"].ljust(3, ".")))
    return fields | entrance | {"edges": [[*wall, "border"] for wall in walls]}, grids


MAKERS = {
    "doors": doors,
    "makaro": makaro,
    "mathrax": mathrax,
    "moon-or-sun": moon_or_sun,
    "tango": tango,
    "tatamibari": lambda rng: divided("tatamibari", {"cells": sprinkled(rng, 3, 3, "+-|", rng.randint(2, 4))}),
    "cross-the-streams": cross_the_streams,
    "magic-snail": magic_snail,
}

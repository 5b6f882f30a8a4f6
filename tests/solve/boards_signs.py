"""Examples of genres whose clues are signs, walls or wildcards."""

from tests.solve.sketches import Example, rows
from tests.solve.tiny_signs import SPIRAL

EXAMPLES = {
    "cross-the-streams": Example({"rows": 3, "cols": 3, "top": "3 1 1,*", "left": "*,3 1 1"}, "# # # / # . . / # . .", {
        "a line has the wrong runs": "# # . / # . . / # . .",
        "the shaded cells are not connected": ("# # # / # . . / # . #", {"left": "*,3 1 ?,*"}),
    }),
    "doors": Example({"cells": rows("1 . . / . . 1")}, "S SE SW / NE NW N", {
        "a cell is shut off": "E W . / . E W",
        "a clue sees the wrong number of cells": "SE EW W / NE EW W",
        "the outline is open": "S NSE SW / NE NW N",
    }),
    "magic-snail": Example(
        {"cells": rows("# . . / . # . / . . ."), "alphabet": "12", "edges": [[*wall, "border"] for wall in SPIRAL]},
        ". 1 2 / 2 . 1 / 1 2 .", {
        "the symbols are out of order": ". 2 1 / 1 . 2 / 2 1 .",
        "a row or column repeats or lacks an entry": ". 1 2 / . . . / . . .",
    }),
    "makaro": Example({"regions": rows("A B B / A X C / D D C"), "cells": rows("1 . . / . # . / . . .")},
        "1 2 1 / 2 . 2 / 1 2 1", {
        "equal digits share an edge": "1 1 2 / 2 . 1 / 1 2 2",
        "an arrow does not point at the greatest number":
            ("1 2 1 / 2 . 2 / 1 2 1", {"cells": rows(". . . / . ^ . / . . .")}),
    }),
    "mathrax": Example(
        {"cells": rows("4 . . . / . . 3 4 / . . . . / . . . 2"),
         "corners": [". . . . ."] * 3 + [". 1- . . .", ". . . . ."]},
        "4 3 2 1 / 1 2 3 4 / 2 4 1 3 / 3 1 4 2", {
        "a circle has the wrong result": "4 1 2 3 / 1 2 3 4 / 2 3 4 1 / 3 4 1 2",
        "a digit has the wrong parity":
            ("4 3 2 1 / 1 2 3 4 / 2 4 1 3 / 3 1 4 2", {"corners": [". . . . .", ". odd . . ."] + [". . . . ."] * 3}),
    }),
    "moon-or-sun": Example(
        {"regions": rows("0 1 1 1 / 0 1 1 1 / 0 0 1 1"), "cells": rows("B . . W / . W . . / W . W W")},
        "SE EW EW SW / NE EW SW NS / . . NE NW", {
        "a region has not just its suns or just its moons on the loop": "SE SW . . / NE NW . . / . . . .",
        "a region is not visited exactly once": "SE EW EW SW / NE SW . NS / . NE EW NW",
        "two regions in a row are of one kind": ". . SE SW / SE EW NW NS / NE EW EW NW",
    }),
    "tango": Example(
        {"cells": rows(". W . . / . . B . / . . . . / . . . ."),
         "edges": [[2, 2, "right", "x"], [4, 2, "right", "="], [2, 1, "right", "="]]},
        "B W W B / W W B B / B B W W / W B B W", {
        "a given cell is changed": "B B W W / W W B B / B W W B / W B B W",
        "a mark between two cells is wrong": "B W B W / B W B W / W B W B / W B W B",
        "a line has the wrong number of suns": "B W W B / W W B W / B B W B / W B B W",
    }),
    "tatamibari": Example({"cells": rows("+ . | / . . . / . . -")}, "1 1 2 / 1 1 2 / 3 3 3", {
        "a rectangle has the wrong shape": ("1 1 2 / 1 1 2 / 3 3 3", {"cells": rows("- . | / . . . / - . .")}),
        "four borders meet at a point": ("1 1 2 / 1 1 2 / 3 3 4", {"cells": rows("+ . | / . . . / - . +")}),
    }),
}  # fmt: skip

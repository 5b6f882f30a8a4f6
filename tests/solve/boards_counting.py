"""The examples of the genres whose clues count shaded cells or objects: in a line, a region or a block."""

from tests.solve.sketches import Example, rows

NO_COUNTS = {"top": None, "left": None}

EXAMPLES = {
    "aquarium": Example(
        {"regions": rows("A A A / A B A / B B B"), "top": "2 . .", "left": "0 2 ."}, ". . . / # . # / # # #", {
        "a line has the wrong count": ". . . / # # # / # # #",
        "a tank is not filled to one level": (". . . / # . . / # # #", NO_COUNTS),
    }),
    "chocona": Example(
        {"regions": rows("A A B / A C B / D D D"), "cells": rows("3 . 0 / . . . / 1 . .")}, "# # . / # # . / . . #", {
        "a group of shaded cells is no rectangle": "# # . / # . . / . . #",
        "a region has the wrong count": "# # . / # # . / . . .",
    }),
    "creek": Example({"rows": 2, "cols": 3, "corners": rows("0 . 1 0 / . . 1 . / 0 . . .")}, ". # . / . . .", {
        "a clue has the wrong number of shaded cells": ". . . / . . .",
        "the white cells are not connected": (". # . / . # .", {"corners": rows("0 . 1 0 / . . . . / 0 . . .")}),
    }),
    "fill-a-pix": Example({"cells": rows("4 . 2 / . 5 . / 2 . 2")}, "# # . / # # . / . . #", {
        "a clue has the wrong number of shaded cells": "# # . / # . . / . . #",
    }),
    "fobidoshi": Example({"cells": rows("O O . O / X . . .")}, "O O . O / . O O O", {
        "a given circle is missing": ". O . O / . O O O",
        "circles lie on crossed cells": ("O O . O / . O O O", {"cells": rows("O O . O / . X . .")}),
        "4 cells in a line are alike": "O O O O / . . . .",
        "the circles are not connected": "O O . O / . . . .",
    }),
    "kakurasu": Example({"rows": 2, "cols": 3, "top": "1 . 2", "left": "3 5"}, "# # . / . # #", {
        "a line has the wrong sum": ". . # / . # #",
    }),
    "lighthouses": Example(
        {"cells": rows("2 . . / . . . / . . ."), "all_seen": True}, ". . # / . . . / # . .", {
        "a lighthouse sees the wrong number of ships": ". . # / . . . / . . .",
        "ships lie on lighthouses or the cells around them": ". # . / . . . / # . .",
        "ships touch": (". . # / . . # / . . .", {"cells": rows("# . . / . . . / . . ."), "all_seen": False}),
        "a ship is not seen": ". . # / . . . / # . #",
        "the total is wrong": (". . # / . . . / # . .", {"all_seen": False, "ships": 3}),
    }),
    "shimaguni": Example({"regions": rows("A A A / B B A"), "cells": rows("3 . . / . . .")}, ". # # / # . #", {
        "a region has the wrong count": ". . # / # . #",
        "a region has not one island": "# # # / . . .",
        "shaded cells meet across a border": "# # # / # . .",
        "neighbouring regions have islands of one size": (". . # / # . .", {"cells": None}),
    }),
    "starry-sky": Example({"cells": rows("E . . / . . . / N . NW"), "top": "1 1 1"}, ". . * / * * . / . . .", {
        "a line has the wrong count": ". * . / * * . / . . .",
        "an arrow points at no star, or at several": (". * * / * * . / . . .", NO_COUNTS),
        "a star has no arrow, or several": (". . * / * * * / . . .", NO_COUNTS),
        "stars lie on arrows": ("* * . / . . . / . . .", {"cells": rows("E . . / . . . / N . ."), **NO_COUNTS}),
    }),
    "tilepaint": Example({"regions": rows("A A B / C D B"), "top": "1 2 .", "left": "2 ."}, "# # . / . # .", {
        "a region is partly shaded": "# # . / . # #",
        "a line has the wrong count": "# # . / # # .",
    }),
}  # fmt: skip

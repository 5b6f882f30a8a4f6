"""The examples of the shading genres that are about how groups lie to each other."""

from tests.solve.sketches import Example, rows

BARE = {"cells": rows(". . . / . . . / . . .")}
WINDOWS = rows("A A B B / A A B B")
PINCHED_LOOP = "# # # . . / # . # # . / # # . # # / . # # . # / . . # # #"

EXAMPLES = {
    "aquapelago": Example({"cells": rows("2 . . / . ? . / . . .")}, "# . . / . # . / . . .", {
        "white cells lie on clues": ". . . / . # . / . . .",
        "a group has the wrong size": ("# . . / . # . / . . .", {"cells": rows("3 . . / . . . / . . .")}),
        "shaded cells are side by side": (". # . / . # . / . . .", BARE),
        "the white cells are not connected": ("# . . / . # . / . . #", BARE),
        "white cells fill a 2x2 block": ("# . . / . . . / . . .", BARE),
    }),
    "bosnian-road": Example({"cells": rows(". . . # / . 8 . . / . . . .")}, "# # # . / # . # . / # # # .", {
        "the shaded cells are not one loop": "# # # . / # . # . / # # . .",
        "shaded cells lie on clues": ("# # # . / # . # . / # # # .", {"cells": rows("# . . . / . . . . / . . . .")}),
        "a clue has the wrong number of shaded cells": (
            "# # # . / # . # . / # # # .", {"cells": rows(". . . 3 / . # . . / . . . .")}),
        "the loop touches itself": (PINCHED_LOOP, {"cells": [". . . . ."] * 5}),
    }),
    "dominion": Example({"cells": rows("A . B / A . B")}, ". # . / . # .", {
        "the areas do not match the letters": ". . . / . . .",
        "a shaded group is no domino": (". # . / # . .", {"cells": rows("A . B / . B .")}),
        "shaded cells lie on letters": ("# # . / . . .", {"cells": rows("A . . / . . .")}),
    }),
    "guide-arrow": Example({"cells": rows("* . < / . . . / > . <")}, ". . . / # . # / . . .", {
        "a white cell has no path to the star": ". # . / # . # / . . .",
        "white cells form a loop": ". . . / . # . / . . .",
        "an arrow does not lead to the star": (". . . / # . # / . . .", {"cells": rows("* . < / . v . / > . <")}),
        "shaded cells are side by side": (". . . / # # . / . . .", {"cells": rows("* . . / . . . / . . .")}),
        "shaded cells lie on clues; an arrow does not lead to the star": ". . # / # . . / . . #",
    }),
    "mochikoro": Example({"cells": rows("2 . . / . . 1 / 2 . .")}, ". . # / # # . / . . #", {
        "shaded cells lie on clues": ". . # / # # . / # . #",
        "a rectangle has the wrong area": (". . # / # # . / . . #", {"cells": rows("3 . . / . . . / . . .")}),
        "a rectangle has several clues": (". . # / # # . / . . #", {"cells": rows("2 2 . / . . . / . . .")}),
        "a white group is no rectangle": (". . . / . # . / . . .", BARE),
        "the white cells are not linked": (". # . / . # . / . # .", BARE),
        "shaded cells fill a 2x2 block": (". # # / . # # / . # #", BARE),
    }),
    "penta-touch": Example(
        {"cells": rows(". . # / . . ."), "corners": rows(". . . . / . O . . / . . . ."), "shapes": [["#"], ["# #"]]},
        "# . . / . # #", {
        "the shapes are not those of the bank": "# . . / . # .",
        "the dots are not where shapes touch": "# . . / # . #",
        "shapes lie on black cells": ". # # / # . .",
    }),
    "pentominoes": Example(
        {"cells": rows(". . . / . . . / # . X"), "left": "2 . .", "top": ". . 0", "shapes": [["#"], ["# #"]]},
        "# # . / . . . / . # .", {
        "the shapes are not those of the bank": "# # . / . . . / . . .",
        "a line has the wrong count": "# . # / # . . / . . .",
        "shapes lie on black or crossed cells": "# # . / . . . / # . .",
        "shapes touch at a corner": ("# # . / . . # / . . .", {"top": None}),
    }),
    "windows": Example({"regions": WINDOWS, "cells": rows("B . . B / . . . .")}, "# # # # / . . . .", {
        "a given circle is changed": ". . . . / # # # #",
        "a region has the wrong number of shaded cells": "# # # # / # . . .",
        "the shaded cells are not one group": "# # . # / . . . #",
        "shaded cells fill a 2x2 block": (". # # . / . # # .", {"cells": None}),
        "white cells fill a 2x2 block; the shaded cells are not one group": "# . . # / # . . #",
    }),
    "yajisan-kazusan": Example({"cells": rows("2> 0> 0v / 0> 1v 0< / 1> . 1<")}, "# . . / . . . / . # .", {
        "a white arrow has the wrong count": "# . . / . . . / . . .",
        "shaded cells are side by side": ("# # . / . . . / . . .", BARE),
        "the white cells are not connected": (
            ". # . / . . . / . . .", BARE | {"holes": rows(". . . / # . . / . . .")}),
        "shaded cells lie on holes": ("# . . / . . . / . . .", BARE | {"holes": rows("# . . / . . . / . . .")}),
    }),
}  # fmt: skip

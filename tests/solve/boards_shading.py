"""The examples of the genres that shade cells or place objects."""

from tests.solve.sketches import Example, rows

BENT = {"kind": "thermometer", "cells": [[1, 1], [1, 2], [2, 2]]}
GAP_ROWS = {
    "a": ". . . . # . # .", "b": "# . # . . . . .", "c": ". . . . . # . #", "d": ". # . # . . . .",
    "e": "# . . # . . . .",
}  # fmt: skip


def gap_rows(letters):
    return " / ".join(GAP_ROWS[letter] for letter in letters)


EXAMPLES = {
    "aqre": Example({"regions": rows("A A B B / A A B B"), "cells": rows("4 . 0 . / . . . .")}, "# # . . / # # . .", {
        "a region has the wrong count": "# # # . / # # . .",
        "the shaded cells are not connected": ("# # . # / # # . .", {"cells": None}),
        "4 cells in a line are alike": ("# # # # / # # . .", {"cells": None}),
    }),
    "battleships": Example(
        {"rows": 3, "cols": 3, "cells": rows(". . . / . . . / . > ."), "shapes": [["#"], ["# #"], ["#"]]},
        "# . # / . . . / # # .", {
        "the shapes are not those of the bank": "# # # / # . # / # # .",
        "a given cell is changed": "# # . / . . . / # . #",
        "shapes touch at a corner": "# . . / . . # / # # .",
        "a line has the wrong count": (
            ". . # / . . . / . . .", {"top": ". . 0", "cells": rows(". . . / ~ . . / . . ."), "shapes": [["#"]]}),
    }),
    "canal-view": Example({"cells": rows(". . . / 4 . . / . . .")}, "# # . / . # # / # # .", {
        "shaded cells fill a 2x2 block": "# # # / . # # / # # #",
        "a clue sees the wrong number of cells": "# # # / . # . / # # #",
        "the shaded cells are not connected": "# # . / . # # / # . #",
        "shaded cells lie on clues": "# . # / # # # / # . #",
    }),
    "clouds": Example({"rows": 3, "cols": 4, "top": "3 . . .", "left": "2 . ."}, "# # . . / # # . . / # # . .", {
        "a line has the wrong count": "# # # # / # # # # / # # # #",
        "a cloud is no rectangle of at least 2x2": "# # . . / # # # # / # # # #",
        "clouds touch at a corner": ("# # . . / # # . . / . . # # / . . # #", {"rows": 4, "top": None, "left": None}),
        "shaded cells lie on crossed cells": (
            "# # # # / # # # # / # # # #", {"top": None, "left": None, "cells": rows(". . . . / . X . . / . . . .")}),
    }),
    "coral": Example(
        {"rows": 3, "cols": 3, "top": ". . 2", "left": "2 . .", "cells": rows(". . . / . X . / . . .")},
        ". # # / . . # / . . .", {
        "a line has the wrong runs": "# # # / # . # / # . #",
        "the shaded cells enclose others": "# # . / # . # / # # #",
        "the shaded cells are not one group": "# # . / # . # / # . #",
        "shaded cells lie on crossed cells": "# # . / . # # / . . #",
        "shaded cells fill a 2x2 block": (
            "# # . / # # # / # # #", {"top": None, "left": None, "cells": rows(". . X / . . . / . . .")}),
    }),
    "gaps": Example({"rows": 8, "cols": 8, "cells": [". X . . . . . .", *["." * 8] * 7]}, gap_rows("ababcdcd"), {
        "shaded cells touch": gap_rows("baabcdcd"),
        "shaded cells lie on crossed cells": gap_rows("dcdcbaba"),
        "a line has the wrong number of shaded cells": gap_rows("ababcdce"),
        "a line has the wrong gap": (gap_rows("ababcdcd"), {"top": ". . 3 . . . . ."}),
    }),
    "heyawake": Example(
        {"regions": rows("0 1 1 / 0 3 1 / 0 3 2"), "cells": rows(". . . / . . . / 0 . .")}, ". . . / . # . / . . #", {
        "a region has the wrong count": "# . . / . . # / # . .",
        "shaded cells are side by side": ". # # / . # # / . # #",
        "the white cells are not connected": ". # . / . . # / . # .",
        "a white line crosses two borders": ". # . / . . . / . # .",
    }),
    "hitori": Example({"cells": rows("2 3 . / . 3 . / 3 3 .")}, ". # . / . . . / . # .", {
        "shaded cells are side by side": "# # # / # # # / # # #",
        "a number is repeated": "# . # / . . . / # . #",
        "the white cells are not connected": ". # . / # . # / . # .",
    }),
    "kurodoko": Example({"cells": rows(". . . / 2 ? . / . . .")}, "# . . / . . # / # . .", {
        "shaded cells are side by side": "# # # / . . # / # # #",
        "a clue sees the wrong number of cells": "# . # / . . . / # . #",
        "shaded cells lie on clues": "# . . / . # . / . . .",
        "the white cells are not connected": ("# . # / . # . / . . #", {"cells": rows(". . . / 2 . . / ? . .")}),
    }),
    "kurotto": Example({"cells": rows(". . 0 / . . . / 4 . ?")}, "# . . / # # . / . # .", {
        "shaded cells lie on circles": "# . # / # # . / . # .",
        "a clue has the wrong total": "# # . / # # # / . # .",
    }),
    "lits": Example(
        {"regions": rows("1 1 0 0 / 1 0 0 0 / 1 0 0 0"), "cells": rows(". . . . / . . . . / . . # .")},
        "# # # . / # . # # / # . . #", {
        "shaded cells fill a 2x2 block": "# # # # / # # # . / # . . .",
        "a region does not have one tetromino": "# # # # / # . # . / # # . .",
        "tetrominoes of one shape touch": "# # # # / # . . # / # . . #",
        "a hole is shaded": "# # # . / # . # # / # . # #",
        "the shaded cells are not connected": "# # . # / # . # # / # . . #",
    }),
    "minesweeper": Example({"cells": rows(". 0 . / . 3 . / . . .")}, ". . . / . . . / # # #", {
        "a clue has the wrong number of mines": "# . # / # . # / # # #",
        "mines lie on clues": ". # . / . . . / # # .",
        "the total is wrong": (". . . / . . . / . . .", {"cells": rows(". ? . / . 0 . / . . ."), "mines": 3}),
    }),
    "nonogram": Example(
        {"rows": 3, "cols": 3, "left": "?,1 ?,? 1,1", "cells": rows(". X . / . . . / . . .")},
        "# . # / # . # / # . #", {
        "a line has the wrong runs": "# . # / # # # / # # #",
        "shaded cells lie on crossed cells": (
            "# # # / # . . / # # #", {"left": "? 1 .", "cells": rows(". . . / . . . / . . X")}),
    }),
    "norinori": Example(
        {"regions": rows("0 0 0 / 1 0 0 / 1 1 0"), "cells": rows(". . . / . . . / # . .")}, "# . . / # . . / . # #", {
        "a shaded group is no domino": "# # . / # . . / . # .",
        "a region has the wrong number of shaded cells": "# # . / . . # / . . #",
        "shaded cells lie on holes": "# # . / . . . / # # .",
    }),
    "nurikabe": Example({"cells": rows("4 . . / . . . / ? . .")}, ". . . / # # . / . # #", {
        "shaded cells lie on clues": "# # # / # . # / . . #",
        "an island has the wrong area": ". # # / # # . / . . .",
        "an island does not have one clue": ". # # / . # . / . # #",
        "the shaded cells are not connected": ". . # / # . . / . # #",
        "shaded cells fill a 2x2 block": ("# # # / # # . / . . .", {"cells": rows(". . . / . . . / . . 4")}),
    }),
    "nurimisaki": Example({"cells": rows(". . . / . . . / ? . 2")}, "# # # / . . . / . # .", {
        "the circles are not the capes": "# # # / # . # / # . #",
        "white cells fill a 2x2 block": ". . # / . . . / . # .",
        "a clue sees the wrong number of cells": ". . . / . # . / . # .",
        "the white cells are not connected": ("# . # / # . . / . # #", {"cells": rows(". 2 . / . . 2 / . . .")}),
    }),
    "pentopia": Example(
        {"cells": rows(". . . / . ^ . / . . ."), "shapes": [["# #", "# ."], ["# # #"]]}, "# # # / . . . / . . .", {
        "the shapes are not those of the bank": "# # # / . . . / # . #",
        "arrows do not point at the closest shapes": "# # . / # . . / . . .",
        "shapes lie on arrows": "# # . / . # . / . . .",
        "shapes touch at a corner": (
            "# # . / # . . / . # #",
            {"cells": rows(". . < / . . . / . . ."), "shapes": [["#"], ["# #"], ["# #", "# ."]]}),
    }),
    "shakashaka": Example({"cells": rows(". . . / . . . / 1 . #")}, "NW NE . / SW SE . / . . .", {
        "a white area is no rectangle": ". . . / . . . / . SE .",
        "a clue has the wrong number of triangles": ". NW NE / . SW SE / . . .",
        "the entries are not in just the open cells": "NW NE . / SW SE . / . . NW",
    }),
    "slant": Example({"rows": 2, "cols": 2, "corners": rows(". . . / . 4 . / . . .")}, r"\ / | / \ ", {
        "a clue has the wrong number of lines": "/ / | / /",
        "the entries are not in just the open cells": ("/ / | / .", {"corners": None}),
        "the lines form a loop": (r"/ \ | \ /", {"corners": None}),
    }),
    "snake": Example(
        {"rows": 3, "cols": 3, "left": ". . 2", "cells": rows(". O . / . . . / . . O")}, ". # . / . # . / . # #", {
        "the shaded cells are not one path": "# # # / # # # / # # .",
        "a given end is no end": "# # # / # . # / # . #",
        "a line has the wrong count": "# # . / # . . / # # #",
        "shaded cells lie on crossed cells": (
            "# # . / . # # / . . #", {"top": "1 . .", "left": None, "cells": rows(". . . / . X . / . . O")}),
        "a number is not at its place along the snake": (
            "# # # / # . . / # # #", {"top": ". 2 .", "left": None, "cells": rows("1 . . / . 6 . / . . 3")}),
        "the snake touches itself": ("# # # / # . # / . # #", {"left": None, "cells": rows(". . . / O . . / . O .")}),
    }),
    "statue-park": Example({"cells": rows(". . W / . . . / . . B"), "shapes": [["#"]]}, ". . . / . . . / . . #", {
        "the shapes are not those of the bank": "# # . / # # # / # # #",
        "a given circle is changed": "# . . / . . . / . . .",
        "the white cells are not connected": (
            "# # . / . . # / . . .", {"cells": rows(". . . / . . . / . . ."), "shapes": [["#"], ["# #"]]}),
    }),
    "tents": Example({"rows": 3, "cols": 3, "cells": rows(". . . / . . . / T # .")}, ". . . / # . . / . . .", {
        "tents touch": ("# # . / . . . / . . .", {"cells": rows(". . . / T T . / . . .")}),
        "the tents and the trees do not pair off": "# . # / . . . / . . #",
        "a tent is not in an empty cell": ". . . / . . . / . # .",
        "a line has the wrong count": (
            ". . # / . . . / . . .", {"top": ". 1 .", "left": "0 . .", "cells": rows(". . . / . . T / . . .")}),
    }),
    "thermometers": Example({"rows": 2, "cols": 2, "top": "1 0", "paths": [BENT]}, "# . / . .", {
        "a line has the wrong count": "# # / . .",
        "a thermometer is not filled from its bulb": (". # / . .", {"top": None}),
        "filled cells lie on cells outside the thermometers": ". . / # .",
    }),
    "yin-yang": Example({"cells": rows("B . B / . W . / B W B")}, "# # # / # . # / # . #", {
        "a given circle is changed": "# # # / # . # / # # #",
        "a colour is not one group": "# . # / # . # / # . #",
        "white circles fill a 2x2 block": ("# # # / # . . / # . .", {"cells": rows("B . . / . . . / . . .")}),
    }),
}  # fmt: skip

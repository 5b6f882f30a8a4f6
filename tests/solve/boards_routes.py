"""The examples of more genres of loops, and of Stitches and Zip."""

from tests.solve.boards_joining import BENT, RIM, SQUARE, WIDE, cells, edge
from tests.solve.sketches import Example, rows

NOTCHED = "SE SW SE SW / NS NE NW NS / NE EW EW NW"
ARCHED = "SE EW EW SW / NS SE SW NS / NE NW NE NW"
BANDS = rows("1 1 1 1 / 2 2 2 2 / 2 2 2 2")
DOWN_AND_UP = "S SE SW / NS NS NS / NE NW N"
TO_AND_FRO = "E EW SW / SE EW NW / NE EW W"

EXAMPLES = {
    "detour": Example(cells("4 . . . / . . . . / . . . .", regions=BANDS), NOTCHED, {
        "a region has the wrong number of turns": ARCHED,
        "the loop misses a white cell": (
            "SE EW EW SW / NS . . NS / NE EW EW NW", cells("2 . . . / . . . . / . . . .")),
    }),
    "double-back": Example({"regions": BANDS}, NOTCHED, {
        "a region is not visited exactly twice": ARCHED,
        "the loop enters a black cell": (NOTCHED, cells("# . . . / . . . . / . . . .")),
    }),
    "geradeweg": Example(cells("2 . . / . . . / . . ?"), RIM, {
        "the loop misses a circle": BENT,
        "a segment has the wrong length": (WIDE, cells("? . . / . . . / . . .")),
    }),
    "koburin": Example(cells(". . . / . . . / . . 0"), BENT, {
        "a clue has the wrong number of blackened cells": (BENT, cells(". . . / . . . / . . 1")),
        "blackened cells are side by side": ("SE EW SW / NE EW NW / # # .", cells(". . . / . . . / . . 1")),
        "the loop enters a clue": "SE EW SW / NS # NS / NE EW NW",
    }),
    "linesweeper": Example(cells(". . . / . . . / . . 3"), BENT, {
        "a clue has the wrong number of cells of the loop": WIDE,
        "the loop enters a clue": (RIM, cells(". . . / . . . / . . 2")),
    }),
    "maxi-loop": Example(cells("2 . . . / . . . . / . . . .", regions=BANDS), NOTCHED, {
        "a region's longest visit has the wrong length": ARCHED,
        "a given line is left out": (NOTCHED, {"edges": [[1, 2, "right", "line"]]}),
    }),
    "mid-loop": Example(cells(". O . / . . . / . . .", edges=[[1, 1, "below", "O"], [1, 3, "below", "O"]]), WIDE, {
        "a dot is not the middle of a segment": BENT,
        "the loop enters a black cell": (WIDE, cells(". O . / . # . / . . .")),
    }),
    "myopia": Example(cells("^v< . < / . ^ . / . . ."), "O O X / X X X / X X X", {
        "arrows do not point at the closest parts of the loop": "O O O / O O O / O O O",
    }),
    "regional-yajilin": Example(
        cells("0 . . / . . . / . . 1", regions=rows("1 1 1 / 1 1 1 / 1 1 2")), "SE EW SW / NS SE NW / NE NW #", {
        "a region has the wrong count": "SE EW SW / NS # NS / NE EW NW",
        "blackened cells are side by side": ("SE EW SW / NE EW NW / # # #", cells(". . . / . . . / . . 1")),
        "a region has the wrong number of blackened cells": (
            "SE EW SW / NS SE NW / NE NW #", cells(". . . / . . . / . . 1", in_each_region=1)),
    }),
    "shingoki": Example(cells("B4 . . / . . W2 / . . ."), RIM, {
        "the loop misses a circle": (SQUARE, cells(". . . / . . W2 / . . .")),
        "the loop turns on a white circle": BENT,
        "the loop does not turn on a black circle": (RIM, cells(". B2 . / . . . / . . .")),
        "a circle's segments have the wrong sum": (WIDE, cells("B4 . . / . . . / . . .")),
    }),
    "stitches": Example({"regions": rows("1 1 2 / 1 1 2"), "left": "2 ."}, ". E W / . . .", {
        "a line has the wrong count": ". . . / . E W",
        "two regions are not joined by one stitch": ". E W / . E W",
        "a stitch does not join two regions": "E W . / . . .",
        "a cell has two stitches": ("E EW W / . . .", {"regions": rows("1 2 3 / 1 2 3")}),
    }),
    "zip": Example(cells("1 . 3 / . . . / 2 . 4"), DOWN_AND_UP, {
        "the numbers are out of order": TO_AND_FRO,
        "there is not one path through all cells between the ends": "S . . / NS . . / NE EW W",
        "the path crosses a wall": (DOWN_AND_UP, edge("below", "border")),
    }),
}  # fmt: skip

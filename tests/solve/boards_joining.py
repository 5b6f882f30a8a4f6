"""The examples of the genres that draw lines or divide the grid."""

from tests.solve.sketches import Example, rows

RIM = "SE EW SW / NS . NS / NE EW NW"
SQUARE = "SE SW . / NE NW . / . . ."
WIDE = "SE EW SW / NE EW NW / . . ."
BENT = "SE EW SW / NS SE NW / NE NW ."


def cells(text, **others):
    return {"cells": rows(text), **others}


def edge(side, mark):
    return {"edges": [[1, 1, side, mark]]}


EXAMPLES = {
    "anglers": Example(cells(". . F / F . .", top="3 . .", right=". 3"), "NE EW W / E EW EW", {
        "the anglers do not catch one fish each": ("NE EW W / . E EW", {"right": ". 2"}),
        "a line has the wrong length": ("NE EW W / E EW EW", {"top": "2 . ."}),
        "a line has no angler": ("NE EW W / E W .", cells(". . F / . . .", right=". .")),
        "a cell is unused": ("NE EW W / . . .", cells(". . F / . . .", right=". .", all_cells=True)),
        "a line enters a black cell": ("NE EW W / E EW EW", cells(". # F / F . .")),
        "the cells' tokens do not fit each other": "NE . W / E EW EW",
    }),
    "araf": Example(cells("1 3 . / 3 . 5", **edge("below", "border")), "1 1 2 / 2 2 2", {
        "a region does not hold two numbers": "1 1 1 / 2 2 1",
        "a region's area is not between its numbers": "1 1 1 / 2 2 2",
        "a given border lies inside a region": ("1 1 2 / 2 2 2", edge("right", "border")),
    }),
    "balance-loop": Example(cells("W4 . . / . . . / . . W"), RIM, {
        "the loop misses a circle": BENT,
        "a white circle is not balanced, or a black one is": (RIM, cells("B . . / . . . / . . .")),
        "a circle's segments have the wrong sum": (SQUARE, cells("W4 . . / . . . / . . .")),
    }),
    "castle-wall": Example(cells(". . . / . W . / . . ."), RIM, {
        "the loop enters a clue": SQUARE,
        "a clue is on the wrong side of the loop": (RIM, cells(". . . / . B . / . . .")),
        "an arrow has the wrong length": (WIDE, cells(". . . / . . . / G0^ . .")),
    }),
    "compass": Example(cells("2>,0v . . / . . X"), "1 1 1 / 2 2 2", {
        "a region does not hold one compass": "1 1 1 / 2 3 3",
        "a compass has the wrong count": "1 1 2 / 2 2 2",
    }),
    "country-road": Example(cells("3 . . / 3 . . / . . .", regions=rows("1 1 1 / 2 2 2 / 2 2 2")), WIDE, {
        "a region has the wrong count": RIM,
        "unvisited cells touch across a border": (SQUARE, cells(". . . / . . . / . . .")),
        "a region is not visited exactly once": (". . . / SE EW SW / NE EW NW", cells(". . . / . . . / . . .")),
    }),
    "dominoes": Example(cells("0 0 0 / 1 1 1", **edge("right", "border")), "1 2 2 / 1 3 3", {
        "a domino is repeated": "1 2 3 / 1 2 3",
        "a region is no domino": "1 2 2 / 1 2 2",
    }),
    "every-second-turn": Example(cells("O . . / . # . / . . O"), RIM, {
        "the circles are not on every second turn": (RIM, cells("O . O / . # . / . . .")),
        "the loop misses a white cell": (RIM, cells("O . . / . . . / . . O")),
    }),
    "fillomino": Example(cells("4 4 2 / . 4 ."), "4 4 2 / 4 4 2", {
        "a given number is changed": "3 3 3 / 1 2 2",
        "a number is not the area of its region": "4 4 2 / 4 4 1",
        "the black cells are changed": ("4 4 2 / 4 4 2", cells("4 . 2 / # 4 .")),
    }),
    "four-winds": Example(cells("3 . . / . . 1"), ". E E / S W .", {
        "a number's lines have the wrong length": ". E N / S W .",
        "a line starts from no number": ". E E / S E .",
        "the lines do not cover just the empty cells": ". E E / S . .",
    }),
    "hashi": Example(cells("2 . 3 / . . . / . . 1"), "2,0 . 0,1 / . . . / . . 0,0", {
        "an island has the wrong number of bridges": "1,0 . 0,1 / . . . / . . 0,0",
        "a bridge is one of three, or ends on no island": "2,1 . 0,1 / . . . / . . 0,0",
        "the islands are changed": "2,0 . 0,1 / . . . / . . .",
        "the islands are not all connected": ("1,0 0,0 / 1,0 0,0", cells("1 1 / 1 1")),
        "bridges cross": (". 0,1 . / 1,0 . 0,1 / . 1,0 0,0", cells(". ? . / ? . ? / . ? ?")),
    }),
    "masyu": Example(cells("B . . / . . W / . . ."), RIM, {
        "the loop misses a circle": (SQUARE, cells(". . . / . . W / . . .")),
        "the loop turns on a white circle": BENT,
        "the loop turns next to a black circle": (WIDE, cells("B . . / . . . / . . .")),
        "a given line is left out": (RIM, {"edges": [[2, 1, "right", "line"]]}),
    }),
    "numberlink": Example(cells("1 . 1 / A . A"), "E EW W / E EW W", {
        "a pair is not connected": "E EW W / . . .",
        "a line connects no pair": ("E EW W / E W .", cells("1 . 1 / . . .")),
        "a cell is unused": ("E EW W / . . .", cells("1 . 1 / . . .", all_cells=True)),
    }),
    "shikaku": Example(cells("4 . . / . . 2"), "1 1 2 / 1 1 2", {
        "a region is no rectangle": "1 1 1 / 1 2 2",
        "a region does not hold one number": "1 1 1 / 1 1 1",
        "a region has the wrong area": "1 1 1 / 2 2 2",
    }),
    "simple-loop": Example(cells(". . . / . . . / . . #"), BENT, {
        "the loop misses a white cell": WIDE,
        "the loop enters a black cell": (BENT, cells("# . . / . . . / . . #")),
        "the loop crosses a wall": (BENT, edge("right", "border")),
    }),
    "spiral-galaxies": Example(cells(". . O / . O .", **edge("right", "O")), "1 1 2 / 3 3 3", {
        "a region does not hold one circle": "1 1 2 / 3 4 5",
        "a region is not symmetric about its circle": "1 1 2 / 1 3 2",
    }),
    "walls": Example(cells("3 . . / . . 0"), ". - - / | | .", {
        "a number's lines have the wrong length": ". - - / - | .",
        "the entries are not in just the open cells": ". - - / | . .",
    }),
    "zigzag": Example(cells("A C B / B A C", password="ABC"), "S S,SW S,SW / N,NE N,NE N", {
        "the path does not repeat the password": ("S S,SW S,SW / N,NE N,NE N", {"password": "ACB"}),
        "there is not one path through all cells between the ends": "E E,W S,W / . . N",
        "the path crosses itself": ("SE E,SW S,W / NE,E W,NW N", cells("A . . / . . .")),
    }),
}  # fmt: skip

"""The examples of genres that fill or cut up the grid."""

from tests.solve.sketches import Example, rows

EXAMPLES = {
    "abc-division": Example(
        {"cells": rows("B C C / C B A / A A B")},
        "1 2 3 / 1 2 3 / 1 2 3", {
        "a region has the wrong letters": "1 1 1 / 2 2 2 / 3 3 3",
    }),
    "different-neighbours": Example(
        {"regions": rows("1 2 2 / 3 4 5"), "cells": rows("1 2 . / 3 . 3")},
        "1 2 2 / 3 4 3", {
        "a region has more than one number": "1 2 1 / 3 4 3",
        "an entry is not one of those allowed": "1 2 2 / 3 5 3",
        "a given number is changed": "4 2 2 / 3 1 3",
        "regions with equal numbers touch at an edge or a corner": "1 2 2 / 3 1 3",
    }),
    "fuzuli": Example(
        {"cells": rows("X 2 . . . / . . 2 1 . / . 1 . . . / 1 . . . . / . . 3 . .")},
        ". 2 1 . 3 / 3 . 2 1 . / . 1 . 3 2 / 1 3 . 2 . / 2 . 3 . 1", {
        "a given number is changed": ". 1 2 . 3 / 3 . 1 2 . / . 2 . 3 1 / 2 3 . 1 . / 1 . 3 . 2",
        "a row or column repeats or lacks an entry": ". 2 1 . 3 / 3 . 2 1 . / . 1 . 3 2 / 1 3 . 2 . / 2 . 3 . .",
        "a given cell is changed": ("1 . / . 1", {"cells": rows("X . / . 1")}),
        "numbered cells fill a 2x2 block": ("1 2 / 2 1", {"cells": rows(". 2 / . .")}),
    }),
    "juosan": Example(
        {"regions": rows("1 1 0 / 1 2 2 / 2 2 2"), "cells": rows("2 . . / . 5 . / . . .")},
        "- | | / | - - / - - -", {
        "a region has the wrong count": "- - - / - - | / | | -",
        "three parallel lines lie side by side": "- - - / | - - / - - -",
    }),
    "numbrix": Example(
        {"cells": rows(". . . / 1 # .")},
        "2 3 4 / 1 . 5", {
        "consecutive numbers do not touch": "3 2 4 / 1 . 5",
        "a given number is changed": "4 3 2 / 5 . 1",
        "a number is repeated or missing": ". 3 4 / 1 . 5",
        "a black cell has a number": "2 3 4 / 1 1 5",
    }),
    "sashigane": Example(
        {"cells": rows("4 . . . / . > . .")},
        "1 1 1 2 / 1 2 2 2", {
        "a region is no L": "1 1 1 1 / 2 2 2 2",
        "a circle is not at a bend": ("1 1 1 2 / 1 2 2 2", {"cells": rows(". 4 . . / . > . .")}),
        "a region has the wrong area": ("1 1 1 2 / 1 2 2 2", {"cells": rows("3 . . . / . > . .")}),
        "an arrow does not point from an end to the bend": ("1 1 1 2 / 1 2 2 2", {"cells": rows("4 . . . / . . > .")}),
    }),
    "slash-pack": Example(
        {"cells": rows("2 . 1 / 1 . . / . 2 .")},
        ". \\ . | . / . | / . .", {
        "the entries are not in just the open cells": "/ \\ . | . / . | / . .",
        "a line has a loose end": ". \\ . | . / . | / . \\",
        "a region repeats or lacks a symbol": ". / . | . \\ . | . . \\",
    }),
    "square-jam": Example(
        {"cells": rows(". . . . / 2 . . .")},
        "1 1 2 2 / 1 1 2 2", {
        "a region is no square": "1 1 2 2 / 1 1 3 3",
        "a square has the wrong size": "1 2 2 3 / 4 2 2 5",
        "four borders meet at a point": "1 1 2 3 / 1 1 4 5",
    }),
    "str8ts": Example(
        {"cells": rows("#1 #3 . / . . # / 2 . .")},
        ". . 2 / 3 2 . / 2 1 3", {
        "the entries are not in just the open cells": "1 . 2 / 3 2 . / 2 1 3",
        "a given number is changed": ". . 2 / 2 1 . / 3 2 1",
        "a row or column repeats a number": ". . 2 / 1 2 . / 2 1 3",
        "a run is not of consecutive numbers": ("1 3 . / . . . / . . .", {"cells": rows(". . # / # # # / # # #")}),
    }),
    "summon": Example(
        {"regions": rows("1 1 1 / 0 1 1 / 0 1 1"), "cells": rows("# . . / . . . / . . ."), "digits": [1, 2],
         "top": ". . 1", "left": "21 . ."},
        ". 2 1 / 1 . . / 2 . .", {
        "the entries are not in just the open cells": "1 2 . / 1 . . / 2 . .",
        "a region repeats or lacks an entry": ". 2 1 / . . . / 2 . .",
        "equal digits touch at an edge or a corner": ". 2 1 / 2 . . / 1 . .",
        "a line has the wrong sum": ". 1 2 / 2 . . / 1 . .",
        "a given number is changed": (". 2 1 / 1 . . / 2 . .", {"cells": rows("# . . / 2 . . / . . .")}),
    }),
    "terra-x": Example(
        {"regions": rows("1 2 2 / 3 4 4"), "cells": rows(". . . / 2 6 .")},
        "0 2 2 / 2 6 6", {
        "a region has more than one number": "0 0 2 / 2 6 6",
        "a given number is changed": "0 1 1 / 1 8 8",
        "regions with equal numbers share an edge": "1 1 1 / 2 6 6",
        "four regions that meet have the wrong sum": "0 1 1 / 2 6 6",
    }),
}  # fmt: skip

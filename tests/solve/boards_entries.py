"""The examples of the genres in which cells take numbers or letters."""

from tests.solve.sketches import Example, rows

EXAMPLES = {
    "binairo": Example(
        {"cells": rows(". . . . / . 1 1 . / B . . . / . 0 . 0"), "distinct": True},
        "0 1 0 1 / 0 1 1 0 / 1 0 0 1 / 1 0 1 0", {
        "a line is not half zeros and half ones": "1 1 0 1 / 0 1 1 0 / 1 0 0 1 / 1 0 1 0",
        "a given cell is changed": "1 1 0 0 / 0 0 1 1 / 1 0 1 0 / 0 1 0 1",
        "3 cells in a line are alike": (
            "0 0 0 1 1 1 / 1 1 1 0 0 0",
            {"cells": rows(". . . . . . / . . . . . ."), "distinct": False}),
        "two lines are alike": (
            "0 0 1 0 1 1 / 1 1 0 1 0 0",
            {"cells": rows(". . . 0 B 1 / . . . B 0 .")}),
    }),
    "criss-cross": Example(
        {"cells": rows(". . . / . . #"), "words": ["BAA", "AA", "BB", "BA"]},
        "B A A / B A .", {
        "the words are not those listed": ". A A / B A .",
        "a black cell has a letter": "B A A / B A A",
    }),
    "doppelblock": Example(
        {"cells": rows(". . # . / . . . # / . . . . / . . . ."), "top": ". 3 . .", "left": ". . 2 1"},
        "1 # # 2 / # 1 2 # / # 2 # 1 / 2 # 1 #", {
        "a row or column repeats or lacks an entry": "# # # 2 / # 1 2 # / # 2 # 1 / 2 # 1 #",
        "a clue has the wrong sum": "1 # # 2 / 2 1 # # / # 2 1 # / # # 2 1",
        "a given cell is changed": "1 # 2 # / # 1 # 2 / # 2 # 1 / 2 # 1 #",
    }),
    "easy-as-abc": Example(
        {"cells": rows(". . A . / B . . . / . . . . / . . . ."), "alphabet": "AB", "diagonal": False,
         "top": ". . . .", "bottom": ". . B .", "left": ". . A .", "right": "A . . A"},
        ". B A . / B A . . / A . . B / . . B A", {
        "a row or column repeats or lacks an entry": "A B A . / B A . . / A . . B / . . B A",
        "a given cell is changed": "B . A . / . A . B / A . B . / . B . A",
        "a clue is not the first letter": ". B A . / B A . . / . . B A / A . . B",
    }),
    "futoshiki": Example(
        {"cells": rows(". . . . / . . . 4 / . . 2 . / . . . ."),
         "edges": [[2, 2, "below", ">"], [3, 3, "below", ">"], [1, 1, "right", "<"], [1, 1, "below", ">"]]},
        "2 3 4 1 / 1 2 3 4 / 4 1 2 3 / 3 4 1 2", {
        "a row or column repeats or lacks an entry": "2 4 4 1 / 1 2 3 4 / 4 1 2 3 / 3 4 1 2",
        "a sign has no reason": "3 1 4 2 / 1 2 3 4 / 4 3 2 1 / 2 4 1 3",
        "a given number is changed": "2 3 4 1 / 1 4 3 2 / 4 1 2 3 / 3 2 1 4",
    }),
    "hidato": Example(
        {"cells": rows("# . . / . 1 5")},
        ". 3 4 / 2 1 5", {
        "a number is repeated or missing": ". . 4 / 2 1 5",
        "a given number is changed": ". 2 3 / 1 4 5",
        "consecutive numbers do not touch": ". 4 3 / 2 1 5",
    }),
    "japanese-sums": Example(
        {"cells": rows(". . . / . . 1"), "top": "? 2 .", "left": "?,? .", "digits": [1, 2]},
        "1 # 2 / # 2 1", {
        "a line has the wrong sums": "# # 2 / # 2 1",
        "a number is repeated": "2 # 2 / # 2 1",
        "a given number is changed": "1 # 2 / # 2 #",
    }),
    "kakuro": Example(
        {"cells": rows("# 3v 6v # / # . . # / 9> . . ."), "digits": [1, 2, 3, 4]},
        ". . . . / . 1 2 . / . 2 4 3", {
        "the entries are not in just the open cells": "1 . . . / . 1 2 . / . 2 4 3",
        "a block has the wrong sum": ". . . . / . 3 2 . / . 2 4 3",
        "a block repeats a digit": ". . . . / . 2 2 . / . 1 4 4",
        "a given number is changed": (
            ". . . . / . 2 4 . / . 3 1 2",
            {"cells": rows("# 5v # # / 6> . . # / 6> . . 1")}),
    }),
    "nanro": Example(
        {"regions": rows("1 1 0 / 2 2 0 / 2 2 0"), "cells": rows(". . . / 2 . . / . . ."),
         "signposts": rows(". . . / . . 3 / . . .")},
        "1 . 3 / 2 2 3 / . . 3", {
        "a region has the wrong count": ". . 3 / 2 2 3 / . . 3",
        "numbered cells fill a 2x2 block": ". 1 3 / 2 2 3 / . . 3",
        "a given number is changed": "2 2 3 / . . 3 / . 1 3",
        "the numbered cells are not connected": ". 1 3 / 2 . 3 / 2 . 3",
        "equal numbers touch across a border": "2 2 3 / 2 . 3 / 2 . 3",
    }),
    "no-four-in-a-row": Example(
        {"cells": rows("O O X X / . . X X / O . . X / . # X .")},
        "O O X X / O X X X / O O O X / X . X O", {
        "a given cell is changed": "X O X X / O X X X / O O O X / X . X O",
        "the entries are not in just the open cells": "O O X X / . X X X / O O O X / X . X O",
        "4 cells in a line are alike": "O O X X / X X X X / O O O X / X . X O",
    }),
    "ripple-effect": Example(
        {"regions": rows("2 2 2 / 0 0 0 / 1 1 1"), "cells": rows(". . 1 / . . . / . 2 .")},
        "2 3 1 / 3 1 2 / 1 2 3", {
        "a region repeats or lacks an entry": "1 3 1 / 3 1 2 / 1 2 3",
        "equal numbers are too close": "2 3 1 / 2 1 3 / 3 2 1",
        "a given number is changed": "1 3 2 / 3 2 1 / 2 1 3",
    }),
    "skyscrapers": Example(
        {"cells": rows(". . . . / . . . . / . . . . / . . 2 ."), "digits": [1, 2, 3, 4], "diagonal": False,
         "top": "3 . . .", "bottom": ". . 3 .", "left": ". . 3 .", "right": ". . . ."},
        "1 2 4 3 / 3 4 1 2 / 2 1 3 4 / 4 3 2 1", {
        "a row or column repeats or lacks an entry": "2 2 4 3 / 3 4 1 2 / 2 1 3 4 / 4 3 2 1",
        "a clue sees the wrong number of buildings": "3 2 1 4 / 2 1 4 3 / 1 4 3 2 / 4 3 2 1",
        "a given number is changed": "2 4 3 1 / 3 1 4 2 / 1 3 2 4 / 4 2 1 3",
    }),
    "suguru": Example(
        {"regions": rows("0 1 1 / 0 1 1 / 0 2 2"), "cells": rows(". . . / . . 2 / . . #")},
        "1 3 1 / 2 4 2 / 3 1 .", {
        "a region repeats or lacks an entry": "1 3 1 / 2 4 2 / 1 3 .",
        "a given number is changed": "1 2 1 / 3 4 3 / 2 1 .",
        "the entries are not in just the open cells": "1 3 1 / 2 4 2 / 3 1 3",
        "equal digits touch at an edge or a corner": "3 3 1 / 1 4 2 / 2 1 .",
    }),
}  # fmt: skip

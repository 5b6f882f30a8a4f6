"""The examples of the genres in which cells take numbers or letters."""

from tests.solve.sketches import Example, rows

EXAMPLES = {
    "binairo": Example(
        {"cells": rows(". . . . / . 1 1 . / B . . . / . 0 . 0"), "distinct": True},
        "0 1 0 1 / 0 1 1 0 / 1 0 0 1 / 1 0 1 0", {
        "a line is not half zeros and half ones": "1 1 0 1 / 0 1 1 0 / 1 0 0 1 / 1 0 1 0",
        "a given number is changed": "1 1 0 0 / 0 0 1 1 / 1 0 1 0 / 0 1 0 1",
        "three equal digits are in a row": (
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
        "a given or barred cell is changed": "B A A / B A A",
    }),
    "doppelblock": Example(
        {"cells": rows(". . # . / . . . # / . . . . / . . . ."), "top": ". 3 . .", "left": ". . 2 1"},
        "1 # # 2 / # 1 2 # / # 2 # 1 / 2 # 1 #", {
        "a number is repeated or missing": "# # # 2 / # 1 2 # / # 2 # 1 / 2 # 1 #",
        "a clue has the wrong sum": "1 # # 2 / 2 1 # # / # 2 1 # / # # 2 1",
        "a given number is changed": "1 # 2 # / # 1 # 2 / # 2 # 1 / 2 # 1 #",
    }),
    "easy-as-abc": Example(
        {"cells": rows(". . A . / B . . . / . . . . / . . . ."), "alphabet": "AB", "diagonal": False,
         "top": ". . . .", "bottom": ". . B .", "left": ". . A .", "right": "A . . A"},
        ". B A . / B A . . / A . . B / . . B A", {
        "a letter is repeated or missing": "A B A . / B A . . / A . . B / . . B A",
        "a given cell is changed": "B . A . / . A . B / A . B . / . B . A",
        "a clue is not the first letter": ". B A . / B A . . / . . B A / A . . B",
    }),
    "futoshiki": Example(
        {"cells": rows(". . . . / . . . 4 / . . 2 . / . . . ."),
         "edges": [[2, 2, "below", ">"], [3, 3, "below", ">"], [1, 1, "right", "<"], [1, 1, "below", ">"]]},
        "2 3 4 1 / 1 2 3 4 / 4 1 2 3 / 3 4 1 2", {
        "a number is repeated or missing": "2 4 4 1 / 1 2 3 4 / 4 1 2 3 / 3 4 1 2",
        "a sign has no reason": "3 1 4 2 / 1 2 3 4 / 4 3 2 1 / 2 4 1 3",
        "a given number is changed": "2 3 4 1 / 1 4 3 2 / 4 1 2 3 / 3 2 1 4",
    }),
    "hidato": Example(
        {"cells": rows("# . . / . 1 5")},
        ". 3 4 / 2 1 5", {
        "a number is repeated or missing": ". . 4 / 2 1 5",
        "a given cell is changed": ". 2 3 / 1 4 5",
        "consecutive numbers do not touch": ". 4 3 / 2 1 5",
    }),
    "japanese-sums": Example(
        {"cells": rows(". . . / . . 1"), "top": "? 2 .", "left": "?,? .", "digits": [1, 2]},
        "1 # 2 / # 2 1", {
        "a line has the wrong sums": "# # 2 / # 2 1",
        "a number is repeated, or is not one of the digits": "2 # 2 / # 2 1",
        "a given cell is changed": "1 # 2 / # 2 #",
    }),
    "kakuro": Example(
        {"cells": rows("# 3v 6v # / # . . # / 9> . . ."), "digits": [1, 2, 3, 4]},
        ". . . . / . 1 2 . / . 2 4 3", {
        "the digits are not in the white cells": "1 . . . / . 1 2 . / . 2 4 3",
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
        "a 2x2 block is numbered": ". 1 3 / 2 2 3 / . . 3",
        "a given number is changed": "2 2 3 / . . 3 / . 1 3",
        "the numbers are not connected": ". 1 3 / 2 . 3 / 2 . 3",
        "equal numbers touch across a border": "2 2 3 / 2 . 3 / 2 . 3",
    }),
    "no-four-in-a-row": Example(
        {"cells": rows("O O X X / . . X X / O . . X / . # X .")},
        "O O X X / O X X X / O O O X / X . X O", {
        "a given symbol is changed": "X O X X / O X X X / O O O X / X . X O",
        "the symbols are not in the white cells": "O O X X / . X X X / O O O X / X . X O",
        "four equal symbols are in a row": "O O X X / X X X X / O O O X / X . X O",
    }),
    "ripple-effect": Example(
        {"regions": rows("2 2 2 / 0 0 0 / 1 1 1"), "cells": rows(". . 1 / . . . / . 2 .")},
        "2 3 1 / 3 1 2 / 1 2 3", {
        "a region's number is repeated or missing": "1 3 1 / 3 1 2 / 1 2 3",
        "equal numbers are too close": "2 3 1 / 2 1 3 / 3 2 1",
        "a given cell is changed": "1 3 2 / 3 2 1 / 2 1 3",
    }),
    "skyscrapers": Example(
        {"cells": rows(". . . . / . . . . / . . . . / . . 2 ."), "digits": [1, 2, 3, 4], "diagonal": False,
         "top": "3 . . .", "bottom": ". . 3 .", "left": ". . 3 .", "right": ". . . ."},
        "1 2 4 3 / 3 4 1 2 / 2 1 3 4 / 4 3 2 1", {
        "a number is repeated or missing": "2 2 4 3 / 3 4 1 2 / 2 1 3 4 / 4 3 2 1",
        "a clue sees the wrong number of buildings": "3 2 1 4 / 2 1 4 3 / 1 4 3 2 / 4 3 2 1",
        "a given number is changed": "2 4 3 1 / 3 1 4 2 / 1 3 2 4 / 4 2 1 3",
    }),
    "suguru": Example(
        {"regions": rows("0 1 1 / 0 1 1 / 0 2 2"), "cells": rows(". . . / . . 2 / . . #")},
        "1 3 1 / 2 4 2 / 3 1 .", {
        "a region's number is repeated or missing": ". 3 1 / 2 4 2 / 3 1 .",
        "a given cell is changed": "1 3 1 / 2 4 2 / 3 1 3",
        "equal numbers touch": "3 3 1 / 1 4 2 / 2 1 .",
    }),
}  # fmt: skip

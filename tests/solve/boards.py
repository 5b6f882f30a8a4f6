"""For each genre, a small puzzle with its one solution, and boards that each break one rule. A slash ends a row."""

from puzzlelens.solve.files.puzzle_file import parse_puzzle
from tests.solve.sketches import Example, gathered, rows

COLOURS = {"w": "white", "b": "black"}


def grid(text):
    return tuple(tuple(row.split()) for row in rows(text))


def dots(right, below):
    """From a picture of the edges right of each cell, and one of those below."""
    return [
        [row, col, side, COLOURS[mark]]
        for side, picture in (("right", right), ("below", below))
        for row, marks in enumerate(picture.split(), 1)
        for col, mark in enumerate(marks, 1)
        if mark != "."
    ]


KROPKI_DOTS = dots("bw. w.b w.w .wb", "wb.w w..w w.bw")
CROSSWORD = ". N O / . . T / . . O"

EXAMPLES = {
    "akari": Example({"cells": rows(". 2 . / . . . / . . 0")}, ". . * / . * . / * . .", {
        "a bulb lights another": "* . * / * . . / * . .",
        "a clue has the wrong number of bulbs": "* . * / . * . / . . .",
        "a cell is unlit": "* . * / . . . / . . .",
        "bulbs lie on black cells": "* . . / . * . / . . *",
    }),
    "arrows": Example({"cells": rows("1 1 / . 5")}, ". S S . / SE . . SW / E . . W / . NE NW .", {
        "a clue has the wrong number of arrows": ". S S . / E . . W / E . . W / . N N .",
        "an arrow points at no cell": ". S S . / SE . . SW / E . . W / . NE E .",
    }),
    "balance": Example(
        {"weights": [2, 1, 2], "mobile": [[-1, None], [-3, 1], [1, [[-1, None], [1, None]]]]}, "1 1 2 2", {
        "a rod does not balance": "1 2 1 2",
        "the weights are not those given": "1 3 3 3",
        "an attached weight is changed": ("2 2 4 4", {"weights": [2, 4, 4]}),
    }),
    "cave": Example({"cells": rows(". . . / 2 2 . / . . .")}, "X X X / O O X / X X X", {
        "a clue sees the wrong number of cells": "O O O / O O O / O O O",
        "shaded cells lie on clues": "O X X / O X X / X X X",
        "the cave cells are not one group": "X X O / O O X / X X O",
        "the cave cells enclose others": ("X O O / O X O / O O O", {"cells": rows(". . . / . . 3 / 4 . .")}),
    }),
    "cave-inside-outside": Example({"cells": rows(". . . / 5 . 3 / . 4 .")}, "O O X / O O O / O O X", {
        "a clue sees the wrong number of cells": "O O O / O O O / O O O",
        "the cave cells are not one group": "X X O / X X X / X X O",
        "the cave cells enclose others": ("O O O / O X O / O O O", {"cells": rows("5 . . / . 1 . / . . .")}),
    }),
    "double-choco": Example(
        {"cells": rows(". 3 . . / . 1 . . / . . . ."), "shaded": rows("# # # . / . # # . / . # . .")},
        "1 1 1 1 / 2 2 3 1 / 4 4 3 1", {
        "a clue's group has the wrong area": "1 2 2 2 / 1 3 3 2 / 4 4 3 3",
        "a region's groups differ in shape": "1 2 2 2 / 1 2 3 2 / 4 4 3 2",
        "a region is not one white group beside one grey group": "1 2 3 3 / 1 2 4 4 / 2 2 2 2",
    }),
    "hundred": Example({"cells": rows("0 . / . 3")}, "30 70 / 70 30", {
        "a line does not sum to 100": "70 30 / 70 30",
        "a given digit is missing": "0 100 / 100 0",
    }),
    "kropki": Example({"rows": 4, "cols": 4, "dots": KROPKI_DOTS}, "4 2 3 1 / 3 4 1 2 / 2 1 4 3 / 1 3 2 4", {
        "a dot has no reason": "3 2 4 1 / 2 3 1 4 / 4 1 3 2 / 1 4 2 3",
        "a row or column repeats or lacks an entry": "4 2 3 1 / 3 4 1 2 / 2 1 4 3 / 1 1 2 4",
        "a dot is missing": ("4 2 3 1 / 3 4 1 2 / 2 1 4 3 / 1 3 2 4", {"dots": KROPKI_DOTS[1:]}),
    }),
    "kropki-mastermind": Example(
        {"cells": rows(". . 3 / . . . / . . ."), "dots": dots("ww wb w.", "www wwb"), "codes": [[3, 1, 3]]},
        "1 2 3 / 3 2 1 / 2 3 1", {
        "a dot has no reason": "1 2 3 / 1 2 3 / 2 1 3",
        "a row repeats or lacks an entry": "1 2 3 / 1 2 1 / 2 3 1",
        "a Mastermind dot is missing": ("1 2 3 / 3 2 1 / 2 3 1", {"dots": dots("ww wb w.", "... ww.")}),
    }),
    "magnets": Example(
        {"regions": rows("A B C / A B C"), "cells": rows(". . . / . + ."), "top_minus": "1 . 0"}, "+ - . / - + .", {
        "a line has the wrong count": "+ - + / - + -",
        "a plate is neither blank nor a magnet": "+ - + / - + .",
        "plus poles are side by side; minus poles are side by side": "- - . / + + .",
        "a given cell is changed": "+ . . / - . .",
    }),
    "mastermind": Example({"guesses": [{"guess": "C C B", "black": 0, "white": 0}], "alphabet": "ABC"}, "A A A", {
        "a guess has the wrong dots": "A A B",
        "a symbol is not in the alphabet": "A A D",
        "a symbol repeats": ("A A A", {"repeats": False}),
    }),
    "pentominous": Example(
        {"cells": rows(". P . . / # . . . / . . . . / . . . .")}, "P P P V / # P P V / L V V V / L L L L", {
        "a group of letters is not that pentomino": "P P P Y / # P P Y / P P Y Y / P P P Y",
        "a given cell is changed": "Y Y Y Y / # Y N N / N N N L / L L L L",
        "the black cells are changed": "P P P V / P P # V / L V V V / L L L L",
    }),
    "scrabble": Example({"cells": rows(". N . / . . . / . . ."), "words": ["OTO", "NO"]}, CROSSWORD, {
        "the words are not those listed": ". N . / . O . / . O .",
        "the letters are not connected": ". N O / . . . / O T O",
        "the entries are not in just the open cells": (CROSSWORD, {"cells": rows(". N . / . . # / . . .")}),
        "a given letter stands elsewhere too": (CROSSWORD, {"cells": rows(". . O / . . . / . . .")}),
    }),
    "scrabble-akari": Example(
        {"cells": rows(". . . / . . . / . # ."), "words": ["OTO", "TO"]}, "O T O / . O . / . . .", {
        "the letters are not connected": "O . T / T . O / O . .",
        "a cell is unlit": ". . T / O T O / . . .",
        "an O lights another": (
            ". . O / N O T / O . O", {"cells": rows(". . . / . . . / . . ."), "words": ["NO", "OTO", "NOT"]}),
    }),
    "slitherlink": Example({"cells": rows(". . . / 0 3 . / . . .")}, "X O O / X X O / X O O", {
        "a clue has the wrong number of sides": "O O O / O O O / O O O",
        "there is not one loop": "X O O / X X O / X O X",
    }),
    "star-battle": Example(
        {"regions": rows("A A B B / A A B B / C C D D / C C C D"), "stars": 1},
        ". . * . / * . . . / . . . * / . * . .", {
        "stars touch": ". * . . / . . * . / * . . . / . . . *",
        "a region has the wrong number of stars": ". * . . / . . . * / * . . . / . . * .",
        "a line has the wrong number of stars": ". * . . / . . . * / * . . . / . . . *",
        "stars lie on barred cells": (
            ". . * . / * . . . / . . . * / . * . .", {"cells": rows(". . # . / . . . . / . . . . / . . . .")}),
    }),
    "sudoku": Example(
        {"cells": rows(". 2 . 3 / . . . . / . 3 1 . / . . . ."),
         "regions": rows("A A A B / A C B B / C C B D / C D D D")},
        "1 2 4 3 / 3 1 2 4 / 4 3 1 2 / 2 4 3 1", {
        "a given number is changed": "1 2 3 4 / 4 1 2 3 / 3 4 1 2 / 2 3 4 1",
        "a box or region repeats or lacks an entry": "1 2 4 3 / 2 1 3 4 / 4 3 1 2 / 3 4 2 1",
    }),
    "tapa": Example({"cells": rows(". . . / . . . / 1,1 . .")}, "# # # / # . # / . # #", {
        "shaded cells lie on clues": "# # # / # . # / # # #",
        "a clue has the wrong runs": "# # # / # . # / . . #",
        "the shaded cells are not connected": "# # # / # . # / . # .",
        "shaded cells fill a 2x2 block": ("# # . / # # . / # . .", {"cells": rows(". . . / . . 2 / . . .")}),
    }),
    "tomtom": Example(
        {"regions": rows("A A B / C D B / C D D"), "cells": rows("2/ . 3x / 5 . . / . . ."),
         "givens": rows("1 . . / . . . / . . .")}, "1 2 3 / 2 3 1 / 3 1 2", {
        "a cage has the wrong result": "1 3 2 / 2 1 3 / 3 2 1",
        "a given number is changed": ("1 2 3 / 2 3 1 / 3 1 2", {"givens": rows("2 . . / . . . / . . .")}),
        "a row or column repeats or lacks an entry": "1 2 3 / 2 3 1 / 3 1 1",
    }),
    "yajilin": Example(
        {"cells": rows(". . . . / 1> . . . / . . . . / . . . .")},
        "# SE EW SW / . NS # NS / SE NW SE NW / NE EW NW #", {
        "blackened cells are side by side; an arrow has the wrong count": "# # # # / . # # # / # # SE SW / # # NE NW",
        "an arrow has the wrong count": "# SE EW SW / . NE SW NS / SE EW NW NS / NE EW EW NW",
        "the loop enters a grey cell": "# SE EW SW / SE NW # NS / NE SW SE NW / # NE NW #",
        "there is not one loop": ("SE SW SE SW / NE NW NE NW", {"cells": rows(". . . . / . . . .")}),
    }),
    "yajilin-shapes": Example(
        {"cells": rows(". . . . / 1> . . . / . . 0v . / . . . ."), "shapes": [["#"], ["# #", "# #"], ["#"]]},
        "# SE EW SW / . NS # NS / SE NW . NS / NE EW EW NW", {
        "an arrow has the wrong count": "# SE SW # / . NS NE SW / SE NW . NS / NE EW EW NW",
        "a shape is not in the list, or is used twice": "# SE EW SW / . NS # NS / # NS . NS / # NE EW NW",
        "shapes touch at a corner": ("SE SW # . / NE NW . #", {"cells": rows(". . . # / . . # .")}),
    }),
    **gathered("boards_", "EXAMPLES"),
}  # fmt: skip


def example(genre, **changes):
    """The genre's puzzle and its solution."""
    return parse_puzzle({"genre": genre, **EXAMPLES[genre].fields, **changes}), grid(EXAMPLES[genre].solution)

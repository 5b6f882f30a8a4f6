from dataclasses import replace
from typing import get_args

import pytest

from fixtures.pool import grid, read_pool
from puzzlelens.solve.answers.codes import answer_code, needs_lines, row_codes, rule_of
from puzzlelens.solve.answers.describe import describe
from puzzlelens.solve.answers.offers import kinds_offered
from puzzlelens.solve.answers.printed import same_code
from puzzlelens.solve.answers.rule import NO_CODE, AnswerRule, ListKind, Marker
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.solve.boards import example

POOL = read_pool()
SHADING = (
    {"genre": "nurikabe", "cells": [". . . .", ". . . 1", ". . . .", ". . . ."]},
    ["# # . #", "# . . .", "# . # #", ". . # #"],
)
LOOP = {"genre": "simple-loop", "rows": 3, "cols": 4}, ["SE EW EW SW", "NS SE SW NS", "NE NW NE NW"]
FENCE = {"genre": "slitherlink", "rows": 2, "cols": 4}, ["O O X O", "X O O O"]
REGIONS = {"genre": "shikaku", "rows": 2, "cols": 5}, ["1 2 2 1 3", "1 1 1 1 3"]
LINKS = {"genre": "numberlink", "cells": ["1 . 1", "2 2 ."]}, ["E EW W", "E W ."]
BRIDGES = {"genre": "hashi", "cells": ["2 . 3 . 1"]}, ["2,0 . 1,0 . 0,0"]
ISLANDS = (
    {
        "genre": "hashi",
        "cells": [
            "1 3 . 1",
            ". . . .",
            ". 2 . .",
        ],
    },
    ["1,0 0,2 . 0,0", ". . . .", ". 0,0 . ."],
)
DOMINOES = {"genre": "dominoes", "cells": ["0 0 0", "1 1 1"]}, ["1 2 2", "1 3 3"]
RING = {"genre": "arrows", "cells": ["1 1", ". 5"]}, [". S S .", "SE . . SW", "E . . W", ". NE NW ."]
WINDS = {"genre": "four-winds", "cells": ["3 . .", ". . 1"]}, [". E E", "S W ."]
FISHING = {"genre": "anglers", "cells": [". . F", "F . ."], "top": "2 . .", "right": ". 4"}, ["NE EW W", "E EW EW"]
SHADED = {"of": ["shaded"]}


@pytest.mark.parametrize(
    ("board", "rule", "lines", "code"),
    [
        (ISLANDS, {"kind": "spans"}, ["left 1", "right 1", "top 2"], "10, 01, 2"),
        (ISLANDS, {"kind": "counts", "at": "grid", "of": ["horizontal", "vertical", "double"]}, [], "1, 2, 1"),
        (DOMINOES, {"kind": "counts", "at": "grid", "of": ["horizontal", "vertical"]}, [], "2, 1"),
        (DOMINOES, {"kind": "counts", "of": ["horizontal"]}, ["left 1", "top 2"], "1, 2"),
        (DOMINOES, {"kind": "contents", "symbols": {"horizontal": "H", "vertical": "V"}}, ["left 2"], "VHH"),
        (RING, {"kind": "counts", "at": "grid", "of": ["horizontal", "diagonal"]}, [], "2, 4"),
        (WINDS, {"kind": "ends"}, ["left 2"], "311"),
        (FISHING, {"kind": "ends"}, ["top 2"], "24"),
        (SHADING, {"kind": "counts", "of": ["shaded", "unshaded"]}, ["left 1", "left 4"], "31, 22"),
        (SHADING, {"kind": "runs", **SHADED}, ["left 1", "right 1", "top 4", "bottom 4"], "21, 12, 12, 21"),
        (SHADING, {"kind": "runs", **SHADED}, ["bottom-right", "left 4"], "21, 2"),
        (SHADING, {"kind": "runs", "empty": "0", **SHADED}, ["top-left", "top-right"], "12, 1"),
        (SHADING, {"kind": "runs", "of": ["unshaded"], "symbols": {"clue": ""}}, ["left 2"], "2"),
        (SHADING, {"kind": "runs-in-turn", **SHADED}, ["left 1", "left 4"], "211, 22"),
        (SHADING, {"kind": "runs", "take": "count", "at": "all", **SHADED}, [], "2121"),
        (SHADING, {"kind": "runs", "take": "largest", "at": "all-columns", **SHADED}, [], "3122"),
        (SHADING, {"kind": "positions", **SHADED}, ["left 3"], "134"),
        (SHADING, {"kind": "positions", "take": "last", "at": "all", "separator": "-", **SHADED}, [], "4-1-4-4"),
        (SHADING, {"kind": "positions", "take": "count", "at": "grid", **SHADED}, [], "9"),
        (SHADING, {"kind": "between", **SHADED}, ["left 1"], "01"),
        (SHADING, {"kind": "shapes", "symbols": {"unshaded": "X"}}, ["left 3"], "LXOO"),
        (SHADING, {"kind": "contents", "symbols": {"shaded": "B", "unshaded": "W", "clue": "C"}}, ["left 2"], "BWWC"),
        (SHADING, {"kind": "contents", "symbols": {"shaded": "B"}}, ["left 2"], None),
        (SHADING, {"kind": "runs", **SHADED}, ["left 1.5"], None),
        (LOOP, {"kind": "segments"}, ["left 1", "left 3", "top 1"], "3, 11, 2"),
        (LOOP, {"kind": "segment-cells"}, ["left 3"], "22"),
        (LOOP, {"kind": "contents", "symbols": {"turn": "L", "horizontal": "-", "vertical": "|"}}, ["top 1"], "L|L"),
        (FENCE, {"kind": "segments"}, ["left 0.5", "left 1.5", "right 0.5", "top 4.5"], "21, 11, 12, 2"),
        (FENCE, {"kind": "segments"}, ["left 1"], None),
        (REGIONS, {"kind": "widths"}, ["left 1"], "1211"),
        (REGIONS, {"kind": "regions"}, ["left 1"], "622"),
        (REGIONS, {"kind": "areas"}, ["left 1"], "62262"),
        (LINKS, {"kind": "ends", "symbols": {"empty": "X"}}, ["left 1", "left 2"], "111, 22X"),
        (BRIDGES, {"kind": "bridges"}, ["left 1", "right 1"], "21, 12"),
        (BRIDGES, {"kind": "bridges", "take": "sum"}, ["left 1"], "3"),
    ],
)
def test_a_rule_by_its_parts(board, rule, lines, code):
    puzzle = parse_puzzle(board[0] | {"answer_rule": rule, "answer_lines": lines})
    assert answer_code(puzzle, grid(board[1])) == code
    assert parse_puzzle(puzzle_to_json(puzzle)) == puzzle


@pytest.mark.parametrize("genre", catalogue())
def test_every_genre_has_a_default_code(genre):
    fields = POOL[genre][0]
    puzzle = replace(
        parse_puzzle(fields).unmarked(), answer_rule=catalogue()[genre].default_rule, answer_cells=((0, 0),)
    )
    solution = grid(fields["solution"])
    assert answer_code(puzzle, solution) or any(row_codes(puzzle, solution))
    assert describe(puzzle.default_rule, ())


def test_every_kind_is_offered_and_described():
    assert frozenset().union(*(kinds_offered(kind.answer) for kind in catalogue().values())) == set(get_args(ListKind))
    assert (
        len({describe(AnswerRule(kind, of=("a",)), ()) for kind in get_args(ListKind)[:-1]})
        == len(get_args(ListKind)) - 1
    )


def test_a_rule_in_plain_words():
    markers = [Marker("left", 2), Marker("left", 5), Marker("bottom", 3)]
    assert describe(AnswerRule("runs", of=("shaded",), last_digit=True), markers) == (
        "lengths of shaded runs in rows 2 and 5, then column 3 from the bottom (last digits only)"
    )


@pytest.mark.parametrize(
    ("genre", "fields", "code"),
    [
        ("akari", {"answer_rows": [1, 3]}, "XXO, OXX"),
        ("arrows", {"answer_rows": [2, 4]}, "CA, CA"),
        ("balance", {}, "1122"),
        ("cave", {"answer_rows": [2]}, "OOX"),
        ("cave", {}, None),
        ("double-choco", {"answer_cells": [[1, 4], [2, 1]]}, "13"),
        ("double-choco", {}, None),
        ("hundred", {}, "370, 700"),
        ("magnets", {"answer_rows": [2]}, "-+X"),
        ("mastermind", {}, "AAA"),
        ("pentominous", {"answer_rows": [2]}, "PPV"),
        ("scrabble-akari", {"answer_rows": [2, 3]}, "O, X"),
        ("star-battle", {}, "3142"),
        ("sudoku", {"answer_rows": [4]}, "2431"),
        ("tapa", {"answer_rows": [1, 2]}, "3, 11"),
        ("yajilin", {"answer_rows": [1, 2]}, "XLIL, XIXI"),
    ],
)
def test_the_default_code(genre, fields, code):
    assert answer_code(*example(genre, **fields)) == code


def test_long_runs_keep_their_last_digit_only_if_asked():
    puzzle, _ = example("tapa", cells=[". " * 12], answer_rows=[1])
    solution = (tuple("##########.#"),)
    assert answer_code(puzzle, solution) == "01"
    assert answer_code(replace(puzzle, answer_rule=AnswerRule("runs", of=("shaded",))), solution) == "101"


def test_each_rows_code_is_offered_where_rows_are_needed():
    cave, solution = example("cave")
    assert (needs_lines(cave.default_rule), row_codes(cave, solution)) == (True, ("XXX", "OOX", "XXX"))
    for puzzle, solved in (example("star-battle"), (replace(cave, answer_rule=NO_CODE, answer_rows=(2,)), solution)):
        assert (needs_lines(rule_of(puzzle)), row_codes(puzzle, solved)) == (False, ())
    assert answer_code(replace(cave, answer_rule=NO_CODE, answer_rows=(2,)), solution) is None


@pytest.mark.parametrize(
    ("computed", "printed", "same"),
    [
        ("OOX, XOO", " 0Ox ,X0 O.", True),
        ("1243, 3124", "l2433I24", True),
        ("+-X", "+—×", True),
        ("XLIL", "XLlL", True),
        ("XLIL", "XLLL", False),
        ("71, 0, 12", "7, 10, 12", False),
        ("OOX", "OXO", False),
        ("OOX", "OO", False),
        ("1", "", False),
    ],
)
def test_a_printed_code_is_compared_forgivingly(computed, printed, same):
    assert same_code(computed, printed) is same


@pytest.mark.parametrize(("kind", "code"), [("clockwise", "ACDB"), ("anticlockwise", "ABDC")])
def test_letters_in_the_order_of_the_loop(kind, code):
    fields = LOOP[0] | {"answer_rule": {"kind": kind, "at": "cells"}, "answer_cells": [[1, 2], [3, 1], [2, 4], [2, 2]]}
    assert answer_code(parse_puzzle(fields), grid(LOOP[1])) == code

"""The Example Answer selects among the rules that the words allow, and the markers say where."""

import pytest

import puzzlelens
from fixtures.pool import grid
from puzzlelens.solve.answers.choice import ExampleAnswer, Marked, choose
from puzzlelens.solve.answers.offered_rules import offered_rules
from puzzlelens.solve.answers.paragraph import read_paragraph
from puzzlelens.solve.answers.rule import AnswerMarks, Marker
from puzzlelens.solve.files.puzzle_file import parse_puzzle

TAPA = parse_puzzle({"genre": "tapa", "rows": 3, "cols": 6})
EXAMPLE = grid(["# # . # . #", ". # # # . #", "# . . . . #"])
SOLUTION = grid(["# . # # # .", "# # . . # .", ". # . # # #"])
ROWS = (Marker("left", 1), Marker("left", 2))
RUNS = "Enter the lengths of the shaded runs in the marked rows."


def verdict(paragraph, printed="", lines=ROWS, shown=ROWS, by_ocr=False, **marks):
    example = Marked(TAPA, EXAMPLE, AnswerMarks(lines=shown))
    subject = example if lines == "own" else Marked(TAPA, SOLUTION, AnswerMarks(lines=lines, **marks))
    candidates = read_paragraph(type(TAPA), paragraph).candidates if paragraph else [*offered_rules(type(TAPA))]
    return choose(candidates, subject, ExampleAnswer(printed, example if shown else None, by_ocr), "by the words")


def test_the_basis_says_how_the_rule_was_confirmed():
    assert verdict(RUNS, "211, 31").basis == "lengths of shaded runs in rows 1 and 2; agrees with the Example Answer"
    assert verdict(RUNS).basis == "lengths of shaded runs in rows 1 and 2; by the words"


@pytest.mark.parametrize(
    ("paragraph", "printed", "code"),
    [
        ("Enter the contents of the marked rows.", "BBWBWB, WBBBWB", "BWBBBW, BBWWBW"),
        ("Enter the lengths of the shaded runs in the marked rows, thou varlet.", "211, 31", "13, 21"),
        ("For each row, enter the lengths of the shaded runs.", "211, 31", "13, 21"),
        ("", "21111, 1311", "1131, 2211"),
    ],
)
def test_the_example_answer_decides_what_the_words_leave_open(paragraph, printed, code):
    assert verdict(paragraph, printed).coded.code == code
    assert verdict(paragraph).coded.code is None


def test_a_short_example_answer_vouches_for_no_guess():
    assert verdict("", "4, 4").coded.code is None


def test_an_example_answer_that_disagrees_withholds_the_code():
    assert verdict(RUNS, "11, 11").coded.code is None
    assert verdict(RUNS, "OOXOX, XOOOX", shown=None).coded.code is None
    assert (verdict(RUNS, "11, 11", "own").coded.code, verdict(RUNS, "11, 11", "own").agrees) == (None, False)


def test_an_example_keeps_its_code_beside_a_misprint_and_a_puzzle_beside_a_slip_of_ocr():
    assert (verdict(RUNS, "211, 13", "own").coded.code, verdict(RUNS, "211, 13", "own").agrees) == ("211, 31", False)
    assert verdict(RUNS, "211, 3").coded.code is None
    assert verdict(RUNS, "211, 3", by_ocr=True).basis.endswith("not confirmed")


@pytest.mark.parametrize(
    ("ending", "lines", "code"),
    [
        ("rows", [("left", 1), ("right", 2)], "13, 12"),
        ("rows", [("right", 1), ("right", 2)], None),
        ("rows, from left to right", [("right", 1), ("right", 2)], "13, 21"),
        ("rows, in the direction of the arrows", [("right", 1), ("right", 2)], "31, 12"),
        ("rows, from right to left", [("left", 1)], "31"),
        ("rows", [("left", 1), ("top", 1)], None),
        ("rows and columns", [("left", 1), ("top", 1)], "13, 2"),
        ("column, then the marked row", [("left", 1), ("top", 1)], "2, 13"),
        ("row, then the marked column", [("left", 1)], None),
        ("rows", [("left", 1.5)], None),
    ],
)
def test_words_and_markers_together_choose_the_lines(ending, lines, code):
    paragraph = f"Enter the lengths of the shaded runs in the marked {ending}."
    assert verdict(paragraph, lines=tuple(Marker(*line) for line in lines)).coded.code == code


def test_the_example_shows_whether_arrows_are_followed():
    backwards = (Marker("right", 1), Marker("right", 2))
    assert verdict(RUNS, "112, 13", backwards, backwards).coded.code == "31, 12"
    assert verdict(RUNS, "211, 31", backwards, backwards).coded.code == "13, 21"


def test_a_doubtful_marker_gives_no_code():
    assert "in doubt" in verdict(RUNS, lines=None).coded.why_not


SUDOKU = {"genre": "sudoku", "cells": ["1 2 3 4", "3 4 1 2", "2 1 4 3", ". . . 1"]}


@pytest.mark.parametrize(
    ("fields", "options", "code"),
    [
        ({}, {"rows": 4, "cols": "1,2"}, "4321, 1324, 2413"),
        ({"answer_rows": [1]}, {"cols": 4}, "4231"),
        ({"answer_cols": [4]}, {}, "4231"),
        ({}, {"answer_rule": "the second row, then column 3"}, "3412, 3142"),
        ({"answer_rule": "the main diagonal"}, {}, "1441"),
        ({"answer_rule": "the main diagonal", "answer_rows": [2]}, {}, "1441"),
        ({"answer_rows": [2]}, {"answer_rule": {"kind": "contents", "take": "sum"}}, "10"),
        ({"answer_rows": [2]}, {"answer_rule": '{"kind": "positions", "of": ["1"]}'}, "3"),
        ({"answer_rows": [2], "answer_rule": {"kind": "none"}}, {"answer_rule": "default"}, "3412"),
    ],
)
def test_the_user_can_state_the_rule(fields, options, code):
    result = puzzlelens.solve_puzzle(SUDOKU | fields, **options)
    assert result.answer == puzzlelens.solve_puzzle(result.puzzle).answer == code


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"cols": 5}, "no column 5"),
        ({"rows": 1, "answer_rule": "the odd digits"}, "not understood"),
        ({"rows": 1, "answer_rule": {"kind": "segments"}}, "does not suit"),
    ],
)
def test_a_stated_rule_that_gives_no_code_says_why(options, reason):
    result = puzzlelens.solve_puzzle(SUDOKU, **options)
    assert result.answer is None and reason in result.message


@pytest.mark.parametrize("rule", ["{", {"kind": "sums"}, 3])
def test_a_malformed_rule_is_an_input_error(rule):
    with pytest.raises(puzzlelens.InputError):
        puzzlelens.solve_puzzle(SUDOKU, answer_rule=rule)


def test_a_dot_that_ocr_read_may_be_a_dash_unless_the_example_answer_has_it():
    paragraph = "Enter the marked rows, with 'X' for a shaded cell and '.' for an unshaded cell."
    assert verdict(paragraph).coded.code == "X.XXX., XX..X."
    assert verdict(paragraph, by_ocr=True).coded.code is None
    assert verdict(paragraph, "XX.X.X, .XXX.X", by_ocr=True).coded.code == "X.XXX., XX..X."

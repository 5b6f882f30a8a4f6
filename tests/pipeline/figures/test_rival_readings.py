"""The search among readings, on a made-up reader with odds of our choosing."""

from puzzlelens.pipeline.figures.rival_readings import best_reading
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.layers.choices import Place, at

# Everything is decided but whether the top left pair is 1 2 or 2 1.
OPEN = [". . 3 4", "3 4 1 2", ". . 4 3", "4 3 2 1"]


def reader(odds_at, oddity=None):
    def read(choices):
        cells = [row.split() for row in OPEN]
        for (row, col), odds in odds_at.items():
            cells[row][col] = choices.pick(at(Cell(row, col)), odds)
        choices.oddities += [oddity] if oddity else []
        return parse_puzzle({"genre": "sudoku", "rows": 4, "cols": 4, "cells": [" ".join(row) for row in cells]})

    return read


def test_a_supported_runner_up_mends_a_reading_and_is_listed():
    reading = best_reading(reader({(0, 0): {"4": 0.7, "1": 0.3}}), 10)
    assert reading.is_solved
    assert [(each.where, each.read, each.used) for each in reading.corrections] == [("row 1, column 1", "4", "1")]


def test_a_confident_clue_is_never_changed():
    reading = best_reading(reader({(0, 0): {"4": 0.999, "1": 0.001}}), 10)
    assert not reading.is_solved
    assert reading.corrections == ()


def test_a_missing_clue_is_not_invented():
    assert best_reading(reader({(0, 0): {".": 0.999, "1": 0.001}}), 10).outcome.status == "multiple"


def test_a_puzzle_with_several_solutions_is_narrowed_only_by_a_likely_clue():
    assert best_reading(reader({(0, 0): {".": 0.8, "1": 0.2}}), 10).is_solved
    assert best_reading(reader({(0, 0): {".": 0.95, "1": 0.05}}), 10).is_open
    assert not best_reading(reader({(0, 0): {"4": 0.5, ".": 0.47, "1": 0.03}}), 10).is_solved


def test_two_readings_that_both_solve_give_no_answer():
    reading = best_reading(reader({(0, 0): {"1": 0.9, "2": 0.1}}), 10)
    assert not reading.is_solved
    assert "row 1, column 1: 1 or 2?" in reading.fault


def test_two_corrections_that_both_solve_give_no_answer():
    assert not best_reading(reader({(0, 0): {"4": 0.6, "1": 0.3, "2": 0.1}}), 10).is_solved


def test_a_runner_up_that_fails_leaves_the_first_reading_standing():
    reading = best_reading(reader({(0, 0): {"1": 0.6, "4": 0.4}}), 10)
    assert reading.is_solved
    assert reading.corrections == ()


def test_unexplained_marks_forbid_corrections():
    assert not best_reading(reader({(0, 0): {"4": 0.7, "1": 0.3}}, oddity="a small mark"), 10).is_solved


def test_another_parameter_allows_one_correction_and_no_more():
    def with_parameter(odds_at):
        def read(choices):
            is_read = choices.pick(Place("the lines", is_parameter=True), {"a player's": 0.6, "clues": 0.4}) == "clues"
            puzzle = reader(odds_at)(choices)
            return puzzle if is_read else reader({})(choices)

        return read

    one = {(0, 0): {"4": 0.7, "1": 0.3}}
    two = one | {(0, 1): {"3": 0.7, "2": 0.3}}
    assert [best_reading(read, 10).is_solved for read in (with_parameter(one), with_parameter(two), reader(two))] == [
        True,
        False,
        True,
    ]

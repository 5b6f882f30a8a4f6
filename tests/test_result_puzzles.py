"""A result's puzzle, inside the product and outside."""

import pickle

import puzzlelens
from puzzlelens.result_puzzles import fields_of, puzzle_of
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json

FIELDS = {"genre": "fillomino", "rows": 2, "cols": 2, "cells": ["1 3", ". ."]}


def test_the_fields_bring_their_puzzle_along_even_from_a_worker():
    puzzle = parse_puzzle(FIELDS)
    sent, fields = pickle.loads(pickle.dumps((puzzle, fields_of(puzzle))))
    assert fields == puzzle_to_json(puzzle)
    assert puzzle_of(fields) is sent


def test_a_users_change_to_the_fields_counts():
    fields = puzzlelens.solve_puzzle(FIELDS).puzzle
    fields["cells"] = ["3 1", ". ."]
    assert type(fields) is dict
    assert puzzle_to_json(puzzle_of(fields))["cells"] == ["3 1", ". ."]

"""A rule that a user writes."""

import sys
from importlib import metadata

import pytest

from puzzlelens import InputError, solve_puzzle
from puzzlelens.solve.own.loading import load
from tests.solve.own.declaring import COAST, DOCS_FILES, written

RULES, GENRE = DOCS_FILES["my_rules.py"], DOCS_FILES["bishops.toml"]
PUZZLE = {"genre": "bishops", "cells": [". 2 .", ". 4 .", ". . ."]}


def files(folder, rules):
    return [written(folder, GENRE), written(folder, rules, "my_rules.py")]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("CORNERS = [", "CORNERS = 1 / 0 + [", r"my_rules.py, line 5: ZeroDivisionError"),
        ("def faults(self, board, shaded):", "def faults(self)", r"SyntaxError: .*my_rules.py, line 17"),
        ("def faults", "def fault", "DiagonalCounts lacks the method faults"),
        ('"""A number counts the shaded cells that touch it at a corner."""', "", "needs a docstring"),
        ("shaded cells that", "{cells} that", "line 8: .* AttributeError"),
        ("Mapping[Cell, int]", "Mapping[Cell, float]", "a field of a type that no layer or value has"),
        ("(ShadingRule)", "", "has no class that is derived from"),
        ("shaded[other]", "shaded[other.row]", r"line 8: .* failed at .*my_rules.py, line 15: KeyError"),
        ("shaded[other]", "'yes'", "line 8: .* failed at .*my_rules.py, line 15: TypeError"),
        ("], count)", "], count)\n        model.require(*shaded.values())", "its checker passes the grid [. /]+,"),
        ("], count)", "], 0, count)", "its model passes the grid"),
        ("board.numbers(model, self.clues)", "self.clues.items()", "can't be trusted"),
    ],
)
def test_a_fault_in_it_gets_one_line(old, new, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load(files(tmp_path, RULES.replace(old, new)))


def test_so_does_an_exception_that_only_a_real_puzzle_brings_out(tmp_path):
    rules = RULES.replace(
        "        for cell, count", "        assert board.cols < 5, 'too wide'\n        for cell, count"
    )
    with pytest.raises(InputError, match=r"DiagonalCounts failed at .*my_rules.py, line 14: AssertionError: too wide"):
        solve_puzzle(PUZZLE | {"cells": ["1 . . . ."]}, genres=files(tmp_path, rules))


def test_a_module_is_not_run_because_a_genre_names_its_rule(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError, match="'diagonal-counts' is no rule"):
        load(files(tmp_path, RULES)[:1])


def test_an_installed_rule_is_found(tmp_path, monkeypatch):
    (record := tmp_path / "my_rules-1.dist-info").mkdir()
    written(record, "Name: my-rules\nVersion: 1\n", "METADATA")
    written(record, "[puzzlelens.rules]\ndiagonal-counts = my_rules:DiagonalCounts\n", "entry_points.txt")
    genre, _ = files(tmp_path, RULES)
    monkeypatch.syspath_prepend(tmp_path)
    assert solve_puzzle(PUZZLE, genres=genre).solution == ("# . #", "# . #", "# # #")
    del sys.modules["my_rules"]


def test_none_is_looked_for_while_the_rules_are_known(tmp_path, monkeypatch):
    monkeypatch.delattr(metadata, "entry_points")
    assert load([written(tmp_path, COAST)])

"""Every rule that a genre file may name is refused by the trial, or accepts just the grids that its checker does."""

from inspect import isabstract
from itertools import product
from random import Random

import pytest

from puzzlelens.errors import InputError
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.own import trial
from puzzlelens.solve.own.families import DIGITS, LOOP, ON_OR_OFF
from puzzlelens.solve.own.rulebook import has_own_sentence, is_rule, our_rules
from puzzlelens.solve.own.samples import tiny_puzzles
from puzzlelens.solve.rules.rule import Rule
from tests.solve.own.declaring import OFFERED, declared, genre_with

OTHER_SIZES = {ON_OR_OFF: ((2, 3), (1, 5)), LOOP: ((3, 3), (2, 5)), DIGITS: ((2, 2), (1, 3))}
KEPT_OFF = {"rule": "kept-off", "cells": "shaded", "places": "numbers"}


def every_grid(puzzle):
    if puzzle.family is DIGITS:
        return product(product(map(str, puzzle.digits_to_enter), repeat=puzzle.cols), repeat=puzzle.rows)
    return puzzle.family.grids(puzzle, ())


def compare(kind, monkeypatch):
    """With the solver's own listing of solutions, on boards that the trial has not seen."""
    monkeypatch.setattr(kind.family, "tiny_sizes", OTHER_SIZES[kind.family])
    for puzzle in tiny_puzzles(kind, seed=1)[:2]:
        accepted = {grid for grid in every_grid(puzzle) if not any(puzzle.all_faults(grid))}
        assert sorted(solutions(puzzle, Model(Budget()))) == sorted(accepted), puzzle


@pytest.mark.slow
@pytest.mark.parametrize(("name", "family"), OFFERED, ids=lambda each: getattr(each, "name", each))
def test_a_rule_that_passes_even_a_short_trial_agrees_with_its_checker(name, family, tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "BOARDS", 3)
    try:
        kind = declared(tmp_path, **genre_with(name, family, Random(name)))
    except InputError as error:
        assert "can't be trusted" in str(error) or "'labels'" in str(error)
    else:
        compare(kind, monkeypatch)


@pytest.mark.parametrize(
    ("parts", "support"),
    [
        ({"answer": "shading", "layers": "numbers", "rules": [{"rule": "islands", "clues": "numbers"}]}, KEPT_OFF),
        (
            {
                "answer": "loop",
                "layers": "black-circles",
                "rules": [{"rule": "black-pearls", "pearls": "black-circles"}],
            },
            {"rule": "loop-visits", "circles": "black-circles"},
        ),
    ],
)
def test_a_rule_that_counts_on_another_is_refused_without_it(parts, support, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"line 6: .* can't be trusted .* its checker passes the grid"):
        declared(tmp_path, **parts)
    compare(declared(tmp_path, **parts | {"rules": [*parts["rules"], support]}), monkeypatch)


def test_a_base_cannot_drop_a_rule_that_another_counts_on(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="line 5: 'islands' can't be trusted"):
        declared(tmp_path, base="nurikabe", drop="kept-off")
    compare(declared(tmp_path, base="nurikabe", drop="no2x2"), monkeypatch)


@pytest.mark.parametrize(
    ("base", "rule"),
    [
        ("slitherlink", {"rule": "no2x2", "cells": "inside"}),
        ("tents", {"rule": "total", "cells": "tent", "total": 1}),
        ("masyu", {"rule": "none-adjacent", "cells": "unvisited"}),
        ("suguru", {"rule": "equals-far-apart"}),
    ],
)
def test_a_rule_goes_on_a_base_whatever_its_goal(base, rule, tmp_path, monkeypatch):
    compare(declared(tmp_path, base=base, add=[rule]), monkeypatch)


def test_no_two_of_our_rules_have_one_name():
    kinds = [kind for kind in _all_under(Rule) if kind.__module__.startswith("puzzlelens.solve") and is_rule(kind)]
    assert len(our_rules()) == sum(has_own_sentence(kind) and not isabstract(kind) for kind in set(kinds))


def _all_under(base):
    return [each for kind in base.__subclasses__() for each in (kind, *_all_under(kind))]

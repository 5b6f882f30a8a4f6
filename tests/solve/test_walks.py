"""A walk-through ends on the solution, and CP-SAT agrees that each of its steps follows from what it names."""

from functools import cache

import pytest

from fixtures.pool import read_kinds
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.engine.search import true_in_some_solution
from puzzlelens.solve.explain.facts import Fact, choices
from puzzlelens.solve.explain.recording import Recording
from puzzlelens.solve.explain.steps import BY_SEARCH, Knowledge
from puzzlelens.solve.explain.telling import Teller
from puzzlelens.solve.explain.walk import Walk
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.layers import Areas
from puzzlelens.solve.vocabulary.territory import has_area

KINDS = read_kinds()
GENRES = [kind for kind in KINDS if "+" not in kind]
VARIANTS = ["sudoku+killer", *(kind for kind in KINDS if "+" in kind and "sudoku" not in kind)]
SMALLER = {
    "araf": {"genre": "araf", "cells": [". . 5 .", "2 3 . .", "3 1 . 7"]},
    "fillomino": {"genre": "fillomino", "cells": [". . 3", "3 . .", "3 . 1"]},
}
"""These take many seconds at the size of the pool's."""


@cache
def walked(kind):
    fields = SMALLER.get(kind) or min(KINDS[kind], key=lambda each: each.get("rows", 0))
    walk = Walk(puzzle := parse_puzzle(fields), prove(puzzle, 60).solution, Budget())
    return walk, walk.steps()


def literals(puzzle, model, without):
    """States the rules as they are solved, and gives the means to say a fact."""
    board, made = puzzle.stated(model, without)
    if not isinstance(puzzle.answer, Areas):
        places = choices(puzzle.answer, puzzle, made, board.goal.for_answer(board, made))
        return lambda fact: (lit := places[fact.place].get(fact.option, FALSE), ~lit)[not fact.holds]

    @cache
    def areas(cell):
        choice = model.choice(range(1, board.rows * board.cols + 1))
        for area, lit in choice.items():
            with model.only_if(lit):
                has_area(model, made, set(board.board()), cell, area)
        return choice

    return lambda fact: (lit := areas(*fact.place)[int(fact.option)], ~lit)[not fact.holds]


@cache
def clues_to_name(kind):
    """The rest, such as the ends of a Numberlink's lines, are the layout, which every step may use."""
    walked(kind)[0].puzzle.unknowns(recording := Recording(Budget()))
    return list(recording.asked)


def replayed(puzzle, clues, step):
    """Whether its reasons can hold at all, and whether they can while something that it sets does not."""
    model = Model(Budget(), set(clues) - set(step.clues))
    used = {unit.rule for unit in step.units}
    say = literals(puzzle, model, [rule for rule in puzzle.separate_rules if rule not in used])
    for fact in step.facts:
        model.require(say(fact))
    is_possible, is_otherwise = model.flag(), model.flag()
    model.require(~is_otherwise, *(~say(fact) for fact in step.sets))
    free = true_in_some_solution(model, [is_possible, is_otherwise])
    return is_possible in free, is_otherwise in free


@pytest.mark.slow
@pytest.mark.parametrize("kind", GENRES + VARIANTS)
def test_the_steps_lead_to_the_solution_and_each_follows_from_its_reasons(kind):
    walk, steps = walked(kind)
    puzzle, known, teller = walk.puzzle, Knowledge(walk.printed), Teller(walk.puzzle)
    for step in steps:
        text = teller.tell(step).text
        assert step.depth < BY_SEARCH, text
        assert all(fact in known for fact in step.facts), text
        assert all((walk.truth[fact.place] == fact.option) == fact.holds for fact in step.sets), text
        assert replayed(puzzle, clues_to_name(kind), step) == (True, False), text
        known.learn(step.sets)
    due = [Fact(*each) for each in walk.truth.items()]
    assert [fact for fact in due if fact not in known and not walk.is_an_aid(fact)] == []


def test_the_replay_fails_a_step_that_lacks_one_of_its_facts():
    walk, steps = walked("sudoku")
    step, clues = steps[0], clues_to_name("sudoku")
    fewer = type(step)(step.sets, step.units, step.facts[1:])
    assert [replayed(walk.puzzle, clues, each) for each in (step, fewer)] == [(True, False), (True, True)]

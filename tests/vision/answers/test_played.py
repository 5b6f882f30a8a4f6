"""A grid that has been partly solved in pen."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from fixtures.player import partly_solved
from fixtures.pool import grid
from puzzlelens.draw.style import DEFAULT
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.grid.geometry import tokens_of
from puzzlelens.vision.answers.played import work_on
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.reading import read_puzzle
from tests.vision.answers.kinds import EXAMPLES
from tests.vision.pictures import KINDS, figure_of, rules_of, stated, with_known_misses

LEAST_READ = 0.8  # Of the cells that the player has settled.


def solved(genre):
    return parse_puzzle(KINDS[genre][0]), grid(KINDS[genre][0]["solution"])


@cache
def played(genre, errs):
    """What the first such player did, and the figure that they left."""
    works = (partly_solved(Random(seed), *solved(genre), DEFAULT) for seed in count())
    work = next(work for work in works if bool(work.mistakes) == errs)
    return work, figure_of(KINDS[genre][0], more=work.strokes)


@pytest.mark.parametrize("genre", with_known_misses(EXAMPLES, {"easy-as-abc": "neat capitals pass for print"}))
def test_the_print_is_read_under_the_pen(genre):
    (puzzle, _), choices = solved(genre), Choices()
    context = replace(stated(puzzle), may_be_played=True, is_lone_picture=True)
    read = read_puzzle(rules_of(puzzle), played(genre, True)[1], context, choices)
    assert (puzzle_to_json(read), choices.leftovers) == (puzzle_to_json(puzzle), {})


@pytest.mark.parametrize(
    "genre", with_known_misses(EXAMPLES, {"slitherlink": "a cell counts only once all its sides are drawn"})
)
def test_right_work_is_read_and_not_accused(genre):
    (puzzle, solution), (done, figure) = solved(genre), played(genre, False)
    work, ring = work_on(puzzle, solution, figure), puzzle.answer.ring
    assert work, "no work was seen"
    assert work.mistakes == set()
    written = {(cell, token) for cell, token in tokens_of(grid(done.entered)).items() if token != "."}
    read = {((row + ring, col + ring), token) for (row, col), token in work.entered.items()}
    assert len(written & read) >= LEAST_READ * len(written) > 0


@pytest.mark.parametrize("genre", with_known_misses(EXAMPLES, {"arrows": "the wrong arrow is only called unclear"}))
def test_the_mistake_is_found_and_nothing_else(genre):
    """A wrong line makes both its cells wrong, and either will do."""
    (puzzle, solution), (done, figure) = solved(genre), played(genre, True)
    work, from_one = work_on(puzzle, solution, figure), puzzle.answer.ring + 1
    assert work, "no work was seen"
    found = {(row + from_one, col + from_one) for row, col in work.mistakes}
    assert set() < found <= set(map(tuple, done.mistakes))


@pytest.mark.parametrize("genre", EXAMPLES)
def test_an_untouched_grid_has_no_work(genre):
    assert work_on(*solved(genre), figure_of(KINDS[genre][0])) is None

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
from puzzlelens.vision.marks.observing import observe
from puzzlelens.vision.observation import Detail
from tests.vision.answers.kinds import EXAMPLES
from tests.vision.pictures import KINDS, figure_of, read, rules_of, stated, with_known_misses

LEAST_READ = 0.8  # Of the cells that the player has settled.


def solved(genre):
    return parse_puzzle(KINDS[genre][0]), grid(KINDS[genre][0]["solution"])


def read_as_played(puzzle, figure):
    return read(rules_of(puzzle), figure, replace(stated(puzzle), may_be_played=True, is_lone_picture=True))


def work_in(puzzle, solution, figure):
    return work_on(puzzle, solution, observe(figure, Detail.STROKES), read_as_played(puzzle, figure)[1])


@cache
def played(genre, errs):
    """What the first such player did, and the figure that they left."""
    works = (partly_solved(Random(seed), *solved(genre), DEFAULT) for seed in count())
    work = next(work for work in works if bool(work.mistakes) == errs)
    return work, figure_of(KINDS[genre][0], more=work.strokes)


UNDER_THE_PEN = {"slant": "a clue that three lines cross is left unread"}


@pytest.mark.parametrize("genre", with_known_misses(EXAMPLES, UNDER_THE_PEN))
def test_the_print_is_read_under_the_pen(genre):
    puzzle, _ = solved(genre)
    found, ledger, _ = read_as_played(puzzle, played(genre, True)[1])
    assert (puzzle_to_json(found), ledger.unexplained) == (puzzle_to_json(puzzle), [])


@pytest.mark.parametrize(
    "genre", with_known_misses(EXAMPLES, {"slitherlink": "a cell counts only once all its sides are drawn"})
)
def test_right_work_is_read_and_not_accused(genre):
    (puzzle, solution), (done, figure) = solved(genre), played(genre, False)
    work, ring = work_in(puzzle, solution, figure), puzzle.answer.ring
    assert work, "no work was seen"
    assert work.wrong == set()
    written = {(cell, token) for cell, token in tokens_of(grid(done.entered)).items() if token != "."}
    seen = {((row + ring, col + ring), token) for (row, col), token in work.entered.items()}
    assert len(written & seen) >= LEAST_READ * len(written) > 0


@pytest.mark.parametrize("genre", with_known_misses(EXAMPLES, {"arrows": "the wrong arrow is only called unclear"}))
def test_the_mistake_is_found_and_nothing_else(genre):
    """A wrong line makes both its cells wrong, and either will do."""
    (puzzle, solution), (done, figure) = solved(genre), played(genre, True)
    work, from_one = work_in(puzzle, solution, figure), puzzle.answer.ring + 1
    assert work, "no work was seen"
    found = {(row + from_one, col + from_one) for row, col in work.wrong}
    assert set() < found <= set(map(tuple, done.mistakes))


@pytest.mark.parametrize("genre", EXAMPLES)
def test_an_untouched_grid_has_no_work(genre):
    assert work_in(*solved(genre), figure_of(KINDS[genre][0])) is None

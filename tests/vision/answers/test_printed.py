"""Printed solutions: told from puzzles, and compared with ours."""

from functools import cache

import pytest

from fixtures.pool import grid
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, tokens_of
from puzzlelens.solve.layers import Bridges, Division, Lines, TwoStates
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.vision.answers.printed import compare, looks_solved
from puzzlelens.vision.marks.observing import observe
from tests.vision.answers.kinds import EXAMPLES
from tests.vision.pictures import KINDS, figure_of, rules_of

GRIDS = [genre for genre, kind in catalogue().items() if issubclass(kind, GridPuzzle)]


def solved(genre):
    return parse_puzzle(KINDS[genre][0]), grid(KINDS[genre][0]["solution"])


@cache
def printed(genre, with_solution):
    return observe(figure_of(KINDS[genre][0], solved=with_solution))


def with_one_change(puzzle, solution):
    """Also the cell of the solution grid that it is in."""
    answer, tokens = puzzle.answer, tokens_of(solution)
    if isinstance(answer, Lines):
        first, *others = sorted(answer.links(solution))
        return answer.spell(puzzle, set(others)), first[0]
    written = sorted(cells_to_write(puzzle, solution))
    if isinstance(answer, Bridges):
        cell = next(cell for cell in written if "1" in tokens[cell])
        token = tokens[cell].replace("1", "2", 1)
    elif isinstance(answer, TwoStates):
        cell, token = written[len(written) // 2], answer.tokens[1]
    else:
        cell = written[len(written) // 2]
        token = "99" if isinstance(answer, Division) else min({tokens[other] for other in written} - {tokens[cell]})
    changed = tokens | {cell: token}
    return tuple(tuple(changed[Cell(r, c)] for c in range(len(row))) for r, row in enumerate(solution)), cell


def test_the_examples_have_every_type_of_answer():
    assert {type(catalogue()[genre].answer) for genre in EXAMPLES} == {
        type(catalogue()[genre].answer) for genre in GRIDS
    }


@pytest.mark.parametrize("genre", GRIDS)
def test_a_printed_solution_is_told_from_its_puzzle(genre):
    puzzle, _ = solved(genre)
    seen = [looks_solved(puzzle.answer, rules_of(puzzle), printed(genre, is_solved)) for is_solved in (False, True)]
    assert seen == [False, True]


@pytest.mark.parametrize("genre", GRIDS)
def test_a_printed_solution_confirms_ours(genre):
    assert compare(*solved(genre), printed(genre, True)) == ((), 0, True, False)


@pytest.mark.parametrize("genre", GRIDS)
def test_the_bare_puzzle_confirms_nothing(genre):
    comparison = compare(*solved(genre), printed(genre, False))
    assert comparison is None or not comparison.confirms


@pytest.mark.parametrize("genre", EXAMPLES)
def test_one_change_is_found_where_it_is(genre):
    puzzle, solution = solved(genre)
    changed, (row, col) = with_one_change(puzzle, solution)
    comparison, ring = compare(puzzle, changed, printed(genre, True)), puzzle.answer.ring
    assert not comparison.confirms
    # A line or a border is named by one of the two cells that it touches.
    assert {abs(r + ring - row) + abs(c + ring - col) for r, c in comparison.differing} in ({0}, {1}, {0, 1})


def test_a_line_that_is_not_seen_is_no_proof_of_a_misprint_but_one_too_many_is():
    puzzle, solution = solved("masyu")
    shorter, _ = with_one_change(puzzle, solution)
    broken = observe(figure_of(KINDS["masyu"][0] | {"solution": [" ".join(row) for row in shorter]}, solved=True))
    missing, extra = compare(puzzle, solution, broken), compare(puzzle, shorter, printed("masyu", True))
    assert [(each.slips, each.contradicts) for each in (missing, extra)] == [(1, False), (1, True)]

"""Grids under no heading."""

from dataclasses import replace

import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.pipeline.figures import guessing
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from tests.pipeline.figures.sections import result_of, task_of
from tests.vision.pictures import KINDS, SUDOKU

TOLD_BY_MARKS = (
    *("akari", "arrows", "cave", "double-choco", "kropki", "magnets", "slitherlink", "star-battle", "sudoku", "tomtom"),
    *("futoshiki", "hashi", "kakuro", "masyu", "tents", "sudoku+diagonal", "sudoku+killer", "sudoku+thermo"),
    *("str8ts", "tango", "zip", "numbrix", "fill-a-pix", "sudoku+overlapping"),
)


def as_genres(cells, *genres):
    """Each has one solution."""
    puzzles = [{"genre": genre, "rows": len(cells), "cols": len(cells), "cells": cells} for genre in genres]
    assert [prove(parse_puzzle(fields), 10).status for fields in puzzles] == ["solved"] * len(genres)
    return puzzles


@pytest.mark.parametrize("kind", TOLD_BY_MARKS)
def test_the_genre_is_worked_out_from_the_marks(kind):
    fields = KINDS[kind][min(1, len(KINDS[kind]) - 1)]
    result = result_of(fields)
    assert (result.genre, result.solution) == (fields["genre"], tuple(fields["solution"])), result.message
    assert parse_puzzle(result.puzzle).constraint_names == parse_puzzle(fields).constraint_names


def test_a_small_fillomino_is_not_solved_as_a_slitherlink():
    fillomino, _ = as_genres([". . 3", "3 . .", "3 . 1"], "fillomino", "slitherlink")
    result = result_of(fillomino)
    assert result.genre in ("fillomino", None)
    assert "fillomino" in (result.genre, *result.candidates)


def test_a_grid_that_two_genres_solve_gives_both_and_no_answer():
    cave, _ = as_genres(["2 . . 6 .", "6 . 8 9 6", ". . 7 8 .", "5 7 7 8 .", "3 5 . 6 2"], "cave", "kurodoko")
    result = result_of(cave)
    assert (result.status, result.genre, result.solution, result.answer) == ("unreadable", None, None, None)
    assert {"cave", "kurodoko"} <= set(result.candidates)
    assert "--genre" in result.message


def test_a_full_grid_among_text_is_no_puzzle():
    task = task_of(SUDOKU | {"cells": SUDOKU["solution"]}, is_picture=False)
    assert interpret(replace(task, part=replace(task.part, prose=(Box(0, 0, 200, 10),))), Options()) == []


def test_bare_regions_are_a_star_battle_though_no_count_is_printed():
    fields = KINDS["star-battle"][1]
    task = task_of(fields)
    task.part.page.pixels[: round(task.part.lattices[0].box.top) - 5] = 255
    (result,) = interpret(task, Options())
    assert (result.genre, result.solution) == ("star-battle", tuple(fields["solution"])), result.message
    assert [fix.used for fix in result.corrections] == [str(fields["stars"])]


def test_a_rival_genre_whose_budget_ran_out_is_not_refuted(monkeypatch):
    cave, _ = as_genres(["2 . . 6 .", "6 . 8 9 6", ". . 7 8 .", "5 7 7 8 .", "3 5 . 6 2"], "cave", "kurodoko")
    attempt = guessing.attempt

    def with_no_work_for_rivals(exhibit, version, task, words, options, effort):
        effort = effort if version.rules.kind.genre == "cave" else replace(effort, work=0)
        return attempt(exhibit, version, task, words, options, effort)

    monkeypatch.setattr(guessing, "attempt", with_no_work_for_rivals)
    result = result_of(cave)
    assert (result.status, result.solution, result.candidates[0]) == ("unreadable", None, "cave")

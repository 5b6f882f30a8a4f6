"""The server's side of playing on the screen, for every type of answer layer."""

from dataclasses import asdict, replace

import pytest

from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.typed import solve_fields
from puzzlelens.results import Check, Placement, Result
from puzzlelens.solve.answers.typed_code import verdict_on_code
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.web.papers import Mark, Paper, paper_for, paper_of
from puzzlelens.web.playing import play_view
from puzzlelens.web.views import views_of
from puzzlelens.web.withholding import spoilers_in
from tests.samples import CAVE, CAVE_CODE
from tests.web.using import kinds

OPTIONS = Options()
GENRES = [
    *("arrows", "doors", "easy-as-abc", "fillomino", "hashi", "hitori", "kakuro", "magnets", "mastermind"),
    *("slitherlink", "tatamibari", "tents", "yajilin", "zigzag"),
]


def smallest(genre):
    fields = min(kinds()[genre], key=lambda each: len("".join(each["solution"])))
    return solve_fields(fields, OPTIONS)


def played(result, paper=None, written=(), stage=0):
    return play_view(result.puzzle, paper or Paper(), written, stage, OPTIONS)


def test_the_genres_here_have_every_type_of_answer_layer():
    assert {type(catalogue()[name].answer) for name in GENRES} == {type(kind.answer) for kind in catalogue().values()}


@pytest.mark.parametrize("genre", [*GENRES, "hundred", "scrabble"])
def test_finished_work_is_right_from_a_picture_or_a_file_and_can_be_written_on_the_pad(genre):
    result = smallest(genre)
    grid = tuple(tuple(row.split()) for row in result.solution)
    due = cells_to_write(parse_puzzle(result.puzzle), grid)
    entered = [" ".join(x if (r, c) in due else "." for c, x in enumerate(row)) for r, row in enumerate(grid)]
    seen = paper_of(replace(result, entered=tuple(entered)))
    typed = paper_of(replace(result, puzzle=result.puzzle | {"entered": result.solution}))
    assert [played(result, paper)["standing"] for paper in (None, seen, typed)] == ["unbegun", "done", "done"]

    pad = played(result)["pad"]
    places, values = [tuple(place["cells"]) for place in pad["places"]], [pen["value"] for pen in pad["pens"]]
    assert all(mark.cells in places and (mark.value in values or pad["is_typed"]) for mark in seen.marks)
    first = seen.marks[0]
    assert played(result, seen, [Mark(first.cells)])["standing"] == "going"
    other = next(
        (pen["value"] for pen in pad["pens"] if pen["value"] != first.value and pen["size"] == len(first.cells)), "99"
    )
    assert played(result, seen, [Mark(first.cells, other)])["headline"] == "1 mistake"


@pytest.mark.parametrize("genre", GENRES)
def test_a_hint_sets_nothing_until_its_last_stage_and_is_right_when_applied(genre):
    result = smallest(genre)
    where, rule, step = (played(result, stage=stage) for stage in (1, 2, 3))
    assert [(view["hint"]["sets"], view["inks"]) for view in (where, rule)] == [([], [])] * 2
    written = [Mark(**mark) for mark in step["hint"]["sets"]]
    assert played(result, written=written)["standing"] in ("going", "done")
    again = played(result, written=written, stage=3)["hint"]["sets"]
    assert not any(asdict(mark) in again for mark in written)


def test_a_line_on_the_frame_is_not_given_away_by_one_entered_cell():
    result = solve_fields({"genre": "slitherlink", "cells": ["3 3", "1 1"]}, OPTIONS)
    assert [mark.cells for mark in paper_of(replace(result, entered=("O .", ". ."))).marks] == [((1, 1), (2, 1))]


def test_entries_that_an_earlier_release_saved_become_marks(tmp_path):
    saved = Result(status="solved", puzzle=CAVE, entered=("X . . . . . .", *[". . . . . . ."] * 6), unclear=((7, 7),))
    assert paper_for(tmp_path, saved, OPTIONS) == Paper((Mark(((1, 1),), "X"),), unclear=((7, 7),))


def test_a_wrong_stroke_on_paper_is_a_mistake_until_its_cell_is_touched():
    result, paper = smallest("masyu"), Paper(ringed=((1, 1),))
    assert played(result, paper)["headline"] == "1 mistake"
    assert played(result, paper, [Mark(((1, 1),))])["standing"] == "unbegun"


@pytest.mark.parametrize("audience", ["hidden", "player"])
def test_a_withheld_view_has_no_solution_and_no_code(audience):
    checks = (Check("example answer", CAVE_CODE, True),)
    result = replace(solve_fields(CAVE, OPTIONS), checks=checks)
    [view] = views_of([result], None, None, audience)
    assert (view["solutions"], view["result"]["has_code"]) == ([], True)
    assert not any(secret in str(view) for secret in (CAVE_CODE, result.penpa_url, *result.solution))


@pytest.mark.parametrize(
    ("status", "role", "neighbour", "is_own_picture", "spoilers"),
    [
        ("unsupported", "example", None, False, ["crop", "figure"]),
        ("multiple", "example", None, True, ["crop", "figure"]),
        ("unreadable", None, None, False, ["crop", "figure"]),
        ("unreadable", None, None, True, []),
        ("unreadable", "competition", None, False, []),
        ("solved", "example", None, False, ["crop"]),
        ("solved", "competition", "example", False, ["crop"]),
        ("solved", None, None, False, []),
    ],
)
def test_what_may_show_a_printed_solution(status, role, neighbour, is_own_picture, spoilers):
    result = Result(status=status, role=role, placement=Placement(()))
    page = [result, Result(status="solved", role=neighbour)]
    assert spoilers_in(result, page, is_own_picture=is_own_picture, is_crop_wide=False) == spoilers


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("+\N{EN DASH}x", "right"), ("+-0", "renamed"), ("-+X", "wrong"), ("-+0", "wrong"), ("NPX", "wrong")],
)
def test_the_poles_of_a_magnets_code_are_not_for_the_solver_to_name(typed, verdict):
    assert verdict_on_code(typed, "+-X", parse_puzzle({"genre": "magnets", "regions": ["A A B"]})) == verdict


def test_swapped_symbols_are_another_solutions_code():
    assert verdict_on_code(CAVE_CODE.translate(str.maketrans("XO", "OX")), CAVE_CODE, parse_puzzle(CAVE)) == "wrong"

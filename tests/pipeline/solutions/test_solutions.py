"""A round, compared with its separate booklet of solutions."""

import json
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from fixtures import simulate
from fixtures.booklet import typeset
from fixtures.designs import PRINT, Design
from fixtures.pool import grid, read_pool
from fixtures.sections import lone_section
from puzzlelens import Check, InputError, Result, solve_file
from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
from puzzlelens.draw.marks import Lettering, bounds
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.pixels import render_page
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.errors import OutputError
from puzzlelens.ingest.files.document import open_document
from puzzlelens.ingest.page import Box
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.survey import survey_page
from puzzlelens.pipeline.solutions.matches import Match, with_checks
from puzzlelens.pipeline.solutions.page import matches_on
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.vision.answers.outcomes import Comparison
from tests.samples import CAVE, puzzlelens, write_puzzles

POOL = read_pool()
AKARI, HASHI, LOOP, SKYSCRAPERS, BALANCE = (
    POOL[x][0] for x in ("akari", "hashi", "slitherlink", "skyscrapers", "balance")
)
FULL = ["1 2 3 4 5 6", "4 5 6 1 2 3", "2 3 1 5 6 4", "5 6 4 2 3 1", "3 1 2 6 4 5", "6 4 5 3 1 2"]


def sudoku(digits):
    """Every other cell is given. Each order of the digits makes another puzzle of the same size."""
    solution = [row.translate(str.maketrans("123456", digits)) for row in FULL]
    cells = [" ".join(x if (r + c) % 2 else "." for c, x in enumerate(row.split())) for r, row in enumerate(solution)]
    return {"genre": "sudoku", "cells": cells, "solution": solution}


FIRST, SECOND, THIRD = sudoku("123456"), sudoku("234561"), sudoku("345612")


def solved(fields, number=None, answer=None):
    solution = tuple(fields["solution"])
    return Result(
        status="solved", genre=fields["genre"], puzzle=fields, solution=solution, number=number, answer=answer
    )


def figure(fields, *, clues=True, lines=True):
    puzzle = parse_puzzle(fields).unmarked()
    printed = [x for x in draw_puzzle(puzzle, PRINT) if (clues if isinstance(x, Lettering) else lines)]
    return (*printed, *draw_solution(puzzle, grid(fields["solution"]), PRINT))


def with_token(fields, field, row, col, token):
    rows = [each.split() for each in fields[field]]
    rows[row - 1][col - 1] = token
    return fields | {field: [" ".join(each) for each in rows]}


def sheet(*items):
    """A page of solutions, two abreast. An item is a heading, a drawing, and a line under it."""
    marks = [Lettering((300, 45), "Solutions", 20, "#000000", PRINT.fonts.bold)]
    for index, (heading, drawing, foot) in enumerate(items):
        left, top, box = 60 + 270 * (index % 2), 100 + 240 * (index // 2), bounds(drawing)
        cell = min(22, 200 / box.width, 165 / box.height)
        marks.append(Lettering((left, top), heading, 12, "#000000", PRINT.fonts.bold, "start"))
        marks += warp(drawing, Scaling(left - box.left * cell, top + 18 - box.top * cell, cell, cell))
        marks.append(Lettering((left, top + 34 + box.height * cell), foot, 10, "#000000", PRINT.fonts.regular, "start"))
    return to_pdf(marks, 595, 842)


def compared(source, *results):
    with open_document(source) as document:
        survey = survey_page(document, 1, Options(), "solutions", wants_solutions=True)
    return with_checks(results, matches_on(survey, results))


def agreeing(against="printed solution", printed=None):
    return Check(against, printed, True, page=1)


@cache
def sudoku_sheet():
    """Out of order, with a wrong entry in the second and a wrong code for the first."""
    return sheet(
        ("2. Sudoku", figure(with_token(SECOND, "solution", 3, 3, "5")), "Answer: 234561, 561234"),
        ("1. Sudoku", figure(FIRST), "Answer: 123456, 456132"),
    )


SUDOKUS = solved(FIRST, "1", "123456, 456123"), solved(SECOND, "2", "234561, 561234"), solved(THIRD, "3", "345612")


@pytest.mark.parametrize("is_scanned", [False, True])
def test_each_puzzle_is_compared_with_its_own_solution_and_code(is_scanned):
    source = sudoku_sheet()
    if is_scanned:
        page, file = render_page(source, 1, 2200), BytesIO()
        simulate.scan(page, Image.new("L", page.size, 255), np.random.default_rng(1)).save(file, "PNG")
        source = file.getvalue()
    first, second, third = compared(source, *SUDOKUS)
    assert first.checks == (agreeing(), Check("printed code", "123456, 456132", False, (), is_scanned, 1))
    assert second.checks == (
        Check("printed solution", None, False, ((3, 3),), page=1),
        agreeing("printed code", "234561, 561234"),
    )
    assert (third.checks, third.unchecked) == ((), ("its solution was not found in the solutions booklet",))


def test_the_clues_count_for_more_than_the_numbers():
    source = sheet(("1. Sudoku", figure(SECOND), ""), ("2. Sudoku", figure(FIRST), ""))
    assert [result.checks for result in compared(source, *SUDOKUS[:2])] == [(agreeing(),)] * 2


def test_figures_of_every_kind_are_found_without_numbers():
    figures = [
        figure(HASHI),
        figure(LOOP, lines=False),
        figure(SKYSCRAPERS, clues=False),
        figure(BALANCE),
        figure(AKARI),
    ]
    results = compared(
        sheet(*(("", each, "") for each in figures)), *map(solved, (AKARI, BALANCE, HASHI, LOOP, SKYSCRAPERS))
    )
    assert [result.checks for result in results] == [(agreeing(),)] * 5


def test_a_bare_puzzle_a_wrong_given_and_a_stale_solution_do_not_agree():
    changed = with_token(with_token(SECOND, "cells", 1, 2, "6"), "solution", 1, 2, "6")
    source = sheet(
        ("1. Sudoku", draw_puzzle(parse_puzzle(FIRST), PRINT), "123456, 456123"),
        ("2. Sudoku", figure(changed), ""),
        ("3. Sudoku", figure(sudoku("561234")), ""),
    )
    bare, given, stale = compared(source, *SUDOKUS)
    assert bare.checks == (agreeing("printed code", "123456, 456123"),)
    assert bare.unchecked == ("its solution on page 1 of the solutions booklet could not be read",)
    assert given.checks == (Check("printed solution", None, False, ((1, 2),), page=1),)
    assert given.unchecked == ("no code was found by its solution on page 1 of the solutions booklet",)
    assert [(check.agrees, check.may_be_misread) for check in stale.checks] == [(False, True)]


def test_one_figure_serves_one_puzzle_and_a_lost_page_is_named():
    own = Match(
        puzzle=1, page=2, box=Box(0, 0, 9, 9), comparison=Comparison((), 0, True), is_close=True, shows_clues=True
    )
    other, owner = with_checks(SUDOKUS[:2], [replace(own, puzzle=0, shows_clues=False), own], ["page 3 was lost"])
    assert (other.checks, [check.page for check in owner.checks]) == ((), [2])
    assert other.unchecked[0].endswith("not found in the solutions booklet; page 3 was lost")


def test_a_code_is_not_faulted_against_the_genres_usual_one():
    match = Match(puzzle=0, page=1, box=Box(0, 0, 9, 9), comparison=Comparison((), 0, True), codes=("999",))
    (result,) = with_checks([replace(solved(FIRST), usual_code="123")], [match])
    assert result.checks == (agreeing(),)
    assert "999, was not compared" in result.unchecked[0]


def test_a_printed_round_is_proofread_against_its_solutions(tmp_path):
    design = Design(kind="captioned", has_front_matter=False)
    (tmp_path / "round.pdf").write_bytes(typeset([lone_section(Random(1), design, POOL["cave"][:2], None)], design)[0])
    first, second = POOL["cave"][:2]
    row, col = next(
        (r, c) for r, line in enumerate(second["solution"], 1) for c, x in enumerate(line.split(), 1) if x == "X"
    )
    wrong = with_token(second, "solution", row, col, "O")
    (tmp_path / "solutions.pdf").write_bytes(sheet(("", figure(wrong), ""), ("", figure(first), "")))
    done = puzzlelens(
        "solve", "round.pdf", "--solutions", "solutions.pdf", "--strict", "--json", "--jobs", 1, cwd=tmp_path
    )
    checks = [[(x["agrees"], x["cells"]) for x in entry["checks"]] for entry in json.loads(done.stdout)["puzzles"]]
    assert (done.returncode, checks) == (1, [[(True, [])], [(False, [[row, col]])]])
    assert f"differs from the printed solution on page 1 of the solutions at r{row}c{col}" in done.stderr


def test_a_booklet_with_none_of_the_solutions_fails_a_strict_run(tmp_path):
    (tmp_path / "other.pdf").write_bytes(sudoku_sheet())
    puzzles = write_puzzles(tmp_path / "cave.json", CAVE)
    done = puzzlelens("solve", puzzles, "--solutions", tmp_path / "other.pdf", "--strict", "--jobs", 1)
    assert (done.returncode, "agrees with" in done.stdout) == (1, False)
    assert "was not found in the solutions booklet" in done.stdout.partition("Not checked:")[2]


def test_the_api_names_a_missing_booklet_and_never_writes_over_one(tmp_path):
    puzzles, booklet = write_puzzles(tmp_path / "cave.json", CAVE), tmp_path / "solutions.pdf"
    with pytest.raises(InputError, match=r"solutions\.pdf: no such file"):
        solve_file(puzzles, solutions=booklet, jobs=1)
    booklet.write_bytes(sudoku_sheet())
    with pytest.raises(OutputError, match="is an input"):
        solve_file(puzzles, solutions=booklet, output=booklet, jobs=1)

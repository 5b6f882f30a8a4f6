from dataclasses import replace

import numpy as np
import pytest

from fixtures.pool import grid
from puzzlelens.ingest.page import Page
from puzzlelens.ingest.text.blocks import Passage
from puzzlelens.pipeline.figures.answer_code import SolvedExample, with_code, with_markers
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.excerpt import Excerpt
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from tests.vision.pictures import POOL, figure_in, picture

FIELDS = POOL["cave"][0] | {"answer_rows": [2], "answer_cols": [3]}
PUZZLE, SOLUTION = parse_puzzle(FIELDS).unmarked(), grid(FIELDS["solution"])
ROW, COLUMN = "".join(SOLUTION[1]), "".join(row[2] for row in SOLUTION)
COUNT = "For the marked row and column, enter the number of shaded cells."


@pytest.fixture(scope="module")
def page():
    pixels = picture(FIELDS)
    return figure_in(pixels), Task(excerpt=Excerpt(Page(1, pixels, np.eye(3))))


def coded(page, role=None, options=None, **facts):
    figure, task = page
    example = SolvedExample(PUZZLE, SOLUTION, figure) if role == "example" else None
    solved = Result(status="solved")
    return with_code(solved, PUZZLE, SOLUTION, figure, role, replace(task, **facts), options or Options(), example)


def test_a_page_with_no_paragraph_gets_the_default_and_says_so(page):
    result = coded(page)
    assert result.answer == f"{ROW}, {COLUMN}"
    assert "row 2, then column 3" in result.answer_basis and "default" in result.answer_basis
    assert "answer_rule" not in result.puzzle


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"text_was_read": False}, "not read"),
        ({"lead": Passage(answer_in_doubt=True)}, "not found"),
        ({"lead": Passage(answer_paragraph="Enter the odd clues of the marked rows.")}, "not understood"),
    ],
)
def test_the_default_never_stands_in_for_a_paragraph(page, facts, reason):
    result = coded(page, **facts)
    assert result.answer is None and reason in result.message
    assert coded(page, options=Options(answer_rule="default"), **facts).answer == f"{ROW}, {COLUMN}"


def test_an_example_is_checked_against_its_example_answer(page):
    code = f"{ROW.count('X')}, {COLUMN.count('X')}"
    right, wrong = (coded(page, "example", lead=Passage("", COUNT, printed)) for printed in (code, "9, 9"))
    assert (right.answer, right.checks[0].agrees) == (code, True)
    assert (wrong.answer, wrong.checks[0].agrees) == (None, False)


def test_a_puzzle_that_did_not_solve_keeps_its_rule_and_markers(page):
    puzzle = with_markers(PUZZLE, page[0], replace(page[1], lead=Passage("", COUNT)), Options())
    assert (puzzle.answer_rows, puzzle.answer_cols, puzzle.answer_rule.take) == ((2,), (3,), "count")


def test_debug_tells_the_paragraph_the_markers_and_the_rule(page, tmp_path):
    result = coded(page, options=Options(debug=tmp_path), lead=Passage("", COUNT))
    (account,) = (path.read_text("utf-8") for path in tmp_path.glob("*-code.txt"))
    assert COUNT in account and "top" in account and result.answer_basis in account

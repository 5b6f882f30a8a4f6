from dataclasses import replace

import pytest

from fixtures.pool import grid
from puzzlelens.ingest.text.blocks import Passage
from puzzlelens.language.covers import Cover
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import POOL, with_cell

FIELDS = POOL["cave"][0] | {"answer_rows": [2], "answer_cols": [3]}
SOLUTION = grid(FIELDS["solution"])
ROW, COLUMN = "".join(SOLUTION[1]), "".join(row[2] for row in SOLUTION)
COUNT = "For the marked row and column, enter the number of shaded cells."


@pytest.fixture(scope="module")
def task():
    return task_of(FIELDS, "Cave", is_picture=False)


def coded(task, words=None, role=None, debug=None, **chosen):
    text = replace(task.text, words=words or Passage(), role=role)
    (result,) = interpret(Task(task.part, text), Options(**chosen), debug=debug)
    return result


def test_a_page_with_no_paragraph_gets_only_the_usual_code(task):
    result = coded(task)
    assert (result.answer, result.usual_code) == (None, f"{ROW}, {COLUMN}")
    assert "row 2, then column 3" in result.answer_basis and "default" in result.answer_basis
    assert "answer_rule" not in result.puzzle


@pytest.mark.parametrize("chosen", [{"answer_rule": "default"}, {"rows": (2,), "cols": (3,)}])
def test_the_user_may_ask_for_the_usual_code(task, chosen):
    result = coded(task, **chosen)
    assert (result.answer, result.usual_code) == (f"{ROW}, {COLUMN}", None)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (Passage(answer_in_doubt=True), "not found"),
        (Passage(example_answer="4, 5"), "not found"),
        (Passage(answer_paragraph="Enter the odd clues of the marked rows."), "not understood"),
    ],
)
def test_the_default_never_stands_in_for_a_paragraph(task, words, reason):
    result = coded(task, words)
    assert (result.answer, result.usual_code) == (None, None) and reason in result.message
    assert coded(task, words, answer_rule="default").answer == f"{ROW}, {COLUMN}"


def test_an_example_is_checked_against_its_example_answer(task):
    code = f"{ROW.count('X')}, {COLUMN.count('X')}"
    right, wrong = (coded(task, Passage("", COUNT, printed), "example") for printed in (code, "9, 9"))
    assert (right.answer, right.checks[0].agrees) == (code, True)
    assert (wrong.answer, wrong.checks[0].agrees) == (None, False)


def test_a_puzzle_that_did_not_solve_keeps_its_rule_and_markers():
    impossible = with_cell(with_cell(FIELDS, 0, 0, "2"), 0, 1, str(FIELDS["rows"] + FIELDS["cols"] - 1))
    result = coded(task_of(impossible, "Cave", is_picture=False), Passage("", COUNT))
    assert result.status == "contradiction"
    assert (result.puzzle["answer_rows"], result.puzzle["answer_cols"]) == ([2], [3])
    assert result.puzzle["answer_rule"]["take"] == "count"


def test_debug_tells_the_paragraph_the_markers_the_rule_and_the_owners(task, tmp_path):
    result = coded(task, Passage("", COUNT), debug=tmp_path / "page")
    (code, ledger) = (path.read_text("utf-8") for path in sorted(tmp_path.glob("*.txt")))
    assert COUNT in code and "top" in code and result.answer_basis in code
    assert "clue: text at row" in ledger and "unexplained" not in ledger


@pytest.mark.parametrize(
    ("paragraph", "rows", "cols", "code"),
    [
        (None, [2], [], ROW[::-1]),
        ("For each marked row, write O for a cave cell and X for any other.", [2], [], ROW[::-1]),
        ("For each marked row, from left to right, write O for a cave cell and X for any other.", [2], [], None),
        (None, [2], [3], None),
    ],
)
def test_a_cover_may_turn_the_rows_round(paragraph, rows, cols, code):
    task = task_of(FIELDS | {"answer_rows": rows, "answer_cols": cols}, "Cave", is_picture=False)
    task = replace(task, text=replace(task.text, cover=Cover(backward_ways=frozenset({"leftward"}))))
    result = coded(task, Passage(answer_paragraph=paragraph))
    assert (result.status, result.answer or result.usual_code) == ("solved", code)

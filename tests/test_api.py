import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

import puzzlelens
from tests.samples import AMBIGUOUS, BOOKLET, CAVE, CAVE_CODE, IMPOSSIBLE, label, labels_on, write_puzzles


def test_a_script_needs_no_main_guard_and_may_be_named_solve(tmp_path):
    write_puzzles(tmp_path / "cave.json", CAVE)
    (tmp_path / "solve.py").write_text("import puzzlelens\nprint(puzzlelens.solve_file('cave.json')[0].answer)")
    done = subprocess.run([sys.executable, "solve.py"], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == (f"{CAVE_CODE}\n", "")


def test_an_array_is_solved():
    with pypdfium2.PdfDocument(BOOKLET) as document:
        pixels = np.array(document[label("cave")["page"] - 1].render(scale=2).to_pil())
    assert label("cave")["answer"] in [result.answer for result in puzzlelens.solve_file(pixels)]


def test_what_is_read_from_bytes_solves():
    puzzles = puzzlelens.read_file(BOOKLET.read_bytes(), pages=[4])
    assert [puzzlelens.solve_puzzle(puzzle).answer for puzzle in puzzles] == [x["answer"] for x in labels_on(4)]


def test_rows_and_stars_override_the_puzzles_own():
    assert puzzlelens.solve_puzzle(CAVE, rows=[6]).answer == "XOXOOOO"
    beyond = puzzlelens.solve_puzzle(CAVE, rows=[8])
    assert (beyond.status, beyond.answer) == ("solved", None)
    assert "no row 8" in beyond.message
    assert puzzlelens.solve_puzzle(label("star-battle"), stars=3).status == "contradiction"


def test_only_a_proved_solution_has_a_code():
    several = puzzlelens.solve_puzzle(AMBIGUOUS, rows=[1])
    assert (several.status, several.answer, several.row_codes) == ("multiple", None, ())
    row, col = several.differing_cells[0]
    assert several.solution[row - 1].split()[col - 1] != several.second_solution[row - 1].split()[col - 1]
    assert {clue.cell for clue in puzzlelens.solve_puzzle(IMPOSSIBLE).conflict} == {(1, 1), (1, 2)}


def test_a_result_is_plain_json():
    entry = puzzlelens.solve_puzzle(IMPOSSIBLE).to_json()
    assert json.loads(json.dumps(entry)) == entry
    assert entry["conflict"][0].keys() == {"description", "cell"}


def test_faults_raise_input_errors(tmp_path):
    with pytest.raises(puzzlelens.InputError, match="row 1, column 2"):
        puzzlelens.solve_puzzle(IMPOSSIBLE | {"cells": ["3 x", ". ."]})
    with pytest.raises(puzzlelens.InputError, match=r"gone\.pdf: no such file"):
        puzzlelens.solve_file(tmp_path / "gone.pdf")


@pytest.mark.parametrize(
    "arguments",
    [{"source": 7}, {"pages": 2.5}, {"rows": ["a"]}, {"stars": "2"}, {"timeout": "1"}, {"genre": 1}, {"jobs": "2"}],
)
def test_an_argument_of_the_wrong_type_raises_both_errors(arguments):
    with pytest.raises(puzzlelens.InputError, match=f"{next(iter(arguments))} takes") as raised:
        puzzlelens.solve_file(**{"source": BOOKLET} | arguments)
    assert isinstance(raised.value, TypeError)


@pytest.mark.parametrize("rows", ["3, 6", np.array([3, 6]), iter([3.0, np.int32(6)])])
def test_rows_in_any_form_give_plain_json(rows):
    entry = puzzlelens.solve_puzzle(CAVE | {"answer_rows": []}, rows=rows).to_json()
    assert (entry["answer"], entry["puzzle"]["answer_rows"]) == (CAVE_CODE, [3, 6])


def test_a_folder_is_solved_in_spite_of_a_stray_file_and_a_path_in_sys_path(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(sys, "path", [*sys.path, tmp_path])
    for name in ("10.json", "2.json"):
        write_puzzles(tmp_path / name, CAVE)
    (tmp_path / "notes.txt").write_text("not a puzzle")
    results = puzzlelens.solve_file(tmp_path, rows=6, jobs=1)
    assert [(x.file, x.answer) for x in results] == [(str(tmp_path / n), "XOXOOOO") for n in ("2.json", "10.json")]
    assert "notes.txt" in caplog.text


def test_an_open_file_gives_a_page_and_its_debug_picture(tmp_path):
    with BOOKLET.open("rb") as file:
        results = puzzlelens.solve_file(file, pages=4, jobs=1, debug=tmp_path / "seen")
    assert [result.answer for result in results] == [x["answer"] for x in labels_on(4)]
    assert (tmp_path / "seen" / "booklet-page4.png").is_file()


def test_a_notebook_shows_a_result_with_a_puzzle_as_a_picture():
    solved = puzzlelens.solve_puzzle(CAVE)
    picture = solved._repr_png_()
    assert picture.startswith(b"\x89PNG")
    assert picture != replace(solved, solution=None)._repr_png_()
    assert puzzlelens.Result(status="unreadable")._repr_png_() is None

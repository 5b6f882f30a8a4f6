import json
import subprocess
import sys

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

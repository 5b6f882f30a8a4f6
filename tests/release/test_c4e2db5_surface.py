"""A program written against the docs of release c4e2db5: what they make public beyond those of f1d52bb."""

import dataclasses
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from puzzlelens import Clue, Hint, InputError, Placement, Result, check_file, read_file, solve_file, solve_puzzle
from tests.samples import CAVE, CAVE_CODE, puzzlelens, write_page, write_puzzles

BOOKLET = Path(__file__).with_name("f1d52bb") / "set" / "booklet.pdf"
WRITTEN_ON = Path(__file__).parents[2] / "fixtures" / "written-on" / "sudoku-digits.jpg"
SUDOKU_PAGE = 8
SUDOKU = {"genre": "sudoku", "cells": ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 . 1"]}
NEW_FIELDS = {
    "answer_basis",
    "candidates",
    "entered",
    "hint",
    "mistakes",
    "penpa_url",
    "rules",
    "transcription",
    "unclear",
}
FOR_ALL = {"genre": "sudoku", "stars": 1, "timeout": 30, "password": "unused", "jobs": 1}
FOR_CODES = {"rows": "2", "cols": 3, "answer_rule": "Enter the digits in the marked rows and columns."}
ROW_AND_COLUMN = "3412, 3142"


def flags(arguments):
    return [f"--{name.replace('_', '-')}={value}" for name, value in arguments.items()]


@pytest.fixture
def rules(tmp_path):
    """An instruction booklet of one page."""
    return write_page(tmp_path / "rules.pdf", SUDOKU_PAGE, BOOKLET)


def test_the_types_keep_their_fields():
    clues = (Clue("the 3", (1, 1)),)
    assert Hint(cell=(1, 2), token="4", clues=clues, message="so") == Hint((1, 2), "4", clues, "so")
    assert Placement(mesh=(), slots=(), mended=((1, 1),)).mended == ((1, 1),)
    result = solve_puzzle(CAVE)
    assert {field.name for field in dataclasses.fields(Result)} & result.to_json().keys() >= NEW_FIELDS
    assert (result.candidates, result.mistakes, result.unclear, result.entered, result.hint) == ((), (), (), None, None)
    assert "#m=solve&p=" in result.penpa_url
    assert "rows 3 and 6" in result.answer_basis
    assert result._repr_png_().startswith(b"\x89PNG")
    with pytest.raises(TypeError) as raised:
        solve_puzzle(CAVE, rows=["a"])
    assert isinstance(raised.value, InputError)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (FOR_CODES, ROW_AND_COLUMN),
        ({"rows": 2, "cols": [3], "answer_rule": "default"}, ROW_AND_COLUMN),
        ({"answer_rule": "the second row, then column 3"}, ROW_AND_COLUMN),
        ({"rows": "1,2", "answer_rule": {"kind": "positions", "at": "marked", "take": "first", "of": ["1"]}}, "1, 3"),
        ({"answer_rule": {"kind": "first-column", "rows": "all", "of": ["1"]}}, "1324"),
    ],
)
def test_solve_puzzle_takes_lines_and_a_rule(arguments, code):
    assert solve_puzzle(SUDOKU, **arguments).answer == code


def test_solve_file_takes_an_open_file_and_all_its_arguments(tmp_path, rules):
    with BOOKLET.open("rb") as file:
        arguments = FOR_ALL | FOR_CODES | {"pages": SUDOKU_PAGE, "instructions": rules, "debug": tmp_path / "seen"}
        (result,) = solve_file(file, **arguments)
    rows = [row.split() for row in result.solution]
    assert result.answer == f"{''.join(rows[1])}, {''.join(row[2] for row in rows)}"
    assert "row" in result.rules
    assert (tmp_path / "seen" / f"booklet-page{SUDOKU_PAGE}.png").is_file()


def test_read_file_takes_a_folder_and_all_its_arguments(tmp_path):
    write_puzzles(tmp_path / "a.json", SUDOKU)
    (puzzle,) = read_file(tmp_path, **FOR_ALL | FOR_CODES, pages=None, instructions=None, debug=None)
    assert solve_puzzle(puzzle).answer == ROW_AND_COLUMN


def test_check_file_takes_a_pillow_image_and_all_its_arguments(tmp_path):
    (result,) = check_file(Image.open(WRITTEN_ON), hint=True, pages=1, debug=tmp_path, **FOR_ALL)
    assert (result.status, result.solution, result.answer, result.penpa_url) == ("solved", None, None, None)
    assert (result.mistakes, result.entered[0]) == (((2, 7),), ". . 1 . . . . . 7")
    assert result.message.startswith("1 mistake: row 2, column 7")


def test_solve_and_read_take_their_new_flags_and_a_penpa_link(tmp_path, rules):
    link = solve_puzzle(SUDOKU).penpa_url
    done = puzzlelens("solve", link, *flags(FOR_ALL | FOR_CODES), "--strict", "--json")
    assert (done.returncode, json.loads(done.stdout)["puzzles"][0]["answer"]) == (0, ROW_AND_COLUMN)
    assert puzzlelens("solve", link, "--genre", "sudoku", "--strict").returncode == 1
    assert puzzlelens("solve", rules, "--instructions", rules).returncode == 0
    done = puzzlelens("read", rules, *flags(FOR_CODES), "--instructions", rules, "--output", tmp_path / "read")
    puzzle = json.loads((tmp_path / "read" / "rules-01-sudoku.json").read_bytes())
    assert (done.returncode, puzzle["answer_rows"], puzzle["answer_cols"]) == (0, [2], [3])


def test_check_takes_all_its_flags(tmp_path):
    files = ["--output", tmp_path / "a.pdf", "--debug", tmp_path / "seen"]
    done = puzzlelens("check", BOOKLET, "--pages", SUDOKU_PAGE, *flags(FOR_ALL), *files, "--hint", "--json")
    (entry,) = json.loads(done.stdout)["puzzles"]
    assert (done.returncode, entry["solution"], entry["message"]) == (0, None, "no entry was read, 23 cells to go")
    assert entry["hint"].keys() >= {"cell", "token", "clues", "message"}
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    blotted = write_puzzles(tmp_path / "blotted.json", CAVE | {"unread": [[1, 1]]})
    done = puzzlelens("check", blotted, "-o", tmp_path / "a.png")
    assert (done.returncode, "can't be checked" in done.stdout, CAVE_CODE in done.stdout) == (1, True, False)


def test_label_and_regress_take_their_new_flags(tmp_path, rules):
    folder = tmp_path / "set"
    folder.mkdir()
    shutil.copy(rules, folder)
    options = ["--genre", "sudoku", "--timeout", 30, "--jobs", 1, "--debug", tmp_path / "seen"]
    assert puzzlelens("label", folder, *options).returncode == 0
    label = json.loads((folder / "labels.jsonl").read_bytes())
    assert (label["file"], label["page"], label["hint"], label["unreviewed"]) == ("rules.pdf", 1, "sudoku", True)

    located = {"file": "rules.pdf", "genre": "sudoku", "rows": 6, "cols": 6, "constraints": []}
    write_puzzles(folder / "labels-2.jsonl", located, {"file": "gone.pdf", "genre": "cave"})
    (folder / "labels.jsonl").write_text(json.dumps({"file": "lost.pdf", "genre": "tapa"}))
    baseline = tmp_path / "baseline.json"
    baseline.write_text(json.dumps({"format": 1, "right": {"set": []}, "misprinted": {"set": ["a.pdf page 4 Tapa"]}}))
    done = puzzlelens("regress", folder, "--labels", "labels-2.jsonl", "--skip", "gone", "--baseline", baseline)
    assert (done.returncode, "1 of 1" in done.stdout) == (0, True), done.stdout

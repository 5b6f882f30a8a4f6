"""What users stored with a release opens whole. Release f1d52bb wrote the files in f1d52bb/; never edit them."""

import json
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import puzzlelens
from puzzlelens.web.app import create_app
from tests.release.stored import assert_same_entry
from tests.samples import puzzlelens as run

STORED = Path(__file__).with_name("f1d52bb")


def stored_entries(name):
    return json.loads((STORED / name).read_text("utf-8"))["puzzles"]


def test_puzzle_files_give_the_results_that_they_gave():
    results = [result.to_json() for result in puzzlelens.solve_file(STORED / "puzzles.jsonl", jobs=1)]
    stored = stored_entries("results.json")
    assert len({entry["genre"] for entry in stored}) == 21
    for new, old in zip(results, stored, strict=True):
        assert_same_entry(new, old)


def test_a_file_that_read_wrote_is_solved():
    (result,) = puzzlelens.solve_file(STORED / "read.json", jobs=1)
    assert (result.genre, result.answer) == ("hundred", "04, 229, 03")


@pytest.mark.parametrize("entry", stored_entries("booklet-results.json"), ids=lambda entry: entry["genre"])
def test_the_puzzle_of_a_stored_result_gives_that_result(entry):
    result = puzzlelens.solve_puzzle(entry["puzzle"])
    assert (list(result.solution), result.answer) == (entry["solution"], entry["answer"])


def test_stored_results_still_make_a_solved_pdf():
    files = {
        "file": ("booklet.pdf", (STORED / "set/booklet.pdf").read_bytes()),
        "results": ("results.json", json.dumps(stored_entries("booklet-results.json"))),
    }
    with TestClient(create_app(), "http://127.0.0.1") as client:
        assert client.post("/api/solved-pdf", files=files).content.startswith(b"%PDF")
        assert client.post("/api/labelled-set", files=files).content.startswith(b"PK")


def test_a_labelled_set_still_meets_its_baseline():
    done = run("regress", STORED / "set", "--baseline", STORED / "baseline.json")
    assert done.returncode == 0, done.stdout
    assert "24 of 24" in done.stdout

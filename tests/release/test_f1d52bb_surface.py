"""A program written against release f1d52bb: every public name, argument, flag, route and exit code."""

import dataclasses
import json
import signal
import subprocess
import urllib.request
from pathlib import Path

import numpy as np
import pytest
from fastapi.testclient import TestClient
from PIL import Image

import puzzlelens
from puzzlelens import Check, Clue, Correction, Doubt, InputError, Placement, PuzzlelensError, Result
from puzzlelens.web.app import create_app
from tests.samples import AMBIGUOUS, CAVE, CAVE_CODE, COMMAND
from tests.samples import puzzlelens as run

SET = Path(__file__).with_name("f1d52bb") / "set"
BOOKLET = SET / "booklet.pdf"
LABELS = [json.loads(line) for line in (SET / "labels.jsonl").read_text("utf-8").splitlines()]
STARS = next(label for label in LABELS if label["genre"] == "star-battle" and label["file"] == "booklet.pdf")
ARGUMENTS = {"pages": [STARS["page"]], "genre": "Star Battle", "rows": [1], "stars": STARS["stars"]}
ARGUMENTS |= {"timeout": 30.0, "password": "unused", "jobs": 1}
FLAGS = [f"--{name}={value[0] if isinstance(value, list) else value}" for name, value in ARGUMENTS.items()]
RESULT_FIELDS = """file page number title points role genre status puzzle solution answer corrections message row_codes
    second_solution differing_cells conflict doubts checks url placement""".split()  # noqa: SIM905


def test_the_types_keep_their_fields():
    assert dataclasses.astuple(Doubt("here", (1, 2), ("3",))) == ("here", (1, 2), ("3",))
    assert Correction(where="here", cell=None, read="3", used="8") == Correction("here", None, "3", "8")
    assert Clue(description="the 3", cell=(1, 1)) == Clue("the 3", (1, 1))
    assert Check(against="example answer", printed="1", agrees=True) == Check("example answer", "1", True)
    assert Placement(mesh=(), slots=()) == Placement(())
    result = Result(status="solved")
    assert {field.name for field in dataclasses.fields(result)} >= set(RESULT_FIELDS)
    assert result.to_json().keys() >= set(RESULT_FIELDS) - {"placement"}
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.answer = "1"
    assert issubclass(InputError, PuzzlelensError)
    assert run("--version").stdout == f"puzzlelens {puzzlelens.__version__}\n"


def test_solve_file_and_read_file_take_all_their_arguments():
    (result,) = puzzlelens.solve_file(str(BOOKLET), **ARGUMENTS)
    assert (result.status, result.answer, list(result.solution)) == ("solved", STARS["answer"], STARS["solution"])
    assert np.shape(result.placement.mesh) == (STARS["rows"] + 1, STARS["cols"] + 1, 2)
    assert Check("example answer", STARS["answer"], True) in result.checks
    assert puzzlelens.read_file(BOOKLET.read_bytes(), **ARGUMENTS | {"pages": str(STARS["page"])}) == [result.puzzle]


def test_an_array_and_a_url_are_sources():
    results = puzzlelens.solve_file(np.array(Image.open(SET / "photo.jpg")), jobs=1)
    assert [result.answer for result in results] == [x["answer"] for x in LABELS if x["file"] == "photo.jpg"]
    solved = puzzlelens.solve_puzzle(CAVE)
    assert puzzlelens.solve_file(solved.url, rows=[3, 6])[0].answer == solved.answer == CAVE_CODE


def test_solve_puzzle_tells_each_failure():
    assert puzzlelens.solve_puzzle(CAVE, rows=[3], stars=1, timeout=30).answer == CAVE_CODE.split(",")[0]
    several = puzzlelens.solve_puzzle(AMBIGUOUS)
    assert (several.status, bool(several.second_solution), bool(several.differing_cells)) == ("multiple", True, True)
    none = puzzlelens.solve_puzzle(AMBIGUOUS | {"cells": ["1 1 . .", *[". . . ."] * 3]})
    assert (none.status, [clue.cell for clue in none.conflict]) == ("contradiction", [(1, 1), (1, 2)])
    with pytest.raises(InputError):
        puzzlelens.solve_puzzle({"genre": "cave", "cells": ["x"]})
    with pytest.raises(InputError):
        puzzlelens.solve_file(SET / "missing.pdf")


def test_solve_and_read_take_all_their_flags(tmp_path):
    solved = run(
        "solve", BOOKLET, *FLAGS, "--show", "--json", "--output", tmp_path / "a.pdf", "--debug", tmp_path / "d"
    )
    document = json.loads(solved.stdout)
    assert (solved.returncode, document["format"], document["errors"], document["warnings"]) == (0, 1, [], [])
    assert document["puzzles"][0]["answer"] == STARS["answer"]
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert list((tmp_path / "d").glob("*.png"))
    assert run("read", BOOKLET, *FLAGS, "--debug", tmp_path / "d", "-o", tmp_path / "read").returncode == 0
    assert STARS["answer"] in run("solve", tmp_path / "read", "-o", tmp_path / "a.png").stdout
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_regress_takes_all_its_flags(tmp_path):
    flags = ["--only", "star-battle", "--labelled-pages", "--no-hint", "--timeout", 30, "--jobs", 1, "--update"]
    files = ["--baseline", tmp_path / "b.json", "--junit", tmp_path / "j.xml", "--debug", tmp_path / "d"]
    assert run("regress", SET, *flags, *files).returncode == 0
    assert any(key.endswith("star-battle") for key in json.loads((tmp_path / "b.json").read_text())["right"]["set"])
    assert "<testcase" in (tmp_path / "j.xml").read_text()


def test_the_exit_codes(tmp_path):
    (tmp_path / "two.json").write_text(json.dumps(AMBIGUOUS))
    assert run("solve", tmp_path / "two.json").returncode == 1
    assert run("solve", tmp_path / "missing.pdf").returncode == run("solve", "--no-such-flag").returncode == 2
    assert "Light Up" in run("genres").stdout
    assert "--lan" in run("serve", "-h").stdout
    with subprocess.Popen(
        [*COMMAND, "solve", BOOKLET, BOOKLET, BOOKLET, "--jobs=1"], stdout=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130


def test_serve_takes_a_port():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[1]
            assert json.load(urllib.request.urlopen(f"{address}api/settings"))["genres"]["cave"] == "Cave"
        finally:
            server.terminate()


def test_the_routes_answer():
    with TestClient(create_app(), "http://127.0.0.1") as client:
        view = client.post("/api/puzzle", json=CAVE).json()
        assert (view["result"]["answer"], view["drawing"][:4], len(view["solutions"])) == (CAVE_CODE, "<svg", 1)
        lines = client.post("/api/solve", data={"url": view["result"]["url"]}).text.splitlines()
        first, *_, last = filter(None, map(json.loads, lines))
        assert (first["views"][0]["result"]["solution"], last) == (view["result"]["solution"], {"end": True})

"""`puzzlelens check`."""

import json
from dataclasses import replace

import numpy as np
from PIL import Image

from puzzlelens import Placement, solve_puzzle
from puzzlelens.cli import check, request
from puzzlelens.pipeline.run import Report
from tests.samples import PHOTO, labels_on, puzzlelens

SUDOKU = {"genre": "sudoku", "cells": ["1 2 3 4", "3 4 1 2", "2 1 4 3", ". . . 1"]}
MESH = tuple(tuple((0.1 + 0.2 * col, 0.1 + 0.2 * row) for col in range(5)) for row in range(5))


def test_a_photo_is_checked_without_its_solution():
    done = puzzlelens("check", PHOTO, "--json", "--jobs", 1)
    entries = json.loads(done.stdout)["puzzles"]
    assert (done.returncode, len(entries)) == (0, len(labels_on(1, PHOTO.name)))
    assert all(entry["message"].endswith("cells to go") for entry in entries)
    assert {(entry["solution"], entry["answer"]) for entry in entries} == {(None, None)}


def test_a_mistake_is_named_and_ringed_and_nothing_is_drawn_in(tmp_path, monkeypatch, capsys):
    photo, copy = tmp_path / "photo.png", tmp_path / "ringed.png"
    Image.new("RGB", (1000, 1000), "white").save(photo)
    work = {"entered": (*[". . . ."] * 3, ". 2 . ."), "mistakes": ((4, 2),), "page": 1, "placement": Placement(MESH)}
    report = Report(file="photo.png", results=(replace(solve_puzzle(SUDOKU), **work),))
    monkeypatch.setattr(request, "run", lambda *_: [report])
    monkeypatch.setattr(request.Pool, "fork", lambda *_: None)
    asked = request.Request([str(photo)], None, 1, {"debug": None})
    assert check.check_command(asked, 0, as_json=False, output=copy) == 1
    assert capsys.readouterr().out == "photo.png, Sudoku: 1 mistake: row 4, column 2\n"
    inked = np.asarray(Image.open(copy).convert("L")) < 200
    rows, cols = np.nonzero(inked[100:900, 100:900])
    assert np.allclose((cols.min(), cols.max(), rows.min()), (200, 400, 600), atol=20)

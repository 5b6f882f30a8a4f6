"""The scoring rules, the diagnosis of a miss, and the baseline."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fixtures.pool import read_kinds
from puzzlelens import Check, InputError, Result, solve_puzzle
from puzzlelens.pipeline.options import Options
from puzzlelens.regress import runner
from puzzlelens.regress.baseline import Baseline, has_wrong
from puzzlelens.regress.diagnosis import has_lattice
from puzzlelens.regress.labels import Label, read_labels
from puzzlelens.regress.marks import marks_by_kind
from puzzlelens.regress.player import WorkTally
from puzzlelens.regress.readings import reading_differences
from puzzlelens.regress.runner import LabelFilter
from puzzlelens.regress.scoring import SeenPage, Tally, score_page
from tests.samples import BOOKLET, CAVE, CAVE_CODE, labels_on, puzzlelens, write_puzzles

POOL = read_kinds()
RIGHT = replace(solve_puzzle(CAVE), number="10", points=5)
FIELDS = CAVE | {"solution": list(RIGHT.solution), "answer": CAVE_CODE, "number": "10", "points": 5}
OTHER_SOLUTION = ("O O O O O O O", *RIGHT.solution[1:])
OTHER_CLUE = {"cells": [". . . 1 . . .", *CAVE["cells"][1:]]}
BARE = {name: value for name, value in FIELDS.items() if name != "cells"}
LOCATED = {"genre": "cave", "rows": 7, "cols": 7}
CONFIRMED = replace(RIGHT, answer=None, checks=(Check("printed solution", None, True),))
CONTRADICTED = replace(RIGHT, checks=(Check("printed solution", None, False),))


def scored(results, *label_fields, sizes=((7, 7),)):
    labels = [Label("a.pdf", 1, place, fields) for place, fields in enumerate(label_fields, 1)]
    tally = Tally()
    score_page(tally, ("a.pdf", 1), labels, labels, SeenPage(results, sizes))
    return tally


@pytest.mark.parametrize(
    ("results", "labels", "verdicts"),
    [
        ([RIGHT], [FIELDS], ["right"]),
        ([RIGHT], [FIELDS, FIELDS], ["right", "missed"]),
        ([replace(RIGHT, answer="X")], [FIELDS | {"answer": None}], ["right"]),
        ([replace(RIGHT, answer=None)], [FIELDS], ["missed"]),
        ([replace(RIGHT, answer="X")], [FIELDS], ["missed", "wrong"]),
        ([replace(RIGHT, solution=OTHER_SOLUTION)], [FIELDS], ["missed", "wrong"]),
        ([replace(RIGHT, genre="cave-inside-outside")], [FIELDS], ["missed"]),
        ([replace(RIGHT, status="multiple", solution=OTHER_SOLUTION)], [FIELDS], ["missed"]),
        ([RIGHT], [FIELDS | {"genre": None}], ["wrong"]),
        ([RIGHT], [], ["wrong"]),
        ([replace(RIGHT, answer="X")], [FIELDS | {"answer": None, "no_code": True}], ["missed", "wrong"]),
        ([], [FIELDS | {"optional": True}], ["excused"]),
        ([RIGHT], [FIELDS | {"solution": [row.replace(" ", "") for row in RIGHT.solution]}], ["right"]),
        ([RIGHT], [LOCATED], ["right"]),
        ([RIGHT], [{"genre": "cave"}, LOCATED], ["missed", "right"]),
        ([RIGHT, RIGHT], [LOCATED], ["right", "wrong"]),
        ([RIGHT], [LOCATED | {"rows": 8}], ["missed", "wrong"]),
        ([RIGHT], [LOCATED | {"constraints": set()}], ["right"]),
        ([RIGHT], [LOCATED | {"constraints": {"diagonal"}}], ["missed", "wrong"]),
        ([CONTRADICTED], [LOCATED], ["missed", "wrong"]),
        ([replace(RIGHT, answer="X")], [FIELDS, LOCATED], ["missed", "missed", "wrong"]),
        ([CONFIRMED], [], []),
        ([RIGHT], [FIELDS | OTHER_CLUE], ["missed"]),
        ([RIGHT], [FIELDS | {"cells": ["nonsense"] * 7}], ["missed"]),
        ([RIGHT], [BARE], ["right"]),
        ([replace(RIGHT, number="11")], [FIELDS], ["missed", "wrong"]),
        ([replace(RIGHT, number="11")], [LOCATED | {"number": 10}], ["missed", "wrong"]),
        ([replace(RIGHT, number="11", answer=None)], [FIELDS | {"answer": None}], ["right"]),
        ([replace(RIGHT, number=None)], [FIELDS], ["right"]),
        ([replace(CONFIRMED, answer="X")], [], ["wrong"]),
        ([replace(CONFIRMED, checks=())], [], ["wrong"]),
        ([CONFIRMED], [{"title": "Toroidal Cave"}], ["wrong"]),
        ([CONFIRMED], [{"title": "Toroidal Tapa"}], []),
    ],
)
def test_verdicts(results, labels, verdicts):
    assert [score.verdict for score in scored(results, *labels).scores] == verdicts


MISREAD = RIGHT.puzzle | OTHER_CLUE


@pytest.mark.parametrize(
    ("results", "sizes", "detail"),
    [
        ([], ((7, 6),), "lattice: none is 7x7 (found 7x6)"),
        ([], ((7, 7),), "pairing:"),
        ([Result(status="unsupported", number="10", title="Cave Loop")], ((7, 7),), "genre: taken for Cave Loop"),
        ([replace(RIGHT, status="contradiction", puzzle=MISREAD)], ((7, 7),), "row 1, column 4: read 1, labelled 7"),
        ([Result(status="unsupported", message="a variant?")], ((7, 7),), "genre: not known; unsupported (a variant?)"),
        ([replace(RIGHT, status="timeout")], ((7, 7),), "solver:"),
        ([replace(RIGHT, answer=None)], ((7, 7),), "answer: no code, and the label has"),
    ],
)
def test_a_miss_names_its_stage(results, sizes, detail):
    [score] = scored(results, FIELDS, sizes=sizes).scores
    assert detail in "\n".join(score.detail)


@pytest.mark.parametrize(
    ("label", "puzzle", "stage"),
    [(FIELDS, RIGHT.puzzle, "solver"), (FIELDS, MISREAD, "reading"), (BARE, MISREAD, "reading")],
)
def test_a_wrong_solution_names_its_stage_and_its_cells(label, puzzle, stage):
    col = RIGHT.solution[0].split().index("X") + 1
    missed, wrong = scored([replace(RIGHT, solution=OTHER_SOLUTION, puzzle=puzzle)], label).scores
    assert missed.detail[0].startswith(f"{stage}:")
    assert f"solution, row 1, column {col}: O, labelled X" in missed.detail
    assert wrong.detail[1:] == missed.detail


def test_a_cages_sum_and_a_border_are_compared_but_not_the_names_of_regions():
    killer, stars = POOL["sudoku+killer"][0], POOL["star-battle"][0]
    first, *others = killer["cages"]
    changed = killer | {"cages": [first | {"sum": first["sum"] + 1}, *others]}
    lines = reading_differences(Label("a.pdf", 1, 1, changed), solve_puzzle(killer).puzzle)
    assert [line.split()[:2] for line in lines] == [["cages:", "extra"], ["cages:", "missing"]]

    read = solve_puzzle(stars).puzzle
    renamed = [" ".join(f"{name}x" for name in row.split()) for row in stars["regions"]]
    assert reading_differences(Label("a.pdf", 1, 1, stars | {"regions": renamed}), read) == []
    other = next(each for each in POOL["star-battle"][1:] if each["rows"] == stars["rows"])
    assert "border" in reading_differences(Label("a.pdf", 1, 1, other), read)[0]


def test_marks_are_counted_by_kind():
    clues = sum(token != "." for row in CAVE["cells"] for token in row.split())
    scores = scored([replace(RIGHT, status="contradiction", puzzle=MISREAD)], FIELDS).scores
    assert marks_by_kind(scores) == {"number": (clues, clues - 1, 1)}


def test_details_of_a_right_entry_are_compared():
    tally = scored([replace(RIGHT, points=6, checks=(Check("example answer", "OX", False),))], FIELDS)
    assert tally.disagreements == ["a.pdf page 1 #1 cave: points is 6, not 5"]
    assert len(tally.false_mismatches) == 1


def test_what_a_printed_solution_confirms_is_counted():
    tally = scored([RIGHT, CONFIRMED, replace(CONFIRMED, genre="tapa")], LOCATED, LOCATED)
    assert [score.confirmed for score in tally.scores] == [False, True]
    assert tally.unlabelled == ["a.pdf page 1 10 Cave: tapa"]


def test_a_located_sudoku_needs_its_constraints():
    entry = replace(RIGHT, genre="sudoku", puzzle={"genre": "sudoku", "rows": 4, "cols": 4, "diagonal": True})
    scores = scored([entry], *({"genre": "sudoku", "constraints": names} for names in (set(), {"diagonal"}))).scores
    assert [score.verdict for score in scores] == ["missed", "right"]


def test_a_players_work_is_scored():
    written = FIELDS | {"entered": ["O X X ."], "mistakes": {(1, 1), (1, 2)}}
    read = replace(RIGHT, entered=("O O . X",), mistakes=((1, 1), (1, 4)))
    assert scored([read], written, written).work == WorkTally(6, 1, 2, 4, 1, 2, ["a.pdf page 1 #1 cave: r1c4"])


@pytest.mark.parametrize(
    ("fields", "size", "fits"),
    [
        ({}, (6, 5), True),
        ({}, (6, 6), False),
        ({"top": "1"}, (7, 8), True),
        ({"top": "1"}, (10, 10), False),
        ({"solution": ["."] * 7}, (7, 8), True),
    ],
)
def test_a_lattice_may_be_turned_or_hold_clue_bands(fields, size, fits):
    assert has_lattice(Label("a.pdf", 1, 1, {"rows": 5, "cols": 6, "solution": ["."] * 5} | fields), [size]) == fits


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_labels_are_read_as_puzzle_files_are_from_every_labels_file(tmp_path, encoding):
    text = '// By hand\r\n{"file": "é.pdf", "page": "2", "genre": "SUDOKU",}\r\n'
    for name in ("labels.jsonl", "labels-more.jsonl"):
        (tmp_path / name).write_bytes(text.encode(encoding))
    first, second = read_labels(tmp_path)
    assert (first.key, second.key) == ("é.pdf page 2 #1 sudoku", "é.pdf page 2 #1 sudoku (labels-more.jsonl)")
    assert [LabelFilter(labels_files=["labels.jsonl"]).wants(label) for label in (first, second)] == [True, False]
    assert [LabelFilter(skip=[text]).wants(first) for text in ("Sudoku", "é", "cave")] == [False, False, True]


@pytest.mark.parametrize(
    ("hints", "meaning"),
    [
        (["Light Up", "AKARI"], ("akari", ())),
        (["Killer Sudoku"], ("sudoku", ("killer",))),
        (["cave", "tapa"], (None, ())),
        (["tapa", "coded tapa"], (None, ())),
        (["chess"], (None, ())),
    ],
)
def test_a_hint_means_what_it_does_after_genre(monkeypatch, tmp_path, hints, meaning):
    given = []
    monkeypatch.setattr(runner, "run", lambda inputs, _: given.extend(inputs) or [])
    labels = [Label("a.png", 1, 1, {"hint": hint}) for hint in hints]
    runner.run_set(tmp_path, labels, LabelFilter(), Options(), None, print)
    assert [(x.options.genre, x.options.constraints) for x in given] == [meaning]


@pytest.mark.parametrize("line", ["{", "[]", '{"file": "a", "page": 0}', '{"file": "a", "solution": 1}', "{}"])
def test_a_faulty_label_names_its_line(tmp_path, line):
    (tmp_path / "labels.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(InputError, match="line 2"):
        read_labels(tmp_path)


@pytest.mark.slow
def test_a_baseline_forgives_old_misses_and_no_new_ones(tmp_path):
    folder, baseline = tmp_path / "set", tmp_path / "baseline.json"
    folder.mkdir()
    shutil.copy(BOOKLET, folder)
    write_puzzles(folder / "labels.jsonl", *labels_on(4), FIELDS | {"file": "gone.pdf", "page": 1})
    common = ("regress", folder, "--labelled-pages", "--baseline", baseline)

    first = puzzlelens(*common, "--update", "--junit", tmp_path / "junit.xml")
    assert first.returncode == 0
    assert f"set: {len(labels_on(4))} of {len(labels_on(4)) + 1} " in first.stdout
    assert "right, 1 missed, 0 wrong" in first.stdout
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//failure").get("message").startswith("file: gone.pdf")

    assert puzzlelens(*common, "--only", "gone").returncode == 0
    assert puzzlelens("regress", folder, "--only", "gone").returncode == 1
    assert len(json.loads(baseline.read_text())["right"]["set"]) == len(labels_on(4))
    (folder / "booklet.pdf").unlink()
    last = puzzlelens(*common)
    assert last.returncode == 1
    assert "No longer right" in last.stdout


@pytest.mark.parametrize(
    ("result", "is_listed", "is_wrong"),
    [
        (replace(CONTRADICTED, answer=None), False, True),
        (replace(CONTRADICTED, answer=None), True, False),
        (replace(RIGHT, genre="tapa"), True, True),
    ],
)
def test_a_listed_misprint_excuses_only_what_its_printed_solution_contradicts(result, is_listed, is_wrong):
    tally = scored([result], LOCATED)
    baseline = Baseline(misprinted={"set": tally.keys("wrong") * is_listed})
    assert has_wrong(baseline, runner.SetOutcome(Path("set"), tally, frozenset(), ())) == is_wrong


@pytest.mark.parametrize(
    ("modifiers", "is_listed", "is_wrong"),
    [(["off-by-one"], True, False), (["off-by-one"], False, True), ([], True, True)],
)
def test_a_listed_variant_is_excused_only_if_it_is_solved_by_rules_of_its_own(modifiers, is_listed, is_wrong):
    tally = scored([replace(RIGHT, puzzle=RIGHT.puzzle | {"modifiers": modifiers})], {"number": "10"})
    baseline = Baseline(variants={"set": tally.keys("wrong") * is_listed})
    assert has_wrong(baseline, runner.SetOutcome(Path("set"), tally, frozenset(), ())) == is_wrong

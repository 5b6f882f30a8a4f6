"""`solve --strict`."""

import json
from dataclasses import replace

import pytest

from puzzlelens import Check, Correction, Result
from puzzlelens.cli.strict import Proofreader, is_flawless
from puzzlelens.pipeline.run import Report
from tests.samples import CAVE, puzzlelens, write_puzzles

GOOD = Result(
    file="round.pdf", page=3, title="Cave", status="solved", answer="12", checks=(Check("example answer", "12", True),)
)


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"checks": (Check("example answer", "13", False),)}, "the Example Answer is 13, but the solution gives 12"),
        ({"checks": (Check("printed solution", None, False),), "message": "it differs at r1c2"}, "it differs at r1c2"),
        ({"corrections": (Correction("row 1, column 2", (1, 2), "8", "3"),)}, "row 1, column 2 reads as 8"),
        ({"answer": None}, "there is no code"),
        ({"status": "multiple", "checks": (), "differing_cells": ((2, 2),)}, "differ at r2c2"),
    ],
)
def test_each_fault_is_listed_with_its_place(capsys, changes, advice):
    faulty, proofreader = replace(GOOD, page=4, **changes), Proofreader()
    assert (is_flawless(GOOD), is_flawless(faulty)) == (True, False)
    proofreader.add(Report(file="round.pdf", results=(GOOD, faulty, Result(status="unsupported"))))
    proofreader.print_summary(to_stderr=False)
    headline, place, *lines = capsys.readouterr().out.splitlines()
    assert headline == "Puzzles checked: 2; to look at: 1; 1 unsupported, and not checked"
    assert place.strip() == "round.pdf, page 4, Cave"
    assert advice in lines[-1]


def test_a_missing_code_fails_only_a_strict_run(tmp_path):
    path = write_puzzles(tmp_path / "p.jsonl", CAVE, CAVE | {"answer_rows": []})
    assert puzzlelens("solve", path).returncode == 0
    assert puzzlelens("solve", path, "--strict", "--rows", "1").returncode == 0
    done = puzzlelens("solve", path, "--strict", "--json")
    assert (done.returncode, len(json.loads(done.stdout)["puzzles"])) == (1, 2)
    assert "to look at: 1" in done.stderr

"""`solve --strict`."""

import json
from dataclasses import replace
from random import Random

import pytest

from fixtures.booklet import typeset
from fixtures.designs import Design
from fixtures.keys import keys_for
from fixtures.pool import read_pool
from fixtures.sections import lone_section
from puzzlelens import Check, Correction, Result
from puzzlelens.cli.strict import Proofreader
from puzzlelens.pipeline.run import Report
from tests.samples import CAVE, puzzlelens, write_puzzles

POOL = read_pool()
GOOD = Result(
    file="round.pdf", page=3, title="Cave", status="solved", answer="12", checks=(Check("example answer", "12", True),)
)
CODELESS = replace(GOOD, answer=None, no_code="unasked", checks=())
SPOT = ((1, 2),)


def summary(capsys, *results, error=None):
    """Whether it fails; and its head, its faults and what it did not check."""
    proofreader = Proofreader()
    proofreader.add(Report(file="round.pdf", page=1, results=results, error=error))
    proofreader.print_summary(to_stderr=False)
    return proofreader.has_faults, *parts_of(capsys.readouterr().out)


def parts_of(text):
    rest, _, unchecked = text.partition("Not checked:\n")
    head, _, faults = rest.partition("To look at:\n")
    return head, faults, unchecked


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"checks": (Check("example answer", "13", False),)}, "the Example Answer is 13, but the solution gives 12"),
        ({"checks": (Check("printed code", "13", False, page=2),)}, "the code on page 2 of the solutions is 13"),
        ({"checks": (Check("printed solution", None, False, SPOT),)}, "differs from the printed solution at r1c2"),
        ({"checks": (Check("printed solution", None, False, SPOT * 3, True),)}, "may differ"),
        ({"corrections": (Correction("row 1, column 2", (1, 2), "8", "3"),)}, "row 1, column 2 reads as 8"),
        ({"answer": None, "no_code": "no marks"}, "no row, column or cell is marked"),
        ({"answer": None, "no_code": "no rule"}, "it has no Answer paragraph"),
        ({"answer": None, "no_code": "unasked"}, "no Answer paragraph and no marker"),
        ({"answer": None, "no_code": "mismatch", "message": "1 marked line was found"}, "1 marked line"),
        ({"status": "multiple", "checks": (), "differing_cells": ((2, 2),)}, "differ at r2c2"),
    ],
)
def test_each_fault_is_listed_with_its_place(capsys, changes, advice):
    fails, head, faults, unchecked = summary(capsys, GOOD, replace(GOOD, page=4, **changes))
    assert (fails, head.splitlines()[0], unchecked) == (True, "Puzzles checked: 2; to look at: 1", "")
    assert faults.startswith("  round.pdf, page 4, Cave\n") and advice in faults


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"status": "unsupported", "message": "not a supported genre"}, "unsupported: not a supported genre"),
        ({"status": "unreadable", "message": "this page was not read"}, "unreadable: this page was not read"),
        ({"status": "timeout", "checks": ()}, "timeout"),
        ({"checks": (Check("printed solution", None, False, SPOT, True),)}, "may differ from the printed solution"),
        ({"corrections": (Correction("the stars", None, "not stated", "1", True),)}, "the stars could not be"),
        ({"answer": None, "no_code": "unclear", "message": "it was not understood"}, "it was not understood"),
        ({"unchecked": ("its solution was not found",)}, "its solution was not found"),
    ],
)
def test_what_was_not_checked_is_listed_apart(capsys, changes, reason):
    fails, head, faults, unchecked = summary(capsys, GOOD, replace(GOOD, page=4, **changes))
    assert (fails, faults, "to look at: 0; not checked, or only in part: 1" in head) == (False, "", True)
    assert unchecked.startswith("  round.pdf, page 4, Cave\n") and reason in unchecked and "misprint" not in unchecked


def test_a_contest_without_codes_is_sound_and_the_summary_says_what_it_covers(capsys):
    fails, head, faults, unchecked = summary(capsys, CODELESS, CODELESS, GOOD)
    assert (fails, faults, unchecked) == (False, "", "")
    assert "no answer codes were found" in head and "no puzzle was found on page 1" in head
    assert "printed solutions that agree: 0; printed codes that agree: 1" in head


def test_a_round_whose_answer_paragraphs_are_elsewhere_is_not_at_fault(capsys):
    fails, _, _, unchecked = summary(capsys, *[replace(CODELESS, no_code="no rule")] * 2)
    assert (fails, unchecked.count("--instructions")) == (False, 2)


def test_a_file_that_was_not_opened_is_not_checked(capsys):
    assert summary(capsys, error="round.pdf: it is locked")[3].split() == ["round.pdf", "it", "is", "locked"]


def test_a_typed_puzzles_missing_code_fails_only_a_strict_run(tmp_path):
    path = write_puzzles(tmp_path / "p.jsonl", CAVE, CAVE | {"answer_rows": []})
    assert puzzlelens("solve", path).returncode == 0
    assert puzzlelens("solve", path, "--strict", "--rows", "1").returncode == 0
    done = puzzlelens("solve", path, "--strict", "--json")
    assert (done.returncode, len(json.loads(done.stdout)["puzzles"])) == (1, 2)
    assert "to look at: 1" in done.stderr


DESIGN = Design(kind="captioned", has_front_matter=False)
SMALL_SUDOKU = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": ["1 . 3 4", "3 4 . 2", ". 1 4 3", "4 3 2 ."]}


def proofread(tmp_path, *sections):
    (tmp_path / "round.pdf").write_bytes(typeset(sections, DESIGN)[0])
    done = puzzlelens("solve", tmp_path / "round.pdf", "--strict", "--jobs", 1)
    return done.returncode, *parts_of(done.stdout)[1:]


@pytest.mark.parametrize(("remark", "code"), [(" (1 to 4 in the first puzzle)", 0), ("", 1)])
def test_a_range_is_at_fault_only_if_the_page_does_not_state_it(tmp_path, remark, code):
    section = lone_section(Random(1), DESIGN, [SMALL_SUDOKU], None)
    rules = f"Insert a number from 1 to 9{remark} into each cell so that no number repeats in any row, column or box."
    found, faults, unchecked = proofread(
        tmp_path, replace(section, rules=rules, style=replace(section.style, digit_range=""))
    )
    assert (found, "the digits" in faults, unchecked) == (code, bool(code), "")


def test_a_lost_marker_and_a_lost_answer_paragraph_are_faults(tmp_path):
    def section(genre):
        key = next(key for key in keys_for(POOL[genre][0]) if key.marks_rows)
        return lone_section(Random(1), DESIGN, POOL[genre][:1], key)

    unmarked = section("tapa")
    entries = tuple(entry | {"answer_rows": []} for entry in unmarked.entries)
    sections = section("cave"), replace(unmarked, entries=entries), replace(section("akari"), key=None)
    code, faults, unchecked = proofread(tmp_path, *sections)
    assert (code, unchecked, faults.count("round.pdf")) == (1, "", 2)
    assert "no row, column or cell is marked" in faults and "it has no Answer paragraph" in faults

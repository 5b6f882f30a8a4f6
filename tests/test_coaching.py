"""Walk-throughs, hints and audits, as the API and the command line give them."""

import json
import subprocess
import sys

import pdfplumber
import pytest

from fixtures.pool import read_kinds
from puzzlelens import PuzzlelensError, audit_file, check_file, explain_file, explain_puzzle, solve_puzzle
from puzzlelens.draw.steps import draw_facts
from puzzlelens.pipeline.coaching import coached
from puzzlelens.pipeline.options import Options
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.explain.telling import NO_SHORT_REASON, Teller
from puzzlelens.solve.explain.walk import Walk
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from tests.samples import puzzlelens, write_puzzles
from tests.solve.boards import grid, rows

KINDS = read_kinds()
SUDOKU = {"genre": "sudoku", "cells": rows("1 . . . / . . . 2 / . . 4 . / . 3 . .")}
SOLUTION = "1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 1"


def hinted(fields, known=()):
    return coached(solve_puzzle(fields), Options(coaching="hint"), known).hint


def test_a_step_says_its_pattern_its_reasons_and_what_it_sets():
    step = explain_puzzle(SUDOKU).steps[0]
    (entry,) = step.sets
    assert step.pattern == "hidden single"
    assert step.text.startswith(f"{entry.value} has only one place left in {step.where}")
    assert step.text.endswith(f"So {entry.description}.")
    assert {each.description for each in step.because} < {
        f"the {x} at r{r}c{c}" for x, r, c in ("111", "224", "433", "342")
    }


def test_a_walk_through_starts_from_the_right_entries():
    result = explain_puzzle(SUDOKU | {"entered": rows(". 2 4 . / . . . . / . . . . / . . . .")})
    entered = {fact.cells[0] for step in result.steps for fact in step.sets}
    assert (result.mistakes, [fact.description for fact in result.known]) == (((1, 3),), ["r1c2 is 2"])
    assert ((1, 2) in entered, (1, 3) in entered, len(entered)) == (False, True, 11)


def test_a_cell_between_two_numbers_names_just_those():
    steps = explain_puzzle({"genre": "nurikabe", "cells": rows("1 . 1 / . . . / 1 . 1")}).steps
    step = next(step for step in steps if step.sets[0].cells == ((1, 2),))
    assert {each.description for each in step.because} <= {"the 1 at r1c1", "the 1 at r1c3"}
    assert step.because


def test_a_hard_step_supposes_the_opposite():
    texts = [step.text for step in explain_puzzle(KINDS["star-battle"][0]).steps]
    assert any("Suppose that" in text and "which breaks" in text for text in texts)


def test_a_sudoku_in_letters_is_explained_in_letters():
    lettered = {"genre": "sudoku", "alphabet": "ABCD", "cells": rows("A . . . / . . . B / . . D . / . C . .")}
    assert all(step.text[0] in "ABCDE" and step.text[-2] in "ABCD" for step in explain_puzzle(lettered).steps)


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "nurikabe", "shikaku", "hashi", "arrows", "balance"])
def test_hints_alone_lead_to_the_end_and_can_be_drawn(genre):
    fields, known = KINDS[genre][0], []
    while hint := hinted(fields, known):
        assert not set(hint.steps[-1].sets) <= set(known)
        assert list(draw_facts(parse_puzzle(fields), hint.steps[-1].sets))
        known += (fact for step in hint.steps for fact in step.sets)
    left = coached(solve_puzzle(fields), Options(coaching="steps"), known).steps
    assert {fact.value for step in left for fact in step.sets} <= {"."}
    assert known


def test_a_hint_for_a_loop_names_a_line_to_draw():
    assert "has a line on its" in hinted(KINDS["slitherlink"][0]).steps[-1].text.split("So ")[-1]


def test_a_hint_is_the_same_in_every_process():
    code = "import json, sys, puzzlelens; print(puzzlelens.explain_puzzle(json.loads(sys.argv[1])).steps)"
    command = [sys.executable, "-c", code, json.dumps(KINDS["yajilin"][0])]
    runs = {subprocess.check_output(command, env={"PYTHONHASHSEED": seed}, text=True) for seed in "12"}
    assert len(runs) == 1
    assert "Suppose" in runs.pop()


def test_when_the_time_is_up_one_step_sets_the_rest():
    budget = Budget()
    walk = Walk(parse_puzzle(KINDS["nurikabe"][0]), grid(" / ".join(KINDS["nurikabe"][0]["solution"])), budget)
    budget.deadline = 0
    (step,) = walk.steps()
    assert {fact.place for fact in step.sets} == walk.truth.keys() - {fact.place for fact in walk.printed}
    assert Teller(walk.puzzle).tell(step).text.startswith(NO_SHORT_REASON)


def test_the_first_stages_of_a_hint_keep_its_entry_back(tmp_path):
    path = write_puzzles(tmp_path / "p.json", SUDOKU)
    (step,) = check_file(path, hint=True, jobs=1)[0].hint.steps
    told = [puzzlelens("check", path, option, "--json").stdout for option in ("--hint-where", "--hint-rule", "--hint")]
    assert [(step.where in x, step.rule in x, step.sets[0].description in x) for x in told] == [
        (True, False, False),
        (True, True, False),
        (True, True, True),
    ]


def test_the_command_gives_the_solution_the_steps_and_a_picture_of_each(tmp_path):
    path, pdf = write_puzzles(tmp_path / "p.json", SUDOKU), tmp_path / "steps.pdf"
    done = puzzlelens("explain", path, "--json", "-o", pdf)
    (entry,) = json.loads(done.stdout)["puzzles"]
    assert (done.returncode, entry["solution"], len(entry["steps"])) == (0, rows(SOLUTION), 12)
    assert {"text", "rule", "sets", "because"} <= entry["steps"][0].keys()
    with pdfplumber.open(pdf) as document:
        assert (len(document.pages), "12. " in document.pages[-1].extract_text()) == (3, True)
    assert explain_file(path, output=tmp_path / "again.pdf", jobs=1)[0].to_json() == entry
    assert (tmp_path / "again.pdf").read_bytes() == pdf.read_bytes()


def test_the_api_keeps_its_results_where_there_is_no_step_to_draw_and_writes_only_pdfs(tmp_path, caplog):
    path = write_puzzles(tmp_path / "p.json", {"genre": "sudoku", "cells": [". . . ."] * 4})
    assert [result.status for result in explain_file(path, output=tmp_path / "steps.pdf", jobs=1)] == ["multiple"]
    assert "no step to draw" in caplog.text
    with pytest.raises(PuzzlelensError, match="must end in"):
        explain_file(path, output=tmp_path / "steps.png", jobs=1)


def test_a_puzzle_that_is_not_sound_is_not_explained(tmp_path):
    path = write_puzzles(tmp_path / "p.json", {"genre": "sudoku", "cells": [". . . ."] * 4})
    done = puzzlelens("explain", path, "-o", tmp_path / "steps.pdf")
    assert (done.returncode, "multiple" in done.stdout, (tmp_path / "steps.pdf").exists()) == (1, True, False)


def test_an_audit_finds_just_the_clues_that_can_be_rubbed_out(tmp_path):
    def without(cells, row, col, left="."):
        lines = [line.split() for line in cells]
        lines[row - 1][col - 1] = left
        return [" ".join(line) for line in lines]

    spare = SUDOKU | {"cells": rows("1 2 . . / . . . 2 / . . 4 . / . 3 . .")}
    for fields, left in ((spare, "."), ({"genre": "akari", "cells": rows(". . . / . 4 . / . . 2")}, "#")):
        (result,) = audit_file(write_puzzles(tmp_path / "p.json", fields), jobs=1)
        places = [
            (r, c) for r, line in enumerate(fields["cells"], 1) for c, x in enumerate(line.split(), 1) if x != "."
        ]
        erased = {at: solve_puzzle(fields | {"cells": without(fields["cells"], *at, left)}) for at in places}
        expected = [at for at, each in erased.items() if each.status == "solved"]
        assert [clue.cell for clue in result.audit.spare_clues] == expected != []
        assert result.audit.starts


def test_a_puzzle_that_needs_supposing_is_rated_harder(tmp_path):
    paths = [write_puzzles(tmp_path / f"{n}.json", x) for n, x in enumerate((SUDOKU, KINDS["star-battle"][0]))]
    easy, hard = (audit_file(path, jobs=1)[0].audit for path in paths)
    assert easy.difficulty < 2 < 3 < hard.difficulty
    assert f"Difficulty: {hard.difficulty}" in puzzlelens("audit", paths[1]).stdout

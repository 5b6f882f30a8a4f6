"""The search among readings, on a made-up reader with odds of our choosing."""

from puzzlelens.pipeline.figures import readings
from puzzlelens.pipeline.judging.entry import Origin, entry_of
from puzzlelens.pipeline.judging.evidence import Evidence, Reading
from puzzlelens.pipeline.judging.verdict import judge
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.genres.sudoku import Sudoku
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.layers.choices import Place, at
from puzzlelens.vision.ledger.book import Ledger, Mark, MarkKind, Owner

# Everything is decided but whether the top left pair is 1 2 or 2 1.
OPEN = [". . 3 4", "3 4 1 2", ". . 4 3", "4 3 2 1"]


def reader(odds_at, owners=()):
    def read(choices):
        cells = [row.split() for row in OPEN]
        for (row, col), odds in odds_at.items():
            cells[row][col] = choices.pick(at(Cell(row, col)), odds)
        puzzle = parse_puzzle({"genre": "sudoku", "rows": 4, "cols": 4, "cells": [" ".join(row) for row in cells]})
        return Reading(puzzle, choices=choices, ledger=Ledger(dict(owners)))

    return read


def entry(read):
    reading = readings.best_reading(read, readings.Effort(60, has_witness=True))
    evidence = Evidence(kind=Sudoku, reading=reading, is_picture=True)
    return entry_of(evidence, judge(evidence), Origin())


def test_a_supported_runner_up_mends_a_reading_and_is_listed():
    result = entry(reader({(0, 0): {"4": 0.7, "1": 0.3}}))
    assert result.status == "solved"
    assert [(each.where, each.read, each.used) for each in result.corrections] == [("row 1, column 1", "4", "1")]


def test_a_confident_clue_is_never_changed():
    result = entry(reader({(0, 0): {"4": 0.999, "1": 0.001}}))
    assert result.status != "solved"
    assert result.corrections == ()


def test_a_missing_clue_is_not_invented():
    assert entry(reader({(0, 0): {".": 0.999, "1": 0.001}})).status == "multiple"


def test_a_puzzle_with_several_solutions_is_narrowed_only_by_a_likely_clue():
    assert entry(reader({(0, 0): {".": 0.8, "1": 0.2}})).status == "solved"
    assert entry(reader({(0, 0): {".": 0.95, "1": 0.05}})).status == "multiple"
    assert entry(reader({(0, 0): {"4": 0.5, ".": 0.47, "1": 0.03}})).status != "solved"


def test_two_readings_that_both_solve_give_no_answer():
    result = entry(reader({(0, 0): {"1": 0.9, "2": 0.1}}))
    assert result.status != "solved"
    assert "row 1, column 1: 1 or 2?" in result.message


def test_two_corrections_that_both_solve_give_no_answer():
    assert entry(reader({(0, 0): {"4": 0.6, "1": 0.3, "2": 0.1}})).status != "solved"


def test_a_runner_up_that_fails_leaves_the_first_reading_standing():
    result = entry(reader({(0, 0): {"1": 0.6, "4": 0.4}}))
    assert result.status == "solved"
    assert result.corrections == ()


def test_unexplained_marks_forbid_corrections():
    assert (
        entry(reader({(0, 0): {"4": 0.7, "1": 0.3}}, {Mark(MarkKind.INK, None, Cell(0, 1)): Owner.UNEXPLAINED})).status
        != "solved"
    )


def test_another_parameter_allows_one_correction_and_no_more():
    def with_parameter(odds_at):
        def read(choices):
            is_read = choices.pick(Place("the lines", is_parameter=True), {"a player's": 0.6, "clues": 0.4}) == "clues"
            puzzle = reader(odds_at)(choices)
            return puzzle if is_read else reader({})(choices)

        return read

    one = {(0, 0): {"4": 0.7, "1": 0.3}}
    two = one | {(0, 1): {"3": 0.7, "2": 0.3}}
    assert [entry(read).status == "solved" for read in (with_parameter(one), with_parameter(two), reader(two))] == [
        True,
        False,
        True,
    ]


def test_a_rival_that_the_solver_cannot_decide_is_not_refuted(monkeypatch):
    monkeypatch.setattr(readings, "TRIAL_WORK", 0)
    result = entry(reader({(0, 0): {"1": 0.6, "4": 0.4}}))
    assert (result.status, "could not rule one out" in result.message) == ("unreadable", True)


def killer(odds_of_sums):
    """Its first row is one-cell cages, and the rest is given."""

    def read(choices):
        sums = [int(choices.pick(at(Cell(0, col)), odds)) for col, odds in enumerate(odds_of_sums)]
        cages = [{"sum": total, "cells": [[1, col]]} for col, total in enumerate(sums, 1)]
        cells = [". . . .", ". . . .", "2 1 4 3", "4 3 2 1"]
        fields = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": cells, "constraints": ["killer"], "cages": cages}
        return Reading(parse_puzzle(fields), choices=choices)

    return read


def test_any_number_of_clues_that_cannot_be_take_their_runners_up():
    result = entry(killer([{f"1{digit}": 0.9, f"7{digit}": 0.06, f"{digit}": 0.04} for digit in range(1, 5)]))
    assert result.status == "solved"
    assert [each.used for each in result.corrections] == ["1", "2", "3", "4"]


def test_sure_clues_that_cannot_be_are_all_named_at_once():
    reading = readings.best_reading(
        killer([{"11": 1}, {"2": 1}, {"13": 1}, {"14": 1}]), readings.Effort(60, explains=True)
    )
    evidence = Evidence(kind=Sudoku, reading=reading)
    result = entry_of(evidence, judge(evidence), Origin())
    assert [clue.cell for clue in result.conflict] == [(1, 1), (1, 3), (1, 4)]
    assert result.message.count("row 1") == 3

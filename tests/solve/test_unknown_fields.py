"""A field that could be a rule is refused by name, and a remark is passed over."""

import re
from collections import UserDict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.solve.files import puzzle_file
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.files.unknown_fields import own_fields
from puzzlelens.solve.modifiers import MODIFIERS
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.solve.boards import example

SUDOKU = {"genre": "sudoku", "cells": ["1 2 3 4", "3 4 . .", "2 . . 3", ". 3 2 ."]}
DIAGONAL = SUDOKU | {"diagonal": True}
UNTOUCHING = SUDOKU | {"non_consecutive": True}
CAVE, STARS, MINES, BINAIRO = (puzzle_to_json(example(g)[0]) for g in ("cave", "star-battle", "minesweeper", "binairo"))


@pytest.mark.parametrize(
    ("puzzle", "name", "value", "advice"),
    [
        (SUDOKU, "anti-knight", True, "state it in `anti_knight`"),
        (SUDOKU, "antiknight", "yes", "state it in `anti_knight`"),
        (SUDOKU, "antiKnightRule", 1, "move it into `meta`"),
        (SUDOKU, "thermometers", [[[1, 3], [1, 4]]], "state it in `paths`"),
        (SUDOKU, "killer", "r1c1 + r1c2 = 3", "state it in `cages`"),
        (SUDOKU, "toroidal", True, "move it into `meta`"),
        (SUDOKU, "answer_row", 2, "state it in `answer_rows`"),
        (SUDOKU, "Answer rule", "the second row", "state it in `answer_rule`"),
        (SUDOKU, "answer_rules", "the second row", "state it in `answer_rule`"),
        (SUDOKU, "constraints", ["diagonal"], "'diagonal' could be a rule that this Sudoku lacks"),
        (DIAGONAL, "constraints", ["diagonal", "killer"], "state it in `cages`"),
        (DIAGONAL, "constraints", ["diagonal", "whispers"], "'whispers' could be a rule"),
        (DIAGONAL, "constraints", {"killer": True}, "an object could be a rule"),
        (UNTOUCHING, "constraints", ["consecutive"], "'consecutive' could be a rule"),
        (SUDOKU, "variant", "diagonal", "state it in `diagonal`"),
        (SUDOKU, "variant", "classic even", "state it in `cells`"),
        (SUDOKU, "variant", True, "True could be a rule"),
        (SUDOKU, "type", "Diagnal", "state it in `diagonal`"),
        (SUDOKU, "type", "Sudoku X", "state it in `diagonal`"),
        (SUDOKU, "comment", "digits a knight's move apart differ", "state it in `anti_knight`"),
        (SUDOKU, "extra_rules", "odd digits never touch", "could be a rule"),
        (CAVE, "variants", ["off-by-one"], "'off-by-one' could be a rule that this Cave lacks"),
        (CAVE, "variant", "liar", "'liar' could be a rule"),
        (CAVE, "with", "Masyu", "'Masyu' could be a rule"),
        (CAVE, "liar", True, "is unknown, and could be a rule"),
        (CAVE, "liar", "Yes", "is unknown, and could be a rule"),
        (CAVE, "portals", [[1, 1], [2, 2]], "is unknown, and could be a rule"),
        (CAVE, "options", {"wrap": 1}, "is unknown, and could be a rule"),
        (CAVE, "cell", ". 2 .", "state it in `cells`"),
        (CAVE, "top", "1 . 2", "Cave has no such clues"),
        (CAVE, "diagonal", True, "Cave has no such clues"),
        (CAVE, "Top", "1 . 2", "is unknown, and could be a rule"),
        (STARS | {"stars": None}, "Stars", 2, "state it in `stars`"),
        (MINES, "numMines", 2, "state it in `mines`"),
        (BINAIRO, "distnict", False, "state it in `distinct`"),
        (BINAIRO, "option", "distinct", "state it in `distinct`"),
    ],
)
def test_a_field_that_could_be_a_rule_is_named_with_a_way_to_mend_it(puzzle, name, value, advice):
    with pytest.raises(PuzzleError, match=f"^'?{name}'?: .*{re.escape(advice)}"):
        parse_puzzle(puzzle | {name: value})


@pytest.mark.parametrize(
    ("puzzle", "remarks"),
    [
        (SUDOKU, {"Author": ["A. Frame", "Renban"], "year": 2024, "difficulty": "killer", "id": 7}),
        (SUDOKU, {"source": "killer.pdf, page 1", "note": "could be a Thermo Sudoku", "title": "Diagonal"}),
        (SUDOKU, {"meta": {"anti_knight": True, "tags": ["diagonal"]}}),
        (SUDOKU, {"comment": "even the top row's cells are easy", "pages": 12, "level": 1, "name": "Daily 12"}),
        (SUDOKU, {"type": "Sudoku", "variant": "classic", "constraints": [], "modifiers": None, "toroidal": False}),
        (SUDOKU, {"file": "a.pdf", "hint": "Killer", "solution": ["1"], "mistakes": [[1, 1]], "unreviewed": True}),
        (SUDOKU, {"optional": True, "no_code": True, "has_code": True, "usual_code": "X"}),
        (DIAGONAL, {"constraints": ["diagonal"], "variant": "Sudoku X", "name": "Diagonal Sudoku 12"}),
        (UNTOUCHING, {"constraints": {"non-consecutive"}, "modifiers": ["Non-Consecutive"]}),
        (puzzle_to_json(example("skyscrapers")[0]), {"name": "Skyscrapers 12"}),
        (CAVE, {"cages": [], "shaded": [". . .", ". . ."], "top": ". . .", "diagonal": False, "type": "Corral"}),
    ],
)
def test_remarks_are_passed_over(puzzle, remarks):
    assert parse_puzzle(puzzle | remarks) == parse_puzzle(puzzle)


def test_a_rule_is_lacking_if_its_name_implies_more_than_the_puzzle_has():
    regions = SUDOKU | {"extra_regions": [". . . .", ". 1 1 .", ". 1 1 .", ". . . ."], "variant": "Disjoint Groups"}
    with pytest.raises(PuzzleError, match="`disjoint_groups`"):
        parse_puzzle(regions)
    assert parse_puzzle(regions | {"disjoint_groups": True}).constraint_names == ("extra-regions",)


def test_the_fields_that_count_as_known_are_just_those_that_are_read(monkeypatch):
    class Watched(UserDict):
        def get(self, name):
            asked.add(name)
            return super().get(name)

    monkeypatch.setattr(puzzle_file, "with_named", lambda data, _: data)
    for genre, kind in catalogue().items():
        asked = set()
        parse_puzzle(Watched(puzzle_to_json(example(genre)[0])))
        for_the_size = {"rows", "cols", "cells", "shaded", "regions"}
        for_a_modifier = {each.implied_by for each in MODIFIERS.values() if each.implied_by}
        assert asked - for_the_size - for_a_modifier == set(own_fields(kind)) - for_the_size, genre


WORDS = st.sampled_from(["killer", "rules", "cell", "Sudoku", "x", "note", "_", " ", "\x1b"])
TEXTS = st.lists(WORDS | st.text(max_size=3), max_size=3).map("".join)
VALUES = st.recursive(st.none() | st.booleans() | st.integers() | TEXTS, st.lists, max_leaves=3)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(TEXTS.filter(lambda name: name not in own_fields(catalogue()["sudoku"])), VALUES)
def test_any_unknown_field_changes_nothing_or_is_refused_and_passes_under_meta(name, value):
    plain = parse_puzzle(SUDOKU)
    assert parse_puzzle(SUDOKU | {"meta": {name: value}}) == plain
    try:
        assert parse_puzzle(SUDOKU | {name: value}) == plain
    except PuzzleError as error:
        assert str(error).isprintable()
        assert str(error).endswith("`meta`")

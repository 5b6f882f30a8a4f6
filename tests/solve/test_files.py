import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.solve.answers.codes import answer_code
from puzzlelens.solve.answers.rule import NO_CODE
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json, read_puzzle_file
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.solve.boards import example, rows

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=250)

CAVE = example("cave")[0]
CAVE_LINE = json.dumps(puzzle_to_json(CAVE))


@pytest.mark.parametrize("genre", catalogue())
def test_a_puzzle_survives_its_file(genre):
    for rule in (None, NO_CODE, catalogue()[genre].default_rule):
        puzzle = replace(example(genre)[0], answer_rows=(1,), answer_cells=(Cell(0, 1),), answer_rule=rule)
        assert read_puzzle_file(json.dumps(puzzle_to_json(puzzle), indent=1).encode()) == [puzzle]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_typed_by_hand(encoding):
    text = """// A comment
        {"genre": "Ken Ken", "digits": "{1-3}", "cols": 3,
        "regions": ["a a  b", " c d b ", "cdd"], "cells": ["2÷ .\\t3×", "5 . .", ". . ."],
        "givens": ["1..", "...", "...",], "note": "passed \\",] over", }"""
    assert read_puzzle_file(text.replace("\n", "\r\n").encode(encoding)) == [example("tomtom")[0]]


@pytest.mark.parametrize(
    ("genre", "typed", "plain"),
    [
        ("tomtom", {"cells": rows("2: . 3* / 5 . . / . . .")}, {}),
        ("scrabble", {"cells": rows(". n . / . . . / . . ."), "words": ["o t o", "No"]}, {}),
        ("tapa", {"cells": rows(". . . / . . . / 11 . .")}, {}),
        ("tapa", {"cells": rows(". . . / . . . / 1,  1 . .")}, {}),
        ("yajilin", {"cells": rows("1V →2")}, {"cells": rows("1v 2>")}),
        ("magnets", {"cells": rows("− . . / . . .")}, {"cells": rows("- . . / . . .")}),
        ("magnets", {"regions": rows("A B A / A B A")}, {}),
        ("mastermind", {"guesses": [{"guess": "ccb", "black": "0", "white": 0.0}], "alphabet": "a b c"}, {}),
        ("balance", {"weights": "1-3"}, {"weights": [1, 2, 3]}),
    ],
)
def test_other_spellings(genre, typed, plain):
    assert example(genre, **typed) == example(genre, **plain)


def test_a_genres_name_may_have_a_constraint_with_symbols_outside():
    fields = {"genre": "rossini sudoku", "rows": 4, "cols": 4, "top": "v . . ."}
    assert parse_puzzle(fields).constraint_names == ("rossini",)


def deep_mobile(depth):
    return None if depth == 0 else [[1, deep_mobile(depth - 1)]]


@pytest.mark.parametrize(
    ("genre", "changes", "message"),
    [
        ("cave", {"cells": rows(". . . / . . x")}, "cells, row 2, column 3: 'x' should be a number"),
        ("cave", {"cells": rows(". . . / . .")}, "cells, row 2: has 2 tokens, but needs 3"),
        ("cave", {"rows": 4}, "cells: has 3 rows, but needs 4"),
        ("cave", {"cells": [". \x1b[2J"]}, r"'\x1b[2J' should be a number"),
        ("cave", {"answer_rows": [4]}, "answer_rows: 4 is not between 1 and 3"),
        ("cave", {"format": 2}, "format: this version reads format 1, not 2"),
        ("cave", {"rows": 10**9}, "rows: 1000000000 is not between 1 and 200"),
        ("cave", {"answer_rule": {"kind": "runs", "of": ["bulb"]}}, "'bulb' is no state of a cell"),
        ("cave", {"answer_rule": {"kind": "contents"}}, "symbols must name every state"),
        ("cave", {"answer_rule": {"kind": "sum"}}, "answer_rule, kind: should be one of"),
        ("slitherlink", {"cells": [". 5"]}, "cells, row 1, column 2: 5 is not between 0 and 4"),
        ("sudoku", {"regions": rows("A A A A / A B B B / C C C C / D D D D")}, "has 5 cells, but needs 4"),
        ("sudoku", {"cells": None, "regions": None, "rows": 100, "cols": 100}, "rows: 100 is not between 1 and 50"),
        ("kropki", {"dots": [[1, 4, "right", "white"]]}, "dots, row 1, column 4: a dot"),
        ("tomtom", {"cells": rows("2 3 . / . . . / . . .")}, "cells, row 1, column 2: is a second clue"),
        ("magnets", {"regions": rows("A A A / B . C")}, "regions, row 2, column 2: is in no region"),
        ("scrabble", {"words": ["AB"] * 501}, "words: has 501 entries, but needs 1 to 500"),
        ("balance", {"weights": [1]}, "weights: there are 1, but the mobile has 3 points"),
        ("balance", {"weights": "1-999999999"}, "weights: has 999999999 entries"),
        ("balance", {"mobile": deep_mobile(31)}, "mobile: hangs more than 30 rods deep"),
        ("star-battle", {"stars": None}, "stars: is missing"),
    ],
)
def test_a_fault_is_named_with_its_place(genre, changes, message):
    with pytest.raises(PuzzleError, match=re.escape(message)):
        example(genre, **changes)


def test_a_bad_line_costs_only_itself():
    first, second, third, fourth = read_puzzle_file(f'{{oops\n{CAVE_LINE}\n\n{{"genre": "x"}}\n{CAVE_LINE}'.encode())
    assert (second, fourth) == (CAVE, CAVE)
    assert str(first).startswith("line 1: not valid JSON at column 2")
    assert str(third).startswith("line 4: genre: 'x'")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "the file is empty"),
        (b'{\n"genre": "cave",\n"rows": 3\n"cols": 3\n}', "not valid JSON at line 4"),
        (b'{"genre": "cave", "rows": 3, "rows": 4}', "'rows' is given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b"7", "should be an object"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_gets_one_error(data, message):
    (error,) = read_puzzle_file(data)
    assert message in str(error)


def test_a_huge_file_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10)
    assert "at most" in str(read_puzzle_file(CAVE_LINE.encode())[0])


TOKENS = st.sampled_from([*".....#0123459AOX+-?*/é²ß", "1,2", "2>", "12x", "100", "9" * 19, "", "\n"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 6) | st.floats() | st.just(10**30) | TOKENS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["kind", "guess", "black"]), inner),
    max_leaves=6,
)


def mutated(draw, value):
    """The value with one token or one part replaced."""
    if isinstance(value, str) and " " in value:
        tokens = value.split()
        tokens[draw(st.integers(0, len(tokens) - 1))] = draw(TOKENS)
        return " ".join(tokens)
    if not isinstance(value, list | dict) or not value or draw(st.integers(0, 7)) == 7:
        return draw(VALUES)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = mutated(draw, value[key])
    return copy


@seeded
@given(st.sampled_from(list(catalogue())), st.data())
def test_a_damaged_file_is_refused_or_safe_to_solve(genre, data):
    puzzle = replace(example(genre)[0], answer_rows=(1,), answer_rule=catalogue()[genre].default_rule)
    for entry in read_puzzle_file(json.dumps(mutated(data.draw, puzzle_to_json(puzzle))).encode()):
        if isinstance(entry, PuzzleError):
            assert str(entry).isprintable()
            continue
        assert parse_puzzle(puzzle_to_json(entry)) == entry
        if solution := prove(entry, 60, explain=False).solution:
            assert (answer_code(entry, solution) or "").isprintable()


@seeded
@given(st.binary(max_size=20), st.integers(0, len(CAVE_LINE)))
def test_any_bytes_give_puzzles_or_errors(noise, cut):
    entries = read_puzzle_file(CAVE_LINE[:cut].encode() + noise + CAVE_LINE[cut:].encode())
    assert entries
    assert all(isinstance(entry, Puzzle) or str(entry).isprintable() for entry in entries)

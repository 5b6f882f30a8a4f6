"""Links, out and in."""

import base64
import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fixtures.pool import grid, read_kinds
from puzzlelens import InputError, solve_file, solve_puzzle
from puzzlelens.penpa.decode import decode
from puzzlelens.penpa.links import puzzle_link, transcription_link
from puzzlelens.penpa.play import play_of
from puzzlelens.penpa.read import from_link
from puzzlelens.penpa.sheet import HalfCell, Inscription, Symbol
from puzzlelens.penpa.symbols import SURFACES, SYMBOLS
from puzzlelens.penpa.taking import take
from puzzlelens.penpa.write import put
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.layers import Sign, Slots
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.transcription import Transcription, parse_transcription
from puzzlelens.solve.puzzles.validation import PuzzleError

KINDS = {kind: puzzles for kind, puzzles in read_kinds().items() if "rows" in puzzles[0]}
CAVE = {"genre": "cave", "rows": 2, "cols": 3, "cells": [". 3 .", "3 4 3"]}
QUICK = settings(max_examples=100, deadline=None, derandomize=True)


def test_every_layer_sign_and_answer_layer_has_a_handler():
    grids = [kind for kind in catalogue().values() if not isinstance(kind.answer, Slots)]
    parts = [Transcription, *(part for kind in grids for part in (kind, *kind.constraint_kinds))]
    types = {type(each) for part in parts for each in part.declared().values()}
    assert [each for each in types for handler in (put, take) if handler.dispatch(each) is handler.__wrapped__] == []
    assert [kind for kind in grids if play_of.dispatch(type(kind.answer)) is play_of.__wrapped__] == []
    assert {*SYMBOLS, *SURFACES, Sign.HOLE} == set(Sign)


@pytest.mark.parametrize("kind", KINDS)
def test_a_link_reads_back_as_its_puzzle(kind):
    for fields in KINDS[kind]:
        puzzle = parse_puzzle(fields)
        link = puzzle_link(puzzle, grid(fields["solution"]), rules="Do as usual.")
        assert "&a=" in link
        assert from_link(link, " ".join(kind.split("+")[::-1]), {}) == puzzle


@pytest.mark.parametrize("all_marked", [[], ["white"], ["white", "black"], ["X", "V"]])
def test_a_link_says_which_marks_are_all_given(all_marked):
    edges = [[1, 1, "right", "black"], [2, 1, "right", "V"]]
    puzzle = parse_puzzle({"genre": "sudoku", "rows": 4, "cols": 4, "edges": edges, "all_marked": all_marked})
    assert from_link(puzzle_link(puzzle, None), "kropki xv sudoku", {}) == puzzle


def test_only_a_proved_solution_is_checked_and_only_a_grid_has_a_link():
    several = solve_puzzle(CAVE | {"cells": [". . .", ". . ."]})
    assert several.status == "multiple" and "#m=solve&p=" in several.penpa_url and "&a=" not in several.penpa_url
    assert "&a=" in solve_puzzle(KINDS["cave"][0]).penpa_url
    assert solve_puzzle(read_kinds()["balance"][0]).penpa_url is None


def test_an_unsupported_entry_is_linked_by_its_transcription():
    seen = {"rows": 1, "cols": 2, "cells": ["B4 ."], "top": ". 7", "edges": [[1, 1, "right", "white"]]}
    sheet = decode(transcription_link(parse_transcription(seen), "New", "Guess."))
    assert (sheet.title, sheet.rules) == ("New", "Guess.")
    assert sheet.texts == {HalfCell(1, 1): Inscription("4", 4), HalfCell(-1, 3): Inscription("7")}
    assert sheet.symbols == {HalfCell(1, 1): Symbol(2, "circle_L"), HalfCell(1, 2): Symbol(1, "circle_SS")}


def test_a_link_is_solved_given_its_genre():
    fields = KINDS["cave"][0]
    link = puzzle_link(parse_puzzle(fields), None)
    assert [list(result.solution) for result in solve_file(link, genre="cave", jobs=1)] == [fields["solution"]]
    with pytest.raises(InputError, match="--genre"):
        solve_file(link, jobs=1)


@pytest.mark.parametrize("marks", [{"top": "3 . . ."}, {"diagonal": True}, {"edges": [[1, 1, "right", "white"]]}])
def test_a_mark_that_the_genre_has_no_place_for_is_refused(marks):
    link = puzzle_link(parse_puzzle({"genre": "sudoku", "rows": 4, "cols": 4} | marks), None)
    with pytest.raises(PuzzleError, match="has no place for"):
        from_link(link, "sudoku", {})


@QUICK
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="%"), min_size=1))
def test_any_title_and_rules_arrive(text):
    sheet = decode(puzzle_link(parse_puzzle(CAVE), None, f"A {text}", text))
    assert (sheet.title, sheet.rules) == (" ".join(f"A {text}".split()), text)


def packed(lines):
    return "#m=solve&p=" + base64.b64encode(zlib.compress("\n".join(lines).encode(), wbits=-15)).decode()


def unpacked(kind):
    payload = puzzle_link(parse_puzzle(KINDS[kind][0]), None).partition("&p=")[2]
    return zlib.decompress(base64.b64decode(payload), -15).decode().split("\n")


_LEAVES = (
    st.none() | st.integers(-5, 3000) | st.floats() | st.sampled_from(["1", "2", "4", "8", "3_1", "circle_L", "E"])
)
_KEYS = st.integers(-5, 2000).map(str) | st.tuples(*[st.integers(0, 500)] * 2).map("{0[0]},{0[1]}".format)
_JSON = st.recursive(_LEAVES, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_KEYS, inner, max_size=2))


@QUICK
@given(st.sampled_from(sorted(KINDS)), st.data())
def test_a_link_with_a_changed_part_gives_a_puzzle_or_a_clear_error(kind, data):
    lines = unpacked(kind)
    question = json.loads(lines[3])
    name = data.draw(st.sampled_from(sorted(question)))
    marks = st.dictionaries(_KEYS, _LEAVES | st.lists(_LEAVES, min_size=2, max_size=3), max_size=2)
    question[name] = data.draw(_JSON | marks)
    lines[3] = json.dumps(question)
    genre = kind.split("+")[0]
    with suppress(PuzzleError):
        assert from_link(packed(lines), " ".join(kind.split("+")[::-1]), {}).genre == genre


@QUICK
@given(st.text() | st.lists(st.text(), max_size=7).map(packed))
def test_what_is_no_link_is_refused(text):
    with pytest.raises(PuzzleError):
        decode(text)


def test_a_link_that_is_cut_short_is_refused():
    link = puzzle_link(parse_puzzle(CAVE), None).rstrip("=")
    for length in range(0, len(link) - 1, 7):
        with pytest.raises(PuzzleError, match="cut short"):
            decode(link[:length])

"""What a genre file may say, and what its author is told of a mistake."""

import pickle
import re
import tomllib

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from puzzlelens.errors import InputError
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.own.families import ANSWERS, family_of
from puzzlelens.solve.own.layers import LAYERS
from puzzlelens.solve.own.loading import MAX_FILE_BYTES, catalogue_with, load
from puzzlelens.solve.own.rulebook import our_rules
from puzzlelens.solve.puzzles.catalogue import built_in, catalogue
from puzzlelens.solve.puzzles.genre_files import GenreFile, using
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.solve.own.declaring import COAST, COAST_PUZZLE, COAST_SOLUTION, THICK_TAPA, declared, table, written


def solved(fields):
    outcome = prove(parse_puzzle(fields), 30)
    return tuple(map(" ".join, outcome.solution)) if outcome.status == "solved" else outcome.status


def untried(text):
    return catalogue_with((GenreFile("mine.toml", text),))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_works_however_it_was_saved(encoding, tmp_path):
    (path := tmp_path / "coast.toml").write_bytes(COAST.replace("\n", "\r\n").encode(encoding))
    assert load([path, path]) == (GenreFile(str(path), COAST),)


def test_a_genre_exists_only_while_its_file_is_in_use(tmp_path):
    with using(load([written(tmp_path, COAST)])):
        assert solved(COAST_PUZZLE | {"genre": "Küste"}) == COAST_SOLUTION
        assert catalogue()["coast"].needs_heading
    assert catalogue() is built_in()


def test_it_takes_modifiers_and_can_be_pickled_outside_its_run(tmp_path):
    with using(load([written(tmp_path, COAST)])):
        coded = {"genre": "Coded Coast", "cells": [". . .", ". 3 .", "A 0 A"]}
        assert solved(coded) == COAST_SOLUTION
        assert solved(coded | {"cells": [". . .", ". 3 .", "A 0 B"]}) == "contradiction"
        puzzles = [parse_puzzle(COAST_PUZZLE), parse_puzzle(coded)]
        assert [parse_puzzle(puzzle_to_json(each)) for each in puzzles] == puzzles
    assert pickle.loads(pickle.dumps(puzzles)) == puzzles


def test_a_dropped_rule_no_longer_holds(tmp_path):
    thick = {"genre": "tapa", "cells": ["3 . . 3", ". . . ."]}
    with using(load([written(tmp_path, THICK_TAPA)])):
        assert solved(thick) == "contradiction"
        assert solved(thick | {"genre": "thick-tapa"}) == (". # # .", "# # # #")


def test_a_further_layer_is_no_clue_to_the_bases_rules(tmp_path):
    lit = {"rule": "kept-off", "cells": "empty", "places": "white-circles"}
    with using(load([written(tmp_path, table(base="akari", layers="white-circles", add=[lit]))])):
        assert solved({"genre": "mine", "rows": 1, "cols": 3, "signs": [". . W"]}) == (". . *",)


def test_a_latin_square_is_declared_from_nothing(tmp_path):
    lines = {"rule": "houses", "noun": "line", "houses": "rows-and-columns", "entries": "digits"}
    rules = [lines, {"rule": "given-numbers", "givens": "numbers"}]
    kind = declared(tmp_path, answer="digits", square=True, layers=["numbers", "stated-digits"], rules=rules)
    with using(kind.files):
        assert solved({"genre": "mine", "cells": ["2 .", ". ."]}) == ("2 1", "1 2")
        assert solved({"genre": "mine", "cells": ["7 .", ". ."], "digits": [4, 7]}) == ("7 4", "4 7")


def test_a_base_keeps_the_constraints_whose_marks_are_still_free():
    text = table(base="sudoku", layers="thermos", add=[{"rule": "reads-both-ways", "paths": "thermos"}])
    lost = set(built_in()["sudoku"].constraint_kinds) - set(untried(text)["mine"].constraint_kinds)
    assert [constraint.name for constraint in lost] == ["thermo"]


def test_a_base_with_added_rules_refuses_a_puzzle_with_blanks(tmp_path):
    kind = declared(tmp_path, base="skyscrapers", add="no-consecutive-neighbours")
    with using(kind.files), pytest.raises(PuzzleError, match="one of the same digits in every cell"):
        parse_puzzle({"genre": "mine", "rows": 4, "cols": 4, "digits": [1, 2, 3]})


@pytest.mark.parametrize("base", [genre for genre, kind in built_in().items() if family_of(kind.answer)])
def test_each_genre_is_a_base_or_says_that_it_is_none(base):
    try:
        assert issubclass(untried(table(base=base))["mine"], built_in()[base])
    except InputError as error:
        assert "can't be a base" in str(error)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"connected"', '"conected"', r"line 10: 'conected' is no rule .*for shading are .* connected,"),
        ('"connected", cells = "shaded"', '"loop-visits"', r"line 10: 'loop-visits' is for another answer"),
        ('"connected", cells', '"connected", cell', r"line 10: 'connected' has no 'cell'; it takes rule, cells"),
        (', clues = "numbers"', "", r"line 9: 'neighbour-counts' needs 'clues'"),
        ('clues = "numbers"', 'clues = "shaded"', r"line 9: 'shaded' is not among .* suit 'clues': numbers$"),
        ('"shaded", places', '"black", places', r"line 8: 'black' is not among .*: shaded, unshaded$"),
        ('["numbers"]', '["number"]', r"line 6: 'number' is not among the layers: numbers, circled-numbers"),
        ('["numbers"]', '["numbers", "labels"]', r"line 6: the layer 'labels' can't be told from 'numbers'"),
        ('["numbers"]', '["numbers", "regions"]', r"line 6: no rule uses the layer 'regions'"),
        ('"shading"', '"paint"', r"line 5: 'paint' is not among the answers: shading, stars"),
        ('"shading"', "true", r"line 5: 'answer' takes text in quotes, not True"),
        ('answer = "shading"', 'base = "tapa"', r"line 7: a genre with a base has no 'rules'; it takes .* add, drop"),
        ('"Küste"', '"Light Up"', r"line 2: 'Light Up' names the genre akari already"),
        ('"Küste"', '"Coded Tapa"', r"line 2: 'Coded Tapa' names the genre tapa already"),
        ("[coast]", "[cave]", r"line 1: 'cave' names the genre cave already"),
        ("[coast]\n", "", r"line 1: 'names' should be a genre's table"),
        ('"shading"', "shading", r"not valid TOML: .*line 5"),
        ('"neighbour-counts", cells = "shaded", clues', '"no-white-repeats", numbers', r"line 8: .* 'labels'"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, message, tmp_path):
    with pytest.raises(InputError, match=rf"genres\.toml[,:] {message}"):
        load([written(tmp_path, COAST.replace(old, new))])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no genre"),
        ("a = " + "[" * 5000, "is nested too deeply"),
        ("#" * (MAX_FILE_BYTES + 1), "at most 200 kB"),
        (table(base="tapa", drop="no-2x2"), "line 5: .* Tapa can drop: kept-off, runs-around, no2x2, connected"),
        (table(base="lits", drop="no2x2"), "LITS can drop: there are none"),
        (table(base="fillomino"), "line 4: 'fillomino' is not among the genres"),
        (table(base="sudoku", names="Diagonal Dream"), "would turn on the constraint diagonal"),
        (table(base="tapa") + table("yours", base="tapa", names="Mine"), "line 6: 'Mine' names the genre mine"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_file_is_refused(text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load([written(tmp_path, text)])


WORDS = st.sampled_from([*LAYERS, *ANSWERS, *our_rules(), "shaded", "digits", "around", "tapa", "sudoku", "", "\n"])
KEYS = st.sampled_from(["rule", "cells", "clues", "places", "count", "base", "add", "drop", "layers", "square"])
VALUES = st.recursive(
    WORDS | st.integers() | st.booleans() | st.just(1.5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.sampled_from([COAST, THICK_TAPA]), st.data())
def test_any_change_gives_a_genre_or_one_line_that_names_a_line(text, data):
    (parts,) = tomllib.loads(text).values()
    changed = data.draw(st.sampled_from([parts, *parts.get("rules", ())]))
    changed[key := data.draw(st.sampled_from(list(changed)) | KEYS)] = data.draw(VALUES)
    if data.draw(st.integers(0, 5)) == 0:
        del changed[key]
    text = table(**parts)
    try:
        assert untried(text).own.keys() == {"mine"}
    except InputError as error:
        assert 1 <= int(re.fullmatch(r"mine\.toml, line (\d+): .+", str(error))[1]) <= text.count("\n")

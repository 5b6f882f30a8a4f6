"""Sudoku's constraints: model against checker, their names, and their files."""

import random

import pytest

from fixtures.pool import grid, read_pool
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.vocabulary import sums
from tests.solve.sketches import latin_squares, rows, sprinkled
from tests.solve.test_models_match_checkers import compare
from tests.solve.tiny_entries import edges, sides

NAMES = [constraint.name for constraint in catalogue()["sudoku"].constraint_kinds]
VARIANTS = [fields for fields in read_pool()["sudoku"] if "constraints" in fields]
WALKS = [[[1, 1], [2, 2], [2, 3]], [[4, 1], [3, 2]], [[2, 4], [3, 3], [4, 2]], [[1, 3], [2, 2], [3, 2], [4, 3]]]
JIGSAW = rows("A A A B / A C B B / C C B D / C D D D")


def paths(kind):
    return lambda rng: {"paths": [{"kind": kind, "cells": walk} for walk in rng.sample(WALKS, rng.randint(1, 2))]}


def margins(field, tokens):
    return lambda rng: {f"{side}{field}": clues for side, clues in sides(rng, 4, tokens, 2).items()}


def odd_even(rng):
    flags = {"shaded_odd": rng.random() < 0.5, "unshaded_opposite": rng.random() < 0.3}
    shaded = (
        rows("# . # . / . # . # / . # . # / # . # .") if flags["unshaded_opposite"] else sprinkled(rng, 4, 4, "#", 2)
    )
    return {"cells": sprinkled(rng, 4, 4, ["odd", "even"], 2), "shaded": shaded, **flags}


def little_killer(rng):
    cell, direction = rng.choice([([1, 2], "SE"), ([4, 4], "NW"), ([3, 1], "NE"), ([2, 4], "SW")])
    return {"diagonal_sums": [{"sum": rng.randint(4, 10), "cell": cell, "direction": direction}]}


CLUES = {
    "irregular": lambda rng: {"regions": JIGSAW},
    "diagonal": lambda rng: {"diagonal": True},
    "extra-regions": lambda rng: rng.choice(
        [{"extra_regions": sprinkled(rng, 4, 4, "AB", 4)}, {"disjoint_groups": True}]
    ),
    "anti-knight": lambda rng: {"anti_knight": True},
    "anti-king": lambda rng: {"anti_king": True},
    "non-consecutive": lambda rng: {"non_consecutive": True},
    "killer": lambda rng: {
        "cages": [{"sum": rng.choice([None, 5, 6, 7, 8]), "cells": w} for w in rng.sample(WALKS, 2)]
    },
    "odd-even": odd_even,
    "fortress": lambda rng: {"fortress": sprinkled(rng, 4, 4, "#", 3)},
    "greater-than": lambda rng: {"edges": edges(rng, 4, "<>", 3)},
    "kropki": lambda rng: {"edges": edges(rng, 4, ["black"], 2)},
    "consecutive": lambda rng: {"edges": edges(rng, 4, ["white"], 3)},
    "xv": lambda rng: {"edges": edges(rng, 4, "V", 2)},
    "thermo": paths("thermometer"),
    "arrow": paths("arrow"),
    "palindrome": paths("palindrome"),
    "renban": lambda rng: paths("renban")(rng) | {"renban": sprinkled(rng, 4, 4, "A", 2)},
    "clone": lambda rng: {
        "clones": rows(rng.choice(["A A . . / . . . . / . . B B / . . . .", "A . . . / . . B . / . C . . / . . . ."]))
    },
    "quadruple": lambda rng: {"corners": sprinkled(rng, 5, 5, ["1", "2,2", "134", "1,?", "1234"], 2)},
    "skyscraper": margins("", "1234"),
    "little-killer": little_killer,
    "outside": margins("_outside", ["1", "2,3", "4"]),
    "x-sums": margins("_x_sums", ["1", "3", "5", "6", "8", "10"]),
    "frame": margins("_frame", "34567"),
    "sandwich": margins("_sandwich", "0235"),
    "anti-diagonal": lambda rng: {"anti_diagonal": True},
    "deficit": lambda rng: {"deficit": True, "regions": rows("A A B B / A C B D / C C E D / F E E D")},
    "surplus": lambda rng: {"surplus": True, "regions": rows("A A A B / A A B B / C D B B / C C C C")},
    "between-lines": paths("between"),
    "german-whispers": paths("whisper"),
    "sequence": paths("sequence"),
    "edge-sums": lambda rng: {"edge_sums": edges(rng, 4, [3, 4, 5, "6", "?"], 2)},
    "edge-differences": lambda rng: {"edge_differences": edges(rng, 4, [1, 2, 3], 2)},
    "edge-products": lambda rng: {"edge_products": edges(rng, 4, [2, 4, 6, 12], 2)},
    "edge-ratios": lambda rng: {"edge_ratios": edges(rng, 4, [2, "1/2", "3/2", "3/4"], 2)},
    "battenburg": lambda rng: {
        "corners": [". . . . .", *(f". {row} ." for row in sprinkled(rng, 3, 3, "B", 1)), ". . . . ."],
        "all_marked": rng.choice([[], ["B"]]),
    },
    "exclusion": lambda rng: {"exclusions": sprinkled(rng, 5, 5, ["1", "2,3", "4,?"], 2)},
    "pencilmarks": lambda rng: {"pencilmarks": sprinkled(rng, 4, 4, ["12", "2,3", "134", "4,?"], 3)},
    "first-odd-even": margins("_first_odd_even", ["1", "2,3", "4,1"]),
    "outside-parity": margins("_parity", "1123"),
    "numbered-rooms": margins("_rooms", "1234"),
    "rossini": lambda rng: {
        "top_rossini": rng.choice(["v . . .", "^ . . v", "v ^ . ."]),
        "right_rossini": rng.choice([". . . .", "< . . .", ". > . ."]),
        "all_marked": rng.choice([[], ["arrow"]]),
    },
}
NEED_FIVE_ROWS = ("anti-king", "non-consecutive")
WITH_SUMS = ("killer", "x-sums", "frame", "sandwich")


def sudoku(size=4, **fields):
    return parse_puzzle({"genre": "sudoku", "rows": size, "cols": size} | fields)


def passing(puzzle, squares):
    return sorted(square for square in squares if next(puzzle.all_faults(square), None) is None)


def accepted(puzzle, squares):
    found = sorted(solutions(puzzle, Model(Budget())))
    assert found == passing(puzzle, squares), puzzle
    return found


def agree(name):
    rng, plain, squares = random.Random(name), {}, latin_squares((1, 2, 3, 4))
    if name in NEED_FIVE_ROWS:
        plain = {"size": 5, "boxes": False, "cells": ["1 3 5 2 4", *[". . . . ."] * 4]}
        squares = latin_squares((1, 2, 3, 4, 5), tuple("13524"))
    free = len(passing(sudoku(**plain), squares))
    puzzles = [sudoku(**plain | CLUES[name](rng)) for _ in range(1 if plain else 6)]
    assert {puzzle.constraint_names for puzzle in puzzles} == {(name,)}
    counts = [len(accepted(puzzle, squares)) for puzzle in puzzles]
    assert any(0 < count < free for count in counts)


@pytest.mark.parametrize("name", NAMES)
def test_model_and_checker_agree(name):
    agree(name)


@pytest.mark.parametrize("name", [*WITH_SUMS, "kakuro", "doppelblock", "japanese-sums"])
def test_they_agree_where_the_digits_are_too_many_to_list_their_sets(name, monkeypatch):
    monkeypatch.setattr(sums, "_MOST_LISTED_DIGITS", 0)
    (agree if name in WITH_SUMS else compare)(name)


@pytest.mark.parametrize("name", ["kropki", "consecutive", "xv"])
def test_a_missing_mark_is_a_clue_only_where_all_are_marked(name):
    fields = next(each for each in VARIANTS if each["constraints"] == [name])
    solution, fewer = grid(fields["solution"]), fields | {"edges": fields["edges"][1:]}
    assert "is missing" in next(parse_puzzle(fewer).all_faults(solution))
    assert prove(parse_puzzle(fewer), 60, explain=False).status == "contradiction"
    given = fewer | {"all_marked": [], "cells": fields["solution"]}
    assert prove(parse_puzzle(given), 60).solution == solution


def test_the_pool_has_every_constraint_and_each_survives_its_file():
    assert {name for fields in VARIANTS for name in fields["constraints"]} == set(NAMES)
    for fields in VARIANTS:
        puzzle = parse_puzzle(fields)
        assert list(puzzle.constraint_names) == fields["constraints"]
        assert parse_puzzle(puzzle_to_json(puzzle)) == puzzle


def test_a_conflict_names_the_constraint():
    puzzle = sudoku(cells=rows("1 . . . / . . . . / . . 1 . / . . . 2"), diagonal=True)
    assert [clue.description.split(" at ")[0] for clue in prove(puzzle, 60).conflict] == [
        "the 1",
        "the 1",
        "the diagonal",
    ]


@pytest.mark.parametrize(
    ("text", "genre", "names"),
    [
        ("killer sudoku", "sudoku", ("killer",)),
        ("Diagonal Killer", "sudoku", ("diagonal", "killer")),
        ("Irregular Anti-Knight", "sudoku", ("irregular", "anti-knight")),
        ("Little Killer Sudoku", "sudoku", ("little-killer",)),
        ("SudokuX", "sudoku", ("diagonal",)),
        ("X-Sums", "sudoku", ("x-sums",)),
        ("Nonconsecutive sudoku", "sudoku", ("non-consecutive",)),
        ("Kropki Sudoku", "sudoku", ("kropki",)),
        ("Windoku", "sudoku", ("extra-regions",)),
        ("Kropki", "kropki", ()),
        ("Sudoku", "sudoku", ()),
        ("Diagonal Skyscrapers", "skyscrapers", ()),
        ("Anti Diagonal Sudoku", "sudoku", ("anti-diagonal",)),
        ("Anti Killer Sudoku", None, ()),
        ("Even", None, ()),
    ],
)
def test_a_name_may_include_constraints(text, genre, names):
    assert (catalogue().named(text), catalogue().constraints_named(text)) == (genre, names)


@pytest.mark.parametrize(
    ("named", "spelt_out"),
    [
        ({"genre": "Anti-Knight Sudoku X"}, {"anti_knight": True, "diagonal": True}),
        ({"genre": "Non XV"}, {"all_marked": ["X", "V"]}),
        ({"genre": "Sandwich Sudoku", "top": "5 . . ."}, {"top_sandwich": "5 . . ."}),
        ({"genre": "Kropki Sudoku", "edges": [[1, 1, "right", "white"]]}, {"edges": [[1, 1, "right", "white"]]}),
        ({"alphabet": "WORD", "cells": ["d . . W"] * 4}, {"alphabet": "WORD", "cells": ["4 . . 1"] * 4}),
    ],
)
def test_a_file_may_say_it_in_other_ways(named, spelt_out):
    assert sudoku(**named) == sudoku(**spelt_out)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"genre": "Killer Sudoku"}, "has the killer rule, but there are no clues"),
        ({"genre": "Jigsaw Sudoku"}, "regions: should be given"),
        ({"boxes": False, "regions": JIGSAW}, "regions: is given, but boxes is false"),
        ({"disjoint_groups": True, "regions": JIGSAW}, "disjoint_groups: needs boxes"),
        ({"extra_regions": ["A . . .", *[". . . ."] * 3]}, "has 1 entries, but needs 4"),
        ({"clones": ["A . B B", *[". . . ."] * 3]}, "no other region has this one's shape"),
        ({"all_marked": ["grey"]}, "'grey' should be white or black"),
        ({"paths": [{"kind": "zipper", "cells": WALKS[0]}]}, "'zipper' should be thermometer"),
        ({"diagonal_sums": [{"sum": 5, "cell": [2, 2], "direction": "SE"}]}, "no diagonal enters the grid here"),
        ({"diagonal_sums": [{"sum": 5, "cell": [1, 1], "direction": "S"}]}, "the direction should be"),
        ({"alphabet": "ABC"}, "alphabet: should be 4 different symbols"),
        ({"digits": "0-3", "cells": ["4 . . ."] * 4}, "should be one of the digits"),
    ],
)
def test_a_faulty_file_is_refused(fields, message):
    with pytest.raises(PuzzleError, match=message):
        sudoku(**fields)


def test_other_symbols_are_printed_and_other_digits_are_entered():
    cells = rows("1 2 3 4 / 3 4 . . / 2 1 4 3 / 4 3 . 1")
    assert [look.text for look in sudoku(cells=cells, alphabet="0123").looks.values()][:4] == list("0123")
    solution = prove(sudoku(cells=[row.replace("4", "0") for row in cells], digits="0-3"), 60).solution
    assert solution[1] == tuple("3012")

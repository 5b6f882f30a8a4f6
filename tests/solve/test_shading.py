"""What the tables don't cover of the genres that shade cells or place objects."""

import re

import pytest

from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.solve.boards import example, grid
from tests.solve.boards_shading import BENT
from tests.solve.sketches import rows


@pytest.mark.parametrize(
    ("genre", "changes", "message"),
    [
        ("aqre", {"cells": rows("4 1 . . / . . . .")}, "row 1, column 2: is a second clue"),
        ("heyawake", {"cells": rows("1 . . / . . . / 0 . .")}, "row 3, column 1: is a second clue"),
        ("snake", {"cells": rows("O . O / . . . / . . O")}, "row 3, column 3: is a third end"),
        ("snake", {"cells": rows("2 . . / . . . / . . 5")}, "include 1 and its length"),
        ("snake", {"cells": rows("1 . 5 / . . . / . . 5")}, "should differ"),
        ("thermometers", {"paths": []}, "should list the thermometers"),
        ("thermometers", {"paths": [BENT, BENT]}, "row 1, column 1: is in two thermometers"),
    ],
)
def test_a_malformed_puzzle_is_refused(genre, changes, message):
    with pytest.raises(PuzzleError, match=message):
        example(genre, **changes)


@pytest.mark.parametrize(
    ("fields", "conflict"),
    [
        ({"genre": "nurikabe", "cells": rows("9 . . / . . . / . . ?")}, {"the 9 at row 1, column 1"}),
        (
            {"genre": "nonogram", "rows": 2, "cols": 2, "top": "2 .", "left": "0 1"},
            {"the 2 at the top of column 1", "the 0 at the left of row 1"},
        ),
        ({"genre": "lits", "regions": rows("A A A A / A A B B")}, {"the region at row 2, column 3"}),
    ],
)
def test_conflicting_clues_are_named(fields, conflict):
    assert {clue.description for clue in prove(parse_puzzle(fields), 60).conflict} == conflict


def test_tents_need_a_tree_each_and_not_just_as_many_trees():
    puzzle = parse_puzzle({"genre": "tents", "cells": rows(". T . . T . T")})
    assert list(puzzle.all_faults(grid("# . # . . # ."))) == ["the tents and the trees do not pair off"]


def test_two_pairs_of_touching_tetrominoes_are_not_yet_connected():
    def status(*lines):
        regions, holes = [" ".join(line) for line in lines], [" ".join(re.sub("[A-D]", ".", line)) for line in lines]
        return prove(parse_puzzle({"genre": "lits", "regions": regions, "cells": holes}), 60).status

    assert status("AAAA#CCCC", "##B###D##", "BBB###DDD") == "contradiction"
    assert status("AAAA#CCCC", "###B#D###", "#BBBDDD##") == "solved"

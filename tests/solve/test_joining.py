"""What the tables leave out, for the genres that draw lines or divide the grid."""

import random
from itertools import combinations, compress

import pytest

from fixtures.generate import lines
from puzzlelens.solve.engine import search
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.engine.readout import read_tokens
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, is_connected
from puzzlelens.solve.vocabulary import pairing
from puzzlelens.solve.vocabulary.connected import compact
from puzzlelens.solve.vocabulary.growth import Growth
from puzzlelens.solve.vocabulary.territory import distances
from tests.solve.boards import example
from tests.solve.boards_joining import EXAMPLES
from tests.solve.sketches import rows


@pytest.mark.parametrize("genre", EXAMPLES)
def test_a_puzzle_stays_solvable_without_any_one_clue(genre):
    """The search for a conflict relies on it."""
    puzzle, named = example(genre)[0], Model(Budget())
    puzzle.unknowns(named)
    assert named.clues
    for clue in named.clues:
        assert next(solutions(puzzle, Model(Budget(), {clue})), None), clue


@pytest.mark.parametrize(
    ("genre", "cells", "named"),
    [
        ("numberlink", "1 . 1 / A . 4 / . . A", [(1, 2)]),
        ("fillomino", "1 1 . / . . 4", [(0, 0), (0, 1)]),
        ("masyu", "W . . / . . W / . . .", [(0, 0)]),
        ("hashi", "5 . 3 / . . . / . . 1", [(0, 0)]),
    ],
)
def test_a_conflict_names_its_clues(genre, cells, named):
    outcome = prove(parse_puzzle({"genre": genre, "cells": rows(cells)}), 60)
    assert [clue.cell for clue in outcome.conflict] == named


@pytest.mark.parametrize("seed", [[(0, 0)], [(0, 0), (0, 1)], [(0, 1), (1, 1)], [(0, 0), (1, 0), (1, 1)]])
@pytest.mark.parametrize("area", [5, 6, 7])
def test_a_compact_territory_may_have_any_connected_shape(seed, area):
    board, seed, model = Board(rows=3, cols=4), [Cell(*cell) for cell in seed], Model(Budget())
    distance = distances(seed, board.holds, area - len(seed))
    territory = model.flags(distance) | dict.fromkeys(seed, TRUE)
    model.count(territory.values(), area)
    compact(model, territory, distance, area - len(seed))
    found = search.solutions(model, read_tokens([[{"#": lit, ".": ~lit} for lit in territory.values()]]))
    shapes = {frozenset(compress(territory, map("#".__eq__, grid[0]))) for grid in found}
    every = map(frozenset, combinations(board.board(), area))
    assert shapes == {shape for shape in every if shape.issuperset(seed) and is_connected(shape)}


def test_growth_settles_the_cells_that_a_region_cannot_do_without():
    puzzle = parse_puzzle({"genre": "fillomino", "cells": rows("4 1 . . / . . . 2 / 2 2 . .")})
    growth = Growth(Model(Budget()), puzzle.board(), puzzle.givens)
    assert growth.known == {**puzzle.givens, Cell(1, 0): 4, Cell(1, 1): 4, Cell(1, 2): 4}
    assert growth.is_finished(Cell(0, 0))
    assert not growth.may_have(Cell(0, 2), 4)
    assert not growth.is_finished(Cell(1, 3))


@pytest.mark.parametrize(
    ("cells", "status"),
    [
        (". . . . / 1 . . 1", "multiple"),  # An arch has a short cut, but is a solution too.
        (". . . . / 1 # # 1", "solved"),
        (". . . . / 1 2 2 1", "solved"),
    ],
)
def test_a_path_may_go_the_long_way(cells, status):
    assert prove(parse_puzzle({"genre": "numberlink", "cells": rows(cells)}), 60).status == status


def test_tidy_paths_give_the_verdict_of_the_whole_search(monkeypatch):
    rng, puzzles = random.Random(1), []
    while len(puzzles) < 30:
        if fields := lines.numberlink(rng, 4):
            spare = rng.choice([".", "1", "#"])  # Blackens or frees the ends of one pair, or leaves them.
            cells = [row.replace("1", spare) for row in fields["cells"]]
            puzzles.append(parse_puzzle(fields | {"cells": cells}))
    quick = [prove(puzzle, 60).status for puzzle in puzzles]
    monkeypatch.setattr(pairing, "_tidy_solutions", lambda *_: [set(), set()])
    assert quick == [prove(puzzle, 60).status for puzzle in puzzles]
    assert set(quick) == {"solved", "multiple"}

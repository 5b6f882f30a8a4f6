"""Each modifier, on each genre that takes it: by brute force on tiny boards, and by its names."""

import pickle
import re
from contextlib import suppress
from random import Random

import pytest

from puzzlelens import solve_puzzle
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.grid.geometry import ALL_SIDES, all_cells
from puzzlelens.solve.layers import Outside
from puzzlelens.solve.modifiers import MODIFIERS, modified, offered_to
from puzzlelens.solve.modifiers.modifier import numeric_tokens
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink import to_url
from tests.solve.boards import EXAMPLES
from tests.solve.sketches import random_regions, spelt, sprinkled
from tests.solve.tiny import tiny_puzzle

MOST_BOARDS = 6
NUMERIC = [genre for genre, kind in catalogue().items() if any(map(any, map(numeric_tokens, kind.declared().values())))]
PAIRS = [
    (genre, name)
    for genre, kind in catalogue().items()
    for name, each in offered_to(kind).items()
    if each.suits(kind) and not each.implied_by  # Overlapping grids are not tiny, and have their own tests.
]


def respelt(data, spell):
    """With `spell` applied to each number of a numeric clue."""
    kind = modified(catalogue()[data["genre"]], data.get("modifiers", ()))
    layers = [each for each in kind.declared().values() if any(numeric_tokens(each))]
    names = {name for x in layers for name in (map(x.name, x.sides) if isinstance(x, Outside) else [x.field])}

    def changed(text):
        return re.sub(r"\d+", lambda number: spell(int(number[0])), text)

    lines = {name: data[name] for name in sorted(names & data.keys())}
    return data | {name: changed(x) if isinstance(x, str) else list(map(changed, x)) for name, x in lines.items()}


def outside(rng, data, numbers, sides=ALL_SIDES):
    bare = {side: " ".join("." * data["cols" if side in ("top", "bottom") else "rows"]) for side in sides}
    side = rng.choice(sides)
    return bare | {side: bare[side].replace(".", str(rng.choice(numbers)), rng.randint(1, 2))}


def with_numbers_in_cells(rng, data):
    rows = [row.split() for row in data.get("cells") or sprinkled(rng, data["rows"], data["cols"], "", 0)]
    row, col = rng.choice(all_cells(data["rows"], data["cols"]))
    rows = [["." if token.isdigit() else token for token in line] for line in rows]
    rows[row][col] = str(rng.randint(0, 3))
    return {name: value for name, value in data.items() if name not in ALL_SIDES} | {"cells": spelt(rows)}


def with_letters(rng, data):
    rows = data.get("cells") or sprinkled(rng, data["rows"], data["cols"], "", 0)
    return data | {"cells": [re.sub(r"\.", lambda _: rng.choice("AAB...."), row) for row in rows]}


def with_regions(rng, data):
    size = data["rows"], data["cols"]
    counts = rng.choice([{}, {"in_each_region": 2}, {"region_counts": sprinkled(rng, *size, "0123", 1)}])
    return data | {"regions": spelt(random_regions(rng, *size, 2))} | counts


def coded(rng, data):
    letters = {}
    return respelt(data, lambda n: letters.setdefault(n, rng.choice(["A", "B", "A", str(n), str(n)])))


TWISTS = {
    "coded": lambda rng, data: coded(rng, data) | {"coded_digits": rng.random() < 0.7 or "sums" in data["genre"]},
    "first-seen": lambda rng, data: data | outside(rng, data, range(4)),
    "minesweeper-clues": with_numbers_in_cells,
    "product-clues": lambda rng, data: respelt(data, lambda n: str(rng.choice([n, 2, 3, 4, 6, 12]))),
    "sum-clues": lambda rng, data: data | outside(rng, data, range(3, 8)),
    "region-counts": with_regions,
    "one-per-letter": with_letters,
    "given-borders": lambda rng, data: data | {"edges": [[1, 1, rng.choice(["right", "below"]), "border"]]},
    "no-four-in-line": lambda rng, data: data | {"only_shaded": rng.random() < 0.5},
    "no-2x2": lambda rng, data: data | {"no_unshaded_2x2": rng.random() < 0.5},
}


def compare(genre, change):
    """On boards in turn, until one has a solution."""
    rng, compared = Random(genre), 0
    for _ in range(10 * MOST_BOARDS):
        plain, grids = tiny_puzzle(genre, rng)
        puzzle = None
        with suppress(PuzzleError):  # A genre may ask more of its clues than a random change keeps.
            puzzle = parse_puzzle(change(rng, puzzle_to_json(plain)))
        if puzzle:
            accepted = {grid for grid in grids if next(puzzle.all_faults(grid), None) is None}
            assert sorted(solutions(puzzle, Model(Budget()))) == sorted(accepted), puzzle_to_json(puzzle)
            assert parse_puzzle(puzzle_to_json(puzzle)) == puzzle == pickle.loads(pickle.dumps(puzzle))
            assert to_url(puzzle) is None or not puzzle.modifiers
            compared += 1
            if accepted or compared == MOST_BOARDS:
                return
    assert compared


def twisted(*names):
    def change(rng, data):
        data = data | {"modifiers": names}
        for name in names:
            data = TWISTS.get(name, lambda _, same: same)(rng, data)
        return data

    return change


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "name"), PAIRS)
def test_model_and_checker_agree(genre, name):
    compare(genre, twisted(name))


@pytest.mark.slow
@pytest.mark.parametrize("genre", NUMERIC)
def test_they_agree_on_a_clue_of_unknown_value(genre):
    compare(genre, lambda rng, data: respelt(data, lambda number: rng.choice(["?", str(number)])))


@pytest.mark.parametrize(
    ("genre", "names"),
    [
        ("skyscrapers", ("sum-clues", "off-by-one")),
        ("skyscrapers", ("sum-clues", "coded")),
        ("tapa", ("off-by-one", "coded", "no-four-in-line")),
        ("snake", ("region-counts", "coded")),
        ("yin-yang", ("region-counts", "coded")),
    ],
)
def test_modifiers_combine(genre, names):
    compare(genre, twisted(*names))


def rows_of(text):
    return text.split(" / ")


SOLVED = {
    "off-by-one": ({"genre": "minesweeper", "cells": rows_of("0 . / 2 2")}, ". # / . ."),
    "coded": ({"genre": "minesweeper", "cells": rows_of(". A B / 1 A B")}, "# . . / . . ."),
    "product-clues": (
        {"genre": "skyscrapers", "left": "6 3 .", "cells": rows_of("1 . . / . . . / . . .")},
        "1 2 3 / 3 1 2 / 2 3 1",
    ),
    "sum-clues": ({"genre": "skyscrapers", "left": "6 3 5"}, "1 2 3 / 3 1 2 / 2 3 1"),
    "first-seen": ({"genre": "nonogram", "left": "2 0", "top": "1 . ."}, "# # . / . . ."),
    "minesweeper-clues": ({"genre": "nonogram", "cells": rows_of("3 . / . .")}, ". # / # #"),
}


@pytest.mark.parametrize("name", SOLVED)
def test_a_small_puzzle_has_the_solution_that_the_rule_gives(name):
    fields, solution = SOLVED[name]
    size = {"rows": len(rows_of(solution)), "cols": len(rows_of(solution)[0].split())}
    result = solve_puzzle({**size, **fields, "modifiers": [name]})
    assert (result.status, list(result.solution)) == ("solved", rows_of(solution))
    assert result.key == ({"A": 1, "B": 0} if name == "coded" else None)


@pytest.mark.parametrize(
    ("text", "genre", "names"),
    [
        ("off-by-one tapa", "tapa", ("off-by-one",)),
        ("Knapp Daneben Tapa", "tapa", ("off-by-one",)),
        ("Battleships (Minesweeper)", "battleships", ("minesweeper-clues",)),
        ("Sumscrapers", "skyscrapers", ("sum-clues",)),
        ("Regional Coded Snake", "snake", ("region-counts", "coded")),
        ("Tapa, No Four in a Row", "tapa", ("no-four-in-line",)),
        ("Diagonal Skyscrapers", "skyscrapers", ("diagonal",)),
        ("Cave with no 2x2", "cave", ("no-2x2",)),
        ("Minesweeper", "minesweeper", ()),
        ("Anti-Knight Sudoku", "sudoku", ()),
    ],
)
def test_a_name_may_include_modifiers(text, genre, names):
    kind = catalogue().kind_named(text)
    assert (kind.genre, kind.modifiers) == (genre, names)


@pytest.mark.parametrize("text", ["Coded Masyu", "Toroidal Coded Tapa", "Sum Tapa", "Coded"])
def test_a_name_with_a_twist_that_is_not_offered_is_no_genre(text):
    assert catalogue().named(text) is None


def test_a_file_is_told_which_modifiers_its_genre_takes():
    with pytest.raises(PuzzleError, match=r"Tapa does not take 'toroidal'; it takes .*off-by-one"):
        parse_puzzle({"genre": "tapa", **EXAMPLES["tapa"].fields, "modifiers": ["toroidal"]})


def test_a_sudoku_takes_anti_knight_as_its_constraint():
    puzzle = parse_puzzle({"genre": "sudoku", "rows": 4, "cols": 4, "modifiers": ["anti-knight"]})
    assert (puzzle.constraint_names, puzzle.modifiers) == (("anti-knight",), ())


def test_letters_are_refused_unless_the_puzzle_is_coded():
    with pytest.raises(PuzzleError, match="should be a number"):
        parse_puzzle({"genre": "cave", "cells": ["A .", ". ."]})


def test_every_modifier_is_offered_to_some_genre():
    assert {name for _, name in PAIRS} == {name for name, each in MODIFIERS.items() if not each.implied_by}

"""A drawn puzzle of every genre, and of every constraint, reads back as it was."""

import pytest

from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from tests.vision.pages import page_of
from tests.vision.pictures import KINDS, drawing_of, figure_of, read, rules_of, stated

# The smallest of each kind; and those that Sudoku prints in other symbols.
DRAWN = {kind: puzzles[0] for kind, puzzles in KINDS.items()} | {
    f"sudoku in {fields['alphabet']}": fields for fields in KINDS["sudoku"] if "alphabet" in fields
}


def as_json(puzzle):
    """The order of a bank's shapes, or of the codes, means nothing."""
    return {
        name: sorted(value) if name in ("shapes", "codes") else value for name, value in puzzle_to_json(puzzle).items()
    }


@pytest.mark.parametrize("kind", DRAWN)
def test_a_drawn_puzzle_reads_back(kind):
    puzzle = parse_puzzle(DRAWN[kind])
    rules = rules_of(puzzle)
    if rules.freeform:
        (figure,) = rules.freeform.find(page_of(drawing_of(DRAWN[kind])), lambda box: True)
    else:
        figure = figure_of(DRAWN[kind])
    found, ledger, choices = read(rules, figure, stated(puzzle))
    assert as_json(found) == as_json(puzzle)
    assert (choices.holes, ledger.unexplained) == ([], [])

"""Blocks of guesses, read from pictures."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

from puzzlelens.draw.catalogue import draw_puzzle, draw_solution, slots
from puzzlelens.draw.marks import Disc, Paint, line, polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import warp
from puzzlelens.ingest.page import Box
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.vision.layers.choices import Choices, UnreadableError
from puzzlelens.vision.layers.reading import Rules, read_puzzle
from puzzlelens.vision.layers.scene import PageContext
from tests.vision.pages import on_page, page_of, side_by_side


def mastermind(*rows, **more):
    guesses = [{"guess": guess, "black": black, "white": white} for guess, black, white in rows]
    return parse_puzzle({"genre": "mastermind", "guesses": guesses, **more})


WORDS = mastermind(("SOLO", 1, 1), ("T.IO", 0, 3), ("HALO", 2, 0), (".INK", 0, 1), ("WISP", 0, 0))
NUMBERS = mastermind(("401", 1, 0), ("180", 0, 2), ("657", 1, 1))
RULES = Rules(type(WORDS))
STYLES = [
    {},
    {"guess_boxes": "none", "code_row": "scored"},
    {"guess_boxes": "circles", "pegs": "left", "code_row": "questions"},
    {"guess_boxes": "tiles", "pegs": "block", "code_row": "blanks"},
    {"guess_boxes": "rows", "pegs": "boxed"},
]


def find(drawing, **options):
    figures = RULES.freeform.find(page_of(drawing, **options), lambda box: True)
    return sorted(figures, key=lambda figure: figure.box.left)


def read(drawing, context=None, **options):
    (figure,) = find(drawing, **options)
    assert RULES.freeform.printed(figure) is None
    return read_puzzle(RULES, figure, context or PageContext(), Choices())[0]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("puzzle", "photo"), [(WORDS, None), (NUMBERS, 2)])
def test_reads_symbols_blanks_and_pegs(style, puzzle, photo):
    assert read(draw_puzzle(puzzle, replace(DEFAULT, **style)), photo=photo) == puzzle


@pytest.mark.parametrize("cell", [36, 150])
def test_reads_at_any_size(cell):
    assert read(draw_puzzle(WORDS), cell=cell) == WORDS


@pytest.mark.parametrize("style", STYLES[:3])
def test_a_solved_copy_is_told_from_its_puzzle(style):
    style = replace(DEFAULT, **style)
    drawing = draw_puzzle(WORDS, style)
    puzzle, copy = find(side_by_side(drawing, drawing + draw_solution(WORDS, (tuple("HOLT"),), style)))
    assert read_puzzle(RULES, puzzle, PageContext(), Choices())[0] == WORDS
    assert "".join(RULES.freeform.printed(copy).values()) == "HOLT"
    assert copy.is_copy_of(puzzle)


def test_the_first_guess_of_a_block_below_is_no_printed_code():
    drawing = draw_puzzle(WORDS, replace(DEFAULT, code_row="blanks"))
    blocks = find((*drawing, *warp(drawing, lambda point: (point[0], point[1] + 6.6))))
    assert [RULES.freeform.printed(block) for block in blocks] == [None, None]


def test_another_puzzle_of_the_same_size_is_no_copy():
    other = mastermind(("923", 1, 0), ("345", 0, 2), ("612", 1, 1))
    first, second = find(side_by_side(draw_puzzle(NUMBERS), draw_puzzle(other)))
    assert not first.is_copy_of(second)


def test_slots_lie_in_the_row_for_the_code():
    drawing = draw_puzzle(WORDS)
    (figure,) = pickle.loads(pickle.dumps(find(drawing)))
    assert figure.slots == pytest.approx(np.array([on_page(drawing)(at) for at in slots(WORDS, DEFAULT)]), abs=6)


def test_digits_in_use_come_from_the_figure_or_the_rules():
    puzzle = mastermind(("124", 1, 0), ("412", 0, 2), ("221", 1, 1), alphabet="12345")
    assert read(draw_puzzle(puzzle)).alphabet == "12345"
    context = PageContext(settled={"repeats": False}, suggested={"alphabet": ["123456789"]})
    by_rules = read(draw_puzzle(replace(puzzle, alphabet="")), context)
    assert (by_rules.alphabet, by_rules.repeats) == ("123456789", False)


@pytest.mark.parametrize(
    ("flaw", "message"),
    [
        (polygon([(1.25, 1.75), (1.5, 1.2), (1.75, 1.75)], DEFAULT.solid), "guess 2"),
        (polygon(Box(5.25, 0.35, 5.55, 0.65).corners, Paint("#000000", 0.03, "#888888")), "guess 1"),
        (Disc((4.52, -0.5), 0.156, DEFAULT.solid), "no guess"),
    ],
)
def test_a_mark_that_is_not_understood_is_refused(flaw, message):
    with pytest.raises(UnreadableError, match=message):
        read((*draw_puzzle(WORDS), flaw))


def test_a_column_that_is_nearly_all_blank_is_not_dropped_in_silence():
    with pytest.raises(UnreadableError, match="guess 1 has a mark at its end"):
        read(draw_puzzle(mastermind(("ABCD", 1, 0), (".CDE", 0, 2), (".EFB", 1, 1), (".DBF", 0, 1))))


def test_a_symbol_that_touches_its_ring_is_not_taken_for_a_blank():
    bridge = line([(2.4, 0.69), (2.9, 0.69)], Paint(DEFAULT.ink, 0.04))
    (figure,) = find((*draw_puzzle(WORDS, replace(DEFAULT, guess_boxes="circles")), bridge))
    assert figure.rows[0].symbols[2] or "guess 1 has a mark in place 3" in figure.fault


def test_a_grid_without_pegs_holds_no_guesses():
    assert find(draw_puzzle(mastermind(("123", 0, 0), ("456", 0, 0), ("789", 0, 0)))) == []

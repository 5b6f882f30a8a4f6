"""Mobiles, read from pictures."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

from puzzlelens.draw.catalogue import draw_puzzle, draw_solution, slots
from puzzlelens.draw.marks import Disc, Paint, line, polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.vision.layers.choices import Choices, UnreadableError
from puzzlelens.vision.layers.reading import Rules, read_puzzle
from puzzlelens.vision.layers.scene import PageContext
from tests.vision.pages import on_page, page_of, side_by_side

THIN, THICK = Paint("#000000", 0.03), Paint("#000000", 0.08)


def balance(weights, mobile):
    return parse_puzzle({"genre": "balance", "weights": weights, "mobile": mobile})


PLAIN = balance([1, 2, 3, 4, 5], [[-3, None], [-1, None], [2, [[-2, None], [-1, None], [1, None]]]])
RICH = balance([-2, 3, 3, 7, 12], [[-4, [[-1, None], [3, 6]]], [-1, None], [5, [[-2, None], [1, None], [2, None]]]])
RULES = Rules(type(PLAIN))
SOLUTION = (("3", "5", "1", "2", "4"),)


def find(drawing, **options):
    figures = RULES.freeform.find(page_of(drawing, **options), lambda box: True)
    return sorted(figures, key=lambda figure: figure.box.left)


def read(drawing, context=None, choices=None, **options):
    (figure,) = find(drawing, **options)
    return read_puzzle(RULES, figure, context or PageContext(), choices or Choices())[0]


def rod(y, left, right, step=1):
    ticks = [line([(x, y - 0.13), (x, y + 0.13)], THIN) for x in np.arange(left, right + 0.1, step)] if step else []
    return [line([(left, y), (right, y)], THICK), *ticks]


def string(x, top, bottom):
    return line([(x, top), (x, bottom)], THIN)


def diamond(x, y, reach=0.42):
    return polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], DEFAULT.hollow)


def hung(x, y):
    return string(x, y, y + 1), diamond(x, y + 1)


@pytest.mark.parametrize("photo", [None, 1])
@pytest.mark.parametrize(
    "style",
    [
        {},
        {"load": "circle", "fulcrum": "triangle", "ticks": "beads", "bank_side": "below"},
        {"load": "square", "fulcrum": "none", "ticks": "below", "weights": "list"},
        {"load": "pan", "rod_unit": 0.75, "weights": "range"},
    ],
)
def test_reads_rods_attached_weights_and_the_bank(style, photo):
    choices = Choices()
    assert read(draw_puzzle(RICH, replace(DEFAULT, **style)), choices=choices, photo=photo) == RICH
    assert not choices.notes


@pytest.mark.parametrize("cell", [36, 150])
def test_reads_a_printed_range_at_any_size(cell):
    choices = Choices()
    assert read(draw_puzzle(PLAIN, replace(DEFAULT, weights="range")), choices=choices, cell=cell) == PLAIN
    assert not choices.notes


def test_slots_follow_the_order_of_the_solution():
    drawing = draw_puzzle(RICH)
    (figure,) = pickle.loads(pickle.dumps(find(drawing)))
    assert figure.slots == pytest.approx(np.array([on_page(drawing)(at) for at in slots(RICH, DEFAULT)]), abs=4)


def test_a_solved_copy_is_told_from_its_puzzle_and_from_others():
    drawing = draw_puzzle(PLAIN)
    puzzle, copy, other = find(side_by_side(drawing, drawing + draw_solution(PLAIN, SOLUTION), draw_puzzle(RICH)))
    assert RULES.freeform.printed(puzzle) is None
    assert tuple(RULES.freeform.printed(copy).values()) == SOLUTION[0]
    assert copy.is_copy_of(puzzle)
    assert not copy.is_copy_of(other)
    assert [read_puzzle(RULES, figure, PageContext(), Choices())[0] for figure in (puzzle, other)] == [PLAIN, RICH]


def test_a_rod_may_hang_from_a_weight_and_have_its_own_tick_spacing():
    top = [string(0, -0.7, 0), *rod(0, -2, 4, step=2), *hung(4, 0), string(-2, 0, 2.2), diamond(-2, 1)]
    lower = [*rod(2.2, -5, 0), *hung(-5, 2.2), *hung(0, 2.2)]
    expected = balance([2, 3, 4, 5], [[-2, None], [-2, [[-3, None], [2, None]]], [4, None]])
    assert read(top + lower, PageContext(settled={"weights": (2, 3, 4, 5)})) == expected


def test_points_may_sit_on_the_rod_and_the_fulcrum_may_be_a_bare_dot():
    drawing = [*rod(0, -3, 2), Disc((0, 0), 0.17, DEFAULT.solid), diamond(-3, 0), diamond(-1, 0), string(2, 0, 2)]
    drawing += [*rod(2, 1, 4), diamond(1, 2), diamond(4, 2)]
    assert read(drawing).mobile == balance([1] * 4, [[-3, None], [-1, None], [2, [[-1, None], [2, None]]]]).mobile


def test_a_weight_tied_under_a_point_is_attached_there():
    weight = [string(2, 1.4, 2), Disc((2, 2.2), 0.45, DEFAULT.hollow), DEFAULT.clue((2, 2.2), 7)]
    drawing = [string(0, -0.7, 0), *rod(0, -3, 2), *hung(-3, 0), *hung(-1, 0), *hung(2, 0), *weight]
    assert read(drawing, PageContext(settled={"weights": (4, 2)})) == balance([2, 4], [[-3, None], [-1, None], [2, 7]])


def test_rods_without_ticks_are_measured():
    drawing = [string(0, -0.7, 0), *rod(0, -3, 4, step=0), *hung(-3, 0), *hung(-2, 0), *hung(4, 0)]
    assert read(drawing).mobile == balance([1] * 3, [[-3, None], [-2, None], [4, None]]).mobile


def test_weights_from_one_are_used_with_a_note_where_none_are_printed():
    choices = Choices()
    assert read([string(0, -0.7, 0), *rod(0, -2, 1), *hung(-2, 0), *hung(1, 0)], choices=choices).weights == (1, 2)
    assert "1 to 2" in choices.notes[0]


def test_a_caption_is_no_range():
    drawing = [string(0, -0.7, 0), *rod(0, -3, 2), *hung(-3, 0), *hung(-1, 0), *hung(2, 0)]
    with pytest.raises(UnreadableError, match="no weights were found"):
        read([*drawing, DEFAULT.clue((0, -1.4), "Puzzle 2 (4 points)")])


def test_weights_may_be_white_on_black():
    drawing = [string(0, -0.7, 0), *rod(0, -3, 2), *hung(-3, 0), *hung(-1, 0), *hung(2, 0)]
    for x, weight in enumerate((4, 6, 9)):
        drawing += [Disc((x - 2, 2.6), 0.42, DEFAULT.solid), DEFAULT.clue((x - 2, 2.6), weight, 0.8, "#ffffff")]
    assert read(drawing).weights == (4, 6, 9)


def test_a_bank_of_the_wrong_size_is_refused():
    drawing = [string(0, -0.7, 0), *rod(0, -2, 1), *hung(-2, 0), *hung(1, 0), DEFAULT.clue((0, 2.3), "2, 4, 5")]
    with pytest.raises(UnreadableError, match="2 empty points"):
        read(drawing)


@pytest.mark.parametrize(
    ("flaw", "message"),
    [
        (hung(-1.5, 0), "whole steps"),
        ([string(-1, 0, 1.2)], "broken"),
        ([string(1, 0, 2), string(-1, 0, 3.5), *rod(2, -2, 2.2), *hung(-2, 2), *hung(2, 2), diamond(-1, 3.5)], "cross"),
    ],
)
def test_a_doubtful_mobile_is_refused(flaw, message):
    with pytest.raises(UnreadableError, match=message):
        read([string(0, -0.7, 0), *rod(0, -4, 3), *hung(-4, 0), *hung(3, 0), *flaw])


def test_a_grid_is_no_mobile():
    assert (
        find(draw_puzzle(parse_puzzle({"genre": "cave", "cells": ["2 . .", ". . 3", ". 4 ."], "rows": 3, "cols": 3})))
        == []
    )


def test_a_mobile_outside_the_section_is_left_alone():
    assert RULES.freeform.find(page_of(draw_puzzle(PLAIN)), lambda box: False) == []

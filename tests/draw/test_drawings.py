"""The drawing of each genre, and its backends."""

from dataclasses import replace
from inspect import isabstract
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest
from PIL import Image

from fixtures.pool import grid, read_pool
from puzzlelens.draw import edges, signs
from puzzlelens.draw.answers import draw_answer
from puzzlelens.draw.catalogue import DRAWN_LAYERS, draw_puzzle, draw_solution
from puzzlelens.draw.groups import inset_outlines
from puzzlelens.draw.hanging import LOAD_RADIUS, hang
from puzzlelens.draw.marks import Disc, Lettering, Paint, Strokes, around, bounds, line
from puzzlelens.draw.pixels import paint_on
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.svg import to_svg
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, tokens_of
from puzzlelens.solve.layers import Answer, EdgeSign, Layer, Sign
from puzzlelens.solve.layers.mobile import hooks_of

POOL = read_pool()
SVG = "{http://www.w3.org/2000/svg}"


def solved(genre, **more):
    fields = POOL[genre][0] | more
    return parse_puzzle(fields), grid(fields["solution"])


def picture(drawing, cell=20, margin=3):
    image = Image.new("RGB", (cell * 16, cell * 16), "white")
    paint_on(image, warp(drawing, Scaling(margin * cell, margin * cell, cell, cell)))
    return lambda x, y: image.getpixel((round((x + margin) * cell), round((y + margin) * cell)))


def is_blue(pixel):
    return pixel[2] > pixel[0] + 40


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def test_every_layer_sign_and_answer_layer_has_a_handler():
    assert [kind for kind in descendants(Layer) if not isabstract(kind) and not issubclass(kind, DRAWN_LAYERS)] == []
    answers = [kind for kind in descendants(Answer) if not isabstract(kind)]
    assert [kind for kind in answers if draw_answer.dispatch(kind) is draw_answer.__wrapped__] == []
    assert (set(signs.ARTISTS), set(edges.ARTISTS)) == (set(Sign), set(EdgeSign))


def test_no_two_signs_look_alike():
    assert len({signs.draw_sign(sign, (0, 0), DEFAULT) for sign in Sign}) == len(Sign)


def test_a_cage_is_outlined_inside_its_cells_and_round_its_hole():
    ring = [Cell(row, col) for row in range(3) for col in range(3) if (row, col) != (1, 1)]
    assert sorted(around(outline) for outline in inset_outlines(ring)) == [(0.1, 0.1, 2.9, 2.9), (0.9, 0.9, 2.1, 2.1)]


def test_another_sign_is_chosen_for_all_its_uses_alike():
    puzzle = parse_puzzle({"genre": "akari", "rows": 1, "cols": 3, "cells": ["# 1 ."]})
    assert Stage(puzzle, replace(DEFAULT, other_signs=1)).cells_with(Sign.GREY_CELL) == [(0, 0), (0, 1)]
    assert not Stage(puzzle, replace(DEFAULT, other_signs=2)).cells_with(Sign.HOLE)


@pytest.mark.parametrize("genre", POOL)
def test_the_svg_holds_the_puzzle_and_only_its_solution_is_in_pen(genre):
    puzzle, solution = solved(genre)
    root = ElementTree.fromstring(to_svg(draw_puzzle(puzzle), draw_solution(puzzle, solution)))
    printed, added = (ElementTree.tostring(group, "unicode") for group in root.iter(f"{SVG}g"))
    assert DEFAULT.pen not in printed
    assert DEFAULT.pen in added
    left, top, width, height = map(float, root.get("viewBox").split())
    assert left < 0.5 and top < 0.5
    assert left + width > puzzle.frame.cols - 0.5 and top + height > puzzle.frame.rows - 0.5


@pytest.mark.parametrize(
    ("genre", "token"),
    [("cave", "X"), ("tapa", "#"), ("star-battle", "*"), ("yajilin-shapes", "#NSNENWSESWEW")],
)
def test_exactly_the_solutions_cells_are_inked(genre, token):
    puzzle, solution = solved(genre)
    at = picture(draw_solution(puzzle, solution))
    inked = {cell for cell in tokens_of(solution) if is_blue(at(cell.col + 0.5, cell.row + 0.5))}
    assert inked == {cell for cell, held in tokens_of(solution).items() if held in token}


@pytest.mark.parametrize("genre", ["sudoku", "kropki", "tomtom", "scrabble", "pentominous"])
def test_clues_and_entries_together_spell_the_solution_once(genre):
    puzzle, solution = solved(genre)
    marks = (() if genre == "tomtom" else draw_puzzle(puzzle)) + draw_solution(puzzle, solution)
    written = [
        ((int(m.at[1]), int(m.at[0])), m.text) for m in marks if isinstance(m, Lettering) and m.at[0] < puzzle.cols
    ]
    assert sorted(written) == [(cell, token) for cell, token in tokens_of(solution).items() if token not in ".#"]


@pytest.mark.parametrize(("genre", "y"), [("cave", 1.5), ("magnets", 1.5), ("arrows", 0.5)])
@pytest.mark.parametrize("side", ["left", "right"])
def test_a_marker_stands_beside_its_row_and_clear_of_the_clues(genre, y, side):
    style = replace(DEFAULT, marker_side=side)
    bare = draw_puzzle(solved(genre)[0], style)
    marker = bounds(set(draw_puzzle(solved(genre, answer_rows=[2])[0], style)) - set(bare))
    assert (marker.top + marker.bottom) / 2 == pytest.approx(y)
    assert marker.right < bounds(bare).left if side == "left" else marker.left > bounds(bare).right


def test_arrows_point_as_the_solution_says():
    puzzle = parse_puzzle({"genre": "arrows", "rows": 2, "cols": 2})
    *_, arrow = draw_solution(puzzle, grid([". SE . .", ". . . .", ". . . .", ". . . ."]))
    tip = arrow.paths[0][3]
    assert tip == pytest.approx((0.75, -0.25), abs=0.01)


@pytest.mark.parametrize("unit", [0.7, 1.0])
@pytest.mark.parametrize(
    "fields", [*POOL["balance"], {"genre": "balance", "weights": [1], "mobile": [[-1, 2], [-1, None], [1, 3]]}]
)
def test_a_mobile_hangs_in_the_solvers_order_with_nothing_touching(fields, unit):
    puzzle = parse_puzzle(fields)
    mobile, hooks = hang(puzzle.mobile, unit), hooks_of(puzzle.mobile)
    assert [load.weight for load in mobile.loads] == [hook.weight for hook in hooks]
    offsets = [load.at[0] - hook.across * unit for load, hook in zip(mobile.loads, hooks, strict=True)]
    assert offsets == pytest.approx([offsets[0]] * len(hooks))
    assert all(dist(a.at, b.at) >= 2 * LOAD_RADIUS for a, b in combinations(mobile.loads, 2))
    for (x, top), (_, bottom) in mobile.strings:
        for (middle, y), first, last in mobile.rods:
            assert not (top + 0.01 < y < bottom - 0.01 and middle + first * unit <= x <= middle + last * unit)


def test_text_stays_text_in_svg():
    hostile = '</text><script>alert("&")</script>'
    root = ElementTree.fromstring(to_svg((DEFAULT.clue((0, 0), hostile),)))
    assert [element.text for element in root.iter(f"{SVG}text")] == [hostile]
    assert not list(root.iter(f"{SVG}script"))


def test_a_warp_bends_lines_and_turns_glyphs():
    marks = line([(0, 0), (4, 0)], Paint("#000000", 0.1)), DEFAULT.clue((2, 0), "7"), Disc((2, 0), 0.5, Paint())
    shape, text, disc = warp(marks, lambda p: (-10 * p[1] + (p[0] - 2) ** 2, 10 * p[0]))
    assert isinstance(shape, Strokes) and [x for x, _ in shape.paths[0]] == [4, 1, 0, 1, 4]
    assert (text.at, text.angle, text.size) == ((0, 20), 90, 10 * DEFAULT.text_size)
    assert disc.radius == 5

"""Links as other authors draw them. Each mark is taken, is harmless, or refuses the link."""

import base64
import json
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.penpa.points import Points
from puzzlelens.penpa.read import from_link
from puzzlelens.penpa.sheet import HalfCell, middle
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, all_cells
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.solve.boards import rows

SIDE, MARGIN = 6, 2
POINTS = Points(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, Cell(MARGIN, MARGIN))


def at(row, col):
    """From 1, as messages count."""
    return POINTS.of_spot(middle(Cell(row - 1, col - 1)))


def slot(row, col, name):
    return POINTS.of_slot(Cell(row - 1, col - 1), name)


def line(*ends):
    """Between two corners, which count from 0."""
    return POINTS.of_segment([HalfCell(2 * y, 2 * x) for y, x in ends])


def box(row, col):
    corners = [(row - 1, col - 1), (row - 1, col), (row, col), (row, col - 1)]
    return {line(corners[index - 1], corners[index]): 2 for index in range(4)}


def packed(text):
    return "#m=edit&p=" + base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


def link(question, colours=None):
    cells = [POINTS.of_cell(cell) for cell in all_cells(SIDE, SIDE)]
    steps = [later - earlier for earlier, later in zip([0, *cells], cells, strict=False)]
    header = f"square,{POINTS.width},{POINTS.height},38,0,1,1"
    lines = {0: header, 3: json.dumps(question), 5: json.dumps(steps), 13: "1", 14: json.dumps(colours or {})}
    return packed("\n".join(lines.get(index, "") for index in range(15)).replace("z", "zZ"))


def puzzle(genre, first_row="", **fields):
    cells = [" ".join([*first_row.split(), *"." * SIDE][:SIDE]), *["." * SIDE] * (SIDE - 1)]
    return parse_puzzle({"genre": genre, "rows": SIDE, "cols": SIDE, "cells": cells} | fields)


def texts(*marks):
    return {"number": {at(1, col): [text, ink, "1"] for col, (text, ink) in enumerate(marks, 1)}}


def above(text, kind="1", ink=1):
    return {"number": {at(0, 2): [text, ink, kind]}}


WHOLE = {"regions": ["a" * SIDE] * SIDE}
SIDE_ARROWS = {at(1, n + 1): [[int(n == way) for way in range(8)], "arrow_fouredge_B", 2] for n in range(SIDE)}
READ = {
    "an empty circle": (texts(("2", 6), (" ", 6)), puzzle("nurimisaki", "2 ?")),
    "a ? in a circle": (texts(("2", 6), ("?", 6)), puzzle("geradeweg", "2 ?")),
    "white discs": (texts(("2", 6), (" ", 6)), puzzle("kurodoko", "2 ?")),
    "black discs": (texts(("2", 7), (" ", 7)), puzzle("shikaku", "2 ?")),
    "discs on black": (texts(("2", 7), (" ", 7)) | {"surface": {at(1, 1): 4, at(1, 2): 4}}, puzzle("akari", "2 #")),
    "a space": (texts(("2", 1), (" ", 1)), puzzle("nurikabe", "2")),
    "a ? for a region": (texts(("?", 1)), puzzle("aqre", "?", **WHOLE)),
    "a ? outside": (above("?"), puzzle("tents", top=". ? . . . .")),
    "a range": (above("{2-7}", "6"), puzzle("skyscrapers", digits="2-7")),
    "a bare range": (above("A-C"), puzzle("easy-as-abc", alphabet="ABC")),
    "a cluster outside": (above("12", "4"), puzzle("nonogram", top=". 1,2 . . . .")),
    "a count": (above("2") | {"symbol": {at(0, 3): [2, "star", 2]}}, puzzle("star-battle", stars=2, **WHOLE)),
    "a credit": (above("by A. Setter", "8"), puzzle("cave")),
    "side arrows": (texts(*[("1", 1)] * SIDE) | {"symbol": SIDE_ARROWS}, puzzle("yajilin", "1> 1v 1< 1^ 1< 1^")),
    "framed cells": (
        {
            "number": {at(1, 1): ["", 1, "2"], at(1, 2): ["1_2", 1, "2"]},
            "lineE": box(1, 1) | box(1, 2) | box(1, 4) | {line((0, 1), (1, 1)): 0},
            "deletelineE": {line((0, 1), (1, 1)): 1},
        },
        puzzle("castle-wall", "W W1> . W"),
    ),
    "a cell among framed ones": (
        {"surface": {at(1, 2): 4, at(2, 1): 4}, "lineE": box(1, 2) | box(2, 1)},
        puzzle("castle-wall", cells=[".B....", "B.....", *["......"] * 4]),
    ),
    "guide lines": ({"lineE": {line((5, -2), (5, 6)): 13}}, puzzle("nonogram")),
    "a long border": (
        {"freelineE": {line((3, 0), (3, 6)): 2}},
        puzzle("lits", regions=rows("aaaaaa / aaaaaa / aaaaaa / bbbbbb / bbbbbb / bbbbbb")),
    ),
}


@pytest.mark.parametrize("name", READ)
def test_another_way_to_draw_a_clue_is_read(name):
    question, expected = READ[name]
    assert from_link(link(question), expected.genre, {}) == expected


KILLER = {"killercages": [[at(1, 1), at(1, 2)]]}
REFUSED = [
    ("nurikabe", texts(("2", 1), (" ", 6)), r"white circle\) at row 1, column 2"),
    ("nurikabe", texts(("2", 1), ("3", 6)), r"white circle\) at row 1, column 2"),
    ("sudoku", texts(("2", 6)), r"white circle\) at row 1, column 1"),
    ("cave", texts(("2", 4)), "white text on white at row 1, column 1"),
    ("cave", texts(("2", 11)), "at row 1, column 1"),
    ("akari", texts(("2", 6), ("1", 1)) | {"surface": {at(1, 1): 4}}, r"white circle\) at row 1, column 1"),
    ("cave", {"number": {at(2, 2): ["1", 1, "1"], f"{at(2, 2)}E": ["2", 1, "1"]}}, "two marks on one spot at row 2"),
    ("yajilin", {"number": {at(2, 2): ["1_0", 1, "2", "L"]}}, "turned text at row 2, column 2"),
    ("skyscrapers", above("3", "8"), "text at row 0, column 2, outside the grid"),
    ("skyscrapers", above("3", ink=6), "text at row 0, column 2, outside the grid"),
    ("cave", above("The grid wraps round", "8"), "text at row 0, column 2"),
    ("skyscrapers", {"number": {at(0, 1): ["{0-5}", 1, "8"], at(0, 4): ["{2-7}", 1, "8"]}}, "at row 0, column 1"),
    ("cave", {"lineE": {line((3, 1), (3, 4)): 2}}, "a border at row 4, column 2"),
    ("masyu", {"symbol": {at(2, 2): [1, "circle_L", 2]}, "lineE": box(2, 2)}, "a border at row 2, column 2"),
    ("double-choco", {"surface": {at(2, 2): 3}, "lineE": box(2, 2)}, "a border at row 2, column 2"),
    ("slitherlink", {"lineE": {line((0, 2), (0, 3)): 2}}, "a border at row 1, column 3"),
    ("nonogram", {"lineE": {line((5, 0), (5, 4)): 2}}, "a border at row 6, column 1"),
    ("pentominoes", {"lineE": box(8, 2)}, "an outline that is not shaded"),
    ("cave", {"deletelineE": {line((2, 2), (2, 3)): 1}}, "an erased grid line at row 3, column 3"),
    ("masyu", {"line": {POINTS.of_spot(HalfCell(3, 4)): 98}}, "a small cross at row 2, column 2"),
    ("akari", {"surface": {at(2, 3): [4, 3]}}, "several colours at row 2, column 3"),
    ("cave", {"polygon": [[at(4, 5), at(5, 5), at(5, 4)]]}, "a polygon at row 4, column 5"),
    ("cave", {"sparkles": {at(4, 5): 1}}, "an unknown kind at row 4, column 5"),
    ("killer sudoku", KILLER | {"cage": {f"{slot(3, 3, 'NW')},{slot(3, 3, 'NE')}": 10}}, "killer tool at row 3"),
    ("killer sudoku", KILLER | {"cage": {f"{slot(1, 1, 'NE')},{slot(1, 1, 'SE')}": 10}}, "killer tool at row 1"),
]


@pytest.mark.parametrize(("genre", "question", "message"), REFUSED)
def test_a_mark_that_nothing_takes_refuses_the_link_with_its_place(genre, question, message):
    with pytest.raises(PuzzleError, match=message):
        from_link(link(question), genre, {})


def test_a_custom_colour_may_change_a_clue():
    with pytest.raises(PuzzleError, match="custom colour at row 2, column 2"):
        from_link(link({"symbol": {at(2, 2): [1, "circle_L", 2]}}, {"symbol": {at(2, 2): "#000000"}}), "masyu", {})


_SPOTS = st.builds(HalfCell, st.integers(1, 2 * SIDE - 1), st.integers(1, 2 * SIDE - 1)).map(POINTS.of_spot)
_CELLS = st.builds(at, st.integers(0, SIDE + 1), st.integers(0, SIDE + 1))
_TEXTS = st.tuples(st.sampled_from(["1", "A", "1_2", "?"]), st.sampled_from([1, 4, 6, 7]), st.sampled_from("12458"))
_SYMBOLS = st.tuples(st.integers(1, 8), st.sampled_from(["circle_L", "star", "tri", "arrow_S", "inequality", "dice"]))
_INNER = st.integers(1, SIDE - 1)
_SIDES = st.builds(lambda y, x, down: line((y, x), (y + down, x + 1 - down)), _INNER, _INNER, st.integers(0, 1))
_MARKS = st.one_of(
    st.tuples(st.just("number"), _SPOTS | _CELLS, _TEXTS | st.tuples(st.just(" "), st.integers(6, 7), st.just("1"))),
    st.tuples(st.just("symbol"), _SPOTS | _CELLS, _SYMBOLS),
    st.tuples(st.just("surface"), _CELLS, st.integers(1, 12)),
    st.tuples(st.sampled_from(["lineE", "deletelineE", "wall"]), _SIDES, st.sampled_from([1, 2, 12])),
)
_GENRES = ["akari", "castle-wall", "fillomino", "kropki", "kurodoko", "masyu", "nonogram", "slant", "sudoku", "tents"]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.sampled_from(_GENRES), _MARKS)
def test_any_visible_mark_changes_the_puzzle_or_refuses_it(genre, mark):
    name, key, held = mark
    try:
        read = from_link(link({name: {key: held}}), genre, {})
    except PuzzleError:
        return
    assert read != from_link(link({}), genre, {})


def test_a_link_with_endless_lines_is_refused():
    with pytest.raises(PuzzleError, match="more lines than any puzzle"):
        from_link(link({"thermo": [[at(1, 1)] * 200_000]}), "cave", {})


def test_a_small_link_that_unpacks_to_much_is_refused_in_little_memory():
    bomb = packed("square,5,5,38,0,1,1\n\n\n[" + "[]," * 6_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(PuzzleError, match="at most 2 MB"):
            from_link(bomb, "cave", {})
        assert tracemalloc.get_traced_memory()[1] < 20e6
    finally:
        tracemalloc.stop()

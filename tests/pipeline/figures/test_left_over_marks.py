"""Every mark is accounted for: one that the genre does not explain is never dropped in silence."""

import pytest

from fixtures.pool import grid
from puzzlelens.draw.catalogue import draw_solution
from puzzlelens.draw.marks import Disc, Paint, bounds, line, polygon
from puzzlelens.draw.parts import centre, fill
from puzzlelens.draw.style import DEFAULT
from puzzlelens.ingest.page import Box
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, tokens_of
from tests.pipeline.figures.sections import result_of
from tests.vision.pictures import KINDS, POOL, SUDOKU, with_cell

GREY_LINE, THIN_LINE = Paint("#b0b0b0", 0.07), Paint("#000000", 0.03)
EMPTY = [cell for cell, token in tokens_of(grid(SUDOKU["cells"])).items() if token == "."]
MARKS = {
    "numbers outside": [DEFAULT.clue(at, 3) for at in ((1.5, -0.5), (4.5, -0.5), (-0.5, 2.5), (9.5, 6.5))],
    "dots on edges": [Disc(at, 0.13, DEFAULT.hollow) for at in ((1, 1.5), (4.5, 2), (7, 4.5), (2.5, 7))],
    "grey diagonals": [line([(0, 0), (9, 9)], GREY_LINE), line([(9, 0), (0, 9)], GREY_LINE)],
    "grey cells": [fill(EMPTY[3::11], DEFAULT.grey, 0.8)],
    "circles": [Disc(centre(cell), 0.39, DEFAULT.hollow) for cell in EMPTY[3::11]],
    "a grey line": [line([(0.5, 1.5), (4.5, 1.5), (4.5, 4.5)], Paint("#b0b0b0", 0.2, opacity=0.7))],
}
BLOT = [Disc((x, y), 0.22, DEFAULT.solid) for x, y in ((0.4, 0.4), (0.6, 0.45), (0.48, 0.64))]
PAGES = pytest.mark.parametrize("is_picture", [False, True], ids=["vector", "picture"])


@PAGES
def test_the_sudoku_solves_without_them(is_picture):
    result = result_of(SUDOKU, "Sudoku", is_picture=is_picture)
    assert (result.status, list(result.solution)) == ("solved", SUDOKU["solution"])


@PAGES
@pytest.mark.parametrize("marks", MARKS)
def test_a_sudoku_with_other_marks_is_not_solved_as_a_plain_one(marks, is_picture):
    result = result_of(SUDOKU, "Sudoku", more=MARKS[marks], is_picture=is_picture)
    assert (result.solution, result.answer) == (None, None)
    assert result.message


def test_a_dot_in_the_corner_of_a_clue_is_in_the_code():
    fields = POOL["double-choco"][-1]
    looks = parse_puzzle(fields).looks
    clued = next(cell for cell, look in sorted(looks.items()) if look.text)
    free = [cell for cell in parse_puzzle(fields).board() if cell not in looks and cell.col != clued.col]
    dotted = fields | {"answer_cells": [[row + 1, col + 1] for row, col in (free[0], free[-1])]}
    result = result_of(dotted, "Double Choco", more=[Disc(centre(clued, 0.32, -0.32), 0.1, DEFAULT.solid)])
    assert set(parse_puzzle(result.puzzle).answer_cells) == {clued, free[0], free[-1]}
    assert len(result.usual_code.replace(",", "").replace(" ", "")) == 3


def test_a_blotted_cell_is_a_hole_in_a_reading_that_is_kept():
    result = result_of(SUDOKU, "Sudoku", more=BLOT)
    assert (result.status, result.solution, result.answer) == ("unreadable", None, None)
    assert "row 1, column 1" in result.message
    read, rest = parse_puzzle(result.puzzle), parse_puzzle(with_cell(SUDOKU, 0, 0, "."))
    assert (read.unread, read.looks) == ((Cell(0, 0),), rest.looks)


def test_with_no_heading_a_blotted_grid_names_its_likeliest_genre_and_the_cell():
    result = result_of(SUDOKU, more=BLOT)
    assert (result.status, result.solution, result.candidates[0]) == ("unreadable", None, "sudoku")
    assert "Sudoku" in result.message
    assert "row 1, column 1" in result.message


def test_an_unsupported_grid_has_its_transcription():
    fields = KINDS["masyu"][0]
    result = result_of(fields, "Wiggle")
    assert (result.status, result.solution) == ("unsupported", None)
    assert result.transcription == {name: fields[name] for name in ("rows", "cols", "cells")}


def test_a_variant_has_its_further_marks_in_its_transcription():
    seen = result_of(SUDOKU, "Sudoku", more=MARKS["numbers outside"], is_picture=False).transcription
    assert (seen["cells"], seen["top"]) == (SUDOKU["cells"], ". 3 . . 3 . . . .")


LONE_MARKS = {
    "a clue outside the grid": DEFAULT.clue((1.5, -0.5), 3),
    "a circle or other shape": Disc(centre(EMPTY[3]), 0.39, DEFAULT.hollow),
    "a dot on the side of the cell": Disc((4.5, 2), 0.13, DEFAULT.solid),
}


@PAGES
@pytest.mark.parametrize("mark", LONE_MARKS)
def test_one_clear_mark_withholds_the_solution_and_is_named(mark, is_picture):
    result = result_of(SUDOKU, "Sudoku", more=[LONE_MARKS[mark]], is_picture=is_picture)
    assert result.solution is None
    assert mark in result.message


def test_a_section_that_shows_only_its_solution_has_an_entry():
    fields = KINDS["masyu"][0]
    solution = draw_solution(parse_puzzle(fields), grid(fields["solution"]), DEFAULT)
    result = result_of(fields, "Masyu", rules="Draw one loop.", more=solution, is_picture=False)
    assert (result.status, result.genre) == ("unreadable", "masyu")
    assert "already solved" in result.message


@pytest.mark.parametrize("genre", ["hundred", "dominoes"])
def test_diagonals_are_seen_through_clues(genre):
    fields = KINDS[genre][0]
    rows, cols = fields["rows"], fields["cols"]
    diagonals = [line([(0, 0), (cols, rows)], GREY_LINE), line([(cols, 0), (0, rows)], GREY_LINE)]
    assert result_of(fields, genre).status == "solved"
    assert "a diagonal line" in result_of(fields, genre, more=diagonals).message


def test_dots_between_cells_are_no_players_work_even_where_no_lines_are_ruled():
    dots = [Disc(at, 0.13, DEFAULT.solid) for at in ((1, 1.5), (3.5, 2), (4, 3.5), (2.5, 4))]
    assert result_of(POOL["slitherlink"][0], "Slitherlink").status == "solved"
    assert result_of(POOL["slitherlink"][0], "Slitherlink", more=dots).solution is None


def test_dashed_diagonals_are_seen_among_boxes():
    fields = POOL["futoshiki"][-1]
    side = fields["rows"]
    dashed = [line(ends, DEFAULT.dashed_line) for ends in ([(0, 0), (side, side)], [(side, 0), (0, side)])]
    assert result_of(fields, "Futoshiki").status == "solved"
    assert "a diagonal line" in result_of(fields, "Futoshiki", more=dashed).message


def test_the_sums_of_diagonals_explain_no_other_numbers_outside():
    fields = KINDS["sudoku+little-killer"][0]
    numbers = [DEFAULT.clue((col + 0.5, fields["rows"] + 0.5), 7) for col in (0, 2, 3, 5)]
    assert result_of(fields, "Little Killer Sudoku", is_picture=False).status == "solved"
    assert result_of(fields, "Little Killer Sudoku", more=numbers, is_picture=False).solution is None


def test_plates_that_stand_apart_are_no_cages():
    fields = next(each for each in POOL["magnets"] if min(map(len, parse_puzzle(each).regions)) > 1)
    grid_wiped = polygon(Box(0, 0, fields["cols"], fields["rows"]).grown(0.1).corners, Paint(fill="#ffffff"))
    plates = (bounds([fill(plate, DEFAULT.grey)]).grown(-0.1) for plate in parse_puzzle(fields).regions)
    result = result_of(fields, "Magnets", more=[grid_wiped, *(polygon(x.corners, THIN_LINE) for x in plates)])
    assert (result.status, list(result.solution)) == ("solved", fields["solution"])

"""The board net, on a drawing that shares no code with its training."""

import cv2
import numpy as np
import pytest

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import CHOICES
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.board import read_board

PITCH, ROWS, COLS = 60, 5, 6


def at(row, col):
    return round((col + 2) * PITCH), round((row + 2) * PITCH)


def drawing():
    pixels = np.full(at(ROWS + 2, COLS + 2)[::-1], 255, np.uint8)
    cv2.rectangle(pixels, at(0, 1), at(1, 2), 0, -1)
    cv2.rectangle(pixels, at(0, 3), at(1, 4), 190, -1)
    for row, col in np.ndindex(ROWS, COLS):
        cv2.rectangle(pixels, at(row, col), at(row + 1, col + 1), 0)
    cv2.rectangle(pixels, at(0, 0), at(ROWS, COLS), 0, 4)
    cv2.rectangle(pixels, at(3, 0), at(ROWS, 2), 0, 4)
    cv2.polylines(pixels, [np.array([at(1.5, 0.5), at(1.5, 2.5), at(2.5, 2.5)])], False, 180, 12)
    cv2.circle(pixels, at(1.5, 0.5), 23, 180, -1)
    cv2.circle(pixels, at(1.5, 4.5), 22, 0, 2)
    cv2.circle(pixels, at(0.5, 5.5), 22, 0, -1)
    cv2.circle(pixels, at(2.5, 4), 7, 0, -1)
    cv2.circle(pixels, at(3, 5), 12, 255, -1)
    cv2.circle(pixels, at(3, 5), 12, 0, 2)
    cv2.fillPoly(pixels, [np.array([at(4, 5), at(5, 5), at(5, 6)])], 0)
    cv2.polylines(pixels, [np.array([at(4.36, 2.9), at(4.5, 3.1), at(4.64, 2.9)])], False, 0, 2)
    return pixels


@pytest.fixture(scope="module", params=["clean", "in a shadow"])
def board(request):
    pixels = drawing()
    if request.param != "clean":
        light = np.interp(np.arange(pixels.shape[1]), (270, 330), (0.9, 0.6))
        pixels = (cv2.GaussianBlur(pixels, (0, 0), 1.2) * light + 15).astype(np.uint8)
    mesh = np.array([[at(row, col) for col in range(COLS + 1)] for row in range(ROWS + 1)], np.float32)
    return read_board(Lattice(mesh, np.ones((ROWS, COLS), np.float32)), pixels)


def best(odds):
    return max(odds, key=odds.get)


def likely(odds):
    return {name for name, share in odds.items() if share > 0.5}


def test_grounds(board):
    grounds = {cell: best(board.ground(Cell(*cell))) for cell in np.ndindex(ROWS, COLS)}
    assert {cell: ground for cell, ground in grounds.items() if ground != "white"} == {(0, 1): "black", (0, 3): "grey"}
    assert best(board.ground(Cell(-1, -1))) == best(board.ground(Cell(ROWS, COLS))) == "outside"


def test_shapes(board):
    shapes = {cell: best(board.shape(Cell(*cell))) for cell in np.ndindex(ROWS, COLS)}
    drawn = {(1, 0): "grey circle", (1, 4): "white circle", (0, 5): "black circle", (4, 5): "triangle SW"}
    assert {cell: shape for cell, shape in shapes.items() if shape != "none"} == drawn


def test_arms(board):
    arms = [likely(board.arms(Cell(*cell))) for cell in ((1, 0), (1, 1), (1, 2), (2, 2), (3, 2))]
    assert arms == [{"E"}, {"E", "W"}, {"W", "S"}, {"N"}, set()]


def test_lines(board):
    lines = [best(board.line((Cell(3, col), Cell(3, col + 1)))) for col in range(-1, COLS)]
    assert lines == ["heavy", "thin", "heavy", "thin", "thin", "thin", "heavy"]
    assert best(board.line((Cell(-1, 0), Cell(-1, 1)))) == "none"


def test_marks_on_edges_and_corners(board):
    assert best(board.edge_mark((Cell(2, 3), Cell(2, 4)))) == "black dot"
    assert best(board.edge_mark((Cell(4, 2), Cell(4, 3)))) == "first greater"
    assert [best(board.corner_mark(Cell(3, col))) for col in (4, 5)] == ["none", "white circle"]


def test_print_is_not_taken_for_pen(board):
    cells = [Cell(*cell) for cell in np.ndindex(ROWS, COLS)]
    assert {best(board.pen_mark(cell)) for cell in cells} == {"none"}
    assert not any(likely(board.pen_arms(cell)) for cell in cells)
    assert board.pen_line((Cell(3, 1), Cell(3, 2))) < 0.5


def test_the_odds_of_a_choice_add_up(board):
    odds = board.shape(Cell(2, 2))
    assert (tuple(odds), sum(odds.values())) == (CHOICES["shape"], pytest.approx(1, abs=1e-4))

import cv2
import numpy as np
import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.vision.lattice.islands import find_box_lattices, find_island_lattices

PITCH = 44
# No island is in the fourth column, and none touches another.
ISLANDS = [(0, 0), (0, 2), (0, 5), (1, 1), (1, 4), (2, 0), (2, 2), (3, 1), (3, 4), (4, 0), (4, 2), (4, 5)]


def page(lefts=(80,), dark=False, numbered=True, bridged=False):
    pixels = np.full((400, 760), 255, np.uint8)
    for left in lefts:
        if bridged:
            cv2.line(pixels, (left, 90), (left + 5 * PITCH, 90), 0, 3)
        for i, (row, col) in enumerate(ISLANDS):
            x, y = left + col * PITCH, 90 + row * PITCH
            cv2.circle(pixels, (x, y), 18, 0 if dark else 255, -1)
            cv2.circle(pixels, (x, y), 18, 0, 2, cv2.LINE_AA)
            cv2.putText(pixels, str(1 + i % 5) * numbered, (x - 7, y + 7), 0, 0.7, 255 * dark, 2)
    return pixels


def sizes(pixels, area=None):
    return [(lattice.rows, lattice.cols) for lattice in find_island_lattices(pixels, area)]


@pytest.mark.parametrize("style", [{}, {"dark": True}, {"bridged": True}, {"dark": True, "bridged": True}])
def test_the_cells_are_centred_on_the_islands(style):
    (lattice,) = find_island_lattices(page(**style))
    assert (lattice.rows, lattice.cols) == (5, 6)
    assert np.abs(lattice.mesh[0, 0] - (80 - PITCH / 2, 90 - PITCH / 2)).max() < 2


@pytest.mark.parametrize("apart", [7, 7.4, 9])
def test_a_puzzle_and_its_solution_are_two_figures(apart):
    assert sizes(page((50, 50 + round(apart * PITCH)))) == [(5, 6), (5, 6)]


def test_perspective():
    corners = np.float32([(0, 0), (760, 0), (760, 400), (0, 400)])
    view = cv2.getPerspectiveTransform(corners, np.float32([(50, 0), (740, 70), (760, 400), (0, 380)]))
    assert sizes(cv2.warpPerspective(page(), view, (760, 400), borderValue=255)) == [(5, 6)]


def test_only_the_area_is_searched():
    (lattice,) = find_island_lattices(page((50, 450)), Box(400, 20, 760, 400))
    assert lattice.box.left == pytest.approx(450 - PITCH / 2, abs=2)


def test_empty_circles_and_the_letter_o_are_no_islands():
    pixels = page(numbered=False)
    for row in range(4):
        cv2.putText(pixels, "O O O O", (420, 100 + 60 * row), 0, 1.5, 0, 5)
    assert sizes(pixels) == []


@pytest.mark.parametrize(("side", "found"), [(30, [(6, 6)]), (PITCH, [])], ids=["apart", "a plain grid"])
def test_boxes_that_stand_apart_make_a_lattice(side, found):
    pixels = np.full((400, 400), 255, np.uint8)
    for row, col in np.ndindex(6, 6):
        cv2.rectangle(pixels, (60 + col * PITCH, 60 + row * PITCH, side + 1, side + 1), 0, 2)
    assert [(lattice.rows, lattice.cols) for lattice in find_box_lattices(pixels)] == found

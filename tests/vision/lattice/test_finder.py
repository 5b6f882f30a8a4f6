from dataclasses import replace

import cv2
import numpy as np
import pytest

from puzzlelens.draw.style import DEFAULT
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.marks.turning import upright
from tests.vision.pictures import CELL, POOL, SUDOKU, figure_in, picture


def sizes(pixels):
    return [(lattice.rows, lattice.cols) for lattice in find_lattices(pixels)]


@pytest.mark.parametrize("ruling", ["dots", "dashes", "both"])
def test_a_grid_needs_no_solid_lines(ruling):
    fields = POOL["slitherlink"][-1]
    assert sizes(picture(fields, replace(DEFAULT, loop_grid=ruling))) == [(fields["rows"], fields["cols"])]


def test_the_mesh_follows_bent_paper():
    flat = picture(SUDOKU)
    ys, xs = np.indices(flat.shape, np.float32)
    bent = cv2.remap(flat, xs, ys + 12 * np.sin(xs / 130), cv2.INTER_LINEAR, borderValue=255)
    (straight,), (found,) = find_lattices(flat), find_lattices(bent)
    expected_y = straight.mesh[..., 1] - 12 * np.sin(straight.mesh[..., 0] / 130)
    assert np.abs(found.mesh[..., 1] - expected_y).max() < 0.08 * CELL


def test_two_grids_a_cell_apart_stay_two():
    one = picture(SUDOKU, margin=0.46)
    assert sizes(np.hstack([one, one])) == [(9, 9), (9, 9)]


def test_a_grid_on_its_corner_is_found():
    flat = picture(SUDOKU, margin=2.5)
    turn = cv2.getRotationMatrix2D((len(flat) / 2, len(flat) / 2), 44, 1)
    assert sizes(cv2.warpAffine(flat, turn, flat.shape, borderValue=255)) == [(9, 9)]


def test_noise_holds_no_lattice():
    assert sizes(np.random.default_rng(1).integers(0, 255, (300, 400), np.uint8)) == []


@pytest.mark.parametrize("quarters", range(4))
def test_a_figure_is_turned_the_way_that_its_digits_read(quarters):
    (figure,) = upright([figure_in(np.rot90(picture(SUDOKU), quarters).copy())])
    read = {(int(glyph.y), int(glyph.x)): glyph.symbol for glyph in figure.glyphs if glyph.presence > 0.5}
    printed = {(r, c): token for r, row in enumerate(SUDOKU["cells"]) for c, token in enumerate(row.split())}
    assert read == {cell: token for cell, token in printed.items() if token != "."}


def test_a_grid_that_shows_through_does_not_lengthen_its_neighbour():
    front = np.pad(picture(SUDOKU), ((0, 0), (0, 4 * CELL)), constant_values=255)
    back = 255 - (255 - np.roll(front, 4 * CELL, axis=1)) // 12
    assert sizes(np.minimum(front, back)) == [(9, 9)]


def test_a_grid_that_shows_through_is_none_even_on_a_page_of_text_alone():
    back = np.pad(255 - (255 - picture(SUDOKU)) // 12, ((2 * CELL, 0), (0, 0)), constant_values=255)
    assert sizes(back) == [(9, 9)]
    assert sizes(cv2.putText(back, "The puzzle is overleaf", (20, CELL), cv2.FONT_HERSHEY_SIMPLEX, 1, 0, 2)) == []


def test_pale_lines_on_grey_are_a_grid_where_clues_stand_round_them():
    fields = POOL["skyscrapers"][-1]
    pixels = picture(fields)
    (lattice,) = find_lattices(pixels)
    left, top, right, bottom = (round(side) for side in lattice.box.grown(4))
    pixels[top:bottom, left:right] = 230 - pixels[top:bottom, left:right] // 5
    assert sizes(pixels) == [(fields["rows"], fields["cols"])]


def test_a_grid_round_a_courtyard_is_one():
    pixels = picture(SUDOKU)
    mesh = find_lattices(pixels)[0].mesh.round().astype(int)
    cv2.rectangle(pixels, mesh[1, 2].tolist(), mesh[8, 7].tolist(), 255, cv2.FILLED)
    cv2.rectangle(pixels, mesh[1, 2].tolist(), mesh[8, 7].tolist(), 0, 3)
    assert sizes(pixels) == [(9, 9)]

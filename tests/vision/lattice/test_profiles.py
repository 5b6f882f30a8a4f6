from dataclasses import replace

import numpy as np
import pytest

from puzzlelens.draw.style import DEFAULT
from puzzlelens.ingest.page import Box
from puzzlelens.vision.lattice.profiles import ruled_lattices
from tests.vision.pictures import CELL, KINDS, POOL, SUDOKU, picture


def lattices_in(pixels):
    return ruled_lattices(pixels, Box(0, 0, *pixels.shape[::-1]))


def sizes(pixels):
    return [(lattice.rows, lattice.cols) for lattice in lattices_in(pixels)]


def test_the_corners_are_where_the_lines_are():
    pixels = np.full((400, 500), 255, np.uint8)
    pixels[40:341:50, 60:411] = pixels[40:341, 60:411:50] = 0
    (lattice,) = lattices_in(pixels)
    assert np.abs(lattice.mesh - np.stack(np.meshgrid(range(60, 411, 50), range(40, 341, 50)), 2)).max() < 0.5


@pytest.mark.parametrize("genre", ["sudoku", "kakuro", "akari", "star-battle", "masyu"])
def test_heavy_lines_black_cells_and_a_solutions_loop_change_nothing(genre):
    fields = KINDS[genre][-1]
    assert sizes(picture(fields, solved=True)) in ([(fields["rows"], fields["cols"])], [])
    assert sizes(picture(fields)) == [(fields["rows"], fields["cols"])]


def test_a_grid_of_dots_is_left_to_the_net():
    assert sizes(picture(POOL["slitherlink"][-1], replace(DEFAULT, loop_grid="dots"))) == []


def test_a_table_with_uneven_rows_is_no_lattice():
    assert sizes(np.delete(picture(SUDOKU), np.s_[3 * CELL + 10 : 3 * CELL + 30], axis=0)) == []

from dataclasses import replace

import pytest

from puzzlelens.pipeline.figures.grids import grid_figures
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import KINDS


@pytest.mark.parametrize("missed", [(0, 0, 0, 0), (1, 0, 0, 0), (0, 0, 2, 1)])
def test_a_lattice_grows_to_the_edge_of_its_grid_and_no_further(missed):
    fields = KINDS["masyu"][-1]
    part = task_of(fields, "Masyu").part
    (figure,) = grid_figures(replace(part, lattices=(part.lattices[0].trimmed(*missed),)))
    assert (figure.rows, figure.cols) == (fields["rows"], fields["cols"])

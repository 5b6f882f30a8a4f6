from dataclasses import replace

from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import SUDOKU


def test_the_net_is_asked_when_a_clean_pages_lattice_fails():
    task = task_of(SUDOKU, "Sudoku", is_picture=False)
    short = replace(task.part, lattices=(task.part.lattices[0].every_other().trimmed(0, 1, 0, 0),))
    (result,) = interpret(replace(task, part=short), Options())
    assert list(result.solution) == SUDOKU["solution"]

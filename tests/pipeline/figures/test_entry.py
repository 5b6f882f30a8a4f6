"""What speaks against a reading once it is solved."""

from random import Random

import pytest

from fixtures.player import partly_solved
from fixtures.pool import grid
from puzzlelens.draw.style import DEFAULT
from puzzlelens.pipeline.figures.entry import entry_of
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.grids import grid_figures
from puzzlelens.pipeline.figures.rival_readings import Reading
from puzzlelens.pipeline.options import Options
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, tokens_of
from puzzlelens.vision.layers.choices import Choices, at
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import POOL, SUDOKU


@pytest.mark.parametrize(
    ("is_corrected", "agrees", "status"),
    [(True, False, "unreadable"), (True, True, "solved"), (False, False, "solved")],
)
def test_a_corrected_clue_needs_the_players_work_to_agree(is_corrected, agrees, status):
    puzzle, solution, place = parse_puzzle(SUDOKU), grid(SUDOKU["solution"]), at(Cell(0, 0))
    work = partly_solved(Random(1), puzzle, solution if agrees else solution[::-1], DEFAULT)
    task, choices = task_of(SUDOKU, "Sudoku", more=work.strokes), Choices({place: "3"} if is_corrected else {})
    choices.pick(place, {"8": 0.6, "3": 0.4})
    reading, exhibit = Reading(choices, puzzle, prove(puzzle, 60)), Exhibit(grid_figures(task)[0])
    assert entry_of(reading, type(puzzle), exhibit, task, Options(), None).status == status


@pytest.mark.parametrize(("token", "status"), [("#", "unreadable"), (".", "solved")])
def test_no_clue_is_corrected_under_a_players_shading(token, status):
    fields = POOL["aqre"][0]
    puzzle, solution = parse_puzzle(fields), grid(fields["solution"])
    work = partly_solved(Random(1), puzzle, solution, DEFAULT)
    place = at(next(cell for cell, entered in tokens_of(grid(work.entered)).items() if entered == token))
    task, choices = task_of(fields, "Aqre", more=work.strokes), Choices({place: "3"})
    choices.pick(place, {"nothing": 0.6, "3": 0.4})
    reading, exhibit = Reading(choices, puzzle, prove(puzzle, 60)), Exhibit(grid_figures(task)[0])
    assert entry_of(reading, type(puzzle), exhibit, task, Options(), None).status == status


def test_a_clue_under_shading_needs_the_players_work_to_agree():
    fields = POOL["aqre"][0]
    puzzle, solution = parse_puzzle(fields), grid(fields["solution"])
    all_shaded = tuple(("#",) * puzzle.cols for _ in solution)
    for played, status in ((solution, "solved"), (all_shaded, "unreadable")):
        task = task_of(fields, "Aqre", more=partly_solved(Random(1), puzzle, played, DEFAULT).strokes)
        reading, exhibit = Reading(Choices(), puzzle, prove(puzzle, 60)), Exhibit(grid_figures(task)[0])
        assert entry_of(reading, type(puzzle), exhibit, task, Options(), None).status == status

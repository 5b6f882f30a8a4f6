"""A transcription is faithful, or says what it lacks."""

from dataclasses import replace

import pytest

from puzzlelens.draw.marks import Paint, line
from puzzlelens.penpa.read import from_link
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.grids import grid_figures
from puzzlelens.pipeline.figures.transcripts import transcript_of
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.pipeline.figures.sections import result_of, task_of
from tests.vision.pictures import SUDOKU

BLANK = {"genre": "nurikabe", "rows": 6, "cols": 6}
CLUED = BLANK | {"cells": ["3 . . . . .", *[". . . . . ."] * 4, ". . . . 4 ."]}
SCRIBBLE = line([(2.2, 3.2), (2.8, 3.3), (2.3, 3.5), (2.8, 3.8), (2.5, 3.15), (2.2, 3.8)], Paint("#000000", 0.03))
UNKNOWN = {"title": "Sleepwalkers", "is_picture": False}


def test_a_whole_one_names_no_place_and_has_a_short_link():
    result = result_of(CLUED, **UNKNOWN)
    assert result.transcription["cells"] == CLUED["cells"]
    assert "unread" not in result.transcription
    assert len(result.penpa_url) < 1000


def test_a_mark_with_no_name_is_named_by_its_place_and_shown_as_a_picture():
    result = result_of(CLUED, more=[SCRIBBLE], **UNKNOWN)
    assert result.transcription["unread"] == [[4, 3]]
    assert "row 4, column 3" in result.message
    assert len(result.penpa_url) > 1500
    with pytest.raises(PuzzleError, match="a picture behind its board"):
        from_link(result.penpa_url, "nurikabe", {})


def test_a_grid_with_no_mark_has_no_link():
    result = result_of(BLANK, **UNKNOWN)
    assert (result.status, result.penpa_url) == ("unsupported", None)


@pytest.mark.parametrize(("trim", "is_given"), [((0, 0, 0, 0), True), ((0, 3, 0, 0), False), ((0, 0, 4, 0), False)])
def test_a_part_of_a_grid_is_not_transcribed(trim, is_given):
    task = task_of(SUDOKU, **UNKNOWN)
    (figure,) = grid_figures(task.part)
    part = replace(figure, lattice=figure.lattice.trimmed(*trim))
    assert (transcript_of(Exhibit(part), task)[0] is not None) == is_given

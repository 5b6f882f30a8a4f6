"""From one unsolved figure of a known genre to its result."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from puzzlelens.genres import NAMES, READERS
from puzzlelens.ingest.page import Page
from puzzlelens.pipeline.figures.answer_code import SolvedExample, with_code, with_markers
from puzzlelens.pipeline.figures.checks import cross_checked
from puzzlelens.pipeline.figures.context import setting_of
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.rival_readings import settle
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.pipeline.typed import result_of
from puzzlelens.results import Placement, Point, Result
from puzzlelens.solve.files import puzzle_to_json
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.margins import cut_side
from puzzlelens.vision.nets import Floats

MOST_DOUBTS = 12


def solve_exhibit(exhibit: Exhibit, task: Task, page: Page, genre: str, options: Options) -> Result:
    reader, figure, caption = READERS[genre], exhibit.figure, exhibit.caption
    result = Result(status="unreadable", genre=genre, title=NAMES[genre][0])
    grid = figure if isinstance(figure, GridFigure) else None
    if grid and not reader.ring and (side := cut_side(grid, page.pixels.shape)):
        result = replace(result, message=f"the grid is cut off at the {side}")
    else:
        setting = setting_of(exhibit, task, page, reader, options)
        reading = settle(partial(reader.read, figure, setting), options.timeout)
        if reading.puzzle and reading.outcome and reading.outcome.solution and reading.is_solved:
            solved = SolvedExample(reading.puzzle, reading.outcome.solution, figure)
            result = replace(result_of(reading.puzzle, reading.outcome), message=None)
            example = solved if exhibit.role == "example" else None
            result = with_code(result, *solved, exhibit.role, task, options, example)
        elif reading.puzzle:
            puzzle = with_markers(reading.puzzle, figure, task, options)
            result = (
                result_of(puzzle, reading.outcome)
                if reading.outcome
                else replace(result, puzzle=puzzle_to_json(puzzle))
            )
        message = reading.fault or result.message
        is_written_on = grid and len(grid.pencilled) > 1 and task.is_picture and not reading.is_solved
        result = replace(
            result,
            message=joined(
                message,
                "the grid has been written on" if is_written_on else None,
                *dict.fromkeys(reading.choices.notes),
            ),
            corrections=reading.corrections,
            doubts=reading.doubts[:MOST_DOUBTS],
        )
    return replace(
        cross_checked(result, exhibit, task),
        role=exhibit.role,
        number=caption.number if caption else None,
        points=caption.points if caption else None,
        placement=placement_of(figure, page),
    )


def joined(*messages: str | None) -> str | None:
    return "; ".join(filter(None, messages)) or None


def placement_of(figure: Figure, page: Page) -> Placement:
    def in_source(points: Floats) -> tuple[Point, ...]:
        moved = cv2.perspectiveTransform(np.array([points], np.float64) + 0.5, page.to_source)[0] if len(points) else []
        return tuple((round(float(x), 5), round(float(y), 5)) for x, y in moved)

    return Placement(tuple(map(in_source, figure.mesh)), in_source(figure.slots))

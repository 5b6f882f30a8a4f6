"""From a section's figures to their results."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from puzzlelens.genres import NAMES, READERS
from puzzlelens.ingest.blocks import Heading
from puzzlelens.ingest.page import Page
from puzzlelens.pipeline.checks import cross_checked
from puzzlelens.pipeline.debug import save_figure_picture
from puzzlelens.pipeline.exhibits import Exhibit, exhibits, grid_figures, has_drawing, in_reading_order
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pairing import Task
from puzzlelens.pipeline.setting import setting_of, with_answer_rule
from puzzlelens.pipeline.settle import settle
from puzzlelens.pipeline.typed import result_of
from puzzlelens.results import Placement, Point, Result
from puzzlelens.solve.files import puzzle_to_json
from puzzlelens.solve.limits import MAX_SIDE
from puzzlelens.vision.figure import Figure, GridFigure
from puzzlelens.vision.margins import cut_side
from puzzlelens.vision.nets import Floats

MOST_DOUBTS = 12
GUESS_SECONDS = 15.0
FILLED_IN = "the grid is already solved, or has been written on so that print can't be told from pencil"


def interpret(task: Task, options: Options) -> list[Result]:
    heading, page = task.section and task.section.heading, task.survey.picture
    if page is None or task.is_unsupported:
        results = [_unsupported(heading)] if heading else []
    elif task.genre:
        results = _of_genre(task, page, task.genre, options)
    else:
        results = _of_unknown_genre(task, page, options)
    return [_headed(result, heading, index, len(results), task.survey.page) for index, result in enumerate(results)]


def _unsupported(heading: Heading) -> Result:
    kin = heading.variant_of
    return Result(status="unsupported", message=f"a variant of {NAMES[kin][0]}" if kin else "not a supported genre")


def _headed(result: Result, heading: Heading | None, index: int, count: int, page: int) -> Result:
    """A heading such as "1-2. Tapa (4, 7 points)" deals its numbers and points out to its puzzles."""
    if heading is None:
        return replace(result, page=page)
    number = heading.numbers[index] if len(heading.numbers) == count else heading.label
    points = heading.points[index] if len(heading.points) == count else None
    return replace(
        result, page=page, title=heading.title, number=result.number or number, points=result.points or points
    )


def _of_genre(task: Task, page: Page, genre: str, options: Options) -> list[Result]:
    reader = READERS[genre]
    figures = reader.find(page, task.holds) if reader.find else [*map(reader.crop, _whole_grids(task, page, options))]
    if found := exhibits(task, figures, reader):
        return [_solve(exhibit, task, page, genre, options) for exhibit in found]
    if figures and task.survey.is_picture:
        return [Result(status="unreadable", genre=genre, message=FILLED_IN, placement=_placement(figures[0], page))]
    if not figures and task.starts_here and has_drawing(task, page):
        return [Result(status="unreadable", genre=genre, message="no figure of this genre was found under the heading")]
    return []


def _whole_grids(task: Task, page: Page, options: Options) -> list[GridFigure]:
    """Less any neighbour that the picture's edge cuts off."""
    figures = [figure for figure in grid_figures(task, page) if max(figure.rows, figure.cols) <= MAX_SIDE]
    if options.debug:
        for figure in figures:
            place = "x".join(str(round(along)) for along in figure.box.centre)
            save_figure_picture(options.debug / f"{task.survey.label}-page{page.number}-at{place}.png", figure)
    return [figure for figure in figures if not _cut_side(figure, page)] or figures


def _cut_side(figure: Figure, page: Page) -> str | None:
    return cut_side(figure, (page.pixels.shape[1], page.pixels.shape[0])) if isinstance(figure, GridFigure) else None


def _of_unknown_genre(task: Task, page: Page, options: Options) -> list[Result]:
    """With no heading, a grid is of the one genre that its marks suggest and that gives it a unique solution."""
    figures = _whole_grids(task, page, options)
    tried: list[list[Result]] = [[] for _ in figures]
    solved_already = set()
    for genre, reader in READERS.items():
        if reader.looks_right is None:
            continue
        cropped = [reader.crop(figure) for figure in figures]
        likely = [index for index, figure in enumerate(cropped) if reader.looks_right(figure)]
        found = {id(each.figure): each for each in exhibits(task, cropped, reader)} if likely else {}
        guessing = replace(options, timeout=min(options.timeout, GUESS_SECONDS))
        for index in likely:
            if exhibit := found.get(id(cropped[index])):
                tried[index].append(_solve(exhibit, task, page, genre, guessing))
        if any(result.status == "solved" and result.genre == genre for results in tried for result in results):
            solved_already |= {index for index, figure in enumerate(cropped) if id(figure) not in found}
    verdicts = {
        id(figure): _verdict(tried[i], figure, page) for i, figure in enumerate(figures) if i not in solved_already
    }
    return [verdicts[id(figure)] for figure in in_reading_order(figures) if id(figure) in verdicts]


def _verdict(tried: list[Result], figure: Figure, page: Page) -> Result:
    fitting = [result for result in tried if result.status == "solved"]
    # A genre that needed corrections is believed only where no other could read the grid at all.
    plain = [result for result in fitting if not any(correction.cell for correction in result.corrections)]
    fitting = plain or (fitting if sum(result.puzzle is not None for result in tried) == 1 else [])
    if len(fitting) == 1:
        return replace(fitting[0], message=_joined("the genre was worked out from the marks", fitting[0].message))
    names = ", ".join(NAMES[result.genre][0] for result in fitting or tried if result.genre)
    reason = f"it fits {names}" if fitting else f"it has no unique solution as {names}" if tried else "it fits no genre"
    if side := _cut_side(figure, page):
        reason = f"the grid is cut off at the {side}"
    message = f"no heading names the genre, and {reason}; pass --genre"
    return Result(status="unreadable", message=message, placement=_placement(figure, page))


def _solve(exhibit: Exhibit, task: Task, page: Page, genre: str, options: Options) -> Result:
    reader, figure, caption = READERS[genre], exhibit.figure, exhibit.caption
    result = Result(status="unreadable", genre=genre, title=NAMES[genre][0])
    if not reader.ring and (side := _cut_side(figure, page)):
        result = replace(result, message=f"the grid is cut off at the {side}")
    else:
        setting = setting_of(exhibit, task, page, reader, options)
        reading = settle(partial(reader.read, figure, setting), options.timeout)
        why_no_code = None
        if reading.puzzle:
            puzzle, why_no_code = with_answer_rule(reading.puzzle, exhibit, task, reader, options)
            result = (
                result_of(puzzle, reading.outcome)
                if reading.outcome
                else replace(result, puzzle=puzzle_to_json(puzzle))
            )
        message = reading.fault or (why_no_code if reading.is_solved else None) or result.message
        result = replace(
            result,
            message=_joined(message, *dict.fromkeys(reading.choices.notes)),
            corrections=reading.corrections,
            doubts=reading.doubts[:MOST_DOUBTS],
        )
    return replace(
        cross_checked(result, exhibit, task.section),
        role=exhibit.role,
        number=caption.number if caption else None,
        points=caption.points if caption else None,
        placement=_placement(figure, page),
    )


def _joined(*messages: str | None) -> str | None:
    return "; ".join(filter(None, messages)) or None


def _placement(figure: Figure, page: Page) -> Placement:
    def in_source(points: Floats) -> tuple[Point, ...]:
        moved = cv2.perspectiveTransform(np.array([points], np.float64) + 0.5, page.to_source)[0] if len(points) else []
        return tuple((round(float(x), 5), round(float(y), 5)) for x, y in moved)

    return Placement(tuple(map(in_source, figure.mesh)), in_source(figure.slots))

"""From a section's figures to their results."""

from dataclasses import replace

from puzzlelens.genres import NAMES, READERS
from puzzlelens.ingest.page import Page
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.pipeline.figures.entry import placement_of, solve_exhibit
from puzzlelens.pipeline.figures.exhibits import exhibits, grid_figures, has_drawing
from puzzlelens.pipeline.figures.guessing import guess_genres
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Result

FILLED_IN = "the grid is already solved, or has been written on so that print can't be told from pencil"


def interpret(task: Task, options: Options) -> list[Result]:
    heading, page = task.section.heading if task.section else None, task.picture
    if task.claims and task.claims[0].standing == "named":
        results = _of_genre(task, page, task.claims[0].genre, options)
    elif heading:
        results = [_unsupported(task)] if task.starts_here else []
    else:
        results = guess_genres(task, page, options)
    return [_headed(result, heading, index, len(results), task.picture.number) for index, result in enumerate(results)]


def _unsupported(task: Task) -> Result:
    kin = task.claims[0].genre if task.claims else None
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
    figures = (
        reader.find(page, task.holds) if reader.find else [*map(reader.crop, grid_figures(task, page, options.debug))]
    )
    if found := exhibits(task, figures, reader):
        return [solve_exhibit(exhibit, task, page, genre, options) for exhibit in found]
    if figures and task.is_picture:
        return [Result(status="unreadable", genre=genre, message=FILLED_IN, placement=placement_of(figures[0], page))]
    if not figures and task.starts_here and has_drawing(task, page):
        return [Result(status="unreadable", genre=genre, message="no figure of this genre was found under the heading")]
    return []

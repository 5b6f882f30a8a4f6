"""From a section's figures to their results."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlelens.pipeline.debug import save_figure_pictures
from puzzlelens.pipeline.figures.claimed import ClaimedSection
from puzzlelens.pipeline.figures.entry import placed
from puzzlelens.pipeline.figures.exhibits import Exhibit, exhibits
from puzzlelens.pipeline.figures.grids import grid_figures
from puzzlelens.pipeline.figures.guessing import guess_genres
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import lone_picture_survey
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Result
from puzzlelens.vision.marks.figure import GridFigure


def interpret(task: Task, options: Options) -> list[Result]:
    grids = grid_figures(task)
    if options.debug:
        save_figure_pictures(options.debug / f"{task.label}-page{task.page}", grids)
    results = _claimed(task, grids, options) if task.claims or task.section else guess_genres(task, grids, options)
    if task.text_can_wait and not any(result.status == "solved" for result in results):
        # A heading or a sentence may name a constraint that has no marks, or marks that several share.
        headed = [each for each in Pairing(options).add(lone_picture_survey(task.picture, task.label)) if each.section]
        again = [result for each in headed for result in interpret(each, options)]
        if any(result.status == "solved" for result in again):
            return again
    return [_headed(result, task, index, len(results)) for index, result in enumerate(results)]


def _claimed(task: Task, grids: Sequence[GridFigure], options: Options) -> list[Result]:
    """By the first claim that a figure bears out; failing that, by the likeliest."""
    tried = []
    for claim in task.claims:
        tried.append(ClaimedSection(task, claim, grids, options).results())
        if any(result.status == "solved" for result in tried[-1]):
            return tried[-1]
    if tried and (tried[0] or task.claims[0].standing != "unconfirmed"):
        return tried[0]
    unsupported = Result(status="unsupported", message="not a supported genre")
    found: Sequence[Exhibit] = exhibits(task, grids, None)[0]
    return [placed(unsupported, exhibit, task) for exhibit in found] or [unsupported] * task.starts_here


def _headed(result: Result, task: Task, index: int, count: int) -> Result:
    """A heading such as "1-2. Tapa (4, 7 points)" deals its numbers and points out to its puzzles."""
    result = replace(result, page=task.page)
    if task.section is None:
        return result
    heading = task.section.heading
    number = heading.numbers[index] if len(heading.numbers) == count else heading.label
    points = heading.points[index] if len(heading.points) == count else None
    return replace(
        result,
        title=heading.title,
        number=result.number or number,
        points=result.points or points,
        rules=task.section.rules or None,
    )

"""Works out the genre of grids that stand under no heading."""

from dataclasses import replace

from puzzlelens.genres import NAMES, READERS
from puzzlelens.ingest.page import Page
from puzzlelens.pipeline.figures.entry import joined, placement_of, solve_exhibit
from puzzlelens.pipeline.figures.exhibits import exhibits, grid_figures, in_reading_order
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Result
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.margins import cut_side

GUESS_SECONDS = 15.0
LARGEST_LOGO = 0.25  # Of the page's width.


def guess_genres(task: Task, page: Page, options: Options) -> list[Result]:
    """With no heading, a grid is of the one genre that its marks suggest and that gives it a unique solution."""
    figures = grid_figures(task, page, options.debug)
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
                tried[index].append(solve_exhibit(exhibit, task, page, genre, guessing))
        if any(result.status == "solved" and result.genre == genre for results in tried for result in results):
            solved_already |= {index for index, figure in enumerate(cropped) if id(figure) not in found}
    verdicts = {
        id(figure): _verdict(tried[i], figure, page) for i, figure in enumerate(figures) if i not in solved_already
    }
    ordered = [(figure, verdicts[id(figure)]) for figure in in_reading_order(figures) if id(figure) in verdicts]
    # Covers have logos that look like grids.
    least_width = 0 if task.is_alone else LARGEST_LOGO * page.pixels.shape[1]
    return [result for figure, result in ordered if result.status == "solved" or figure.box.width > least_width]


def _verdict(tried: list[Result], figure: GridFigure, page: Page) -> Result:
    fitting = [result for result in tried if result.status == "solved"]
    # A genre that needed corrections is believed only where no other could read the grid at all.
    plain = [result for result in fitting if not any(correction.cell for correction in result.corrections)]
    fitting = plain or (fitting if sum(result.puzzle is not None for result in tried) == 1 else [])
    if len(fitting) == 1:
        return replace(fitting[0], message=joined("the genre was worked out from the marks", fitting[0].message))
    names = ", ".join(NAMES[result.genre][0] for result in fitting or tried if result.genre)
    reason = f"it fits {names}" if fitting else f"it has no unique solution as {names}" if tried else "it fits no genre"
    if side := cut_side(figure, page.pixels.shape):
        reason = f"the grid is cut off at the {side}"
    message = f"no heading names the genre, and {reason}; pass --genre"
    return Result(status="unreadable", message=message, placement=placement_of(figure, page))

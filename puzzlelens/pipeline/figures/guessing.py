"""Works out the genre of grids that stand under no heading: first by their marks, and only then by solving."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlelens.pipeline.figures.attempts import Version, attempt
from puzzlelens.pipeline.figures.entry import entry_of, joined, placed, withheld
from puzzlelens.pipeline.figures.exhibits import Exhibit, exhibits
from puzzlelens.pipeline.figures.grids import island_figures
from puzzlelens.pipeline.figures.ranking import Candidate, Ranking
from puzzlelens.pipeline.figures.rival_readings import Reading
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Result
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.margins import cut_side
from puzzlelens.vision.marks.view import GIANT_CELLS

GUESS_SECONDS, LEADER_SECONDS = 1.5, 15.0  # The closest fits share the latter.
LARGEST_LOGO = 0.25  # Of the page's width.
CLOSE_FIT, EQUAL_FIT = 1.5, 0.4  # Of `misfit`, behind the best.
TELLING_CELLS = 25
"""A smaller grid may have one solution under the wrong rules by chance."""
MOST_NAMED = 5


def guess_genres(task: Task, grids: Sequence[GridFigure], options: Options) -> list[Result]:
    found = exhibits(task, grids or (island_figures(task) if task.is_alone else []), None)[0]
    verdicts = [(exhibit, _verdict(exhibit, task, options)) for exhibit in found]
    # Covers have logos that look like grids.
    least_width = 0 if task.is_alone else LARGEST_LOGO * task.picture.pixels.shape[1]
    return [
        result
        for exhibit, result in verdicts
        if result and (result.status == "solved" or exhibit.figure.box.width > least_width)
    ]


def _readings(ranking: Ranking, cells: int, task: Task, options: Options) -> list[tuple[Candidate, Reading]]:
    """No clue is corrected while the genre is open: among many genres and readings, one would solve by chance."""
    close = ranking.best(CLOSE_FIT)

    def tried(each: Candidate) -> tuple[Candidate, Reading]:
        seconds = LEADER_SECONDS / len(close) if each in close else 0.0
        timed = replace(options, timeout=min(options.timeout, max(seconds, GUESS_SECONDS)))
        return each, attempt(each.exhibit, Version(each.rules), task, timed, "explain" if close == [each] else "read")

    readings = [tried(each) for each in close]
    if cells > TELLING_CELLS and not any(reading.is_solved for _, reading in readings):
        readings += [tried(each) for each in ranking.best() if each not in close]
    return readings


def _is_answer(reading: Reading) -> bool:
    """A grid with none of a genre's clues may have the blank grid as its one solution."""
    is_blank = all(token == "." for row in reading.solution or () for token in row)
    return not is_blank and not (reading.comparison and reading.comparison.slips)


def _verdict(exhibit: Exhibit, task: Task, options: Options) -> Result | None:
    """None for a grid that is solved already."""
    figure = exhibit.figure
    assert isinstance(figure, GridFigure)
    if side := cut_side(figure, task.picture.pixels.shape):
        return placed(Result(status="unreadable", message=f"the grid is cut off at the {side}"), exhibit, task)
    if len(figure.cells) > GIANT_CELLS:
        message = f"no heading names the genre, and none is guessed for over {GIANT_CELLS} cells; pass --genre"
        return placed(Result(status="unreadable", message=message), exhibit, task)
    ranking = Ranking(exhibit, task)
    if not (close := ranking.best(CLOSE_FIT)):
        message = "no heading names the genre, and its marks fit none; pass --genre"
        return placed(Result(status="unreadable", message=message), exhibit, task)

    readings = _readings(ranking, len(figure.cells), task, options)
    solved = [(each, x) for each, x in readings if _is_answer(x)]
    solved = [(each, reading) for each, reading in solved if reading.is_confirmed] or solved
    # A full grid has one solution under any rules that it does not break.
    full = [each for each, x in solved if x.puzzle and x.solution and not cells_to_write(x.puzzle, x.solution)]
    if full and (not task.is_alone or task.prose or full != close):
        return None
    best, reading = (solved or readings)[0]
    result = entry_of(reading, best.rules.kind, best.exhibit, task, options, None)
    # A small lattice with no lines can be found in any texture.
    is_singled_out = figure.is_ruled and ranking.best(EQUAL_FIT) == [best]
    is_telling = len(figure.cells) >= TELLING_CELLS or is_singled_out or reading.is_confirmed
    if len(solved) == 1 and is_telling:
        return placed(
            replace(result, message=joined("the genre was worked out from the marks", result.message)),
            best.exhibit,
            task,
        )
    named = [each for each, _ in solved] + [each for each in close if len(solved) < 2 and each != best]
    named = ([best] * (not solved) + named)[:MOST_NAMED]
    names = " or ".join(each.name for each in named)
    why = "" if solved else f", but as {best.name}, {reading.fault or result.message}"
    result = withheld(result, f"no heading names the genre; it could be {names}{why}; pass --genre")
    unknown = replace(result, genre=None, title=None, url=None, second_solution=None, differing_cells=(), checks=())
    return placed(replace(unknown, candidates=tuple(each.rules.kind.genre for each in named)), best.exhibit, task)

"""Works out the genre of grids that stand under no heading: first by their marks, and only then by solving."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlelens.pipeline.figures.answer_code import code_words
from puzzlelens.pipeline.figures.attempts import attempt
from puzzlelens.pipeline.figures.exhibits import Exhibit, exhibits
from puzzlelens.pipeline.figures.gathering import Case, cut_sides, gathered, is_filled_in
from puzzlelens.pipeline.figures.grids import island_figures
from puzzlelens.pipeline.figures.ranking import Candidate, Ranking
from puzzlelens.pipeline.figures.readings import TRIAL_WORK, Effort
from puzzlelens.pipeline.figures.versions import Version
from puzzlelens.pipeline.judging.evidence import Evidence, Guess, Reading
from puzzlelens.pipeline.judging.verdict import TELLING_CELLS
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.vision.marks.blur import is_too_blurred
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.observing import observe
from puzzlelens.vision.marks.view import GIANT_CELLS

LARGEST_LOGO = 0.25  # Of the page's width.
CLOSE_FIT, EQUAL_FIT = 1.5, 0.4  # How far a genre's `misfit` may exceed the best one's.
MOST_NAMED = 5


def guessed_cases(task: Task, grids: Sequence[GridFigure], options: Options) -> list[Case]:
    part = task.part
    found = exhibits(task, grids or (island_figures(part) if part.is_alone else []), None)[0]
    cases = [(exhibit, _case(exhibit, task, options, is_only_grid=len(found) == 1)) for exhibit in found]
    least_width = 0 if part.is_alone else LARGEST_LOGO * part.page.pixels.shape[1]  # Covers have logos like grids.
    return [x for exhibit, x in cases if x and (x.verdict.status == "solved" or exhibit.figure.box.width > least_width)]


def _case(exhibit: Exhibit, task: Task, options: Options, is_only_grid: bool) -> Case | None:
    """Guesses one grid's genre, and solves it. None for a grid that is printed solved."""
    figure = exhibit.figure
    assert isinstance(figure, GridFigure)

    def unguessed(why: str) -> Case:
        reading = Reading(fault=f"no heading names the genre, and {why}; pass --genre")
        is_blurred, sides = task.part.is_picture and is_too_blurred(figure), cut_sides(figure, None)
        return Case(exhibit, Evidence(guess=Guess(), reading=reading, open_sides=sides, is_blurred=is_blurred))

    ranking = Ranking(exhibit, task.part)
    if not (close := ranking.best(CLOSE_FIT)):
        is_giant = len(figure.cells) > GIANT_CELLS
        return unguessed(f"few are guessed for over {GIANT_CELLS} cells" if is_giant else "its marks fit none")
    tried = _tried(close, task, options, is_alone=len(close) == 1)
    if len(figure.cells) > TELLING_CELLS and not any(map(_is_unrefuted, tried.values())):
        tried |= _tried([each for each in ranking.best() if each not in close], task, options, is_alone=False)
    left = [each for each, reading in tried.items() if reading.is_confirmed]
    left = left or sorted((x for x in tried if _is_unrefuted(tried[x])), key=lambda each: not tried[each].solution)
    # A full grid has one solution under any rules that it does not break.
    full = [each for each in left if is_filled_in(tried[each])]
    if full and (not task.part.is_alone or not is_only_grid or task.part.prose or full != close):
        return None
    best = (left or close)[0]
    named = dict.fromkeys(each.rules.kind for each in (*left, *(close if len(left) < 2 else ())))
    # A small lattice with no lines can be found in any texture.
    is_singled_out = observe(figure).is_ruled and ranking.best(EQUAL_FIT) == [best]
    guess, kind = Guess(tuple(named)[:MOST_NAMED], len(left) > 1, is_singled_out), best.rules.kind
    evidence = Evidence(kind=kind, guess=guess, reading=tried[best], open_sides=cut_sides(best.exhibit.figure, kind))
    return Case(
        best.exhibit, gathered(evidence, best.exhibit, task.part, code_words(kind, task, options), options, None)
    )


def _tried(candidates: Sequence[Candidate], task: Task, options: Options, is_alone: bool) -> dict[Candidate, Reading]:
    """Reads and solves the grid as each candidate. No clue is corrected unless the candidate `is_alone`: among many
    genres and readings, one would solve by chance."""
    effort = Effort(options.timeout, TRIAL_WORK, corrects=is_alone)
    return {
        each: attempt(
            each.exhibit,
            Version(each.rules),
            task,
            code_words(each.rules.kind, task, options),
            options,
            replace(effort, has_witness=each.exhibit.copy is not None),
        )
        for each in candidates
    }


def _is_unrefuted(reading: Reading) -> bool:
    """Whether the genre is still possible: it solved cleanly, or the solver's budget ran out. A blank solution does not
    count, as a grid with none of the genre's clues may give that."""
    is_blank = all(token == "." for row in reading.solution or () for token in row)
    is_undecided = reading.proof is not None and reading.proof.status == "timeout"
    return is_undecided or not (is_blank or reading.slips or reading.ledger.unexplained)

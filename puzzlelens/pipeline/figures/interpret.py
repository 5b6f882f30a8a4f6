"""From a section's figures to their entries. This is the place to start reading."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzlelens.pipeline.debug import save_accounts, save_figure_pictures
from puzzlelens.pipeline.figures import overlays
from puzzlelens.pipeline.figures.exhibits import exhibits
from puzzlelens.pipeline.figures.gathering import Case
from puzzlelens.pipeline.figures.grids import grid_figures, with_lattices_by_net
from puzzlelens.pipeline.figures.guessing import guessed_cases
from puzzlelens.pipeline.figures.placement import placement_of
from puzzlelens.pipeline.figures.sections import claimed_cases
from puzzlelens.pipeline.figures.transcripts import transcript_of
from puzzlelens.pipeline.judging.entry import Origin, entry_of
from puzzlelens.pipeline.judging.evidence import Evidence
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.drawings import has_drawing
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Result
from puzzlelens.vision.marks.figure import GridFigure


def interpret(
    task: Task, options: Options, example: Task | None = None, file: str | None = None, debug: Path | None = None
) -> list[Result]:
    """Reads, solves and judges one section's figures. `example` is the same section in the instruction booklet. The
    names of debug files begin with `debug`."""
    task, grids, cases = _best_read(task, options, example)
    if debug:
        save_figure_pictures(debug, grids)
        for case in cases:
            if case.exhibit:
                save_accounts(debug, case.exhibit.figure, case.evidence, task.text.words.answer_paragraph)
    origins = (_origin(case, task, index, len(cases), file, options) for index, case in enumerate(cases))
    return [entry_of(case.evidence, case.verdict, at) for case, at in zip(cases, origins, strict=True)]


class _Read(NamedTuple):
    task: Task
    grids: list[GridFigure]
    cases: list[Case]


def _best_read(task: Task, options: Options, example: Task | None) -> _Read:
    """Reads the section as printed. A PDF page may be read again: with its annotations, as a picture that was written
    on, or with lattices from the net if a grid fails."""

    def read(task: Task) -> _Read:
        grids = grid_figures(task.part, is_claimed=bool(task.text.claims))
        if overlays.hides_print(grids):
            return read(overlays.as_shown(task))
        if task.text.claims or task.text.heading:
            return _Read(task, grids, _headed_cases(task, grids, options, example))
        return _Read(task, grids, guessed_cases(task, grids, options))

    printed = read(task)
    if overlays.may_hold_the_clues(*printed):
        shown = read(overlays.as_shown(task))
        return shown if overlays.solved_count(shown.cases) else printed
    if overlays.may_have_flattened_ink(*printed):
        played = read(overlays.as_a_picture(printed.task))
        if overlays.shows_a_player(played.cases, printed.cases):
            return played
    if _is_misread(printed.cases) and (part := with_lattices_by_net(printed.task.part)):
        by_net = read(replace(printed.task, part=part))
        if overlays.solved_count(by_net.cases) > overlays.solved_count(printed.cases):
            return by_net
    return printed


def _is_misread(cases: Sequence[Case]) -> bool:
    """Whether the text leaves no doubt of a figure's genre, and yet it is not solved."""
    named = (x for x in cases if x.evidence.claim and x.evidence.claim.standing == "named" and not x.evidence.sentences)
    return any(case.verdict.status not in ("solved", "timeout") for case in named)


def _headed_cases(task: Task, grids: Sequence[GridFigure], options: Options, example: Task | None) -> list[Case]:
    """The cases under the first claimed genre that solves a figure, or else under the likeliest claim."""
    tried = []
    for claim in task.text.claims:
        tried.append(claimed_cases(task, claim, grids, options, example))
        if any(case.verdict.status == "solved" for case in tried[-1]):
            return tried[-1]
    if tried and not task.text.claims[0].is_thin and (tried[0] or task.text.claims[0].standing != "unconfirmed"):
        return tried[0]
    found = exhibits(task, grids, None)[0]
    return [Case(exhibit, Evidence()) for exhibit in found] or [Case(None, Evidence())] * _is_a_puzzle(task)


def _is_a_puzzle(task: Task) -> bool:
    """Whether a section with no grid is still a puzzle, rather than a row of the contents or a glossary's term."""
    heading = task.text.heading
    if not (heading and task.part.heading):
        return False
    return bool(heading.points or (heading.numbers and task.text.rules)) or has_drawing(task.part, [])


def _origin(case: Case, task: Task, index: int, count: int, file: str | None, options: Options) -> Origin:
    """Where a case is from, and what the page says of it. A heading such as "1-2. Tapa (4, 7 points)" deals its numbers
    and points out to its puzzles."""
    part, origin = task.part, Origin(file=file, page=task.part.number)
    if heading := task.text.heading:
        number = heading.numbers[index] if len(heading.numbers) == count else heading.label
        points = heading.points[index] if len(heading.points) == count else None
        origin = replace(origin, title=heading.title, rules=task.text.rules or None, number=number, points=points)
    if case.exhibit is None:
        return origin
    figure, caption = case.exhibit.figure, case.exhibit.caption
    if caption:
        origin = replace(origin, number=caption.number or origin.number, points=caption.points or origin.points)
    if options.transcribes and case.verdict.status in ("unsupported", "unreadable") and not case.evidence.open_sides:
        seen, backdrop = transcript_of(case.exhibit, task)
        origin = replace(origin, transcription=seen, backdrop=backdrop)
    return replace(origin, role=case.exhibit.role, placement=placement_of(figure, part.page))

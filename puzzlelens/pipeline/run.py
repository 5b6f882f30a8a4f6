"""Runs files through the workers, page by page, and streams out their reports in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from puzzlelens.errors import PuzzlelensError
from puzzlelens.pipeline.inputs import Input
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.promises import Promises
from puzzlelens.results import Result, Status
from puzzlelens.workers import jobs
from puzzlelens.workers.errors import WorkerTimeoutError, unforeseen_errors
from puzzlelens.workers.pool import Job, Pool

if TYPE_CHECKING:
    from puzzlelens.ingest.text.blocks import Heading, Section
    from puzzlelens.pipeline.pages.pairing import Pairing
    from puzzlelens.pipeline.pages.survey import Survey

OPEN_SECONDS = 60.0
PAGE_SECONDS = 180.0
INSTRUCTIONS_SECONDS = 900.0
GRACE_SECONDS = 30.0
"""Added to the solver's own time limit, before its worker counts as hung."""
PAGES_AHEAD_A_WORKER = 12
NO_PUZZLE = "no puzzle was found"


@dataclass(frozen=True, kw_only=True)
class Report:
    """What came of one page, or of one entry of a puzzle file."""

    file: str | None
    page: int | None = None
    done: int = 1
    total: int = 1
    """The number of this file's chosen pages or entries. `done` counts up to it."""
    results: tuple[Result, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None
    """Why the file could not be opened. Like the warnings, it names the file."""
    lattice_sizes: tuple[tuple[int, int], ...] = ()


@dataclass
class _File:
    input: Input
    opening: Job[int | list[jobs.TypedPuzzle]]
    instructions: "Job[tuple[Section, ...]] | None" = None
    pairing: "Pairing | None" = None
    pages_without_results: set[int] = field(default_factory=set)
    has_results: bool = False
    warned: set[str] = field(default_factory=set)
    promises: Promises = field(default_factory=Promises)


@dataclass
class _Step:
    file: _File
    report: Report
    survey: "Job[Survey] | None" = None
    parts: list[Job[list[Result]] | list[Result]] = field(default_factory=list)
    headings: "list[Heading | None]" = field(default_factory=list)
    """The heading for each of the first `parts`, where those are a page's sections."""
    is_chosen: bool = True
    """False for a page of which only the text is read, for the sake of the chosen ones after it."""

    def is_done(self) -> bool:
        return self.survey is None and all(part.done for part in self.parts if isinstance(part, Job))


def run(inputs: Iterable[Input], pool: Pool) -> Iterator[Report]:
    steps = _steps(iter(inputs), pool)
    window: deque[_Step] = deque()
    exhausted = False
    while window or not exhausted:
        try:
            while len(window) < PAGES_AHEAD_A_WORKER * pool.size and (step := next(steps)):
                window.append(step)
        except StopIteration:
            exhausted = True
        _pair_surveyed(window, pool)
        if window and window[0].is_done():
            if (first := window.popleft()).is_chosen:
                yield _report(first)
        else:
            pool.advance()


def _steps(inputs: Iterator[Input], pool: Pool) -> Iterator[_Step | None]:
    """Yields a step per page or entry, and submits its first job. None means the next file is still being opened."""
    files: deque[_File] = deque()

    @cache
    def read_instructions(options: Options) -> "Job[tuple[Section, ...]]":
        return pool.submit(partial(jobs.instructions, options), INSTRUCTIONS_SECONDS)

    while True:
        for given in islice(inputs, pool.size - len(files)):
            opening = pool.submit(partial(jobs.open_input, given), OPEN_SECONDS)
            files.append(
                _File(given, opening, read_instructions(given.options) if given.options.instructions else None)
            )
            if not given.is_typed():
                pool.warm(jobs.READING_MODULES + jobs.SOLVING_MODULES)
        if not files:
            return
        if not all(job.done for job in (files[0].opening, files[0].instructions) if job):
            yield None
            continue
        file = files.popleft()
        try:
            content = file.opening.result()
            if file.instructions:
                file.instructions.result()
        except PuzzlelensError as error:
            yield _Step(file, Report(file=file.input.name, error=file.input.about(str(error))))
        else:
            yield from _page_steps(file, content, pool) if isinstance(content, int) else _entries(file, content, pool)


def _entries(file: _File, entries: list[jobs.TypedPuzzle], pool: Pool) -> Iterator[_Step]:
    options = file.input.options
    for done, entry in enumerate(entries, 1):
        job = pool.submit(
            partial(jobs.solve_entry, entry, options, file.input.name),
            options.seconds_a_puzzle + GRACE_SECONDS,
            solves=True,
        )
        yield _Step(file, Report(file=file.input.name, done=done, total=len(entries)), parts=[job])


def _page_steps(file: _File, count: int, pool: Pool) -> Iterator[_Step]:
    given = file.input
    pages = given.pages.within(count) if given.pages else list(range(1, count + 1))
    overrun = given.about(f"the page range runs past the end: the last page is {count}")
    if not pages:
        yield _Step(file, Report(file=given.name, error=overrun))
    warnings = (overrun,) if given.pages and given.pages.overruns(count) else ()
    places = {page: done for done, page in enumerate(pages, 1)}
    for page in range(1, max(pages, default=0) + 1):
        if page in places:
            report = Report(file=given.name, page=page, done=places[page], total=len(pages), warnings=warnings)
            yield _Step(file, report, pool.submit(partial(jobs.survey, given, page, len(pages) == 1), PAGE_SECONDS))
        else:
            survey = pool.submit(partial(jobs.survey_text, given, page), PAGE_SECONDS)
            yield _Step(file, Report(file=given.name, page=page), survey, is_chosen=False)


def _pair_surveyed(window: deque[_Step], pool: Pool) -> None:
    """Pairs the pages whose surveys are done, and submits their sections. A document's pages are paired in order,
    whatever order they were surveyed in."""
    held_up = None
    for step in window:
        if step.survey is None or step.file is held_up:
            continue
        if step.file.pairing is None:
            # Imported here so that they load while the workers survey.
            from puzzlelens.language.sentences import load_scorers
            from puzzlelens.pipeline.pages.pairing import Pairing

            booklet = step.file.instructions
            step.file.pairing = Pairing(step.file.input.options, booklet.result() if booklet else None)
            if step.report.total > 1 or not step.file.input.options.genre:
                load_scorers()
        if not step.survey.done:
            held_up = step.file
            continue
        job, step.survey = step.survey, None
        try:
            _pair(step, step.file.pairing, job.result(), pool)
        except PuzzlelensError as error:
            step.parts.append([_failure(step.report, "unreadable", _lost_page(error))])


def _pair(step: _Step, pairing: "Pairing", survey: "Survey", pool: Pool) -> None:
    given = step.file.input
    warnings = (*step.report.warnings, *map(given.about, survey.warnings))
    step.report = replace(step.report, lattice_sizes=survey.lattice_sizes, warnings=warnings)
    with unforeseen_errors(show=given.options.debug is not None):
        for task in pairing.add(survey):
            call = partial(jobs.interpret, task, given.options, given.name, given.label)
            seconds = given.options.seconds_a_puzzle * task.figure_count + GRACE_SECONDS
            step.parts.append(pool.submit(call, seconds, solves=True))
            # With --pages, some of a section's puzzles may be on a page that is left out.
            step.headings.append(None if given.pages else task.text.heading)


def _failure(report: Report, status: Status, message: str) -> Result:
    return Result(file=report.file, page=report.page, status=status, message=message)


def _lost_page(error: PuzzlelensError) -> str:
    return f"this page was not read, and may hold puzzles: {error}"


def _results_of(part: Job[list[Result]] | list[Result], report: Report) -> list[Result]:
    try:
        return part.result() if isinstance(part, Job) else part
    except WorkerTimeoutError as error:
        return [_failure(report, "timeout", str(error))]
    except PuzzlelensError as error:
        return [_failure(report, "unreadable", str(error))]


def _report(step: _Step) -> Report:
    file, report = step.file, step.report
    sections = zip_longest(step.headings, (_results_of(part, report) for part in step.parts))
    results = [result for heading, found in sections for result in file.promises.add(heading, found)]
    results += file.promises.close() if report.done == report.total else []
    file.has_results |= bool(results)
    if report.page is not None:
        file.pages_without_results.add(report.page)
    file.pages_without_results -= {result.page for result in results}
    warnings = [warning for warning in dict.fromkeys(report.warnings) if warning not in file.warned]
    file.warned.update(warnings)
    if report.done == report.total and report.error is None:
        warnings += _about_empty_pages(file)
    return replace(report, results=tuple(results), warnings=tuple(warnings))


def _about_empty_pages(file: _File) -> list[str]:
    """Warns of chosen pages with no puzzle, or of a whole file with none. Other empty pages are no news, as a booklet
    has covers and tables."""
    empty = sorted(file.pages_without_results)
    if file.input.pages and empty:
        pages = f"page{'s' * (len(empty) > 1)} {', '.join(map(str, empty))}"
        return [file.input.about(f"{NO_PUZZLE} on {pages}")]
    return [] if file.has_results else [file.input.about(NO_PUZZLE)]

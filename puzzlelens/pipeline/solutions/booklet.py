"""Has the workers search every page of a solutions booklet for the puzzles that a run has solved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlelens.errors import InputError, PuzzlelensError
from puzzlelens.pipeline.inputs import Input
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.run import OPEN_SECONDS, PAGE_SECONDS, Report
from puzzlelens.results import Result
from puzzlelens.workers import jobs
from puzzlelens.workers.pool import Pool


def with_solutions(reports: Iterable[Report], inputs: Sequence[Input], pool: Pool) -> Iterator[Report]:
    """The reports, compared with the solutions booklet if the inputs name one.

    A printed solution goes to the puzzle that it fits best, so until all are solved the reports tell only of progress.
    """
    options = inputs[0].options if inputs else Options()
    if options.solutions is None:
        yield from reports
        return
    booklet = Input(str(options.solutions), options.solutions, Options(password=options.password), label="solutions")
    try:
        count = pool.call(partial(jobs.page_count, booklet), OPEN_SECONDS)
    except PuzzlelensError as error:
        raise InputError(booklet.about(str(error))) from error
    held = []
    for report in reports:
        held.append(report)
        if report.done < report.total:
            yield Report(file=report.file, page=report.page, done=report.done, total=report.total)
    solved = [result for report in held for result in report.results if result.status == "solved"]
    compared = iter(_compared(solved, booklet, count, pool) if solved else ())
    for report in held:
        yield replace(report, results=tuple(next(compared) if x.status == "solved" else x for x in report.results))


def _compared(solved: Sequence[Result], booklet: Input, count: int, pool: Pool) -> list[Result]:
    from puzzlelens.pipeline.solutions.matches import Match, with_checks

    pages = range(1, count + 1)
    searches = [pool.submit(partial(jobs.match_solutions, booklet, page, solved), PAGE_SECONDS) for page in pages]
    while not all(search.done for search in searches):
        pool.advance()
    matches: list[Match] = []
    lost = []
    for page, search in zip(pages, searches, strict=True):
        try:
            matches += search.result()
        except PuzzlelensError as error:
            lost.append(f"page {page} could not be read: {error}")
    return with_checks(solved, matches, lost)

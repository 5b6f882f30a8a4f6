"""`puzzlelens explain` and `puzzlelens audit`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from puzzlelens.checking import listed_cells
from puzzlelens.cli.json_output import JsonOutput
from puzzlelens.cli.request import BAD_INPUT, Request, follow
from puzzlelens.cli.terminal import StyledText, complain, say
from puzzlelens.cli.text_output import INDENT, name_of, notes_on
from puzzlelens.pipeline.copying import check_walkthrough, write_walkthrough
from puzzlelens.pipeline.inputs import short_name
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Audit, Result

MOST_LISTED_STARTS = 8


def coach_command(request: Request, *, as_json: bool, output: Path | None = None) -> int:
    if as_json:
        with JsonOutput() as document:
            return _run(request, document.add, output)
    return _run(request, _print, output)


def _run(request: Request, write: Callable[[Report], None], output: Path | None) -> int:
    inputs, explained = request.inputs(), list[Result]()
    if output:
        check_walkthrough(output, inputs)

    def on_report(report: Report) -> None:
        write(report)
        explained.extend(result for result in report.results if output and result.steps)

    with request.pool(inputs) as pool:
        code = follow(inputs, pool, on_report, lambda result: result.steps is not None or result.audit is not None)
        if output and code != BAD_INPUT and (warning := write_walkthrough(output, explained, pool)):
            complain(warning)
    return code


def _print(report: Report) -> None:
    for result in report.results:
        page = f", page {result.page}" * (report.total > 1 and result.page is not None)
        say((f"{short_name(report.file)}{page}, {name_of(result)}", "bold"))
        for line in _audit(result.audit) if result.audit else _steps(result):
            say(INDENT, line)


def _steps(result: Result) -> Iterator[StyledText]:
    if result.steps is None:
        yield result.status if result.status != "solved" else "no walk-through", "red"
        yield from notes_on(result)
        return
    if result.mistakes:
        yield f"Left out, as they are wrong: your entries at {listed_cells(result.mistakes)}.", "yellow"
    yield from (f"{number}. {step.text}" for number, step in enumerate(result.steps, 1))
    yield "That solves it." if result.steps else "Nothing is left to write.", "green"


def _audit(audit: Audit) -> Iterator[StyledText]:
    if audit.difficulty:
        yield f"Difficulty: {audit.difficulty} (1 is the easiest, and about 10 the hardest)"
    if audit.hardest:
        yield f"Hardest step: {audit.hardest.text}"
    places = list(dict.fromkeys(step.where for step in audit.starts))
    more = len(places) - MOST_LISTED_STARTS
    yield f"Places to start: {'; '.join(places[:MOST_LISTED_STARTS]) or 'none'}{f'; and {more} more' * (more > 0)}"
    yield f"Clues that can each be dropped: {'; '.join(clue.description for clue in audit.spare_clues) or 'none found'}"
    if not audit.is_whole:
        yield "The time ran out, so more clues may be spare. --timeout allows more.", "yellow"

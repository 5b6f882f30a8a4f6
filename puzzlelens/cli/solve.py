"""`puzzlelens solve`."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from puzzlelens.cli.json_output import JsonOutput
from puzzlelens.cli.request import BAD_INPUT, Request, follow
from puzzlelens.cli.strict import Proofreader, is_flawless
from puzzlelens.cli.terminal import complain
from puzzlelens.cli.text_output import TextOutput
from puzzlelens.errors import OutputError, PuzzlelensError
from puzzlelens.output_files import check_writable, write_whole
from puzzlelens.pipeline.inputs import Input, paths_of
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Result
from puzzlelens.workers import jobs
from puzzlelens.workers.pool import Pool


def solve_command(request: Request, *, show: bool, as_json: bool, strict: bool, output: Path | None) -> int:
    proofreader = Proofreader()
    with JsonOutput() if as_json else nullcontext(TextOutput(show)) as printer:

        def write(report: Report) -> None:
            printer.add(report)
            if strict:
                proofreader.add(report)

        code = run_request(request, write, output, succeeded=is_flawless if strict else _is_solved)
    if strict:
        proofreader.print_summary(to_stderr=as_json)
    return code


def run_request(
    request: Request,
    write: Callable[[Report], None],
    output: Path | None,
    succeeded: Callable[[Result], bool],
    shown: Callable[[Result], Result] = lambda result: result,
) -> int:
    """Only what `shown` leaves of a result is written, and drawn into the `output`."""
    inputs = request.inputs()
    if output:
        _check_output(output, inputs)
    to_draw: list[Result] = []

    def on_report(report: Report) -> None:
        report = replace(report, results=tuple(map(shown, report.results)))
        write(report)
        if output:
            to_draw.extend(report.results)

    with request.pool(inputs) as pool:
        code = follow(inputs, pool, on_report, succeeded)
        if output and code != BAD_INPUT:
            _write_copy(inputs[0], to_draw, output, pool)
    return code


def _is_solved(result: Result) -> bool:
    return result.status == "solved"


def _check_output(output: Path, inputs: list[Input]) -> None:
    if output.suffix.lower() not in (".pdf", ".png"):
        raise OutputError(f"{output}: the output's name must end in .pdf or .png")
    if len(inputs) != 1:
        raise OutputError(f"{output}: --output is a copy of one input, and there are {len(inputs)}")
    check_writable(output, paths_of(inputs))


def _write_copy(given: Input, results: list[Result], output: Path, pool: Pool) -> None:
    if all(result.placement is None and result.puzzle is None for result in results):
        complain(f"{output}: not written, as there is no puzzle to draw")
        return
    kind: Literal["pdf", "png"] = "png" if output.suffix.lower() == ".png" else "pdf"
    try:
        content = pool.call(partial(jobs.solved_copy, given, results, kind), jobs.COPY_SECONDS)
    except PuzzlelensError as error:
        raise OutputError(f"{output}: can't be written: {error}") from error
    write_whole(output, content)

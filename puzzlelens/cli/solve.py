"""`puzzlelens solve`."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from puzzlelens.cli.json_output import JsonOutput
from puzzlelens.cli.request import BAD_INPUT, FAILURE, Request, follow
from puzzlelens.cli.strict import Proofreader
from puzzlelens.cli.terminal import complain
from puzzlelens.cli.text_output import TextOutput
from puzzlelens.pipeline.copying import check_copy, write_copy
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Result


def solve_command(request: Request, *, show: bool, as_json: bool, strict: bool, output: Path | None) -> int:
    proofreader = Proofreader()
    with JsonOutput() if as_json else nullcontext(TextOutput(show)) as printer:

        def write(report: Report) -> None:
            printer.add(report)
            if strict:
                proofreader.add(report)

        code = run_request(request, write, output, succeeded=lambda result: result.status == "solved")
    if not strict:
        return code
    proofreader.print_summary(to_stderr=as_json)
    has_wrong_booklet = request.choices.get("solutions") and not proofreader.has_used_solutions
    return max(code, FAILURE) if proofreader.has_faults or has_wrong_booklet else code


def run_request(
    request: Request,
    write: Callable[[Report], None],
    output: Path | None,
    succeeded: Callable[[Result], bool],
    shown: Callable[[Result], Result] = lambda result: result,
) -> int:
    """Runs the request and returns the exit code. Each result goes through `shown` before it is written or drawn."""
    inputs = request.inputs()
    if output:
        check_copy(output, inputs)
    to_draw: list[Result] = []

    def on_report(report: Report) -> None:
        report = replace(report, results=tuple(map(shown, report.results)))
        write(report)
        if output:
            to_draw.extend(report.results)

    with request.pool(inputs) as pool:
        code = follow(inputs, pool, on_report, succeeded)
        if output and code != BAD_INPUT and (warning := write_copy(output, inputs[0], to_draw, pool)):
            complain(warning)
    return code

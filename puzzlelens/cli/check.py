"""`puzzlelens check`."""

from collections.abc import Callable
from pathlib import Path

from puzzlelens.checking import for_player
from puzzlelens.cli.json_output import JsonOutput
from puzzlelens.cli.request import Request
from puzzlelens.cli.solve import run_request
from puzzlelens.cli.terminal import say
from puzzlelens.cli.text_output import INDENT, name_of, notes_on
from puzzlelens.pipeline.inputs import short_name
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Result


def check_command(request: Request, stage: int, *, as_json: bool, output: Path | None) -> int:
    """`stage` is how much of a hint is told: 1 for where to look, 2 for the rule too, and 3 for all."""

    def shown(result: Result) -> Result:
        return for_player(result, stage)

    def check(write: Callable[[Report], None]) -> int:
        return run_request(request, write, output, shown=shown, succeeded=_is_right_so_far)

    if as_json:
        with JsonOutput() as document:
            return check(document.add)
    return check(_print)


def _is_right_so_far(result: Result) -> bool:
    return result.status == "solved" and not result.mistakes


def _print(report: Report) -> None:
    for result in report.results:
        page = f", page {result.page}" * (report.total > 1 and result.page is not None)
        is_solved = result.status == "solved"
        verdict = result.message if is_solved else f"can't be checked ({result.status})"
        say(
            f"{short_name(report.file)}{page}, {name_of(result)}: ",
            (verdict or "", "green" if _is_right_so_far(result) else "red"),
        )
        for note in notes_on(result):
            if not is_solved or note != verdict:
                say(INDENT, note)
        for step in result.hint.steps if result.hint else ():
            say(INDENT, ("hint: ", "bold"), step.text)

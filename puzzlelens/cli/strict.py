"""`solve --strict`: all that a booklet's author should look at before it is printed."""

from collections.abc import Iterator

from puzzlelens.cli.terminal import say
from puzzlelens.cli.text_output import INDENT, name_of, notes_on, text_of
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Result


class Proofreader:
    def __init__(self) -> None:
        self._checked = self._unsupported = 0
        self._faulty: list[Result] = []
        self._unopened: list[str] = []

    def add(self, report: Report) -> None:
        supported = [result for result in report.results if result.status != "unsupported"]
        self._checked += len(supported)
        self._unsupported += len(report.results) - len(supported)
        self._faulty += [result for result in supported if not is_flawless(result)]
        self._unopened += filter(None, [report.error])

    def print_summary(self, *, to_stderr: bool) -> None:
        unchecked = f"; {self._unsupported} unsupported, and not checked" * bool(self._unsupported)
        headline = f"Puzzles checked: {self._checked}; to look at: {len(self._faulty)}{unchecked}"
        say((headline, "bold"), to_stderr=to_stderr)
        for error in self._unopened:
            say(f"  {error}", to_stderr=to_stderr)
        for result in self._faulty:
            say(f"  {result.file}{f', page {result.page}' * bool(result.page)}, {name_of(result)}", to_stderr=to_stderr)
            for fault in _faults(result):
                say(INDENT, fault, to_stderr=to_stderr)


def is_flawless(result: Result) -> bool:
    return next(_faults(result), None) is None


def _faults(result: Result) -> Iterator[str]:
    if result.status != "solved":
        yield f"it is not solved ({result.status})"
        yield from map(text_of, notes_on(result))
        return
    for check in (check for check in result.checks if not check.agrees):
        if check.against == "example answer":
            basis = f" ({result.answer_basis})" * bool(result.answer_basis)
            yield f"the Example Answer is {check.printed}, but the solution gives {result.answer or 'another'}{basis}"
        else:
            yield result.message or "the printed solution is not the puzzle's; --show draws the right one"
    for fix in result.corrections:
        yield f"{fix.where} reads as {fix.read}, but solves only as {fix.used}: is it misprinted, or hard to read?"
    if result.answer is None:
        yield result.message or "there is no code, as no row or column is marked for it"

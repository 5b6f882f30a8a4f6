"""The results as a person reads them: a line a puzzle, and under it whatever needs a look."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from puzzlelens.cli.grids import draw_grid
from puzzlelens.cli.terminal import StyledText, say
from puzzlelens.pipeline.inputs import short_name
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Check, Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle

INDENT = "    "
MOST_FOLDED_TITLES = 5
MOST_LISTED_CELLS = 8
_COLOURS = {"solved": "green", "unsupported": "dim", "timeout": "yellow", "multiple": "yellow"}


class TextOutput:
    def __init__(self, show: bool) -> None:
        self._show = show
        self._named_file = False
        self._unsupported: list[Result] = []

    def add(self, report: Report) -> None:
        if report.results and not self._named_file:
            say((short_name(report.file), "bold"))
            self._named_file = True
        for result in report.results:
            if result.status == "unsupported" and not self._show:
                self._unsupported.append(result)
            else:
                self._print(result)
        if report.done == report.total:
            self._fold_unsupported()
            self._named_file = False

    def _print(self, result: Result) -> None:
        page = f"page {result.page}" if result.page else ""
        status = (f"{result.status:<8}", _COLOURS.get(result.status, "red"))
        code = (f"usual code: {result.usual_code}", "dim") if result.usual_code else (result.answer or "", "bold")
        say(f"  {name_of(result):<40} {page:<8} ", status, " ", code)
        for note in notes_on(result):
            say(INDENT, note)
        if self._show or result.answer is None:
            for line in _pictures(result):
                say(INDENT, line)
        for url in filter(None, (result.url, result.penpa_url) if self._show else ()):
            say(INDENT, (url, "dim"))

    def _fold_unsupported(self) -> None:
        results, self._unsupported = self._unsupported, []
        titles = list(dict.fromkeys(result.title or "untitled" for result in results))
        if len(results) == 1:
            say((f"  1 unsupported: {titles[0]}{f' ({results[0].message})' if results[0].message else ''}", "dim"))
        elif results:
            listed = ", ".join(titles[:MOST_FOLDED_TITLES]) + ", ..." * (len(titles) > MOST_FOLDED_TITLES)
            say((f"  {len(results)} unsupported: {listed} (--show says why)", "dim"))


def name_of(result: Result) -> str:
    number = f"{result.number}. " if result.number else ""
    return f"{number}{result.title or result.genre or '?'}{' (example)' * (result.role == 'example')}"


def notes_on(result: Result) -> Iterator[StyledText]:
    if result.message:
        yield result.message
    if result.answer_basis:
        yield f"code: {result.answer_basis}", "dim"
    if result.key:
        yield f"key: {', '.join(f'{letter} = {value}' for letter, value in result.key.items())}", "dim"
    if result.candidates:
        yield f"could be {' or '.join(result.candidates)}; --genre chooses", "yellow"
    for fix in result.corrections:
        yield f"corrected {fix.where}: read {fix.read}, used {fix.used}", "yellow"
    if result.status != "solved":
        for doubt in result.doubts:
            question = f"{doubt.where}: {' or '.join(doubt.readings)}?"
            if question not in (result.message or ""):
                yield f"look at {question}", "yellow"
    for clue in result.conflict:
        yield f"in conflict: {clue.description}"
    for sentence in result.conflicting_rules:
        yield f"by the rule: {sentence}"
    if result.differing_cells:
        yield f"the two solutions differ at {_listed(result.differing_cells)}"
    for check in result.checks:
        if check.may_be_misread:
            yield difference_from(check), "yellow"
        elif not check.agrees:
            yield f"MISMATCH with {_compared(check)}", "red"
        elif check.against != "example answer" or not result.answer_basis:  # The basis tells how it was confirmed.
            yield f"agrees with {_compared(check)}", "dim"
    for caveat in result.unchecked:
        if caveat not in (result.message or ""):
            yield caveat, "dim"


def difference_from(check: Check) -> str:
    return f"{'may differ' if check.may_be_misread else 'differs'} from {_compared(check)}"


def _compared(check: Check) -> str:
    """What the result was compared with, and how that differs."""
    page = f" on page {check.page} of the solutions" * bool(check.page)
    cells, code = f" at {_listed(check.cells)}" * bool(check.cells), f": {check.printed}" * bool(check.printed)
    return f"the {check.against}{page}{cells}{code * (not check.agrees)}"


def _listed(cells: Sequence[tuple[int, int]]) -> str:
    more = len(cells) - MOST_LISTED_CELLS
    return ", ".join(f"r{row}c{col}" for row, col in cells[:MOST_LISTED_CELLS]) + f" and {more} more" * (more > 0)


def text_of(note: StyledText) -> str:
    return note if isinstance(note, str) else note[0]


def _pictures(result: Result) -> list[str]:
    if result.solution is None or result.puzzle is None:
        return []
    puzzle = parse_puzzle(result.puzzle)
    first = draw_grid(result.solution, puzzle, result.row_codes)
    if result.second_solution is None:
        return first + ["--rows N,N chooses the rows of the answer code"] * bool(result.row_codes)
    second = draw_grid(result.second_solution, puzzle)
    return [f"{left}   {right}" for left, right in zip_longest(first, second, fillvalue="")]

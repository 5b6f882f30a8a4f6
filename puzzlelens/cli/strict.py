"""`solve --strict`: what a booklet's author should look at before it is printed, and what could not be checked."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlelens.cli.terminal import say
from puzzlelens.cli.text_output import INDENT, difference_from, name_of, notes_on, text_of
from puzzlelens.pipeline.inputs import short_name
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Check, Result

MOST_MISREAD_CELLS = 2
"""A printed solution that differs in more cells than this is a fault, even if we may have misread it."""


class Remark(NamedTuple):
    place: str
    text: str
    is_fault: bool
    """False for a remark on what could not be checked."""


@dataclass
class _Booklet:
    results: list[Result] = field(default_factory=list)
    pages: set[int] = field(default_factory=set)

    @property
    def uses_codes(self) -> bool:
        """Whether half its solved puzzles or more ask for a code. A stray arrow or sentence makes a few seem to."""
        asked = [result.no_code != "unasked" for result in self.results if result.status == "solved"]
        return 2 * sum(asked) >= len(asked)

    @property
    def words_its_codes(self) -> bool:
        """Whether it prints its own Answer paragraphs. If not, they are in another booklet."""
        worded = [result.no_code != "no rule" for result in self.results if result.status == "solved"]
        return 2 * sum(worded) >= len(worded) and any(result.answer for result in self.results)


class Proofreader:
    def __init__(self) -> None:
        self._booklets: dict[str, _Booklet] = defaultdict(_Booklet)
        self._unopened: list[Remark] = []

    def add(self, report: Report) -> None:
        booklet = self._booklets[report.file or ""]
        booklet.results += report.results
        booklet.pages.update(filter(None, [report.page]))
        if report.error:
            name = short_name(report.file)
            self._unopened.append(Remark(name, report.error.removeprefix(f"{name}: "), False))

    @property
    def has_faults(self) -> bool:
        return any(remark.is_fault for remarks in self._remarks() for remark in remarks)

    @property
    def has_used_solutions(self) -> bool:
        """Whether anything was compared with a solutions booklet."""
        return any(check.page for result in self._results for check in result.checks)

    @property
    def _results(self) -> list[Result]:
        return [result for booklet in self._booklets.values() for result in booklet.results]

    def _remarks(self) -> Iterator[list[Remark]]:
        """A list for each puzzle, and for each file that was not opened."""
        for booklet in self._booklets.values():
            for result in booklet.results:
                place = f"{short_name(result.file)}{f', page {result.page}' * bool(result.page)}"
                place += f", {name_of(result)}" * bool(result.title or result.genre or result.placement)
                yield [Remark(place, *each) for each in _remarks_on(result, booklet)]
        yield from ([remark] for remark in self._unopened)

    def print_summary(self, *, to_stderr: bool) -> None:
        remarks = list(self._remarks())
        faulty, unchecked = (
            [kept for each in remarks if (kept := [remark for remark in each if remark.is_fault == wanted])]
            for wanted in (True, False)
        )
        checked = sum(result.status in ("solved", "multiple", "contradiction") for result in self._results)
        headline = f"Puzzles checked: {checked}; to look at: {len(faulty)}"
        say(
            (headline + f"; not checked, or only in part: {len(unchecked)}" * bool(unchecked), "bold"),
            to_stderr=to_stderr,
        )
        for line in self._scope():
            say((f"  {line}", "dim"), to_stderr=to_stderr)
        _print_list("To look at:", faulty, to_stderr)
        _print_list("Not checked:", unchecked, to_stderr)

    def _scope(self) -> Iterator[str]:
        """Lines that say how much was compared, so that a reader knows what an empty list of faults is worth."""
        agreed = Counter(check.against for result in self._results for check in result.checks if check.agrees)
        codes = agreed["example answer"] + agreed["printed code"]
        yield f"printed solutions that agree: {agreed['printed solution']}; printed codes that agree: {codes}"
        for name, booklet in self._booklets.items():
            if not booklet.uses_codes:
                yield f"{name}: no answer codes were found, so none is expected"
            if empty := sorted(booklet.pages - {result.page for result in booklet.results}):
                yield f"{name}: no puzzle was found on page{'s' * (len(empty) > 1)} {', '.join(map(str, empty))}"


def _print_list(title: str, entries: Sequence[Sequence[Remark]], to_stderr: bool) -> None:
    if entries:
        say((title, "bold"), to_stderr=to_stderr)
    for remarks in entries:
        say(f"  {remarks[0].place}", to_stderr=to_stderr)
        for remark in remarks:
            say(INDENT, remark.text, to_stderr=to_stderr)


def _remarks_on(result: Result, booklet: _Booklet) -> Iterator[tuple[str, bool]]:
    """The remarks on one result, each with whether it is a fault."""
    if result.status != "solved":
        is_fault = result.status in ("multiple", "contradiction") or any(map(_is_plain_mismatch, result.checks))
        first, *others = [*map(text_of, notes_on(result))] or ["it is not solved"]
        yield from ((text, is_fault) for text in (f"{result.status}: {first}", *others))
        return
    for check in (check for check in result.checks if not check.agrees):
        yield _mismatch(check, result), _is_plain_mismatch(check) or len(check.cells) > MOST_MISREAD_CELLS
    for fix in result.corrections:
        if fix.is_assumed:
            yield f"{fix.where} could not be confirmed from the page; it solves with: {fix.used}", False
        else:
            yield (
                f"{fix.where} reads as {fix.read}, but solves only as {fix.used}: is it misprinted, or hard to read?",
                True,
            )
    yield from _about_the_code(result, booklet)
    yield from ((text, False) for text in result.unchecked)


def _is_plain_mismatch(check: Check) -> bool:
    return not (check.agrees or check.may_be_misread)


def _mismatch(check: Check, result: Result) -> str:
    if check.against == "printed solution":
        doubt = "; that may be our misreading, so compare it with --show" * check.may_be_misread
        return f"the solution {difference_from(check)}{doubt}"
    name = (
        "the Example Answer" if check.against == "example answer" else f"the code on page {check.page} of the solutions"
    )
    reads, basis = "reads as" if check.may_be_misread else "is", f" ({result.answer_basis})" * bool(result.answer_basis)
    return f"{name} {reads} {check.printed}, but the solution gives {result.answer or 'another'}{basis}"


def _about_the_code(result: Result, booklet: _Booklet) -> Iterator[tuple[str, bool]]:
    match result.no_code:
        case "unasked" if booklet.uses_codes:
            yield "there is no code: unlike the other puzzles, it has no Answer paragraph and no marker", True
        case "no rule" if booklet.words_its_codes:
            yield "there is no code: unlike the other puzzles, it has no Answer paragraph", True
        case "no rule":
            yield "it has markers, but no Answer paragraph was found; --instructions names a booklet that has it", False
        case "no marks":
            yield "there is no code, as no row, column or cell is marked for it", True
        case "mismatch" | "unclear":
            yield result.message or "its code could not be worked out", result.no_code == "mismatch"

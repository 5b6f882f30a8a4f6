"""Right, missed and wrong, for one page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from puzzlelens.regress.diagnosis import explain_miss, has_lattice, likeness
from puzzlelens.regress.labels import NOT_A_PUZZLE, Label
from puzzlelens.results import Result

Verdict = Literal["right", "missed", "wrong", "excused"]
"""A missed label that is optional is excused."""


@dataclass(frozen=True)
class Score:
    """The verdict on a label, or on a solved entry that is wrong."""

    verdict: Verdict
    genre: str
    key: str
    detail: tuple[str, ...] = ()
    """For a miss: the stage that failed, then what differs."""


@dataclass
class Tally:
    scores: list[Score] = field(default_factory=list)
    disagreements: list[str] = field(default_factory=list)
    """Of a right entry's number, points or role with its label's."""
    false_mismatches: list[str] = field(default_factory=list)
    checks_agreed: int = 0
    grids: int = 0
    grids_without_lattice: list[str] = field(default_factory=list)

    def keys(self, verdict: Verdict) -> list[str]:
        return [score.key for score in self.scores if score.verdict == verdict]


@dataclass
class SeenPage:
    """What a run made of one page."""

    results: list[Result] = field(default_factory=list)
    lattice_sizes: tuple[tuple[int, int], ...] = ()
    error: str | None = None


def score_page(tally: Tally, where: str, labels: Sequence[Label], wanted: Sequence[Label], page: SeenPage) -> None:
    """Scores the `wanted` ones of the page's `labels`, and every solved entry."""
    spare = list(page.results)
    right: dict[Label, Result] = {}
    # A page may print one puzzle twice, and then each label takes the entry that suits it best.
    for label in sorted(labels, key=lambda label: (label.optional, label.fields.get("answer") is None)):
        if fitting := [result for result in spare if _is_right(result, label)]:
            right[label] = min(fitting, key=lambda result: len(_disagreements(result, label)))
            spare.remove(right[label])
    for label in wanted:
        if label.genre is None:
            continue
        if label in right:
            tally.scores.append(Score("right", label.genre, label.key))
            _compare_details(tally, label, right[label])
        else:
            detail = explain_miss(label, spare, page.lattice_sizes, page.error)
            tally.scores.append(Score("excused" if label.optional else "missed", label.genre, label.key, detail))
        _count_lattice(tally, label, page)
    for result in spare:
        if fault := _fault(result, labels):
            name = " ".join(filter(None, (where, result.number, result.title)))
            tally.scores.append(Score("wrong", result.genre or NOT_A_PUZZLE, name, (fault,)))


def _tokens(grid: Iterable[str] | None) -> list[list[str]]:
    return [row.split() for row in grid or ()]


def _has_solution(result: Result, label: Label) -> bool:
    return label.genre is not None and _tokens(result.solution) == _tokens(label.fields["solution"])


def _is_right(result: Result, label: Label) -> bool:
    return (
        result.status == "solved"
        and result.genre == label.genre
        and _has_solution(result, label)
        and label.fields.get("answer") in (None, result.answer)
        and not (label.fields.get("no_code") and result.answer)
    )


def _fault(result: Result, labels: Sequence[Label]) -> str | None:
    if result.status != "solved":
        return None
    answers = [label.fields.get("answer") for label in labels if _has_solution(result, label)]
    if not answers:
        nearest = max(labels, key=lambda label: likeness(label, result), default=None)
        hint = f"; the nearest is {nearest.key}" if nearest else ""
        return f"solved as {result.genre}, but no label of the page has its solution{hint}"
    if result.answer and any(label.fields.get("no_code") for label in labels if _has_solution(result, label)):
        return f"its code is {result.answer!r}, and the label says that there must be none"
    if result.answer is None or None in answers or result.answer in answers:
        return None
    return f"its code is {result.answer!r}, and the label's is {answers[0]!r}"


def _disagreements(result: Result, label: Label) -> list[str]:
    found = {"number": result.number, "points": result.points, "role": result.role}
    return [
        f"{label.key}: {name} is {value!r}, not {label.fields[name]!r}"
        for name, value in found.items()
        if label.fields.get(name) is not None and str(value) != str(label.fields[name])
    ]


def _compare_details(tally: Tally, label: Label, result: Result) -> None:
    tally.disagreements += _disagreements(result, label)
    for check in result.checks:
        if not check.agrees:
            printed = f" {check.printed!r}" if check.printed else ""
            tally.false_mismatches.append(f"{label.key}: said to differ from the {check.against}{printed}")
        elif check.against == "example answer":
            tally.checks_agreed += 1


def _count_lattice(tally: Tally, label: Label, page: SeenPage) -> None:
    if "rows" in label.fields and "cols" in label.fields:
        tally.grids += 1
        if not has_lattice(label, page.lattice_sizes):
            tally.grids_without_lattice.append(label.key)

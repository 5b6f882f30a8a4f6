"""Right, missed and wrong, for one page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from puzzlelens.regress.diagnosis import explain_entry, explain_miss, has_lattice, nearest_entry
from puzzlelens.regress.labels import NOT_A_PUZZLE, Label
from puzzlelens.regress.matching import (
    disagreements,
    fault,
    is_unlabelled,
    match,
    nearest_label,
    printed_solution_agrees,
)
from puzzlelens.regress.player import WorkTally
from puzzlelens.results import Result

Grade = Literal["right", "missed", "wrong", "excused"]
"""A missed label that is optional is excused."""


@dataclass(frozen=True)
class Score:
    """The verdict on a label, or on a solved entry that is wrong."""

    verdict: Grade
    genre: str
    key: str
    file: str
    page: int
    detail: tuple[str, ...] = ()
    """For a miss: the stage that failed, then what differs."""
    label: Label | None = None
    result: Result | None = None
    """For a miss, the nearest entry."""
    nearest: Label | None = None
    """The label that a wrong entry is most like."""

    @property
    def confirmed(self) -> bool:
        """Whether a right entry agrees with its printed solution."""
        return bool(self.verdict == "right" and self.result and printed_solution_agrees(self.result))

    @property
    def is_unreviewed(self) -> bool:
        return bool(self.label and self.label.fields.get("unreviewed"))


@dataclass
class Tally:
    scores: list[Score] = field(default_factory=list)
    unlabelled: list[str] = field(default_factory=list)
    """Solved entries that are neither right nor wrong: with no label and no code, but confirmed by the page."""
    disagreements: list[str] = field(default_factory=list)
    """Where a right entry's number, points or role differs from its label's."""
    false_mismatches: list[str] = field(default_factory=list)
    checks_agreed: int = 0
    grids: int = 0
    grids_without_lattice: list[str] = field(default_factory=list)
    work: WorkTally = field(default_factory=WorkTally)

    def keys(self, verdict: Grade) -> list[str]:
        return [score.key for score in self.scores if score.verdict == verdict]


@dataclass
class SeenPage:
    """What a run made of one page."""

    results: list[Result] = field(default_factory=list)
    lattice_sizes: tuple[tuple[int, int], ...] = ()
    error: str | None = None


def score_page(
    tally: Tally, at: tuple[str, int], labels: Sequence[Label], wanted: Sequence[Label], page: SeenPage
) -> None:
    """Scores the `wanted` ones of the page's `labels`, and every solved entry. `at` is its file and number."""
    right, spare = match(labels, page.results)
    for label in wanted:
        if label.genre is None:
            continue
        if result := right.get(label):
            tally.scores.append(Score("right", label.genre, label.key, *at, (), label, result))
            _compare_details(tally, label, result)
        else:
            entry = nearest_entry(label, spare)
            detail = explain_miss(label, entry, page.lattice_sizes, page.error)
            verdict: Grade = "excused" if label.optional else "missed"
            tally.scores.append(Score(verdict, label.genre, label.key, *at, detail, label, entry))
        tally.work.add(label, result)
        _count_lattice(tally, label, page)
    for result in (result for result in spare if result.status == "solved"):
        name = " ".join(filter(None, (f"{at[0]} page {at[1]}", result.number, result.title)))
        if why := fault(result, labels):
            nearest = nearest_label(result, labels)
            cause = explain_entry(nearest, result) if nearest and nearest.genre and not nearest.located else ()
            genre = result.genre or NOT_A_PUZZLE
            tally.scores.append(Score("wrong", genre, name, *at, (why, *cause), result=result, nearest=nearest))
        elif is_unlabelled(result, labels):
            tally.unlabelled.append(f"{name}: {result.genre}")


def _compare_details(tally: Tally, label: Label, result: Result) -> None:
    tally.disagreements += disagreements(result, label)
    for check in result.checks:
        if not check.agrees:
            printed = f" {check.printed!r}" if check.printed else ""
            tally.false_mismatches.append(f"{label.key}: said to differ from the {check.against}{printed}")
        elif check.against == "example answer":
            tally.checks_agreed += 1


def _count_lattice(tally: Tally, label: Label, page: SeenPage) -> None:
    if label.size:
        tally.grids += 1
        if not has_lattice(label, page.lattice_sizes):
            tally.grids_without_lattice.append(label.key)

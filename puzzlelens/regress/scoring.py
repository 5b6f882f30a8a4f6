"""Right, missed and wrong, for one page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from puzzlelens.regress.diagnosis import explain_miss, has_lattice
from puzzlelens.regress.labels import NOT_A_PUZZLE, Label
from puzzlelens.regress.matching import disagreements, fault, is_unlabelled, match, printed_solution_agrees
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
    detail: tuple[str, ...] = ()
    """For a miss: the stage that failed, then what differs."""
    label: Label | None = None
    confirmed: bool = False
    """Whether a right entry agrees with its printed solution."""


@dataclass
class Tally:
    scores: list[Score] = field(default_factory=list)
    unlabelled: list[str] = field(default_factory=list)
    """Solved entries that are neither right nor wrong: with no label and no code, but confirmed by the page."""
    disagreements: list[str] = field(default_factory=list)
    """Of a right entry's number, points or role with its label's."""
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


def score_page(tally: Tally, where: str, labels: Sequence[Label], wanted: Sequence[Label], page: SeenPage) -> None:
    """Scores the `wanted` ones of the page's `labels`, and every solved entry."""
    right, spare = match(labels, page.results)
    for label in wanted:
        if label.genre is None:
            continue
        if result := right.get(label):
            confirmed = bool(printed_solution_agrees(result))
            tally.scores.append(Score("right", label.genre, label.key, label=label, confirmed=confirmed))
            _compare_details(tally, label, result)
        else:
            detail = explain_miss(label, spare, page.lattice_sizes, page.error)
            tally.scores.append(Score("excused" if label.optional else "missed", label.genre, label.key, detail, label))
        tally.work.add(label, result)
        _count_lattice(tally, label, page)
    for result in (result for result in spare if result.status == "solved"):
        name = " ".join(filter(None, (where, result.number, result.title)))
        if why := fault(result, labels):
            tally.scores.append(Score("wrong", result.genre or NOT_A_PUZZLE, name, (why,)))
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

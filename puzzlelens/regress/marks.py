"""How well each kind of mark was read, in the grids whose labels give their clues."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from puzzlelens.regress.readings import is_comparable, marks_of
from puzzlelens.regress.scoring import Score
from puzzlelens.solve.puzzles.validation import PuzzleError


class MarkCount(NamedTuple):
    labelled: int
    right: int
    invented: int
    """Read, but not in the label: a misread mark counts here too, under the kind that it was taken for."""


def marks_by_kind(scores: Iterable[Score]) -> dict[str, MarkCount]:
    """Counts the marks of each kind. A grid that was not read as its label's genre and size is left out."""
    counts: list[Counter[str]] = [Counter() for _ in MarkCount._fields]
    for score in scores:
        read = score.result.puzzle if score.result else None
        if not (score.label and read and is_comparable(score.label, read)):
            continue
        with suppress(PuzzleError):
            ours, theirs = marks_of(read), marks_of(score.label.fields)
            for count, marks in zip(counts, (theirs, theirs & ours, ours - theirs), strict=True):
                count.update(mark.kind for mark in marks.elements())
    return {kind: MarkCount(*(count[kind] for count in counts)) for kind in sorted(counts[0] + counts[2])}

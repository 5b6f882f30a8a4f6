"""Gives each solved puzzle the printed solution that fits it best, and adds the comparison to its result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlelens.ingest.page import Box
from puzzlelens.pipeline.judging.evidence import check_of
from puzzlelens.results import Check, Result
from puzzlelens.solve.answers.printed import is_misread, is_near, same_code
from puzzlelens.vision.answers.outcomes import Comparison


@dataclass(frozen=True, kw_only=True)
class Match:
    """A figure or code on a page of solutions that may belong to one puzzle."""

    puzzle: int
    """The puzzle's index among the solved ones."""
    page: int
    box: Box
    """Where the figure is, or the heading if only a code is printed."""
    comparison: Comparison | None = None
    is_close: bool = False
    """Whether it is our solution, but for a few cells at most."""
    shows_clues: bool = False
    has_number: bool = False
    codes: tuple[str, ...] = ()
    """The answer codes that are printed by it."""
    by_ocr: bool = False

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher is better. Clues outweigh the puzzle's number, which may be misprinted or another round's."""
        slips, confirms = (self.comparison.slips, self.comparison.confirms) if self.comparison else (0, False)
        return self.is_close, self.shows_clues, bool(confirms or slips), self.has_number, confirms, -slips

    def overlaps(self, other: "Match") -> bool:
        return self.page == other.page and self.box.contains(*other.box.centre)


def with_checks(solved: Sequence[Result], matches: Sequence[Match], lost: Sequence[str] = ()) -> list[Result]:
    """The results, each compared with its best match. `lost` has a message for each page that was not searched."""
    best = _best(matches)
    has_codes = any(match.codes for match in best.values())
    answers = [result.answer for result in solved if result.answer]
    results = []
    for index, result in enumerate(solved):
        if match := best.get(index):
            found = [_of_the_grid(result, match), *_of_the_code(result, match, answers, has_codes)]
        else:
            missing = "; ".join(["its solution was not found in the solutions booklet", *lost])
            found = [missing] * (result.role != "example")
        checks, unchecked = (x for x in found if isinstance(x, Check)), (x for x in found if isinstance(x, str))
        results.append(replace(result, checks=(*result.checks, *checks), unchecked=(*result.unchecked, *unchecked)))
    return results


def _best(matches: Sequence[Match]) -> dict[int, Match]:
    """The best match for each puzzle, by its index. No two puzzles share a figure."""
    best: dict[int, Match] = {}
    for match in sorted(matches, key=lambda match: match.rank, reverse=True):
        if match.puzzle not in best and not any(match.overlaps(other) for other in best.values()):
            best[match.puzzle] = match
    return best


def _of_the_grid(result: Result, match: Match) -> Check | str:
    """The check against the printed solution, or a message that says why there is none."""
    check = check_of(match.comparison, is_corrected=any(fix.cell for fix in result.corrections))
    if check is None:
        return f"its solution on page {match.page} of the solutions booklet could not be read"
    return replace(check, page=match.page)


def _of_the_code(result: Result, match: Match, answers: Sequence[str], has_codes: bool) -> Iterator[Check | str]:
    """The check against the printed code, or a message that says why there is none. `answers` are the whole round's: a
    printed code that is another puzzle's may have been taken from a neighbour."""
    ours, place = result.answer or result.usual_code or "", f"on page {match.page} of the solutions booklet"
    if not match.codes:
        yield from [f"no code was found by its solution {place}"] * bool(has_codes and result.answer)
        return
    printed = max(match.codes, key=lambda code: (same_code(ours, code), is_near(ours, code)))
    if ours and same_code(ours, printed):
        yield Check("printed code", printed, True, page=match.page)
    elif not result.answer:
        yield f"the code {place}, {printed}, was not compared, as the puzzle has no code of its own"
    elif match.by_ocr and is_misread(ours, printed):
        yield f"the code {place} reads as {printed}, which may be a slip of OCR"
    else:
        is_one_of_several = len(match.codes) > 1 and not is_near(ours, printed)
        may_be_misread = match.by_ocr or is_one_of_several or any(same_code(other, printed) for other in answers)
        yield Check("printed code", printed, False, may_be_misread=may_be_misread, page=match.page)

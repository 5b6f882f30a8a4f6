"""Writes a puzzle's entry, once, from its evidence and the verdict."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from puzzlelens.penpa.links import puzzle_link, transcription_link
from puzzlelens.penpa.sheet import Backdrop
from puzzlelens.pipeline.judging.caveats import assumed_rules, no_code, unchecked
from puzzlelens.pipeline.judging.evidence import Evidence
from puzzlelens.pipeline.judging.verdict import Verdict
from puzzlelens.results import Clue, Correction, Doubt, Placement, Result, counted_from_one
from puzzlelens.solve.answers.codes import row_codes
from puzzlelens.solve.files.puzzle_file import puzzle_to_json
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Grid, where
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.transcription import Transcription
from puzzlelens.solve.puzzlink import to_url
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.ledger.book import Owner

MOST_DOUBTS = 12
NOTABLE_ODDS = 0.3
"""A solved puzzle's entry leaves out doubts with lower odds than this, as the solver has ruled them out."""


@dataclass(frozen=True, kw_only=True)
class Origin:
    """Where a puzzle is from, and what the page says of it."""

    file: str | None = None
    page: int | None = None
    number: str | None = None
    title: str | None = None
    points: int | None = None
    role: Literal["example", "competition"] | None = None
    rules: str | None = None
    placement: Placement | None = None
    transcription: Transcription | None = None
    backdrop: Backdrop | None = None


def entry_of(evidence: Evidence, verdict: Verdict, origin: Origin) -> Result:
    reading, code, is_solved = evidence.reading, evidence.code, verdict.status == "solved"
    is_open = bool(evidence.guess and not is_solved)
    is_known = verdict.status != "unsupported"
    kind = evidence.kind if is_known and not is_open else None
    puzzle = _shown_puzzle(evidence, verdict) if is_known else None
    proof = reading.proof if reading.proof and reading.proof.status == verdict.status else None
    solution = reading.solution if is_solved else None
    has_code = bool(verdict.answer or verdict.usual_code)
    title = origin.title or (kind.names[0] if kind else None)
    entered, mistakes, unclear = _work(evidence, verdict, solution)
    choices = reading.choices if is_known else Choices()
    lacking = origin.transcription.lacking if origin.transcription and not puzzle else None
    return Result(
        file=origin.file,
        page=origin.page,
        number=origin.number,
        title=title,
        points=origin.points,
        role=origin.role,
        rules=origin.rules,
        placement=origin.placement,
        transcription=origin.transcription.to_json() if origin.transcription else None,
        genre=kind.genre if kind else None,
        candidates=tuple(each.genre for each in evidence.guess.candidates) if evidence.guess and is_open else (),
        status=verdict.status,
        message="; ".join(dict.fromkeys(filter(None, (*_remarks(evidence, verdict), lacking)))) or None,
        puzzle=puzzle_to_json(puzzle) if puzzle else None,
        solution=_spelt(proof.solution if proof else None),
        second_solution=_spelt(proof.second if proof else None),
        differing_cells=tuple(map(counted_from_one, proof.differing if proof else ())),
        conflict=tuple(
            Clue(x.description, x.cell and counted_from_one(x.cell)) for x in (proof.conflict if proof else ())
        ),
        conflicting_rules=proof.conflicting_rules if proof else (),
        key=dict(puzzle.key_of(solution)) or None if puzzle and solution else None,
        answer=verdict.answer,
        usual_code=verdict.usual_code,
        answer_basis=code.choice.basis if code and has_code else None,
        row_codes=row_codes(puzzle, solution) if puzzle and solution and not has_code else (),
        checks=tuple(evidence.checks()) if kind else (),
        no_code=no_code(code, verdict) if code and is_solved and not verdict.answer else None,
        unchecked=tuple(unchecked(evidence)) if is_solved else (),
        corrections=tuple(_corrections(choices, evidence.is_example)),
        doubts=tuple(_doubts(choices, is_solved))[:MOST_DOUBTS],
        entered=entered,
        mistakes=mistakes,
        unclear=unclear,
        url=to_url(puzzle) if kind and puzzle and reading.proof and not puzzle.unread else None,
        penpa_url=_penpa_url(puzzle, solution, title, origin),
    )


def _shown_puzzle(evidence: Evidence, verdict: Verdict) -> Puzzle | None:
    """The puzzle for the entry, with its answer rule and markers. Doubtful markers are removed, or solving it again
    would give their code. None if the grid may be cut off."""
    puzzle = evidence.code.choice.coded.puzzle if evidence.code else evidence.reading.puzzle
    if puzzle and verdict.doubts_markers:
        return replace(puzzle, answer_rows=(), answer_cols=(), answer_lines=())
    return None if evidence.open_sides else puzzle


def _remarks(evidence: Evidence, verdict: Verdict) -> Iterator[str | None]:
    reading = evidence.reading
    if verdict.status != "solved":
        yield verdict.reason
    else:
        yield "the genre was worked out from the marks" * bool(evidence.guess)
        yield verdict.reason and f"there is no code, as {verdict.reason}"
        yield verdict.usual_code and "no Answer paragraph was found, so there is only the genre's usual code"
        yield evidence.code.choice.remark if evidence.code else None
        if reading.comparison and reading.comparison.differing:
            differs = "differs" if reading.comparison.contradicts else "may differ"
            yield f"the printed solution {differs} at {' and '.join(map(where, reading.comparison.differing))}"
        yield from assumed_rules(evidence)
        for owner, taken_for in ((Owner.NEAT_PLAYER, "a player's work"), (Owner.UNEXPLAINED, "a slip of the press")):
            for mark in reading.ledger.marks_of(owner)[:1]:
                yield f"{mark.kind} at {where(mark.cell)} was taken for {taken_for}"
    if verdict.status != "unsupported":
        yield from reading.choices.notes


def _work(
    evidence: Evidence, verdict: Verdict, solution: Grid | None
) -> tuple[tuple[str, ...] | None, tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]:
    """What is entered, the mistakes and the unclear cells, all in the solution's grid, which may have a ring."""
    work, puzzle = evidence.work, evidence.reading.puzzle
    if not (work and puzzle and solution):
        return None, (), ()
    ring = puzzle.answer.ring

    def listed(cells: Iterable[Cell]) -> tuple[tuple[int, int], ...]:
        return tuple(counted_from_one((row + ring, col + ring)) for row, col in sorted(cells))

    entered = {Cell(row + ring, col + ring): token for (row, col), token in work.entered.items()}
    spelt = tuple(Board(rows=len(solution), cols=len(solution[0])).spell(entered))
    return spelt, listed(verdict.mistakes), listed(work.unclear)


def _corrections(choices: Choices, is_example: bool) -> Iterator[Correction]:
    """The places where the reading that was used is not the likeliest. Choosing another value that the page states is
    no correction. An example's other parameters count as assumed, as it need not keep to the stated ones."""
    for place, used in sorted(choices.forced.items(), key=lambda each: each[0].cell or (-1, -1)):
        stated = choices.stated.get(place, set())
        if place in choices.doubts and used not in stated:
            cell, read = place.cell and counted_from_one(place.cell), next(iter(choices.doubts[place]))
            yield Correction(place.name, cell, read, used, place.is_parameter and (is_example or not stated))


def _doubts(choices: Choices, is_solved: bool) -> Iterator[Doubt]:
    """The places that could not be read, and then the doubtful marks, the most doubtful first."""
    yield from (Doubt(place.name, place.cell and counted_from_one(place.cell), ()) for place in choices.holes)
    for place, odds in sorted(choices.doubts.items(), key=lambda doubt: -list(doubt[1].values())[1]):
        if not place.is_parameter and not (is_solved and list(odds.values())[1] < NOTABLE_ODDS):
            yield Doubt(place.name, place.cell and counted_from_one(place.cell), tuple(odds)[:3])


def _penpa_url(puzzle: Puzzle | None, solution: Grid | None, title: str | None, origin: Origin) -> str | None:
    if puzzle:
        return puzzle_link(puzzle, solution, title, origin.rules) if puzzle.frame.rows else None
    seen = origin.transcription
    return (
        transcription_link(seen, title or "", origin.rules or "", origin.backdrop)
        if seen and not seen.is_empty
        else None
    )


def _spelt(grid: Grid | None) -> tuple[str, ...] | None:
    return None if grid is None else tuple(" ".join(row) for row in grid)

"""The verdict on a player's work, a hint, a step of the walk-through, and the check of a code. This runs in a worker.

Every tap is checked, so what is slow is kept for the last few puzzles.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from puzzlelens.checking import for_player
from puzzlelens.draw.catalogue import draw_puzzle
from puzzlelens.draw.marks import Disc, Drawing, Paint, bounds
from puzzlelens.draw.steps import draw_facts, draw_step, numbering
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.svg import to_svg
from puzzlelens.errors import InputError
from puzzlelens.pipeline.coaching import coached
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.progress import progress_of
from puzzlelens.pipeline.typed import solve_fields
from puzzlelens.results import Fact, Result, counted_from_one
from puzzlelens.solve.answers.typed_code import CodeVerdict, verdict_on_code
from puzzlelens.solve.engine.budget import Budget, OutOfTime
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.play.marking import Marking, is_written_in_cells
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.web.pads import middle_of, pad_of
from puzzlelens.web.papers import Cells, Mark, Paper
from puzzlelens.web.verdicts import Work

PUZZLES_KEPT = 4
PAPER_INK, SCREEN_INK, HINT_INK = "#7a2fc4", "#1558d6", "#16903c"
"""The legend in style.css has the same colours."""
_NAMED = re.compile(r"\br(\d+)c(\d+)|\brow (\d+)|\bcolumn (\d+)")


def play_view(
    fields: Mapping[str, Any], paper: Paper, written: Sequence[Mark], stage: int, options: Options
) -> dict[str, Any]:
    """The verdict, drawing, pad and hint for a player's work. `written` is from the screen, and overrides `paper`.
    `stage` is how much of a hint is told: nothing, where, which rule, or all."""
    text = json.dumps(fields)
    marking = _marking(text, options.timeout)
    work, puzzle = Work(marking, paper, written), marking.puzzle
    hint = _hint(text, work, stage, options.timeout) if stage else None
    figure = draw_puzzle(puzzle)
    layers = (work.on_paper, PAPER_INK), (work.on_screen, SCREEN_INK), (hint["sets"] if hint else (), HINT_INK)
    inked = [_drawn(puzzle, marks, ink) for marks, ink in layers]
    flags = {"mistake": work.wrong, "doubt": work.unclear, "reason": hint.pop("places") if hint else []}
    flags["step"] = [mark.place for mark in hint["sets"] if len(mark.cells) == 1 and not mark.ruled_out] if hint else []
    # Unseen, they keep room for what is written outside the print.
    room = tuple(Disc(middle_of(puzzle, place), 0.4, Paint()) for place in marking.options if len(place) == 1)
    whole = (*figure, *room)
    return {
        **work.verdict(),
        "drawing": to_svg(figure, *inked, tuple(numbering(puzzle, whole)), room),
        "box": bounds(whole),
        "inks": [name for name, marks in zip(("paper", "screen", "hint"), inked, strict=True) if marks],
        "flags": [
            {"kind": kind, "at": middle_of(puzzle, place), "size": len(place)}
            for kind, places in flags.items()
            for place in places
        ],
        "pad": pad_of(marking),
        "hint": hint and hint | {"sets": list(map(asdict, hint["sets"]))},
    }


def _hint(text: str, work: Work, stage: int, timeout: float) -> dict[str, Any]:
    """The hint as the page shows it. Before stage 3 it holds nothing of what the step deduces."""
    marking, unclear = _marking(text, timeout), tuple(counted_from_one(place[0]) for place in work.unclear)
    result = _hinted(text, work.marks, unclear, timeout)
    if not (hint := for_player(result, stage).hint):
        return {"stage": 3, "lines": [result.message or "There is nothing left to write."], "sets": [], "places": []}
    sets = [Mark(fact.cells, fact.value, fact.ruled_out) for step in hint.steps for fact in step.sets]
    if is_written_in_cells(marking.puzzle):
        sets = [mark if mark.ruled_out else replace(mark, value=marking.truth[mark.place]) for mark in sets]
    reasons = {cell for step in hint.steps for fact in step.because for cell in Mark(fact.cells).place}
    cells = reasons if stage == 3 else set(_cells_named(marking.puzzle, hint.steps[0].where))
    rows, cols = marking.puzzle.solution_size
    places = [(cell,) for cell in sorted(cells) if 0 <= cell.row < rows and 0 <= cell.col < cols]
    return {"stage": stage, "lines": [step.text for step in hint.steps], "sets": sets, "places": places}


def _cells_named(puzzle: Puzzle, where: str) -> Iterator[Cell]:
    """The cells, rows and columns that a hint's `where` names, to be tinted. Tinting the step's reasons would give away
    more, such as which digit is meant."""
    ring = puzzle.answer.ring
    for match in _NAMED.finditer(where):
        row, col = match[1] or match[3], match[2] or match[4]
        for cell in puzzle.frame.board():
            if row in (None, str(cell.row + 1)) and col in (None, str(cell.col + 1)):
                yield Cell(cell.row + ring, cell.col + ring)


def _drawn(puzzle: Puzzle, marks: Sequence[Mark], ink: str) -> Drawing:
    """Draws the marks in one ink. A dot would be lost under a clue, so that clue is ringed instead."""
    on_clues = (mark for mark in marks if len(mark.cells) == 1 and mark.place[0] in puzzle.looks)
    unseen = (mark for mark in on_clues if not list(draw_facts(puzzle, [_fact(mark)])))
    rings = (Disc(middle_of(puzzle, mark.place), 0.42, Paint(ink, 0.04)) for mark in unseen)
    return *draw_facts(puzzle, map(_fact, marks), replace(DEFAULT, pen=ink)), *rings


def step_view(fields: Mapping[str, Any], index: int, options: Options) -> dict[str, Any]:
    """One step of the walk-through from the empty grid, with its picture. `index` counts from 0."""
    result = _walked(json.dumps(fields), options.timeout)
    if not result.steps:
        raise InputError(result.message or "there is nothing to explain")
    steps, index = result.steps, min(index, len(result.steps) - 1)
    earlier = [fact for step in steps[:index] for fact in step.sets]
    drawing = to_svg(draw_step(parse_puzzle(fields), earlier, steps[index]))
    return {"index": index, "count": len(steps), "text": steps[index].text, "drawing": drawing}


def code_verdict(fields: Mapping[str, Any], typed: str, options: Options) -> CodeVerdict:
    result = _solved(json.dumps(fields), options.timeout)
    if not (result.answer and result.puzzle):
        raise InputError("there is no code to check against")
    return verdict_on_code(typed, result.answer, parse_puzzle(result.puzzle))


@lru_cache(PUZZLES_KEPT)
def _solved(text: str, timeout: float) -> Result:
    """Solves a puzzle given as JSON. Its `entered` is ignored, as the page sends a player's work separately."""
    fields = {name: value for name, value in json.loads(text).items() if name != "entered"}
    if (result := solve_fields(fields, Options(timeout=timeout))).status != "solved":
        raise InputError(result.message or "the puzzle is not solved")
    return replace(result, message=None)


@lru_cache(PUZZLES_KEPT)
def _marking(text: str, timeout: float) -> Marking:
    puzzle, solution, *_ = progress_of(_solved(text, timeout))
    try:
        return Marking(puzzle.unmarked(), solution, Budget.of(timeout))
    except OutOfTime as error:
        raise InputError("the puzzle is too large to be written on here") from error


@lru_cache(PUZZLES_KEPT)
def _hinted(text: str, marks: tuple[Mark, ...], unclear: Cells, timeout: float) -> Result:
    """The result with a hint for this work. It is cached, so that every stage tells of the same hint."""
    played = replace(_solved(text, timeout), unclear=unclear)
    return coached(played, Options(timeout=timeout, coaching="hint"), list(map(_fact, marks)))


@lru_cache(PUZZLES_KEPT)
def _walked(text: str, timeout: float) -> Result:
    return coached(_solved(text, timeout), Options(timeout=timeout, coaching="steps"))


def _fact(mark: Mark) -> Fact:
    return Fact("", mark.cells, mark.value, mark.ruled_out)

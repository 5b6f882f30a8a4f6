"""From the reading of one figure to its entry in the results."""

from dataclasses import replace

from puzzlelens.pipeline.figures.answer_code import SolvedExample, with_code, with_markers
from puzzlelens.pipeline.figures.context import bare_context
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.placement import placement_of
from puzzlelens.pipeline.figures.rival_readings import Reading, left_over
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.pipeline.typed import result_of
from puzzlelens.result_puzzles import fields_of
from puzzlelens.results import Check, Result
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.layers import Words
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.played import work_on
from puzzlelens.vision.answers.printed import Comparison
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.transcribing import transcribe
from puzzlelens.vision.marks.figure import GridFigure

MOST_DOUBTS = 12
MOST_MISPRINTS = 1  # Marks. A printed solution that differs in more solves other rules, or another reading.
MOST_SLIPS = 2  # A player's mistakes. More speak against a doubtful clue, as the player saw the paper itself.
MOST_SMUDGES = 4  # Marks that a picture's blur or dirt may account for. More mean a variant.


def entry_of(
    reading: Reading, kind: type[Puzzle], exhibit: Exhibit, task: Task, options: Options, example: SolvedExample | None
) -> Result:
    """`example` is the section's, if it has been solved."""
    result = Result(status="unreadable", genre=kind.genre, title=kind.names[0], message=reading.fault)
    puzzle, solution, choices = reading.puzzle, reading.solution, reading.choices
    if sum(choices.leftovers.values()) > MOST_SMUDGES * task.is_picture and solution is None:
        return Result(status="unsupported", message=f"a variant of {kind.names[0]}? It has {left_over(choices)}")
    if puzzle and solution and reading.outcome:
        own = SolvedExample(puzzle, solution, exhibit.figure)
        result = replace(result_of(puzzle, reading.outcome), message=None)
        result = with_code(result, *own, exhibit.role, task, options, own if exhibit.role == "example" else example)
        result = _checked(_with_work(result, puzzle, solution, exhibit, task), puzzle, reading.comparison, task)
        if objection := _players_objection(reading, puzzle, result, exhibit):
            result = withheld(result, objection)
    elif puzzle:
        puzzle = with_markers(puzzle, exhibit.figure, task, options)
        result = result_of(puzzle, reading.outcome) if reading.outcome else replace(result, puzzle=fields_of(puzzle))
    message = joined(result.message, *dict.fromkeys(choices.notes))
    return replace(result, message=message, corrections=reading.corrections, doubts=reading.doubts[:MOST_DOUBTS])


def placed(result: Result, exhibit: Exhibit, task: Task) -> Result:
    """With what the page says of it, and its transcription if that is all that we can give."""
    figure, caption = exhibit.figure, exhibit.caption
    if result.status in ("unsupported", "unreadable") and isinstance(figure, GridFigure):
        result = replace(result, transcription=transcribe(figure, bare_context(figure, task)).to_json())
    number, points = (caption.number, caption.points) if caption else (None, None)
    return replace(
        result, role=exhibit.role, number=number, points=points, placement=placement_of(figure, task.picture)
    )


def withheld(result: Result, message: str) -> Result:
    return replace(
        result,
        status="unreadable",
        solution=None,
        answer=None,
        answer_basis=None,
        row_codes=(),
        entered=None,
        mistakes=(),
        unclear=(),
        message=message,
    )


def joined(*messages: str | None) -> str | None:
    return "; ".join(filter(None, messages)) or None


def _players_objection(reading: Reading, puzzle: Puzzle, result: Result, exhibit: Exhibit) -> str | None:
    """Under a scribble, the true clue may be one that the net gave no odds at all."""
    if result.entered is None or not isinstance(figure := exhibit.figure, GridFigure):
        return None
    shaded = {at(cell) for cell in figure.cells if figure.board.pen_mark(cell)["shaded"] > 0.5}
    corrected = [place for place in reading.choices.forced if place.cell and place in reading.choices.doubts]
    covered = [at(cell) for cell, look in puzzle.looks.items() if look.text and at(cell) in shaded]
    if len(result.mistakes) > MOST_SLIPS and (shaky := [*corrected, *covered]):
        return f"{shaky[0].name} is in doubt, and the player's work does not fit our reading"
    return next(
        (f"{place.name} is in doubt, as the player has shaded it" for place in corrected if place in shaded), None
    )


def _checked(result: Result, puzzle: Puzzle, comparison: Comparison | None, task: Task) -> Result:
    if comparison is None or not (comparison.slips or comparison.confirms):
        return result
    result = replace(result, checks=(*result.checks, Check("printed solution", None, comparison.confirms)))
    may_lack_a_word = task.is_picture and any(isinstance(layer, Words) for layer, _ in puzzle.layers())
    if comparison.slips > (0 if may_lack_a_word or result.corrections else MOST_MISPRINTS):
        where = f"in {len(comparison.differing)} cells, the first at {at(comparison.differing[0]).name}"
        return withheld(
            result, f"the printed solution differs {where}, so this is a variant, a misprint or was misread"
        )
    differing = " and ".join(at(cell).name for cell in comparison.differing)
    return replace(result, message=joined(result.message, differing and f"the printed solution differs at {differing}"))


def _with_work(result: Result, puzzle: Puzzle, solution: Grid, exhibit: Exhibit, task: Task) -> Result:
    work = task.is_picture and isinstance(exhibit.figure, GridFigure) and work_on(puzzle, solution, exhibit.figure)
    if not work:
        return result
    ring = puzzle.answer.ring

    def from_one(cells: set[Cell]) -> tuple[tuple[int, int], ...]:
        return tuple((row + ring + 1, col + ring + 1) for row, col in sorted(cells))

    entered = {Cell(row + ring, col + ring): token for (row, col), token in work.entered.items()}
    spelt = tuple(Board(rows=len(solution), cols=len(solution[0])).spell(entered))
    return replace(result, entered=spelt, mistakes=from_one(work.mistakes), unclear=from_one(work.unclear))

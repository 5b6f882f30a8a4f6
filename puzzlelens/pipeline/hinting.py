"""A solved entry's work in progress: what is left to write, and one next step."""

from dataclasses import replace
from typing import NamedTuple

from puzzlelens.result_puzzles import puzzle_of
from puzzlelens.results import Clue, Hint, Result
from puzzlelens.solve.grid.geometry import Cell, Grid, tokens_of
from puzzlelens.solve.play.hints import next_step
from puzzlelens.solve.play.work import cells_to_write, step_in_words
from puzzlelens.solve.puzzles.puzzle import Puzzle

HINT_WORK = 2.0
MOST_NAMED_CLUES = 12


class Progress(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    right: set[Cell]
    to_go: set[Cell]
    """Still to be written, or wrong. An unclear cell is neither this nor right."""


def progress_of(result: Result) -> Progress:
    puzzle = puzzle_of(result.puzzle or {})
    solution = tuple(tuple(row.split()) for row in result.solution or ())
    entered = {Cell(r, c): token for r, row in enumerate(result.entered or ()) for c, token in enumerate(row.split())}
    right = {cell for cell, token in tokens_of(solution).items() if token != "." and token == entered.get(cell)}
    unclear = {Cell(row - 1, col - 1) for row, col in result.unclear}
    return Progress(puzzle, solution, right, cells_to_write(puzzle, solution) - right - unclear)


def with_hint(result: Result, timeout: float) -> Result:
    if result.status != "solved":
        return result
    puzzle, solution, right, to_go = progress_of(result)
    if not to_go:
        return result
    step = next_step(puzzle, solution, right, to_go, HINT_WORK)
    clues = tuple(Clue(clue.description, clue.cell and _from_one(clue.cell)) for clue in step.reasons)
    message = f"{step_in_words(puzzle, solution, step.cell)}. That follows from {_in_words(clues)}."
    return replace(result, hint=Hint(_from_one(step.cell), solution[step.cell.row][step.cell.col], clues, message))


def _in_words(clues: tuple[Clue, ...]) -> str:
    if len(clues) > MOST_NAMED_CLUES:
        return f"{len(clues)} clues and entries together; no easy step was found"
    return "; ".join(clue.description for clue in clues) or "the rules and the layout of the puzzle"


def _from_one(cell: Cell) -> tuple[int, int]:
    return cell.row + 1, cell.col + 1

"""A player's work in progress: what is left to write, and one next step."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzlelens.results import Clue, Hint, Result, counted_from_one
from puzzlelens.solve.files.puzzle_file import parse_puzzle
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


def progress(
    puzzle: Puzzle, solution: Grid, entered: Sequence[str] | None, unclear: Iterable[tuple[int, int]]
) -> Progress:
    written = {Cell(r, c): token for r, row in enumerate(entered or ()) for c, token in enumerate(row.split())}
    right = {cell for cell, token in tokens_of(solution).items() if token != "." and token == written.get(cell)}
    unread = {Cell(row - 1, col - 1) for row, col in unclear}
    return Progress(puzzle, solution, right, cells_to_write(puzzle, solution) - right - unread)


def progress_of(result: Result) -> Progress:
    solution = tuple(tuple(row.split()) for row in result.solution or ())
    return progress(parse_puzzle(result.puzzle or {}), solution, result.entered, result.unclear)


def hint_for(so_far: Progress) -> Hint | None:
    """None if there is nothing left to write."""
    puzzle, solution, right, to_go = so_far
    if not to_go:
        return None
    step = next_step(puzzle, solution, right, to_go, HINT_WORK)
    clues = tuple(Clue(clue.description, clue.cell and counted_from_one(clue.cell)) for clue in step.reasons)
    message = f"{step_in_words(puzzle, solution, step.cell)}. That follows from {_in_words(clues)}."
    return Hint(counted_from_one(step.cell), solution[step.cell.row][step.cell.col], clues, message)


def _in_words(clues: tuple[Clue, ...]) -> str:
    if len(clues) > MOST_NAMED_CLUES:
        return f"{len(clues)} clues and entries together; no easy step was found"
    return "; ".join(clue.description for clue in clues) or "the rules and the layout of the puzzle"

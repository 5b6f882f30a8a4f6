"""A player's work in progress: what is right, and what is left to write."""

from typing import NamedTuple

from puzzlelens.results import Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, Grid, split_grid, tokens_of
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.puzzle import Puzzle


class Progress(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    entered: Grid
    right: set[Cell]
    to_go: set[Cell]
    """Still to be written, or wrong. An unclear cell is neither this nor right."""


def progress_of(result: Result) -> Progress:
    """Compares what the player has entered with the solution. The result must be a solved one."""
    puzzle = parse_puzzle(result.puzzle or {})
    solution, entered = (split_grid(rows or ()) for rows in (result.solution, result.entered))
    entered = entered or tuple((".",) * len(row) for row in solution)
    written = tokens_of(entered)
    right = {cell for cell, token in tokens_of(solution).items() if token != "." and token == written.get(cell)}
    unread = {Cell(row - 1, col - 1) for row, col in result.unclear}
    return Progress(puzzle, solution, entered, right, cells_to_write(puzzle, solution) - right - unread)

"""What a player has to write in a puzzle, by the type of its answer layer."""

from typing import Any

from puzzlelens.solve.grid.geometry import Cell, Grid, tokens_of
from puzzlelens.solve.layers.answer import Answer, CellAnswer, TwoStates
from puzzlelens.solve.layers.joins import Bridges, Division, Lines
from puzzlelens.solve.layers.signs import Look
from puzzlelens.solve.puzzles.puzzle import Puzzle


def cells_to_write(puzzle: Puzzle, solution: Grid) -> set[Cell]:
    """The cells of the solution grid that a player must mark: not those that stay blank, or are printed already."""
    ring = puzzle.answer.ring
    return {
        cell
        for cell, token in tokens_of(solution).items()
        if token != "."
        and (on_page := Cell(cell.row - ring, cell.col - ring)) not in puzzle.blocked_cells
        and _is_written(puzzle.answer, puzzle.printed(token), puzzle.looks.get(on_page, Look()))
    }


def _is_written(answer: Answer[Any, Any], token: str, printed: Look) -> bool:
    match answer:
        case TwoStates():
            return token == answer.tokens[0] and printed.sign is None
        case CellAnswer():
            look = answer.look(token)
            return look.sign != printed.sign if look.sign else look.text not in ("", printed.text)
        case Bridges():
            return token != "0,0"
        case Lines() | Division():
            return True
    raise NotImplementedError(type(answer))

"""What a player has to write in a puzzle, and how to say it, by the type of its answer layer."""

from typing import Any

from puzzlelens.solve.grid.geometry import COMPASS, Cell, Grid, around, tokens_of, where
from puzzlelens.solve.layers import Passages
from puzzlelens.solve.layers.answer import Answer, CellAnswer, EdgeLoop, Objects, Slots, TwoStates
from puzzlelens.solve.layers.joins import Bridges, Division, Lines
from puzzlelens.solve.layers.signs import Look, Sign
from puzzlelens.solve.puzzles.puzzle import Puzzle

_SIDES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
_WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


def cells_to_write(puzzle: Puzzle, solution: Grid) -> set[Cell]:
    """The cells of the solution grid that a player marks: not those that stay blank, or are printed as they end."""
    ring = puzzle.answer.ring
    return {
        cell
        for cell, token in tokens_of(solution).items()
        if token != "."
        and (on_page := Cell(cell.row - ring, cell.col - ring)) not in puzzle.blocked_cells
        and _is_written(puzzle.answer, puzzle.printed(token), puzzle.looks.get(on_page, Look()))
    }


def place_in_words(puzzle: Puzzle, cell: Cell) -> str:
    if isinstance(puzzle.answer, Slots):
        return f"place {cell.col + 1}"
    return where(cell) + " (counting the ring)" * bool(puzzle.answer.ring)


def step_in_words(puzzle: Puzzle, solution: Grid, cell: Cell) -> str:
    """What the solution has in one of the `cells_to_write`: "row 2, column 3 is shaded"."""
    return f"{place_in_words(puzzle, cell)} {_predicate(puzzle, solution, cell)}"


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


def _predicate(puzzle: Puzzle, solution: Grid, cell: Cell) -> str:
    answer, token = puzzle.answer, solution[cell.row][cell.col]
    match answer:
        case EdgeLoop():
            return "is inside the loop"
        case CellAnswer() if answer.look(token).sign in (Sign.BLACK_CELL, Sign.GREY_CELL):
            return "is shaded"
        case Objects():
            return f"holds a {answer.words[0]}"
        case CellAnswer():
            return f"gets the {sign}" if (sign := answer.look(token).sign) else f"is {puzzle.printed(token)}"
        case Passages():
            return f"is open at its {_listed([_SIDES[way] for way in answer.exits(token)])}, and nowhere else"
        case Lines():
            ways = ["-".join(_WAYS[letter] for letter in way) for way in answer.exits(token)]
            return f"has a line that goes {_listed(ways)}" if ways else "is shaded"
        case Division():
            labels = tokens_of(solution)
            sides = [side for way, side in _SIDES.items() if labels.get(around(cell, [COMPASS[way]])[0]) != token]
            return f"has a border on its {_listed(sides)}, and no other" if sides else "has no border round it"
        case Bridges():
            return "has this many bridges: {} to the right, and {} down".format(*token.split(","))
    raise NotImplementedError(type(answer))


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))

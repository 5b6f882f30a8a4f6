"""A player's work as a puzzle file holds it in `entered`: the solution's tokens, with `.` where nothing is written."""

from collections.abc import Iterator, Mapping

from puzzlelens.solve.grid.geometry import Cell, Grid, around, tokens_of
from puzzlelens.solve.layers import Division, Lines
from puzzlelens.solve.puzzles.puzzle import Puzzle


def typed_tokens(puzzle: Puzzle, solution: Grid) -> dict[Cell, str]:
    """What `puzzle.entered` holds, in capitals. A 0 is a blank unless the solution has zeros."""
    blanks = {"."} | {"0"} - set(tokens_of(solution).values())
    return {cell: token.upper() for cell, token in tokens_of(puzzle.entered).items() if token not in blanks}


def compared(puzzle: Puzzle, solution: Grid) -> tuple[dict[Cell, str], set[Cell]]:
    """Compares `puzzle.entered` with the solution. Returns the player's tokens, and the cells that are wrong.

    A right token is respelt as the solution spells it.
    """
    due, answer = tokens_of(solution), puzzle.answer
    typed = typed_tokens(puzzle, solution)
    if isinstance(answer, Division):
        wrong = set(_wrongly_divided(typed, due))
        return {cell: "?" if cell in wrong else due[cell] for cell in typed}, wrong
    entered, wrong = {}, set()
    for cell, token in typed.items():
        is_whole = token in (due[cell].upper(), puzzle.printed(due[cell]).upper())
        is_begun = False
        if isinstance(answer, Lines) and (drawn := set(answer.exits(token))):
            is_whole, is_begun = drawn == (ways := set(answer.exits(due[cell]))), drawn < ways
        entered[cell] = due[cell] if is_whole else token
        wrong |= set() if is_whole or is_begun else {cell}
    return entered, wrong


def _wrongly_divided(names: Mapping[Cell, str], due: Mapping[Cell, str]) -> Iterator[Cell]:
    """The cells that are wrongly joined to a neighbour or parted from it. A player's region labels are arbitrary."""
    for cell, name in names.items():
        if any((names[other] == name) != (due[other] == due[cell]) for other in around(cell) if other in names):
            yield cell

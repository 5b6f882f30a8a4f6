"""Reads a Penpa+ link as a puzzle of a given genre. Each layer takes its marks off the sheet, and none may be left."""

from collections.abc import Mapping
from typing import Any

from puzzlelens.penpa.account import clear_harmless, refuse_any
from puzzlelens.penpa.decode import decode
from puzzlelens.penpa.looks import Untaken, claim, take_cell
from puzzlelens.penpa.parameters import stated
from puzzlelens.penpa.restyle import restyle
from puzzlelens.penpa.sheet import Mark, Sheet
from puzzlelens.penpa.taking import take
from puzzlelens.solve import layers
from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Layer, Look, Sign
from puzzlelens.solve.layers.layer import Data, write_grid
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.names import split_name
from puzzlelens.solve.puzzles.printing import sign_lists
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError


def from_link(url: str, name: str | None, given: Mapping[str, object]) -> Puzzle:
    """The link's puzzle. `name` names its genre, constraints and modifiers. `given` has the user's parameters."""
    sheet = decode(url)
    if not name or not (genre := catalogue().kind_named(name)):
        raise PuzzleError("a Penpa+ link does not say what its rules are; name its genre with --genre")
    if not issubclass(genre, GridPuzzle):
        raise PuzzleError(f"{name} is no grid, so a Penpa+ link can't hold it")
    parts = dict.fromkeys((genre, *(part.constraint for part in split_name(genre, name).parts)))
    kinds = [kind for part in parts for kind in part.declared().values()]
    data: Data = {"genre": name, "rows": sheet.board.rows, "cols": sheet.board.cols}
    restyle(kinds, sheet)
    for kind in kinds:
        take(kind, sheet, data)
    data = stated(kinds, sheet) | data | {kind.field: given[kind.field] for kind in kinds if given.get(kind.field)}
    cells = {cell: marks for cell in sheet.board.board() if (marks := take_cell(sheet, cell))}
    if not isinstance(genre.answer, layers.Entries):  # There, a circle round a given may be a rule of its own.
        _drop_decoration(kinds, cells)
    _claim_cells(kinds, cells, sheet, data)
    refuse_any([*sheet.foreign, *(Mark(cell, _named(left)) for cell, left in cells.items() if left)], sheet.board, name)
    puzzle = parse_puzzle(data)
    clear_harmless(puzzle, sheet)
    refuse_any(sheet.marks(), sheet.board, name)
    return puzzle


def _drop_decoration(kinds: list[Layer[Any]], cells: Mapping[Cell, Untaken]) -> None:
    """Removes discs that the genre has no use for, if every number is on one. An empty one then becomes a `?`."""
    lettered = [marks for marks in cells.values() if marks.letterings]
    meant = {sign for kind in kinds if isinstance(kind, layers.CellLayer) for ways in sign_lists(kind) for sign in ways}
    for disc in (Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE):
        if disc not in meant and lettered and all(disc in marks.signs for marks in lettered):
            for marks in (marks for marks in cells.values() if disc in marks.signs):
                marks.signs.remove(disc)
                marks.letterings = marks.letterings or [Look(text="?")]


def _claim_cells(kinds: list[Layer[Any]], cells: Mapping[Cell, Untaken], sheet: Sheet, data: Data) -> None:
    """Each layer takes its marks out of `cells`. Layers with signs choose first."""
    tokens = [(kind.field, kind.token) for kind in kinds if isinstance(kind, layers.InCells)]
    signed = [kind for kind in kinds if isinstance(kind, layers.CellsWith)]
    tokens += [(kind.field, layers.Symbols({kind.token: kind.signs})) for kind in signed]
    tokens.sort(key=lambda each: not any(sign_lists(each[1])))
    grids: dict[str, dict[Cell, str]] = {field: {} for field, _ in tokens}
    alphabet = data.get("alphabet", "") if any(getattr(token, "lettered", False) for _, token in tokens) else ""
    places = {letter: str(place) for place, letter in enumerate(alphabet, 1)}
    for cell, marks in cells.items():
        marks.letterings = [look._replace(text=places.get(look.text, look.text)) for look in marks.letterings]
        for is_strict in (True, False):
            for field, token in tokens:
                # A sign alone must not take the place of the text that is printed on it.
                must_wait = marks.letterings and field == "cells" and isinstance(token, layers.Symbols)
                if (
                    marks
                    and cell not in grids[field]
                    and not must_wait
                    and (spelt := claim(token, marks, is_strict=is_strict))
                ):
                    grids[field][cell] = spelt
    for field, grid in grids.items():
        write_grid(data, field, sheet.board, grid)


def _named(marks: Untaken) -> str:
    if marks.signs:
        return f"a mark ({marks.signs[0]})"
    text = marks.letterings[0].text or marks.letterings[0].corner
    return f"the text {shown(text)}" if text else "a clue"

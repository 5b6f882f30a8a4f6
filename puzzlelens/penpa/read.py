"""Reads a Penpa+ link as a puzzle of a given genre. Each layer takes its marks off the sheet, and none may be left."""

from collections.abc import Iterator, Mapping
from typing import Any

from puzzlelens.penpa.decode import decode
from puzzlelens.penpa.looks import Untaken, claim, take_cell
from puzzlelens.penpa.parameters import stated
from puzzlelens.penpa.sheet import Sheet, along
from puzzlelens.penpa.taking import take
from puzzlelens.penpa.write import outline
from puzzlelens.solve import layers
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, where
from puzzlelens.solve.layers import Layer
from puzzlelens.solve.layers.layer import Data, write_grid
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.names import split_name
from puzzlelens.solve.puzzles.printing import sign_lists
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError


def from_link(url: str, name: str | None, given: Mapping[str, object]) -> Puzzle:
    """`name` is the genre's, with its constraints' and modifiers'. `given` has the parameters that the user states."""
    sheet = decode(url)
    if not name or not (genre := catalogue().kind_named(name)):
        raise PuzzleError("a Penpa+ link does not say what its rules are; name its genre with --genre")
    if not issubclass(genre, GridPuzzle):
        raise PuzzleError(f"{name} is no grid, so a Penpa+ link can't hold it")
    parts = dict.fromkeys((genre, *(part.constraint for part in split_name(genre, name).parts)))
    kinds = [kind for part in parts for kind in part.declared().values()]
    data: Data = {"genre": name, "rows": sheet.board.rows, "cols": sheet.board.cols}
    for kind in kinds:
        take(kind, sheet, data)
    data |= stated(kinds, sheet) | {kind.field: given[kind.field] for kind in kinds if given.get(kind.field)}
    # Where the player writes in cells, a circle round a given may be a rule of its own.
    strays = list(_take_cells(kinds, sheet, data, may_circle=not isinstance(genre.answer, layers.Entries)))
    puzzle = parse_puzzle(data) if not strays else None
    if puzzle is None or (strays := _left_over(puzzle, sheet)):
        raise PuzzleError(
            f"the Penpa+ link has a mark at {where(min(strays))} that {name} has no place for; "
            "if it is a variant, name that with --genre"
        )
    return puzzle


def _take_cells(kinds: list[Layer[Any]], sheet: Sheet, data: Data, *, may_circle: bool) -> Iterator[Cell]:
    """Yields the cells that have more marks than the layers take. Layers with signs choose first."""
    tokens = [(kind.field, kind.token) for kind in kinds if isinstance(kind, layers.InCells)]
    signed = [kind for kind in kinds if isinstance(kind, layers.CellsWith)]
    tokens += [(kind.field, layers.Symbols({kind.token: kind.signs})) for kind in signed]
    tokens.sort(key=lambda each: not any(sign_lists(each[1])))
    grids: dict[str, dict[Cell, str]] = {field: {} for field, _ in tokens}
    alphabet = data.get("alphabet", "") if any(getattr(token, "lettered", False) for _, token in tokens) else ""
    places = {letter: str(place) for place, letter in enumerate(alphabet, 1)}
    for cell in sheet.board.board():
        marks = take_cell(sheet, cell)
        is_lettered = bool(marks.letterings)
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
        if marks and not (is_lettered and may_circle and marks == Untaken([layers.Sign.WHITE_CIRCLE])):
            yield cell
    for field, grid in grids.items():
        write_grid(data, field, sheet.board, grid)


def _left_over(puzzle: Puzzle, sheet: Sheet) -> list[Cell]:
    """Lines outside the grid, and borders round a cell with a sign, say nothing."""
    framed = {along(edge) for cell, look in puzzle.looks.items() if look.sign for edge in outline([cell])}
    inner = set(map(along, sheet.board.edges())) - framed
    sheet.borders = {
        (start, end): style
        for (start, end), style in sheet.borders.items()
        if (start, end) in inner or (start.x != end.x and start.y != end.y)
    }
    sheet.holes.clear()
    return sheet.marked_cells()

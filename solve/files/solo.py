"""The game ids of Solo, the Sudoku of Simon Tatham's Portable Puzzle Collection: `3x3:a5_2c...`.

Before the colon are the height and width of a box, and letters for the variant. After it come the givens, then a
jigsaw's regions, then a killer's cages and their sums, with commas between them.
"""

import re
from string import ascii_lowercase

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Region, boxes, joined, where
from puzzlelens.solve.layers.layer import Data, spell_cells
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range

SOLO_ID = re.compile(r"\b\d{1,2}(?:x\d{1,2})?[a-z0-9]{0,12}(?::(?=[\w,]*[a-z_])[a-z0-9_,]{6,}|#\d+)")
_PARAMETERS = re.compile(r"(\d{1,2})(?:x(\d{1,2}))?([jxk]*)(?:a|r\d|md?\d)?(?:d[tbiaeu])?")
"""A game id's parameters. The last two parts are the symmetry and the difficulty, which don't affect the rules."""
_LONGEST_RUN = 25
"""The most borderless sides that one letter stands for. A `z` is that many, with no border after them."""


def solo_fields(game: str) -> Data:
    """Converts a game id to a puzzle file's fields, all but the genre."""
    parameters, colon, description = game.partition(":")
    if not colon:
        raise PuzzleError("a random seed does not hold its puzzle; copy Solo's game id, which has a colon")
    if not (found := _PARAMETERS.fullmatch(parameters)):
        raise PuzzleError(f"{shown(parameters)} is not how a game id of Solo begins")
    height, variant = int(found[1]), found[3]
    width = int(found[2] or (1 if "j" in variant else height))
    check_range("the side of a Solo grid", height * width, 2, limits.MAX_LATIN_SIDE)
    board, parts = Board(rows=height * width, cols=height * width), description.split(",")
    if len(parts) != (wanted := 1 + ("j" in variant) + 2 * ("k" in variant)):
        raise PuzzleError(f"the Solo id has {len(parts)} parts after its colon, but {parameters} needs {wanted}")
    regions = _areas(parts[1], board) if "j" in variant else boxes(height, width)
    data: Data = {
        "cells": board.spell(_numbers(parts[0], board)),
        "regions": board.spell({cell: label for label, region in enumerate(regions) for cell in region}),
        "diagonal": "x" in variant,
    }
    if "k" in variant:
        sums = _numbers(parts[-1], board)
        data["cages"] = [_cage(cells, sums) for cells in _areas(parts[-2], board)]
    return data


def _numbers(text: str, board: Board) -> dict[Cell, str]:
    """Decodes a grid of numbers. A letter is a run of empty cells, and `_` separates two numbers."""
    cells, numbers, count = board.board(), {}, 0
    for code in re.findall("[0-9]+|[a-z]", text):
        if code.isdecimal() and count < len(cells):
            numbers[cells[count]] = code
        count += 1 if code.isdecimal() else ascii_lowercase.index(code) + 1
    if count != len(cells):
        raise PuzzleError(f"the Solo id has {count} cells, but its grid has {len(cells)}")
    return numbers


def _areas(text: str, board: Board) -> tuple[Region, ...]:
    """Decodes regions or cages.

    Each code counts the open sides before a border: along the rows, then down the columns. One extra border ends the
    list.
    """
    across = [(Cell(row, col), Cell(row, col + 1)) for row, col in board.board() if col + 1 < board.cols]
    sides = across + [(Cell(one.col, one.row), Cell(other.col, other.row)) for one, other in across]
    are_open: list[bool] = []
    for code in text[: len(sides) + 2]:
        run = f"_{ascii_lowercase}".find(code)
        are_open += [True] * min(run, _LONGEST_RUN) + [False] * (run <= _LONGEST_RUN)
    if len(are_open) != len(sides) + 1 or re.search("[0-9]", text):
        raise PuzzleError("the regions or cages of the Solo id don't fit its grid")
    return joined(board.board(), (side for side, is_open in zip(sides, are_open, strict=False) if is_open))


def _cage(cells: Region, sums: dict[Cell, str]) -> Data:
    totals = [sums[cell] for cell in cells if cell in sums]
    if len(totals) > 1:
        raise PuzzleError(f"the Solo id has two sums in the cage at {where(min(cells))}")
    return {"sum": totals[0] if totals else None, "cells": spell_cells(tuple(sorted(cells)))}

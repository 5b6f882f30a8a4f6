"""Many programs write `0` for an empty cell. A puzzle file may too, where it can mean nothing else."""

from collections.abc import Mapping
from typing import Any

from puzzlelens.solve.files.fields import Fields
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.layers import CellsWith, InCells, Layer, Number
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError


def without_blank_zeros(kind: type[Puzzle], data: Mapping[str, object]) -> Mapping[str, object]:
    """The fields, with each `0` in `cells` turned into `.` where that is safe.

    It is safe if `cells` has no `.`, and 0 is neither a clue of the genre nor among the puzzle's digits or symbols.
    """
    fields = Fields(data)
    if not issubclass(kind, GridPuzzle) or "0" not in str(data.get("cells")):
        return data
    clues = [each for each in kind.declared().values() if isinstance(each, InCells | CellsWith)]
    if any(each.field == "cells" and _may_hold_zero(each) for each in clues):
        return data
    tokens = fields.tokens("cells")
    if len(tokens) < fields.rows * fields.cols or 0 in fields.integers("digits") or "0" in str(data.get("alphabet")):
        return data
    board = Board(rows=fields.rows, cols=fields.cols)
    return {**data, "cells": board.spell({cell: token for cell, token in tokens.items() if token != "0"})}


def _may_hold_zero(layer: Layer[Any]) -> bool:
    if not isinstance(layer, InCells):
        return False
    try:
        layer.token.check("cells", layer.token.parse("0"))
    except (ValueError, LookupError, PuzzleError):
        return layer.is_dense or (isinstance(layer.token, Number) and layer.token.is_name)
    return True

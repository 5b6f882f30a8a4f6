"""Deals with a link's marks that no layer has taken. Each is known to be harmless, or the link is refused."""

import re
from collections.abc import Iterator

from puzzlelens.penpa.sheet import HalfCell, Mark, Segment, Sheet, along
from puzzlelens.penpa.write import outline
from puzzlelens.solve import layers
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import where
from puzzlelens.solve.layers import Sign
from puzzlelens.solve.puzzles.names import name_key
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

GUIDE_PITCH = 5
"""In cells, between the lines that help a player count."""
_FILLS = (Sign.BLACK_CELL, Sign.FRAMED_CELL, Sign.SPLIT_CELL, Sign.HOLE)
_CREDIT = re.compile(r"(?:by|©|copyright|author:) .{1,40}", re.IGNORECASE)


def refuse_any(marks: list[Mark], board: Board, name: str) -> None:
    """Raises `PuzzleError` for the first of the marks, if there is one. `name` is the genre's."""
    if marks:
        cell, what = min(marks)
        place = where(cell) + ("" if board.holds(cell) else ", outside the grid,")
        raise PuzzleError(
            f"the Penpa+ link has {what} at {place} that {name} has no place for; "
            "if it is a variant, name that with --genre"
        )


def clear_harmless(puzzle: Puzzle, sheet: Sheet) -> None:
    """Takes off the sheet whatever says nothing about the puzzle that the layers have read."""
    frames = set(_cell_frames(puzzle))
    ruling = {*frames, *_guide_lines(puzzle, sheet), *_outer_ruling(puzzle, sheet)}
    sheet.borders = {line: style for line, style in sheet.borders.items() if line not in ruling}
    sheet.erased = {line for line in sheet.erased - frames if not _is_beyond(line, sheet.board)}
    titles = set(map(name_key, puzzle.names))
    for spot, (text, *_) in list(sheet.texts.items()):
        if not sheet.board.holds(spot.cell) and (name_key(text) in titles or _CREDIT.fullmatch(text)):
            del sheet.texts[spot]


def _cell_frames(puzzle: Puzzle) -> Iterator[Segment]:
    """The sides of filled cells. Where the player draws regions, a line beside a grey cell may be a given border."""
    fills = _FILLS if isinstance(puzzle.answer, layers.Division) else (*_FILLS, Sign.GREY_CELL)
    return (along(edge) for cell, look in puzzle.looks.items() if look.sign in fills for edge in outline([cell]))


def _guide_lines(puzzle: Puzzle, sheet: Sheet) -> Iterator[Segment]:
    """Lines right across the grid after every fifth row or column, in a genre that counts runs of cells."""
    outside = (kind.token for kind, _ in puzzle.layers() if isinstance(kind, layers.Outside))
    if not isinstance(puzzle.answer, layers.Shading) or not any(isinstance(x, layers.NumberList) for x in outside):
        return
    height, width, pitch = 2 * sheet.board.rows, 2 * sheet.board.cols, 2 * GUIDE_PITCH
    level = ([(HalfCell(y, x), HalfCell(y, x + 2)) for x in range(0, width, 2)] for y in range(pitch, height, pitch))
    upright = ([(HalfCell(y, x), HalfCell(y + 2, x)) for y in range(0, height, 2)] for x in range(pitch, width, pitch))
    for line in (*level, *upright):
        yield from line if all(step in sheet.borders for step in line) else ()


def _outer_ruling(puzzle: Puzzle, sheet: Sheet) -> Iterator[Segment]:
    """The grid's frame, and straight lines beyond it. A part of a frame may be a given part of a loop."""
    frame = [along(edge) for edge in outline(sheet.board.board())]
    if not isinstance(puzzle.answer, layers.EdgeLoop) or all(line in sheet.borders for line in frame):
        yield from frame
    yield from (line for line in sheet.borders if _is_beyond(line, sheet.board))


def _is_beyond(line: Segment, board: Board) -> bool:
    """Whether it is level or upright, and wholly outside the frame."""
    (top, left), (bottom, right), height, width = *line, 2 * board.rows, 2 * board.cols
    if top == bottom:
        return not 0 <= top <= height or right <= 0 or left >= width
    return left == right and (not 0 <= left <= width or bottom <= 0 or top >= height)

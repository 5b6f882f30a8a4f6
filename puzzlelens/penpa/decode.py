"""Decodes a Penpa+ link into a `Sheet`."""

import base64
import json
import re
import zlib
from html import unescape
from itertools import accumulate
from urllib.parse import unquote

from puzzlelens.penpa.encode import PROSE_ESCAPES
from puzzlelens.penpa.marks import marks_of
from puzzlelens.penpa.points import Points
from puzzlelens.penpa.sheet import Sheet
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range

MAX_UNPACKED_BYTES = 2_000_000
"""Several times what Penpa's largest board takes with a mark in every cell. As JSON it takes thirty times more."""
_PAYLOAD = re.compile(r"[#?&]p=([^&#]*)")
_GRID_TYPES = ("square", "sudoku", "kakuro")
_ABBREVIATED = {
    "S": "surface", "L": "line", "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "1": "numberS",
    "R": "command_redo", "U": "command_undo", "8": "command_replay", "_": "__a", "F": "freeline", "2": "freelineE",
    "T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE",
    "6": "killercages", "7": "nobulbthermo",
}  # fmt: skip
"""Penpa's abbreviations: in a link, "z" and one of these characters stands for the name."""
_TITLE_FIELD, _RULES_FIELD, _PICTURE_FIELD = 15, 18, 21
_QUESTION_LINE, _CELLS_LINE, _COLOUR_SWITCH_LINE, _COLOURS_LINE = 3, 5, 13, 14


def is_penpa(url: str) -> bool:
    return _PAYLOAD.search(url) is not None


def decode(url: str) -> Sheet:
    try:
        return _sheet(_text(url).split("\n"))
    except PuzzleError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, zlib.error) as error:
        raise PuzzleError("the Penpa+ link is cut short or damaged") from error


def _text(url: str) -> str:
    text = _unpacked(unquote(_PAYLOAD.findall(url.strip())[0]))
    words = {f"z{letter}": f'"{name}"' for letter, name in _ABBREVIATED.items()} | {"zO": "null", "zZ": "z"}
    return re.sub("z.", lambda found: words.get(found[0], found[0]), text)


def _unpacked(payload: str) -> str:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    text = inflater.decompress(base64.b64decode(f"{payload.rstrip('=')}=="), MAX_UNPACKED_BYTES)
    if len(text) == MAX_UNPACKED_BYTES:
        raise PuzzleError(f"a Penpa+ link holds at most {MAX_UNPACKED_BYTES // 10**6} MB once it is unpacked")
    if not inflater.eof:
        raise ValueError("cut short")
    return text.decode()


def _sheet(lines: list[str]) -> Sheet:
    header = lines[0].split(",")
    if header[0] not in _GRID_TYPES:
        raise PuzzleError("the Penpa+ link is not of a square grid")
    if header[4:7] != ["0", "1", "1"]:
        raise PuzzleError("the board of the Penpa+ link is turned or mirrored")
    if any(json.loads(_unpacked(picture)).get("url") for picture in header[_PICTURE_FIELD:][:1] if picture):
        raise PuzzleError("the Penpa+ link has a picture behind its board, which may hold clues")
    shown = Points(int(header[2]), int(header[1]), Cell(0, 0))
    check_range("cells", lines[_CELLS_LINE].count(",") + 1, 1, limits.MAX_SIDE**2)
    numbers = list(accumulate(json.loads(lines[_CELLS_LINE])))
    rows, cols = zip(*map(shown.cell, map(int, numbers)), strict=True)
    board = Board(rows=max(rows) - min(rows) + 1, cols=max(cols) - min(cols) + 1)
    check_range("rows", board.rows, 1, limits.MAX_SIDE)
    check_range("cols", board.cols, 1, limits.MAX_SIDE)
    points = Points(shown.height, shown.width, Cell(min(rows), min(cols)))
    has_colours = len(lines) > _COLOURS_LINE and lines[_COLOUR_SWITCH_LINE] in ("1", '"true"')
    colours = json.loads(lines[_COLOURS_LINE]) if has_colours else {}
    sheet = marks_of(board, json.loads(lines[_QUESTION_LINE]), colours, points)
    sheet.holes = set(board.board()).difference(map(points.cell, numbers))
    title, rules = ("".join(header[index : index + 1]) for index in (_TITLE_FIELD, _RULES_FIELD))
    sheet.title, sheet.rules = _prose(title.removeprefix("Title: ")), _prose(rules)
    return sheet


def _prose(text: str) -> str:
    for plain, escape in PROSE_ESCAPES.items():
        text = text.replace(escape, plain)
    return unescape(text)

"""A link as a sheet."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from html import unescape
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from puzzlelens.penpa.encode import PROSE_ESCAPES
from puzzlelens.penpa.points import Points
from puzzlelens.penpa.sheet import PATH_LISTS, Inscription, Sheet, Symbol
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range

_PAYLOAD = re.compile(r"[#?&]p=([^&#]*)")
_GRID_TYPES = ("square", "sudoku", "kakuro")
_ABBREVIATED = {
    "S": "surface", "L": "line", "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "1": "numberS",
    "R": "command_redo", "U": "command_undo", "8": "command_replay", "_": "__a", "F": "freeline", "2": "freelineE",
    "T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE",
    "6": "killercages", "7": "nobulbthermo",
}  # fmt: skip
"""What a z before each stands for."""
_UNREAD = ("wall", "freeline", "freelineE", "direction", "squareframe", "polygon", "deletelineE")
_TITLE_FIELD, _RULES_FIELD, _PICTURE_FIELD = 15, 18, 21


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
    text = inflater.decompress(base64.b64decode(f"{payload.rstrip('=')}=="), limits.MAX_FILE_BYTES)
    if not inflater.eof:
        raise ValueError("cut short, or longer than any puzzle")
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
    numbers = list(accumulate(json.loads(lines[5])))
    rows, cols = zip(*map(shown.cell, map(int, numbers)), strict=True)
    board = Board(rows=max(rows) - min(rows) + 1, cols=max(cols) - min(cols) + 1)
    check_range("rows", board.rows, 1, limits.MAX_SIDE)
    check_range("cols", board.cols, 1, limits.MAX_SIDE)
    points = Points(shown.height, shown.width, Cell(min(rows), min(cols)))
    sheet = _marks(board, json.loads(lines[3]), points)
    sheet.holes = set(board.board()).difference(map(points.cell, numbers))
    title, rules = ("".join(header[index : index + 1]) for index in (_TITLE_FIELD, _RULES_FIELD))
    sheet.title, sheet.rules = _prose(title.removeprefix("Title: ")), _prose(rules)
    return sheet


def _prose(text: str) -> str:
    for plain, escape in PROSE_ESCAPES.items():
        text = text.replace(escape, plain)
    return unescape(text)


def _marks(board: Board, question: Mapping[str, Any], points: Points) -> Sheet:
    """A key that ends in E is a second mark on its point."""

    def entries(name: str) -> list[tuple[Any, Any]]:
        return list(question.get(name, {}).items())

    def groups(name: str) -> list[tuple[Cell, ...]]:
        return [tuple(points.cell(int(point)) for point in group) for group in question.get(name, ()) if group]

    unread = [name for name in _UNREAD if any(question.get(name, ()))]
    if unread := unread + ["cage"] * bool(question.get("cage") and not groups("killercages")):
        raise PuzzleError(f"the Penpa+ link has marks of a kind that we don't read ({unread[0]})")
    texts = [(key, Inscription(str(held[0]).strip(), int(held[1]), str(held[2]))) for key, held in entries("number")]
    small = [(key, Inscription(str(held[0]).strip(), int(held[1]))) for key, held in entries("numberS")]
    return Sheet(
        board=board,
        surfaces={points.cell(int(key)): int(colour) for key, colour in entries("surface") if colour},
        texts={points.spot(int(key.removesuffix("E"))): writing for key, writing in texts if writing.text},
        small_texts={points.slot(int(key)): writing for key, writing in small if writing.text},
        symbols={points.spot(int(key.removesuffix("E"))): _symbol(*held[:2]) for key, held in entries("symbol")},
        lines={points.segment(key): int(style) for key, style in entries("line")},
        borders={points.segment(key): int(style) for key, style in entries("lineE")},
        paths={name: groups(name) for name in PATH_LISTS.values()},
        cages=groups("killercages"),
    )


def _symbol(variant: Any, name: object) -> Symbol:
    return Symbol(tuple(map(int, variant)) if isinstance(variant, list) else int(variant), str(name))

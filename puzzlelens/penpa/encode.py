"""Encodes a `Sheet` as a Penpa+ link, which holds lines of text, deflated and in Base64."""

import base64
import html
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from puzzlelens.penpa.play import Play
from puzzlelens.penpa.points import Points
from puzzlelens.penpa.sheet import LONG, PATH_LISTS, Backdrop, HalfCell, Sheet
from puzzlelens.solve.grid.geometry import Cell

SITE = "https://swaroopg92.github.io/penpa-edit/"
VERSION = [3, 2, 3]
CELL_PIXELS = 38
CAGE_LINE = 10
BACKDROP_OPACITY = 45
LETTERS_A_CELL = 2
"""How many letters of Penpa's long text fit in a cell's width."""
PROSE_ESCAPES = {"\n": "%2D", ",": "%2C", "&": "%2E", "=": "%2F"}
_EMPTY_LISTS = ("direction", "squareframe", "polygon", *PATH_LISTS.values())
_STACKS = ("command_redo", "command_undo", "command_replay")


def encode(sheet: Sheet, play: Play, *, is_checked: bool) -> str:
    points = points_of(sheet)
    height, width, (top, left) = points.height, points.width, points.origin
    centre = points.of_spot(HalfCell(height - 2 * top, width - 2 * left))
    canvas = (width + 1) * CELL_PIXELS, (height + 1) * CELL_PIXELS
    title = html.escape(" ".join(sheet.title.split()), quote=False).replace(",", "%2C")
    rules = html.escape(sheet.rules, quote=False).translate(str.maketrans(PROSE_ESCAPES))
    header = "square", width, height, CELL_PIXELS, 0, 1, 1, *canvas, centre, centre, 0, 0, 0, 0
    cells = [points.of_cell(cell) for cell in sheet.board.board() if cell not in sheet.holes]
    is_lettered = bool(play.texts) and "".join(play.texts.values()).isalpha()
    picture = [_packed(_json(_background(sheet.backdrop, points)))] if sheet.backdrop else []
    lines = {
        0: ",".join(map(str, (*header, f"Title: {title}", "Author: ", "", rules, "OFF", "false", *picture))),
        1: _json([top, height - top - sheet.board.rows, left, width - left - sheet.board.cols]),
        2: "~".join(map(_json, (play.ruling, play.tool.mode, play.tool[1:]))),
        3: _json(_question(sheet, points)),
        5: _json([later - earlier for earlier, later in pairwise([0, *cells])]),
        7: _json({f"sol_{check}": True for check in sorted(play.checks) if is_checked}),
        10: _json(VERSION),
        # Without a tag, Penpa guesses the rules from the title, and may show conflicts where there are none.
        17: _json(["noconflict", *["alphabet"] * is_lettered]),
    }
    text = "\n".join(lines.get(index, "") for index in range(max(lines) + 1))
    check = f"&a={_packed(_json(_solution(play, points, is_lettered)))}" if is_checked else ""
    return f"{SITE}#m=solve&p={_packed(text.replace('z', 'zZ'))}{check}"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), wbits=-zlib.MAX_WBITS)).decode()


def points_of(sheet: Sheet) -> Points:
    """The numbering of a Penpa board that has room for the grid and all that stands round it."""
    long_texts = ((spot.cell, writing.text) for spot, writing in sheet.texts.items() if writing.kind == LONG)
    ends = [Cell(row, col + len(text) // LETTERS_A_CELL) for (row, col), text in long_texts]
    if picture := sheet.backdrop:
        ends += [Cell(int(picture.top), int(picture.left)), Cell(int(picture.bottom) - 1, int(picture.right) - 1)]
    cells = [*sheet.board.board(), *(mark.cell for mark in sheet.marks()), *ends]
    (top, bottom), (left, right) = ((min(sides), max(sides)) for sides in zip(*cells, strict=True))
    return Points(bottom - top + 1, right - left + 1, Cell(-top, -left))


def _background(picture: Backdrop, points: Points) -> dict[str, Any]:
    """Penpa's settings for a picture behind the board, whose first cell is half a cell in from the canvas's corner."""
    return {
        "url": f"data:image/png;base64,{base64.b64encode(picture.png).decode()}",
        "x": (points.origin.col + 0.5 + picture.left) * CELL_PIXELS,
        "y": (points.origin.row + 0.5 + picture.top) * CELL_PIXELS,
        "width": (picture.right - picture.left) * CELL_PIXELS,
        "height": (picture.bottom - picture.top) * CELL_PIXELS,
        "opacity": BACKDROP_OPACITY,
        "foreground": False,
        "mask_white": False,
    }


def _question(sheet: Sheet, points: Points) -> dict[str, Any]:
    def listed(groups: Iterable[Iterable[Cell]]) -> list[list[int]]:
        return [list(map(points.of_cell, group)) for group in groups]

    return {
        **{name: {"__a": []} for name in _STACKS},
        **{name: listed(sheet.paths.get(name, ())) for name in _EMPTY_LISTS},
        "surface": {points.of_cell(cell): colour for cell, colour in sorted(sheet.surfaces.items())},
        "number": {points.of_spot(spot): writing for spot, writing in sorted(sheet.texts.items())},
        "numberS": {points.of_slot(*slot): writing[:2] for slot, writing in sorted(sheet.small_texts.items())},
        "symbol": {points.of_spot(spot): symbol for spot, symbol in sorted(sheet.symbols.items())},
        "line": {points.of_segment(segment): style for segment, style in sorted(sheet.lines.items())},
        "lineE": {points.of_segment(segment): style for segment, style in sorted(sheet.borders.items())},
        "cage": {key: CAGE_LINE for cage in sheet.cages for key in _cage_lines(cage, points)},
        "killercages": listed(sheet.cages),
        "wall": {},
        "deletelineE": {},
    }


def _cage_lines(cage: tuple[Cell, ...], points: Points) -> Iterator[str]:
    """The keys of the lines of a cage's outline. They join the places for small text: along a cell's open side, and
    across a shared side at the cage's edge."""
    for row, col in cage:
        for down, right, ends in (-1, 0, "NW NE"), (1, 0, "SW SE"), (0, -1, "NW SW"), (0, 1, "NE SE"):
            cell, other, slots = Cell(row, col), Cell(row + down, col + right), ends.split()
            if other not in cage:
                yield ",".join(str(points.of_slot(cell, slot)) for slot in slots)
            elif other > cell:
                for slot, aside in zip(slots, (-1, 1), strict=True):
                    flank = (Cell(at.row + aside * right, at.col + aside * down) for at in (cell, other))
                    facing = f"N{slot[1]}" if down else f"{slot[0]}W"
                    if not all(at in cage for at in flank):
                        yield f"{points.of_slot(cell, slot)},{points.of_slot(other, facing)}"


def _solution(play: Play, points: Points, is_lettered: bool) -> list[list[str]]:
    """The solution in the form in which Penpa lists a player's entries. Penpa compares the two as text."""
    parts = (
        (str(points.of_cell(cell)) for cell in play.shaded),
        (f"{points.of_segment(segment)},{count}" for segment, count in play.lines.items()),
        (f"{points.of_segment(segment)},1" for segment in play.borders),
        map(points.of_segment, play.walls),
        (f"{points.of_cell(cell)},{text.lower() if is_lettered else text}" for cell, text in play.texts.items()),
        (f"{points.of_cell(cell)},{code}" for cell, code in play.symbols.items()),
    )
    return list(map(sorted, parts))

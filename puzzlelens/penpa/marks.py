"""The marks of a link's JSON as a sheet. A mark that a sheet can't hold is listed as foreign, with its place."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice, pairwise
from typing import Any, TypeVar

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.points import Points
from puzzlelens.penpa.sheet import HalfCell, Inscription, Mark, Segment, Sheet, Symbol
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import COMPASS, Cell, around
from puzzlelens.solve.puzzles.validation import PuzzleError

T = TypeVar("T")

MAX_STEPS = 100_000
"""The most steps, each a cell long, in the lines or paths of one kind."""
_HELD = (
    "surface", "number", "numberS", "symbol", "line", "freeline", "lineE", "freelineE", "deletelineE", "cage",
    "killercages", *penpa.PATH_LISTS.values(),
)  # fmt: skip
_HISTORY = ("command_redo", "command_undo", "command_replay")
_FOREIGN = {"wall": "a wall", "direction": "an arrow", "squareframe": "a band", "polygon": "a polygon"}


def marks_of(board: Board, question: Mapping[str, Any], colours: Mapping[str, Any], points: Points) -> Sheet:
    """Reads a link's `question` into a sheet. `colours` has the same layout, with the author's custom colours."""

    def entries(*names: str) -> list[tuple[str, Any]]:
        return [(key, held) for name in names for key, held in question.get(name, {}).items() if held]

    def groups(name: str) -> list[tuple[Cell, ...]]:
        _check_steps(sum(map(len, filter(None, question.get(name, ())))))
        return [tuple(points.cell(int(point)) for point in group) for group in question.get(name, ()) if group]

    def refuse(key: object, what: str) -> None:
        sheet.foreign.append(Mark(points.cell_near(int(re.findall(r"\d+", json.dumps(key))[0])), what))

    def at_spots(name: str, read: Callable[[Any], T]) -> dict[HalfCell, T]:
        """The marks of one kind, by spot. A key that ends in E is a second mark on its point."""
        found: dict[HalfCell, T] = {}
        for key, held in entries(name):
            if found.setdefault(points.spot(int(key.removesuffix("E"))), mark := read(held)) != mark:
                refuse(key, "two marks on one spot")
        return found

    def segments(*names: str) -> dict[Segment, int]:
        drawn = [(key, int(style)) for key, style in entries(*names)]
        for key in (key for key, style in drawn if style == penpa.CROSS_LINE):
            refuse(key, "a small cross")
        lines = ((points.segment(key), style) for key, style in drawn if style != penpa.CROSS_LINE)
        steps = list(islice(((step, style) for line, style in lines for step in _steps(line)), MAX_STEPS + 1))
        _check_steps(len(steps))
        return dict(steps)

    sheet = Sheet(board=board, cages=groups("killercages"))
    sheet.paths = {name: groups(name) for name in penpa.PATH_LISTS.values()}
    sheet.texts, sheet.symbols = at_spots("number", _inscription), at_spots("symbol", _symbol)
    sheet.lines, sheet.borders = segments("line", "freeline"), segments("lineE", "freelineE")
    sheet.erased = segments("deletelineE").keys() - sheet.borders.keys()
    for key, (text, ink, *_) in entries("numberS"):
        if text := str(text).strip():
            sheet.small_texts[points.slot(int(key))] = Inscription(text, int(ink))
    for key, colour in entries("surface"):
        if isinstance(colour, list) and len(colour) > 1:
            refuse(key, "a cell of several colours")
        else:
            sheet.surfaces[points.cell(int(key))] = int(colour[0] if isinstance(colour, list) else colour)

    cage_of = {cell: index for index, cage in enumerate(sheet.cages) for cell in cage}
    for key in (key for key, _ in entries("cage") if not _outlines_a_cage(key, cage_of, points)):
        refuse(key, "a cage that was not drawn with the killer tool")
    for key in (key for key, held in entries("number") if held[3:] not in ([], ["R"], [None])):
        refuse(key, "turned text")
    for name in ("surface", "symbol"):  # Black and white are different clues.
        for key in (key for key, _ in entries(name) if colours.get(name, {}).get(key)):
            refuse(key, "a mark in a custom colour")
    for name in (name for name in question if name not in (*_HELD, *_HISTORY)):
        for key in filter(None, question[name] or ()):
            refuse(key, _FOREIGN.get(name, "a mark of an unknown kind"))
    return sheet


def _check_steps(count: int) -> None:
    if count > MAX_STEPS:
        raise PuzzleError("the Penpa+ link has more lines than any puzzle")


def _inscription(held: Any) -> Inscription:
    text, ink, kind = held[:3]
    return Inscription(str(text).strip(), int(ink), str(kind))


def _symbol(held: Any) -> Symbol:
    variant, name = held[:2]
    return Symbol(tuple(map(int, variant)) if isinstance(variant, list) else int(variant), str(name))


def _steps(line: Segment) -> Iterator[Segment]:
    """A straight or diagonal line in pieces of one cell, as if it were drawn step by step. Any other stays whole."""
    start, end = line
    down, right = end.y - start.y, end.x - start.x
    count = max(down, abs(right)) // 2
    if count < 2 or not {down, abs(right)} <= {0, 2 * count}:
        return iter([line])
    return pairwise(HalfCell(start.y + n * down // count, start.x + n * right // count) for n in range(count + 1))


def _outlines_a_cage(key: str, cage_of: Mapping[Cell, int], points: Points) -> bool:
    """Whether a line joins two cells of one cage, or runs along a side where its cage ends."""
    (cell, slot), (other, other_slot) = (points.slot(int(point)) for point in key.split(","))
    if cell not in cage_of or cage_of.get(other) != cage_of[cell]:
        return False
    beyond = around(cell, [COMPASS[side] for side in slot if side in other_slot])
    return cell != other or any(cage_of.get(each) != cage_of[cell] for each in beyond)

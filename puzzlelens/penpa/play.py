"""How a puzzle is played in Penpa, by the type of its answer layer: the grid's lines, the tool and the check."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any, NamedTuple

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.sheet import HalfCell, Segment, Sheet, across, along, middle
from puzzlelens.penpa.symbols import SHIP_BODIES, SYMBOLS
from puzzlelens.penpa.write import outline
from puzzlelens.solve.grid.geometry import Cell, Grid, all_cells, cells_with, tokens_of
from puzzlelens.solve.layers import (
    Answer,
    Bridges,
    CellAnswer,
    Division,
    EdgeLoop,
    Entries,
    Lines,
    Look,
    Passages,
    Shapes,
    Sign,
)
from puzzlelens.solve.puzzles.printing import SHADES, added_looks, takes_more_digits
from puzzlelens.solve.puzzles.puzzle import Puzzle

SOLID, DASHED, DOTTED, UNRULED = ("1", "2", "1"), ("2", "2", "1"), ("2", "1", "2"), ("3", "2", "2")
"""Penpa's choices of inner lines, of dots on the corners, and of a frame."""


class Tool(NamedTuple):
    mode: str
    submode: str
    style: int


SHADE, WRITE = Tool("surface", "", 1), Tool("number", "1", 2)


def _combined(submode: str) -> Tool:
    return Tool("combi", submode, 3)


# By a symbol's name, or its sign: Penpa's check, the letter by which that lists it, and the tool that enters it.
_CHECKED_SYMBOLS = {
    "circle_L": ("circle", "A", "blwh"),
    "tri": ("tri", "B", "shaka"),
    "arrow_S": ("arrow", "C", "arrowS"),
    "battleship_B": ("battleship", "D", "battleship"),
    Sign.STAR: ("star", "E", "star"),
    Sign.TENT: ("tent", "F", "tents"),
    "math": ("math", "G", "magnets"),
    Sign.BULB: ("akari", "H", "akari"),
    Sign.MINE: ("mine", "I", "mines"),
}
_AS_CIRCLES = {Sign.SUN: SYMBOLS[Sign.WHITE_CIRCLE], Sign.MOON: SYMBOLS[Sign.BLACK_CIRCLE]}
"""Penpa does not check suns and moons, so the player enters circles for them."""
_STROKES = {Sign.LEVEL_LINE: (0, 1), Sign.UPRIGHT_LINE: (1, 0), Sign.BACKSLASH: (1, 1), Sign.SLASH: (1, -1)}


@dataclass
class Play:
    """Penpa's settings for playing a puzzle, and what a player has entered when it is done."""

    ruling: tuple[str, str, str] = SOLID
    tool: Tool = SHADE
    checks: set[str] = field(default_factory=set)
    """Penpa's names for the kinds of mark that it compares."""
    shaded: set[Cell] = field(default_factory=set)
    lines: dict[Segment, int] = field(default_factory=dict)
    """For each line, 1 if it is single and 2 if double."""
    borders: set[Segment] = field(default_factory=set)
    walls: set[Segment] = field(default_factory=set)
    texts: dict[Cell, str] = field(default_factory=dict)
    symbols: dict[Cell, str] = field(default_factory=dict)


@singledispatch
def play_of(answer: Answer[Any, Any], puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    """How to play the puzzle in Penpa, and what to check. It may add lines to the sheet."""
    raise NotImplementedError(f"Penpa has no way to play the answer layer {type(answer).__name__}")


@play_of.register(CellAnswer)
def _in_cells(answer: CellAnswer[Any, Any], puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    if isinstance(answer, Entries) and answer.divides:
        return _division(answer, puzzle, solution, sheet)
    if answer.ring:
        ring = [Cell(row - 1, col - 1) for row, col in all_cells(*puzzle.solution_size)]
        boxes = [cell for cell in ring if not sheet.board.holds(cell) and sheet.board.neighbours(cell)]
        sides = {edge for cell in boxes for edge in outline([cell])} - outline(sheet.board.board())
        sheet.borders |= dict.fromkeys(map(along, sorted(sides)), penpa.THIN_LINE)
    play = Play(tool=WRITE if isinstance(answer, Entries) else SHADE)
    if solution is None:
        return play
    looks = added_looks(answer, puzzle, solution)
    if takes_more_digits(puzzle.layers()):
        looks = {cell: answer.look(token) for cell, token in tokens_of(solution).items()}
    is_fleet = any(isinstance(kind, Shapes) and kind.fleet for kind, _ in puzzle.layers())
    for cell, look in looks.items():
        _enter(play, cell, look, SYMBOLS | (SHIP_BODIES if is_fleet else _AS_CIRCLES))
    play.shaded -= set(sheet.surfaces)
    return play


def _enter(play: Play, cell: Cell, look: Look, symbols: Mapping[Sign, penpa.Symbol]) -> None:
    if look.sign is None:
        play.checks.add("number")
        play.texts[cell] = look.text
    elif look.sign in SHADES:
        play.checks.add("surface")
        play.shaded.add(cell)
    elif look.sign in _STROKES:
        (y, x), (down, right) = middle(cell), _STROKES[look.sign]
        is_slant = bool(down and right)
        play.checks.add("loopedge" if is_slant else "wall")
        play.tool = Tool("lineE", "2", 3) if is_slant else Tool("wall", "", 3)
        (play.borders if is_slant else play.walls).add((HalfCell(y - down, x - right), HalfCell(y + down, x + right)))
    else:
        variant, name, _ = symbols[look.sign]
        check, letter, submode = _CHECKED_SYMBOLS.get(look.sign) or _CHECKED_SYMBOLS[name]
        play.checks.add(check)
        play.tool = _combined(submode)
        play.symbols[cell] = f"{1 if look.sign is Sign.STAR else variant}{letter}"


@play_of.register(Division)
def _division(answer: Answer[Any, Any], puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    """For a division into regions. Blocked cells get their borders drawn, and the check leaves those out."""
    sheet.borders |= dict.fromkeys(_inner_sides(sheet, puzzle.blocked_cells), penpa.THICK_LINE)
    owners = tokens_of(solution) if solution else {}
    parted = {along(edge) for edge in sheet.board.edges() if owners.get(edge[0]) != owners.get(edge[1])}
    return Play(DASHED, _combined("edgesub"), {"loopedge"}, borders=parted - set(sheet.borders))


def _inner_sides(sheet: Sheet, cells: Iterable[Cell]) -> list[Segment]:
    return [along(edge) for edge in sorted(outline(cells)) if all(map(sheet.board.holds, edge))]


@play_of.register(EdgeLoop)
def _edge_loop(answer: EdgeLoop, puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    loop = set(map(along, outline(answer.value(solution) if solution else ())))
    return Play(DOTTED, _combined("edgex"), {"loopedge"}, borders=loop - set(sheet.borders))


@play_of.register(Lines)
def _lines(answer: Lines, puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    shades = getattr(answer, "shades_rest", False)
    tool = Tool("line", "2", 3) if answer.diagonal else _combined("yajilin" if shades else "linex")
    play = Play(DASHED, tool, {"loopline", "ignoreloopline"} | ({"surface"} if shades else set()))
    if solution:
        play.lines = dict.fromkeys(set(map(across, answer.links(solution))) - set(sheet.lines), 1)
        play.shaded = cells_with(solution, "#") - set(sheet.surfaces) - sheet.holes
    return play


@play_of.register(Passages)
def _walls(answer: Passages, puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    walls = answer.walls(puzzle, solution) if solution else ()
    return Play(DASHED, _combined("edgesub"), {"loopedge"}, borders=set(map(along, walls)))


@play_of.register(Bridges)
def _bridges(answer: Bridges, puzzle: Puzzle, solution: Grid | None, sheet: Sheet) -> Play:
    play = Play(UNRULED, _combined("hashi"), {"loopline"})
    for (one, other), count in answer.value(solution).items() if solution else ():
        steps = [edge for edge in sheet.board.edges() if all(_lies_between(one, cell, other) for cell in edge)]
        play.lines |= dict.fromkeys(map(across, steps), count)
    return play


def _lies_between(one: Cell, cell: Cell, other: Cell) -> bool:
    return one.row <= cell.row <= other.row and one.col <= cell.col <= other.col

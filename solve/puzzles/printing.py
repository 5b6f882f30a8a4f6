"""What a solution adds to the page, and the other ways of printing a sign. For whatever shows a puzzle."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import chain
from typing import Any

from puzzlelens.solve.grid.geometry import Cell, Direction, Grid, Region, around, tokens_of
from puzzlelens.solve.layers import (
    CellAnswer,
    CellsWith,
    EdgeSign,
    InCells,
    Look,
    Numbers,
    OnCorners,
    OnEdges,
    Outside,
    Shapes,
    Sign,
    Symbols,
    Text,
)
from puzzlelens.solve.layers.layer import Layer
from puzzlelens.solve.layers.pointing import ARROWS
from puzzlelens.solve.puzzles.puzzle import Puzzle

Held = list[tuple[Layer[Any], Any]]

SHADES = (Sign.BLACK_CELL, Sign.GREY_CELL)
"""The signs that count as shading in a solution."""
_SHIP_ENDS = {
    Direction.E: Sign.SHIP_LEFT,
    Direction.W: Sign.SHIP_RIGHT,
    Direction.S: Sign.SHIP_TOP,
    Direction.N: Sign.SHIP_BOTTOM,
}


def added_looks(answer: CellAnswer[Any, Any], puzzle: Puzzle, solution: Grid) -> dict[Cell, Look]:
    """What the solver enters in each cell, less what is printed there already. A ring's cells start at -1."""
    given = puzzle.looks
    looks = {
        Cell(row - answer.ring, col - answer.ring): answer.look(puzzle.printed(token))
        for (row, col), token in tokens_of(solution).items()
    }
    if any(isinstance(kind, Shapes) and kind.fleet for kind, _ in puzzle.layers()):
        ships = frozenset(cell for cell, look in looks.items() if look.sign)
        looks = {cell: Look(sign) for cell, sign in ship_parts(ships).items()}
    if isinstance(answer, Numbers) and {look.sign for look in given.values()} == {Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE}:
        circles = {looks[cell].text: look for cell, look in given.items()}  # They stand for two numbers.
        looks = {cell: circles.get(look.text, look) for cell, look in looks.items()}
    return {
        cell: look
        for cell, look in looks.items()
        if (look.text or look.sign) and cell not in puzzle.blocked_cells and not _shows(given.get(cell, Look()), look)
    }


def _shows(printed: Look, entry: Look) -> bool:
    return printed.text == entry.text if entry.text else printed.sign == entry.sign


def ship_parts(cells: Region) -> dict[Cell, Sign]:
    parts = {}
    for cell in sorted(cells):
        ways = [way for way, other in zip(Direction, around(cell), strict=True) if other in cells]
        parts[cell] = Sign.BLACK_SQUARE if len(ways) > 1 else _SHIP_ENDS[ways[0]] if ways else Sign.BLACK_CIRCLE
    return parts


def takes_more_digits(layers: Held) -> bool:
    """Whether a given digit is only a part of its cell's number, as in Hundred."""
    tokens = (kind.token for kind, _ in layers if isinstance(kind, InCells))
    return any(isinstance(token, Text) and token.longest > 1 and token.alphabet.isdecimal() for token in tokens)


def has_dots(layers: Held) -> bool:
    """Whether the genre's circles may stand on corners or sides. Such dots are small, and of one size everywhere."""
    on_corners = (kind.token for kind, _ in layers if isinstance(kind, OnCorners))
    on_sides = {token for kind, _ in layers if isinstance(kind, OnEdges) for token in kind.signs}
    return any(isinstance(kind, CellsWith) and kind.token in on_sides for kind, _ in layers) or any(
        isinstance(token, Symbols) and Sign.CHEQUER not in chain(*sign_lists(token)) for token in on_corners
    )


def has_arrows_outside(layers: Iterable[Layer[Any]]) -> bool:
    """Whether some layer has arrows outside the grid. Such clues can't be told from the markers of an answer code."""
    return any(isinstance(kind, Outside) and kind.token == ARROWS for kind in layers)


def sign_lists(part: object) -> Iterator[tuple[str, ...]]:
    """Yields each tuple of alternative signs for one thing, found at any depth in a layer or token."""
    if isinstance(part, Sign | EdgeSign):
        yield (part,)
    elif isinstance(part, tuple) and part and isinstance(part[0], Sign | EdgeSign):
        yield part
    elif isinstance(part, Mapping | list):
        for each in part.values() if isinstance(part, Mapping) else part:
            yield from sign_lists(each)
    elif is_dataclass(part):
        yield from sign_lists([getattr(part, field.name) for field in fields(part)])

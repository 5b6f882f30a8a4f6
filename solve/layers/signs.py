"""What is printed, in words that every stage shares."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Direction


class Sign(StrEnum):
    """Anything printed that is not text."""

    BLACK_CELL = "black cell"
    GREY_CELL = "grey cell"
    FRAMED_CELL = "framed cell"
    HOLE = "hole"
    """No cell at all, as beyond an irregular outline."""
    SPLIT_CELL = "split cell"
    """Dark, with a diagonal from its top left corner."""
    QUARTERED_CELL = "quartered cell"

    WHITE_CIRCLE = "white circle"
    GREY_CIRCLE = "grey circle"
    BLACK_CIRCLE = "black circle"
    WHITE_SQUARE = "white square"
    GREY_SQUARE = "grey square"
    BLACK_SQUARE = "black square"
    SHIP_LEFT = "ship left"
    SHIP_RIGHT = "ship right"
    SHIP_TOP = "ship top"
    SHIP_BOTTOM = "ship bottom"
    TRIANGLE_NW = "triangle NW"
    TRIANGLE_NE = "triangle NE"
    TRIANGLE_SE = "triangle SE"
    TRIANGLE_SW = "triangle SW"
    WAVES = "waves"
    STAR = "star"
    BULB = "bulb"
    MINE = "mine"
    TREE = "tree"
    TENT = "tent"
    FISH = "fish"
    SUN = "sun"
    MOON = "moon"
    CHEQUER = "chequered"
    """Two dark squares and two light ones."""
    BAR = "bar"
    """A short upright stroke."""
    PLUS = "plus"
    MINUS = "minus"
    CROSS = "cross"

    SLASH = "slash"
    BACKSLASH = "backslash"
    LEVEL_LINE = "level line"
    UPRIGHT_LINE = "upright line"
    ARROW_N = "arrow N"
    ARROW_NE = "arrow NE"
    ARROW_E = "arrow E"
    ARROW_SE = "arrow SE"
    ARROW_S = "arrow S"
    ARROW_SW = "arrow SW"
    ARROW_W = "arrow W"
    ARROW_NW = "arrow NW"


class EdgeSign(StrEnum):
    """What is printed on the side between two cells."""

    WHITE_DOT = "white dot"
    BLACK_DOT = "black dot"
    BAR = "bar"
    FIRST_GREATER = "first greater"
    SECOND_GREATER = "second greater"
    X = "X"
    V = "V"
    EQUALS = "equals"
    BORDER = "border"
    """A heavy line along it."""
    LINK = "link"
    """A line across it, from centre to centre."""


class Look(NamedTuple):
    """How one clue or entry is printed. Whatever shows clues needs only this, whatever the clue means."""

    sign: Sign | None = None
    text: str = ""
    corner: str = ""
    """Small text at the top left of the cell."""
    stack: tuple[str, ...] = ()
    """Several numbers that share a cell, or stand in a list outside."""
    quarters: Mapping[Direction, str] = {}
    """Small numbers towards the sides. A split cell has its sum across at E, and its sum down at S."""
    arrows: tuple[Direction, ...] = ()
    """Drawn beside the text, or from the cell's centre if there is no text."""

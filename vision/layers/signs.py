"""The odds that a cell shows a sign."""

from collections.abc import Callable
from math import prod

from puzzlelens.solve.geometry import Cell, around, edge_between
from puzzlelens.solve.layers import Sign
from puzzlelens.vision.alphabet import ARROWS, DIRECTIONS
from puzzlelens.vision.marks.figure import GridFigure

Sighting = Callable[[GridFigure, Cell], float]

GLYPH_SIGNS = {Sign.PLUS: "+", Sign.MINUS: "-", Sign.CROSS: "X"}
"""These are read as text is."""
GROUND_SIGNS = (Sign.BLACK_CELL, Sign.GREY_CELL, Sign.HOLE, Sign.SPLIT_CELL)


def sign_odds(figure: GridFigure, cell: Cell, signs: tuple[Sign, ...]) -> float:
    """That it shows any of them."""
    return min(1.0, sum(SIGHTINGS[sign](figure, cell) for sign in signs))


def _ground(name: str) -> Sighting:
    return lambda figure, cell: figure.ground(cell)[name]


def _shape(*names: str) -> Sighting:
    return lambda figure, cell: sum(figure.board.shape(cell)[name] for name in names)


def _arms(*ways: str) -> Sighting:
    return lambda figure, cell: prod(figure.board.arms(cell)[way] for way in ways) ** (1 / len(ways))


def _glyph(symbol: str) -> Sighting:
    def odds(figure: GridFigure, cell: Cell) -> float:
        here = (glyph for glyph in figure.glyphs if (int(glyph.y), int(glyph.x)) == cell)
        return max((glyph.presence * glyph.share(symbol) for glyph in here), default=0.0)

    return odds


def _arrow(way: str) -> Sighting:
    as_glyph = _glyph(ARROWS[DIRECTIONS.index(way)])
    return lambda figure, cell: max(figure.board.arrowheads(cell)[way], as_glyph(figure, cell))


def _framed(figure: GridFigure, cell: Cell) -> float:
    """A white cell in heavy lines. Beside a dark cell, its side can't be seen."""
    sides = (
        max(figure.board.line(edge_between(cell, other))["heavy"], figure.darkness.get(other, 0))
        for other in around(cell)
    )
    return max(min(sides), figure.board.shape(cell)["white square"]) * figure.ground(cell)["white"]


def _split(figure: GridFigure, cell: Cell) -> float:
    return max(_arms("NW", "SE")(figure, cell), _shape("triangle NE", "triangle SW")(figure, cell))


_NAMED_SHAPES = (
    *(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE, Sign.WHITE_SQUARE, Sign.GREY_SQUARE, Sign.BLACK_SQUARE),
    *(Sign.SHIP_LEFT, Sign.SHIP_RIGHT, Sign.SHIP_TOP, Sign.SHIP_BOTTOM),
    *(Sign.TRIANGLE_NW, Sign.TRIANGLE_NE, Sign.TRIANGLE_SE, Sign.TRIANGLE_SW),
)
SIGHTINGS: dict[Sign, Sighting] = {
    Sign.BLACK_CELL: _ground("black"),
    Sign.GREY_CELL: _ground("grey"),
    Sign.HOLE: _ground("outside"),
    Sign.FRAMED_CELL: _framed,
    Sign.SPLIT_CELL: _split,
    Sign.QUARTERED_CELL: _arms("NW", "NE", "SE", "SW"),
    Sign.SLASH: _arms("NE", "SW"),
    Sign.BACKSLASH: _arms("NW", "SE"),
    Sign.LEVEL_LINE: _arms("E", "W"),
    Sign.UPRIGHT_LINE: _arms("N", "S"),
    # Every publisher has its own pictures, and a puzzle has one kind, so they are not told apart.
    **dict.fromkeys(
        (Sign.WAVES, Sign.STAR, Sign.BULB, Sign.MINE, Sign.TREE, Sign.TENT, Sign.FISH), _shape("picture", "waves")
    ),
    **{sign: _shape(sign.value) for sign in _NAMED_SHAPES},
    **{sign: _glyph(symbol) for sign, symbol in GLYPH_SIGNS.items()},
    **{Sign(f"arrow {way}"): _arrow(way) for way in DIRECTIONS},
}

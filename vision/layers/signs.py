"""The odds that a cell shows a sign."""

from collections.abc import Callable
from math import prod

from puzzlelens.solve.grid.geometry import Cell, around, edge_between
from puzzlelens.solve.layers import Sign
from puzzlelens.vision.alphabet import ARROWS, CHEQUER, DIGITS, DIRECTIONS, MOON, SUN, WHITE_DOT
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import POSSIBLE, SURE

SignOdds = Callable[[Observation, Cell], float]

SMALLEST_PICTURE = 0.45  # Of a cell.
GLYPH_SIGNS = {Sign.PLUS: "+", Sign.MINUS: "-", Sign.CROSS: "X", Sign.BAR: "|"}
"""The signs that are read as glyphs, like text."""
GROUND_SIGNS = (Sign.BLACK_CELL, Sign.GREY_CELL, Sign.HOLE, Sign.SPLIT_CELL)


def sign_odds(observed: Observation, cell: Cell, signs: tuple[Sign, ...]) -> float:
    """The odds that a cell shows any of the signs."""
    return min(1.0, sum(SIGHTINGS[sign](observed, cell) for sign in signs))


def odds_among(known: tuple[Sign, ...], observed: Observation, cell: Cell, signs: tuple[Sign, ...]) -> float:
    """Like `sign_odds`, but given that the puzzle has no signs but the known ones."""
    shape = observed.board.shape(cell)
    if set(known).intersection(PICTURES):  # The glyph net takes a picture in outline for some symbol.
        taken = shape["none"] * _sketches(observed).get(cell, 0)
        shape = shape | {"none": shape["none"] - taken, "picture": shape["picture"] + taken}
    if shape["white circle"] > POSSIBLE:  # Two nets that agree are surer than either.
        taken = shape["none"] * _glyph(WHITE_DOT)(observed, cell)
        shape = shape | {"none": shape["none"] - taken, "white circle": shape["white circle"] + taken}
    own = {name: shape[name] for sign in known for name in _shape_names(sign, known)}
    asked = {name for sign in signs for name in _shape_names(sign, known)}
    return min(
        1.0,
        sign_odds(observed, cell, tuple(sign for sign in signs if sign not in _SHAPES))
        + sum(odds for name, odds in among(own, shape, "none", "dot", "blot").items() if name in asked),
    )


@per_figure
def _sketches(observed: Observation) -> dict[Cell, float]:
    return {
        glyph.cell: glyph.presence * (1 - max(glyph.odds(DIGITS + "X").values()) ** 4)
        for glyph in observed.glyphs
        if glyph.size > SMALLEST_PICTURE
    }


def among(own: Odds, seen: Odds, *blanks: str) -> Odds:
    """The odds of the puzzle's `own` marks, raised by those that were `seen` for marks that it can't have.

    Nothing is moved if one of those is seen surely. `blanks` name the answers that mean no mark.
    """
    others = [odds for name, odds in seen.items() if name not in own and name not in blanks]
    spare = sum(others) * (max(others, default=0) < SURE)
    return {
        name: odds + spare * (odds + 0.01) / (sum(own.values()) + 0.01 * len(own) + 0.02) for name, odds in own.items()
    }


def _shape_names(sign: Sign, known: tuple[Sign, ...]) -> tuple[str, ...]:
    """The board net's shapes that count as a sign.

    Some publishers shade a cell with a square a little smaller than it.
    """
    if sign is Sign.BLACK_CIRCLE and {Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE} <= set(known):  # Any circle will do.
        return sign.value, "dot"
    square = _INSET.get(sign)
    return _SHAPES.get(sign, ()) if square is None or square in known else (square.value,)


def _ground(name: str) -> SignOdds:
    return lambda observed, cell: observed.board.ground(cell)[name]


def _shape(*names: str) -> SignOdds:
    return lambda observed, cell: sum(observed.board.shape(cell)[name] for name in names)


def _arms(*ways: str) -> SignOdds:
    return lambda observed, cell: prod(observed.board.arms(cell)[way] for way in ways) ** (1 / len(ways))


def _glyph(symbol: str, alphabet: str = "") -> SignOdds:
    def odds(observed: Observation, cell: Cell) -> float:
        here = (glyph for glyph in observed.glyphs if glyph.cell == cell)
        return max((glyph.presence * glyph.odds(alphabet or symbol)[symbol] for glyph in here), default=0.0)

    return odds


def _arrow(way: str) -> SignOdds:
    as_glyph = _glyph(ARROWS[DIRECTIONS.index(way)], ARROWS)
    return lambda observed, cell: max(observed.board.arrowheads(cell)[way], as_glyph(observed, cell))


def _framed(observed: Observation, cell: Cell) -> float:
    """The odds that a cell is white and framed in heavy lines. A side by a dark cell can't be seen, so it counts."""
    sides = (
        max(observed.board.line(edge_between(cell, other))["heavy"], observed.darkness.get(other, 0))
        for other in around(cell)
    )
    return max(min(sides), observed.board.shape(cell)["white square"]) * observed.board.ground(cell)["white"]


def _hole(observed: Observation, cell: Cell) -> float:
    """The odds that a cell is a hole in the grid.

    Where regions have heavy borders, a hole has them too, and a lone one is more likely a region of one cell.
    """
    odds = observed.board.ground(cell)["outside"]
    if odds < 1e-3:
        return odds
    if not _has_regions(observed):  # Then a heavy frame has no other cause.
        return max(odds, _framed_by_lines(observed, cell) * (odds > POSSIBLE))
    sides = (
        observed.board.line(edge_between(cell, other))["thin"] for other in around(cell) if other in observed.darkness
    )
    alone = 1 - max(observed.board.ground(other)["outside"] for other in around(cell))
    weight = 1 - (1 - POSSIBLE) * max(alone, *sides)
    return weight * odds / (weight * odds + 1 - odds)


def _framed_by_lines(observed: Observation, cell: Cell) -> float:
    return min(observed.borders.get(edge_between(cell, other), 1) for other in around(cell))


@per_figure
def _has_regions(observed: Observation) -> bool:
    heavy = (edge for edge, odds in observed.borders.items() if odds > 0.5)
    return any(max(observed.board.ground(cell)["outside"] for cell in edge) < POSSIBLE for edge in heavy)


def _split(observed: Observation, cell: Cell) -> float:
    return max(_arms("NW", "SE")(observed, cell), _shape("triangle NE", "triangle SW")(observed, cell))


_NAMED_SHAPES = (
    *(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE, Sign.WHITE_SQUARE, Sign.GREY_SQUARE, Sign.BLACK_SQUARE),
    *(Sign.SHIP_LEFT, Sign.SHIP_RIGHT, Sign.SHIP_TOP, Sign.SHIP_BOTTOM),
    *(Sign.TRIANGLE_NW, Sign.TRIANGLE_NE, Sign.TRIANGLE_SE, Sign.TRIANGLE_SW),
)
_INSET = {Sign.GREY_CELL: Sign.GREY_SQUARE, Sign.BLACK_CELL: Sign.BLACK_SQUARE}
PICTURES = (Sign.WAVES, Sign.STAR, Sign.BULB, Sign.MINE, Sign.TREE, Sign.TENT, Sign.FISH)
"""The signs that are not told apart: every publisher draws them its own way, and a puzzle has only one kind."""
_SHAPES: dict[Sign, tuple[str, ...]] = {sign: (sign.value,) for sign in _NAMED_SHAPES}
_SHAPES |= dict.fromkeys(PICTURES, ("picture", "waves"))
SIGHTINGS: dict[Sign, SignOdds] = {
    Sign.BLACK_CELL: _ground("black"),
    Sign.GREY_CELL: _ground("grey"),
    Sign.HOLE: _hole,
    Sign.FRAMED_CELL: _framed,
    Sign.SPLIT_CELL: _split,
    Sign.QUARTERED_CELL: _arms("NW", "NE", "SE", "SW"),
    Sign.CHEQUER: _glyph(CHEQUER),
    Sign.SUN: _glyph(SUN),
    Sign.MOON: _glyph(MOON),
    Sign.SLASH: _arms("NE", "SW"),
    Sign.BACKSLASH: _arms("NW", "SE"),
    Sign.LEVEL_LINE: _arms("E", "W"),
    Sign.UPRIGHT_LINE: _arms("N", "S"),
    **{sign: _shape(*names) for sign, names in _SHAPES.items()},
    **{sign: _glyph(symbol) for sign, symbol in GLYPH_SIGNS.items()},
    **{Sign(f"arrow {way}"): _arrow(way) for way in DIRECTIONS},
}

"""Penpa's symbols for our signs."""

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.sheet import BLACK_SURFACE, GREY_SURFACE, Symbol
from puzzlelens.solve.layers import EdgeSign, Sign

SURFACES = {Sign.BLACK_CELL: BLACK_SURFACE, Sign.GREY_CELL: GREY_SURFACE}
DISCS = {
    penpa.IN_WHITE_CIRCLE: Sign.WHITE_CIRCLE,
    penpa.IN_BLACK_CIRCLE: Sign.BLACK_CIRCLE,
    penpa.IN_RED_CIRCLE: Sign.GREY_CIRCLE,
}
"""The circle that each of Penpa's text styles draws round its text."""
_TONES = {1: "white", 2: "black", 3: "grey", 5: "grey", 6: "white", 8: "white"}


def _family(name: str, *signs: str) -> dict[Sign, Symbol]:
    """The symbols of one Penpa shape, for signs listed in the order of its variants, from 1. "" skips a variant."""
    return {Sign(sign): Symbol(variant, name) for variant, sign in enumerate(signs, 1) if sign}


SYMBOLS = {
    Sign.FRAMED_CELL: Symbol(8, "square_LL"),
    Sign.SPLIT_CELL: Symbol(1, "kakuro"),
    Sign.QUARTERED_CELL: Symbol(1, "compass"),
    Sign.STAR: Symbol(2, "star"),
    Sign.CHEQUER: Symbol(1, "sudokuetc"),
    Sign.BAR: Symbol(1, "bars_B"),
    Sign.CROSS: Symbol(4, "ox_B"),
    **_family("circle_L", "white circle", "black circle", "grey circle"),
    **_family("square_L", "white square", "black square", "grey square"),
    **_family("battleship_B", "", "", "ship left", "ship top", "ship right", "ship bottom", "waves"),
    **_family("tri", "triangle NW", "triangle SW", "triangle SE", "triangle NE"),
    **_family("sun_moon", "sun", "moon", "bulb", "mine"),
    **_family("tents", "tree", "tent", "fish"),
    **_family("math", "", "plus", "minus"),
    **_family("line", "level line", "upright line", "backslash", "slash"),
    **_family("arrow_S", *(f"arrow {way}" for way in ("W", "NW", "N", "NE", "E", "SE", "S", "SW"))),
}
SHIP_BODIES = _family("battleship_B", "black circle", "black square")
_SIGNS = {symbol[:2]: sign for table in (SYMBOLS, SHIP_BODIES) for sign, symbol in table.items()} | {
    (2, "kakuro"): Sign.BLACK_CELL,
    (3, "kakuro"): Sign.SPLIT_CELL,
    (4, "tents"): Sign.WAVES,
}
ARROW_CROSS, CROSS_WAYS = "arrow_cross", "WNES"
_BLACK_ARROWS = ("arrow_B_B", "arrow_N_B", "arrow_Short")
_SIDE_ARROWS, _SIDE_WAYS = "arrow_fouredge_B", "ESWNWNES"
"""Penpa's arrows along a cell's four sides, and where each points: clockwise, and then back."""

EDGE_SYMBOLS = {
    EdgeSign.WHITE_DOT: (Symbol(1, "circle_SS"),) * 2,
    EdgeSign.BLACK_DOT: (Symbol(2, "circle_SS"),) * 2,
    EdgeSign.BAR: (Symbol(1, "bars_G"), Symbol(2, "bars_G")),
    EdgeSign.FIRST_GREATER: (Symbol(7, "inequality"), Symbol(8, "inequality")),
    EdgeSign.SECOND_GREATER: (Symbol(5, "inequality"), Symbol(6, "inequality")),
}
"""Each sign's symbol between two cells of a row, and between two of a column."""
EDGE_TEXTS = {EdgeSign.X: "X", EdgeSign.V: "V", EdgeSign.EQUALS: "="}


def sign_of(symbol: Symbol) -> Sign | None:
    """Our sign for a symbol, if we have one. Circles and squares may be of any size, and arrows of any weight."""
    symbol = symbol._replace(name="arrow_S") if symbol.name in _BLACK_ARROWS else symbol
    shape = symbol.name.partition("_")[0]
    if symbol[:2] not in _SIGNS and shape in ("circle", "square") and symbol.variant in list(_TONES):
        return Sign(f"{_TONES[int(str(symbol.variant))]} {shape}")
    return _SIGNS.get(symbol[:2])


def way_of(symbol: Symbol) -> str | None:
    """Where it points, if it is one arrow."""
    if symbol.name == _SIDE_ARROWS and isinstance(symbol.variant, tuple):
        ways = [way for way, is_on in zip(_SIDE_WAYS, symbol.variant, strict=False) if is_on]
        return ways[0] if len(ways) == 1 else None
    name, _, way = (sign_of(symbol) or "").partition(" ")
    return way if name == "arrow" else None


def edge_sign_of(symbol: Symbol) -> EdgeSign | None:
    if symbol.name.startswith("bars"):
        return EdgeSign.BAR
    if symbol.name == "inequality":  # It has each in two sizes.
        return EdgeSign.FIRST_GREATER if symbol.variant in (3, 4, 7, 8) else EdgeSign.SECOND_GREATER
    dots: dict[Sign | None, EdgeSign] = {Sign.WHITE_CIRCLE: EdgeSign.WHITE_DOT, Sign.BLACK_CIRCLE: EdgeSign.BLACK_DOT}
    return dots.get(sign_of(symbol))

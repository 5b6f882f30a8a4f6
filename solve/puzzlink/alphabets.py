"""The site's codes for each kind of clue."""

from functools import singledispatch
from itertools import product
from string import ascii_uppercase
from typing import Any

from puzzlelens.solve.grid.geometry import Direction
from puzzlelens.solve.layers import (
    Badge,
    Badged,
    CellsWith,
    Directions,
    Number,
    NumberList,
    OrUnknown,
    Pointer,
    Sign,
    Symbols,
    Text,
    Token,
)
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzlink.tables import BASE36, BITS, CodeTable, TableRows, gaps, numbered, packed

NUMBERS_IN_GRID = range(512)
NUMBERS_OUTSIDE = range(256)
WAYS = (Direction.N, Direction.S, Direction.W, Direction.E)
"""In the site's order."""
_SHIP_PARTS = (
    Sign.WAVES, Sign.SHIP_TOP, Sign.SHIP_BOTTOM, Sign.SHIP_LEFT, Sign.SHIP_RIGHT, Sign.BLACK_SQUARE, Sign.BLACK_CIRCLE,
)  # fmt: skip
_CELL_COLOURS = (Sign.GREY_CELL, Sign.FRAMED_CELL, Sign.BLACK_CELL)


@singledispatch
def alphabet(token: Token[Any], site: Site) -> CodeTable:
    raise TypeError(f"a URL has no codes for {type(token).__name__}")


def _with_gaps(clues: TableRows, site: Site, question_mark: str | None = None) -> CodeTable:
    unknown = question_mark or site.question_mark
    return CodeTable(
        [(code, tokens) for code, tokens in clues if not (site.hole and code.startswith(site.hole))],
        [(site.hole, ("#",))] if site.hole else [],
        gaps("g"),
        [(".", (unknown,))] if unknown else [],
    )


@alphabet.register
def _number(token: Number, site: Site) -> CodeTable:
    if site.base == len(BASE36):
        return CodeTable(((code, (str(number),)) for number, code in enumerate(BASE36)), [(".", (".",))])
    if token.high <= 4:
        return _with_gaps([(f"{5 * gap + n:x}", (str(n), *"." * gap)) for gap in range(3) for n in range(5)], site)
    return _with_gaps(numbered(NUMBERS_IN_GRID), site)


@alphabet.register
def _or_unknown(token: OrUnknown, site: Site) -> CodeTable:
    return _with_gaps(numbered(NUMBERS_IN_GRID), site, token.spell(None))


@alphabet.register
def _text(token: Text, site: Site) -> CodeTable:
    return _with_gaps(numbered(token.alphabet, first=int(token.alphabet == ascii_uppercase)), site)


@alphabet.register
def _number_list(token: NumberList, site: Site) -> CodeTable:
    longer = [*product("?12345", repeat=2), *product("?123", repeat=3), *product("?1", repeat=4)]
    codes = [(BASE36[n // 36] + BASE36[n % 36], (",".join(clue),)) for n, clue in enumerate(longer, 360)]
    return _with_gaps([*numbered([*range(9), "1,1,1,1"]), *codes], site, "?")


@alphabet.register
def _symbols(token: Symbols, site: Site) -> CodeTable:
    by_sign = {signs[0]: symbol for symbol, signs in token.signs.items()}
    if Sign.WAVES in by_sign:
        return _with_gaps(numbered(by_sign[sign] for sign in _SHIP_PARTS), site)
    return packed([".", *list(token.signs)[:2]], 3)


@alphabet.register
def _directions(token: Directions, site: Site) -> CodeTable:
    arrows = (frozenset(way for bit, way in enumerate(WAYS) if bits >> bit & 1) for bits in range(1, 16))
    return _with_gaps(numbered(map(token.spell, arrows), first=1), site)


def _arrows(before: str, badge: str, bare: str) -> TableRows:
    yield from ((f"{before}{way}.", (bare,)) for way in range(5))
    for (way, arrow), number in product(enumerate("^v<>", 1), NUMBERS_OUTSIDE):
        yield f"{before}{way if number < 16 else way + 5}{number:x}", (f"{badge}{number}{arrow}",)


@alphabet.register
def _pointer(token: Pointer, site: Site) -> CodeTable:
    return CodeTable(_arrows("", "", "#"), gaps("a"))


@alphabet.register(Badged)
def _badged(token: Badged[Any], site: Site) -> CodeTable:
    if isinstance(token.clue, Pointer):
        colours = {_CELL_COLOURS.index(signs[0]): symbol for symbol, signs in token.symbols.signs.items()}
        return CodeTable(*(_arrows(str(colour), symbol, symbol) for colour, symbol in colours.items()), gaps("a"))
    badges = (Badge(symbol, number or None) for number in NUMBERS_OUTSIDE for symbol in token.symbols.signs)
    return _with_gaps(numbered(map(token.spell, badges)), site)


def marked(layer: CellsWith) -> CodeTable:
    """For the cells that have one sign."""
    if layer.signs[0] == Sign.TREE:
        return CodeTable(((BASE36[gap], (layer.token, *"." * gap)) for gap in range(BASE36.index("i"))), gaps("i"))
    return packed([".", None, layer.token], 3) if layer.signs[0] == Sign.BLACK_CIRCLE else BITS

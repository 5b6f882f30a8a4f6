"""The site's codes for each kind of clue."""

from collections.abc import Iterable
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
from puzzlelens.solve.layers.pointing import ARROWS
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzlink.tables import BASE36, BITS, CodeTable, TableRows, gaps, numbered, packed

NUMBERS_IN_GRID = range(512)
NUMBERS_OUTSIDE = range(256)
WAYS = (Direction.N, Direction.S, Direction.W, Direction.E)
"""The four directions, in the site's order."""
_ARROWS = "^v<>"
_SHIP_PARTS = (
    Sign.WAVES, Sign.SHIP_TOP, Sign.SHIP_BOTTOM, Sign.SHIP_LEFT, Sign.SHIP_RIGHT, Sign.BLACK_SQUARE, Sign.BLACK_CIRCLE,
)  # fmt: skip
_BARS = (Sign.BAR, Sign.MINUS, Sign.PLUS)
CELL_COLOURS = (Sign.GREY_CELL, Sign.FRAMED_CELL, Sign.BLACK_CELL)


@singledispatch
def alphabet(token: Token[Any], site: Site) -> CodeTable:
    raise TypeError(f"a URL has no codes for {type(token).__name__}")


def _with_gaps(clues: TableRows, site: Site, question_mark: str | None = None) -> CodeTable:
    unknown = question_mark or site.question_mark
    return CodeTable(
        [(code, tokens) for code, tokens in clues if code < site.gap and code[0] != site.hole],
        [(site.hole, ("#",))] if site.hole else [],
        gaps(site.gap),
        [(".", (unknown,))] if unknown else [],
    )


def _up_to_four(tokens: Iterable[object], first: int = 0) -> TableRows:
    """The table rows for clues of up to 4. One code holds a clue and up to two empty places after it."""
    return [(f"{5 * gap + n:x}", (str(t), *"." * gap)) for n, t in enumerate(tokens, first) for gap in range(3)]


@alphabet.register
def _number(token: Number, site: Site) -> CodeTable:
    if site.base == len(BASE36):
        return CodeTable(((code, (str(number),)) for number, code in enumerate(BASE36)), [(".", (".",))])
    if token.high <= 4:
        return _with_gaps(_up_to_four(range(5)), site)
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
    if Sign.BAR in by_sign:
        return _with_gaps(numbered((by_sign[sign] for sign in _BARS), first=1), site)
    if token == ARROWS:
        return _with_gaps(_up_to_four(_ARROWS, first=1), site)
    return packed([".", *list(token.signs)[:2]], 3)


@alphabet.register
def _directions(token: Directions, site: Site) -> CodeTable:
    arrows = (frozenset(way for bit, way in enumerate(WAYS) if bits >> bit & 1) for bits in range(1, 16))
    return _with_gaps(numbered(map(token.spell, arrows), first=1), site)


def _arrows(before: str, badge: str, bare: str) -> TableRows:
    yield from ((f"{before}{way}.", (bare,)) for way in range(5))
    for (way, arrow), number in product(enumerate(_ARROWS, 1), NUMBERS_OUTSIDE):
        yield f"{before}{way if number < 16 else way + 5}{number:x}", (f"{badge}{number}{arrow}",)


@alphabet.register
def _pointer(token: Pointer, site: Site) -> CodeTable:
    return CodeTable(_arrows("", "", "#"), gaps("a"))


@alphabet.register(Badged)
def _badged(token: Badged[Any], site: Site) -> CodeTable:
    if isinstance(token.clue, Pointer):
        colours = {CELL_COLOURS.index(signs[0]): symbol for symbol, signs in token.symbols.signs.items()}
        return CodeTable(*(_arrows(str(colour), symbol, symbol) for colour, symbol in colours.items()), gaps("a"))
    badges = (Badge(symbol, number or None) for number in NUMBERS_OUTSIDE for symbol in token.symbols.signs)
    return _with_gaps(numbered(map(token.spell, badges)), site)


def numbers_and_arrows(*, on_black: bool) -> CodeTable:
    """The codes for numbers and arrows that share one run.

    Arrows on black cells go with givens, and other arrows with circled numbers.
    """
    if on_black:
        givens = ((f"{'' if n < 10 else '-'}{n}", (str(n + 1),)) for n in range(99))
        return CodeTable(givens, numbered(["#", *_ARROWS], first=10), gaps("g"))
    arrows = ((code, (arrow,)) for code, arrow in zip("ghij", _ARROWS, strict=True))
    return CodeTable(numbered(NUMBERS_OUTSIDE), [(".", ("?",))], arrows, gaps("k"))


def outside(token: Token[Any], site: Site) -> CodeTable:
    """The codes for the clues beside the grid."""
    if isinstance(token, Text):
        return alphabet(token, site)
    if isinstance(token, NumberList):
        zero = "*" if token.has_stars else 0
        return CodeTable(numbered([zero, *NUMBERS_OUTSIDE[1:]]), gaps(site.gap), [(".", ("?",))])
    if site.base == 32:
        codes = [*BASE36[:32], *(f"-{high}{low}" for high, low in product(BASE36[1:32], BASE36[:32]))]
        return CodeTable((code, (str(number),)) for number, code in enumerate(codes))
    return CodeTable(numbered(NUMBERS_OUTSIDE), gaps(site.gap))


def marked(layer: CellsWith) -> CodeTable:
    """The codes for a layer of cells that have one sign."""
    if layer.signs[0] == Sign.TREE:
        return CodeTable(((BASE36[gap], (layer.token, *"." * gap)) for gap in range(BASE36.index("i"))), gaps("i"))
    return packed([".", None, layer.token], 3) if layer.signs[0] == Sign.BLACK_CIRCLE else BITS

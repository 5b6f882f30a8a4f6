"""For each kind of clue, the odds of the tokens that the marks in one place spell."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, singledispatch
from itertools import combinations, product
from math import prod
from typing import Any

from puzzlelens.solve.grid.geometry import Direction
from puzzlelens.solve.layers import (
    Arithmetic,
    Badged,
    Calculation,
    Directions,
    Number,
    NumberList,
    OrUnknown,
    Pointer,
    Quarters,
    Sign,
    Symbols,
    Text,
    Token,
)  # fmt: skip
from puzzlelens.solve.layers.pointing import ARROW_TOKENS
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.vision.alphabet import DIGITS, DOWN, LEFT, RIGHT, SYMBOLS, UP
from puzzlelens.vision.layers.signs import GLYPH_SIGNS
from puzzlelens.vision.marks.glyphs import Glyph, spellings
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.odds import LIKELY, POSSIBLE
from puzzlelens.vision.tolerances import CENTRED

ARROW_GLYPHS = {LEFT: "<", RIGHT: ">", UP: "^", DOWN: "v"}
LETTERS_AS_NUMBERS = "ABCDEFGabdefg"
MOST_QUARTER_READINGS = 3
TALLEST_MINUS = 0.6  # Its height over its width.
FLATTEST_PLUS = 0.65  # Its height in widths.


@dataclass(frozen=True)
class Spot:
    """The marks in one cell, on one corner, or at the end of one line."""

    glyphs: list[Glyph]
    shows: Callable[[tuple[Sign, ...]], float] = lambda _: 0.0
    """Gives the odds that the spot shows any of some signs."""
    size: int = 0
    """The grid's width."""

    @cached_property
    def blank(self) -> float:
        return prod(1 - glyph.presence for glyph in self.glyphs)

    def text(self, alphabet: str) -> Odds:
        return _texts(sorted(self.glyphs, key=lambda glyph: glyph.x), alphabet)


def _texts(glyphs: Iterable[Glyph], alphabet: str) -> Odds:
    return {text: odds for text, odds in spellings(glyphs, alphabet).items() if text}


def valid_tokens(token: Token[Any], spot: Spot) -> Odds:
    """The odds of each valid token that a spot may spell. Different spellings of one value are merged."""
    valid: Odds = defaultdict(float)
    for text, odds in spelt(token, spot).items():
        try:
            token.check("", value := token.parse(text))
        except (ValueError, KeyError, PuzzleError):
            continue
        valid[token.spell(value)] += odds
    return dict(valid)


@singledispatch
def spelt(token: Token[Any], spot: Spot) -> Odds:
    raise NotImplementedError(f"{type(token).__name__} has no reader")


@spelt.register
def _number(token: Number, spot: Spot) -> Odds:
    if token.is_name or (token.up_to_size and not token.numerals.are_coded):  # No one prints a `?` for these.
        alphabet = DIGITS + LETTERS_AS_NUMBERS * (token.lettered and spot.size > 9)
    else:
        alphabet = token.numerals.alphabet
    texts = spot.text(alphabet)
    if not token.numerals.are_coded:
        texts = {text: odds for text, odds in texts.items() if len(text) == 1 or (text.isdigit() and text[0] != "0")}
    largest = (spot.size if token.up_to_size else token.high) + token.numerals.slack
    return {x: odds for x, odds in texts.items() if x == "?" or ("?" not in x and _value(token, x) <= largest)}


def _value(token: Number, text: str) -> int:
    return token.parse(text[:18]) if text.isdigit() or token.lettered else 0


@spelt.register
def _or_unknown(token: OrUnknown, spot: Spot) -> Odds:
    return spelt(token.known, spot) | {"?": spot.text("?").get("?", 0) + spot.blank * spot.shows(token.known.on)}


@spelt.register
def _text(token: Text, spot: Spot) -> Odds:
    return spot.text(token.alphabet)


@spelt.register
def _list(token: NumberList, spot: Spot) -> Odds:
    """Spells a list in a cell or on a corner, where each digit is a number and their order means nothing."""
    found: Odds = defaultdict(float)
    for text, odds in spot.text(token.numerals.alphabet).items():
        found[",".join(sorted(text))] += odds
    return found


@spelt.register
def _symbols(token: Symbols, spot: Spot) -> Odds:
    def odds(signs: tuple[Sign, ...]) -> float:
        as_text = sum(spot.text(GLYPH_SIGNS[sign]).get(GLYPH_SIGNS[sign], 0) for sign in signs if sign in GLYPH_SIGNS)
        return as_text + spot.blank * spot.shows(tuple(sign for sign in signs if sign not in GLYPH_SIGNS))

    return {symbol: odds(signs) for symbol, signs in token.signs.items()}


@spelt.register(Badged)
def _badged(token: Badged[Any], spot: Spot) -> Odds:
    clues = valid_tokens(token.clue, spot) | {"": spot.blank}
    others = tuple(sign for sign in signs_of(token) if sign is not Sign.FRAMED_CELL)
    return {
        # A frame may be hardly heavier than the grid, but text on white can have no other badge.
        symbol + clue: (1 - spot.shows(others) if clue and Sign.FRAMED_CELL in signs else spot.shows(signs)) * odds
        for (symbol, signs), (clue, odds) in product(token.symbols.signs.items(), clues.items())
    }


@spelt.register
def _arithmetic(token: Arithmetic, spot: Spot) -> Odds:
    """Spells a target and its operator, in reading order, since a long clue may wrap on to a second line."""
    first = min(spot.glyphs, key=lambda glyph: glyph.y - glyph.presence * glyph.height, default=None)
    in_order = sorted(spot.glyphs, key=lambda g: (first is not None and g.y - first.y > 0.8 * first.height, g.x))
    texts = _texts(map(_operator_by_shape, in_order), DIGITS + "+-X/")
    return {text: odds for text, odds in texts.items() if not (text[0] == "0" and text[1:2].isdigit())}


@spelt.register
def _calculation(token: Calculation, spot: Spot) -> Odds:
    return _arithmetic(token, spot) | spot.text("EO")


def _operator_by_shape(glyph: Glyph) -> Glyph:
    """The glyph, with the odds of + and - cut where its shape is wrong for them.

    A small division sign blurs into a plus that is too flat, or a minus that is too tall.
    """
    if glyph.symbol not in "+/":
        return glyph
    symbols, shape = glyph.symbols.copy(), glyph.height / glyph.width
    symbols[SYMBOLS.index("+")] *= POSSIBLE if shape < FLATTEST_PLUS else 1
    symbols[SYMBOLS.index("-")] *= POSSIBLE if shape > TALLEST_MINUS else 1
    return replace(glyph, symbols=symbols / symbols.sum())


@spelt.register
def _pointer(token: Pointer, spot: Spot) -> Odds:
    """Spells the number and then its arrow, on whichever side the arrow is printed."""
    arrows = "".join(ARROW_GLYPHS)
    in_order = sorted(spot.glyphs, key=lambda glyph: (glyph.share(arrows) > 0.5, glyph.x))
    return {
        text.translate(str.maketrans(ARROW_GLYPHS)): odds
        for text, odds in _texts(in_order, token.numerals.alphabet + arrows).items()
    }


@spelt.register
def _directions(token: Directions, spot: Spot) -> Odds:
    heads = {arrow: spot.shows((Sign(f"arrow {way.name}"),)) for way, arrow in ARROW_TOKENS.items()}
    return {
        "".join(chosen): prod(odds if arrow in chosen else 1 - odds for arrow, odds in heads.items())
        for count in range(1, len(heads) + 1)
        for chosen in combinations(heads, count)
    }


@spelt.register
def _quarters(token: Quarters, spot: Spot) -> Odds:
    def nearness(glyph: Glyph, way: Direction) -> float:
        return (glyph.y % 1 - 0.5) * way.value[0] + (glyph.x % 1 - 0.5) * way.value[1]

    parts = []
    for way in token.directions:
        own = [g for g in spot.glyphs if max(token.directions, key=lambda other: nearness(g, other)) is way]
        texts = spellings(sorted(own, key=lambda glyph: glyph.x), token.numerals.alphabet)
        parts.append(
            [(text and text + ARROW_TOKENS[way], odds) for text, odds in texts.items()][:MOST_QUARTER_READINGS]
        )
    found = {",".join(text for text, _ in part if text): prod(odds for _, odds in part) for part in product(*parts)}
    bare = found.pop("", 0) * spot.shows((token.sign,))
    if any(glyph.presence > LIKELY and glyph.off_centre < CENTRED for glyph in spot.glyphs):  # In no quarter.
        found = {text: odds * spot.shows((token.sign,)) for text, odds in found.items()}
    return found | {"X": bare}


def signs_of(token: Token[Any]) -> tuple[Sign, ...]:
    """The signs that make a clue of this token by themselves, with no text."""
    if isinstance(token, Badged):
        return signs_of(token.symbols)
    if isinstance(token, Symbols):
        return tuple(sign for signs in token.signs.values() for sign in signs if sign not in GLYPH_SIGNS)
    if isinstance(token, Directions):
        return tuple(Sign(f"arrow {way.name}") for way in Direction)
    if isinstance(token, Quarters):
        return (token.sign,)
    return token.known.on if isinstance(token, OrUnknown) else ()


def backings_of(token: Token[Any]) -> tuple[Sign, ...]:
    """The signs that the token's text may be printed on."""
    if isinstance(token, Directions):
        return *token.on, *signs_of(token)
    return token.on if isinstance(token, Number | Pointer) else signs_of(token)


def is_text(token: Token[Any]) -> bool:
    if isinstance(token, Symbols):
        return any(sign in GLYPH_SIGNS for signs in token.signs.values() for sign in signs)
    return not isinstance(token, Directions)


def is_small(token: Token[Any]) -> bool:
    """Whether it is set in small type."""
    if isinstance(token, Badged):
        return is_small(token.clue)
    return isinstance(token, NumberList | Arithmetic | Pointer | Quarters) or (
        isinstance(token, Number) and token.in_corner
    )

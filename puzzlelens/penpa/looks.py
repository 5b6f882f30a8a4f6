"""Takes the marks of a cell off a sheet as one of a layer's tokens, if they are one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.sheet import HalfCell, Inscription, Sheet, middle
from puzzlelens.penpa.symbols import ARROW_CROSS, CROSS_WAYS, DISCS, sign_of
from puzzlelens.penpa.write import SPLIT_SLOTS
from puzzlelens.solve.grid.geometry import Cell, Direction
from puzzlelens.solve.layers import Badged, Look, Sign, Symbols, Token
from puzzlelens.solve.layers.pointing import ARROW_TOKENS
from puzzlelens.solve.puzzles.printing import sign_lists

_OPERATORS = str.maketrans("×*÷−–", "xx/--")


@dataclass
class Untaken:
    """The marks at one place that no layer has taken yet."""

    signs: list[Sign] = field(default_factory=list)
    letterings: list[Look] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.signs or self.letterings)


def take_spot(sheet: Sheet, spot: HalfCell) -> Untaken:
    marks = Untaken()
    if (symbol := sheet.symbols.get(spot)) and (sign := sign_of(symbol)):
        marks.signs.append(sign)
        del sheet.symbols[spot]
    elif symbol and symbol.name == ARROW_CROSS and isinstance(symbol.variant, tuple) and not any(symbol.variant[4:]):
        ways = [Direction[way] for way, is_on in zip(CROSS_WAYS, symbol.variant, strict=False) if is_on]
        marks.letterings += [Look(arrows=tuple(ways))] if ways else []
        del sheet.symbols[spot]
    if writing := sheet.texts.pop(spot, None):
        marks.signs += [DISCS[writing.ink]] if writing.ink in DISCS else []
        if writing.kind == penpa.WITH_ARROW and (parts := re.fullmatch("(.*)_([0-3])", writing.text)):
            marks.letterings.append(Look(text=parts[1], arrows=(Direction[penpa.ARROW_WAYS[int(parts[2])]],)))
        elif (writing.text, writing.kind) == ("?", penpa.WITH_ARROW):  # A clue's cell, with no clue in it.
            marks.signs.append(Sign.GREY_CELL)
        else:
            marks.letterings.append(Look(text=listed(writing)))
    return marks


def listed(writing: Inscription) -> str:
    """Its text, with commas between the numbers of a cluster."""
    return ("," * (writing.kind == penpa.CLUSTER)).join(writing.text)


def take_cell(sheet: Sheet, cell: Cell) -> Untaken:
    marks = take_spot(sheet, middle(cell))
    if cell in sheet.holes:
        marks.signs.append(Sign.HOLE)
        sheet.holes.remove(cell)
    if colour := sheet.surfaces.pop(cell, None):
        if colour == penpa.BLACK_SURFACE:  # A black disc does not show on it.
            marks.signs = [sign for sign in marks.signs if sign is not Sign.BLACK_CIRCLE]
        marks.signs.append(
            Sign.BLACK_CELL if colour in (penpa.BLACK_SURFACE, penpa.DARK_GREY_SURFACE) else Sign.GREY_CELL
        )
    if small := sheet.small_texts.pop((cell, "NW"), None):
        marks.letterings.append(Look(corner=small.text.translate(_OPERATORS)))
    slots = SPLIT_SLOTS if Sign.SPLIT_CELL in marks.signs else {way: way.name for way in Direction}
    filled = {way: (cell, slot) for way, slot in slots.items() if (cell, slot) in sheet.small_texts}
    if filled:
        marks.letterings.append(Look(quarters={way: sheet.small_texts.pop(key).text for way, key in filled.items()}))
    return marks


def claim(token: Token[Any], marks: Untaken, *, is_strict: bool) -> str | None:
    """Takes the marks that spell one of the token's values, and returns that spelling. Unless strict, text may be in
    the other size, and lack the sign that it is usually printed on."""
    for lettering in (*marks.letterings, Look()):
        for spelt, look in _readings(token, lettering):
            ways = next((signs for signs in sign_lists(token) if signs[0] == look.sign), ())
            sign = next((sign for sign in marks.signs if sign in ways), None)
            may_be_bare = not is_strict and lettering != Look() and not isinstance(token, Badged)
            if (sign or not look.sign or may_be_bare) and (not is_strict or look.corner == lettering.corner):
                marks.signs = [other for other in marks.signs if other is not sign]
                marks.letterings = [other for other in marks.letterings if other is not lettering]
                return spelt
    return None


def _readings(token: Token[Any], lettering: Look) -> Iterator[tuple[str, Look]]:
    """The tokens that are printed with this lettering. A `?` may stand in a circle that we leave empty."""
    body = _spelt(lettering)
    symbols = token.symbols if isinstance(token, Badged) else token
    prefixes = symbols.signs if isinstance(symbols, Symbols) else ("",) if body else ("?", "X")
    for spelt in (prefix + body for prefix in prefixes):
        with suppress(ValueError, LookupError):
            look = token.look(token.parse(spelt))
            if _spelt(look).upper() == body.upper() or spelt == body == "?":
                yield spelt, look


def _spelt(look: Look) -> str:
    quarters = ",".join(look.quarters[way] + arrow for way, arrow in ARROW_TOKENS.items() if way in look.quarters)
    arrows = "".join(arrow for way, arrow in ARROW_TOKENS.items() if way in look.arrows)
    return look.text + look.corner + ",".join(look.stack) + quarters + arrows

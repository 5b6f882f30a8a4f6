"""Reads what stands in cells. The layers that share a field compete for each cell."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import (
    Arithmetic,
    Badged,
    CellsWith,
    Directions,
    Entries,
    InCells,
    Layer,
    Letters,
    Number,
    NumberList,
    Pointer,
    Quarters,
    Regions,
    Shading,
    Sign,
    Symbols,
    Text,
    Token,
)  # fmt: skip
from puzzlelens.vision.alphabet import ARROWS, DIGITS, LETTERS, WHITE_DOT
from puzzlelens.vision.layers.cell_text import CORNER_ZONE, SLIGHT_SIZE, by_cell, full_sized, is_in_corner, unless_drawn
from puzzlelens.vision.layers.choices import LEGIBLE, NOTHING, Place, at
from puzzlelens.vision.layers.drawn_in import drawn_in
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import GROUND_SIGNS, odds_among, sign_odds
from puzzlelens.vision.layers.spelling import Spot, backings_of, is_small, is_text, signs_of, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.odds import CERTAIN
from puzzlelens.vision.tolerances import NEARLY_ALL

MOSTLY_COLOURED = 0.3
BLACK_CELLS = Place("the black cells", is_parameter=True)
MISPLACED = 0.02  # The odds of a clue on the wrong ground.
SMALLEST_RING = 0.7  # Of a cell: a smaller one among letters is an O.


def token_of(layer: InCells[Any] | CellsWith) -> Token[Any]:
    return layer.token if isinstance(layer, InCells) else Symbols({layer.token: layer.signs})


@read_layer.register(InCells)
@read_layer.register(CellsWith)
def _in_cells(layer: InCells[Any] | CellsWith, scene: Scene) -> Any:
    rivals = [each for each in scene.layers if isinstance(each, InCells | CellsWith) and each.field == layer.field]
    tokens = [_as_printed(each, scene) for each in rivals]
    alphabet = _alphabet(tokens[0], scene)
    tokens[0] = Text(alphabet) if alphabet else tokens[0]
    held: list[dict[Cell, Any]] = [{} for _ in rivals]
    for cell, text in _read_field(tokens, layer.field, scene).items():
        index = next(index for index, token in enumerate(tokens) if _takes(token, text))
        held[index][cell] = alphabet.index(text) + 1 if alphabet and not index else tokens[index].parse(text)
    for each, clues in zip(rivals, held, strict=True):
        scene.values[id(each)] = clues if isinstance(each, InCells) else frozenset(clues)
    return scene.values[id(layer)]


def _as_printed(layer: InCells[Any] | CellsWith, scene: Scene) -> Token[Any]:
    """A layer's token, with only the signs that can mean it on this grid.

    Grey does not mean left out where the solver shades cells, or where most cells are coloured.
    """
    if isinstance(layer, CellsWith) and Sign.HOLE in layer.signs:
        if isinstance(scene.answer, Shading):
            return Symbols({layer.token: (Sign.HOLE, *[Sign.BLACK_CELL] * _are_black_cells_left_out(scene))})
        if scene.has(Regions) and sum(scene.observed.darkness.values()) > MOSTLY_COLOURED * len(scene.observed.cells):
            return Symbols({layer.token: (Sign.HOLE, Sign.BLACK_CELL)})
    if isinstance(layer, CellsWith) and any(
        isinstance(x, Text) and "O" in x.alphabet for x in cell_tokens(scene.layers)
    ):
        rings = {glyph.cell for glyph in seen_as(scene.observed.glyphs, "O") if glyph.size < SMALLEST_RING}
        return Symbols({layer.token: tuple(sign for sign in layer.signs if not rings or sign is not Sign.WHITE_CIRCLE)})
    return token_of(layer)


def _are_black_cells_left_out(scene: Scene) -> bool:
    """Whether the black cells are holes in the grid. If not, a player shaded them."""
    if not any(scene.observed.board.ground(cell)["black"] > 0.5 for cell in scene.observed.cells):
        return False
    return not scene.context.is_lone_picture or not scene.choices.decide(BLACK_CELLS, 0.6, "a player's", "left out")


def _alphabet(token: Token[Any], scene: Scene) -> str:
    """The symbols printed for 1 to the grid's size if they are unusual, such as 0 to F or letters. Otherwise empty."""
    layer = next((layer for layer in scene.layers if isinstance(layer, Letters)), None)
    if not (layer and isinstance(token, Number) and token.lettered):
        return ""
    size, cells = scene.observed.cols, by_cell(seen_as(scene.glyphs, DIGITS + LETTERS)).values()
    lone = [found[0] for found in cells if len(found) == 1 and not is_in_corner(found[0])]
    letters = sorted({glyph.symbol for glyph in lone if glyph.share(DIGITS) < 0.5 or glyph.symbol in "IO"})
    alphabet = ""
    if len(letters) > size / 2 and sum(glyph.share(LETTERS) > 0.5 for glyph in lone) > NEARLY_ALL * len(lone):
        is_a_run = sum(letter >= LETTERS[size] for letter in letters) <= 1  # One stray is rather a misreading.
        alphabet = LETTERS[:size] if is_a_run else "".join(letters) * (len(letters) == size)
    elif sum(glyph.symbol == "0" for glyph in lone) > 1 and len(lone) > 0.95 * len(cells):
        alphabet = (DIGITS + LETTERS)[:size] * (size > 9 or not any(glyph.symbol == str(size) for glyph in lone))
    scene.values[id(layer)] = alphabet
    return alphabet


def _takes(token: Token[Any], text: str) -> bool:
    try:
        token.parse(text)
    except (ValueError, KeyError):
        return False
    return True


def _read_field(tokens: list[Token[Any]], field: str, scene: Scene) -> dict[Cell, str]:
    observed, signs = scene.observed, tuple({sign for token in tokens for sign in signs_of(token)})
    glyphs = by_cell(_text_for(tokens, field, scene))
    text = seen_as((glyph for found in glyphs.values() for glyph in found), DIGITS + LETTERS)
    has_names = any(isinstance(token, Number) and token.is_name for token in tokens)
    if has_names and Text in map(type, tokens):  # Names are all numbers or all letters, so 1 or I is clear.
        unused = Text if 2 * len(seen_as(text, DIGITS)) > len(text) else Number
        tokens = [token for token in tokens if not isinstance(token, unused)]
    heights = [glyph.height for glyph in text]
    slight = SLIGHT_SIZE * float(np.median(heights)) if heights else 0.25
    known = tuple({sign for token in cell_tokens(scene.layers) for sign in backings_of(token)})
    texts, played = {}, drawn_in(scene, known)
    for cell in observed.cells if signs else glyphs:
        shows, found = partial(odds_among, known, observed, cell), glyphs.get(cell, [])
        if cell in played or (not found and shows(signs) < 0.01):
            continue
        odds = readings(tokens, Spot(found, shows, observed.cols), signs)
        used = found
        if sum(odds.values()) < LEGIBLE and (used := [glyph for glyph in found if glyph.size > slight]) != found:
            odds = readings(tokens, Spot(used, shows, observed.cols), signs)
        if clue := scene.choices.read(place := at(cell, "" if field == "cells" else f"{field}, "), odds):
            texts[cell] = clue
            used = [glyph for glyph in used if not (clue.isdigit() and _is_plainly_a_letter(glyph))]
        elif place not in scene.choices.holes:
            used = []
        scene.glyphs += [glyph for glyph in found if glyph not in used]  # Back, for the ledger to judge.
    backings = {sign for token in tokens for sign in backings_of(token)}
    scene.explain(MarkKind.SHADING, texts if backings.intersection(GROUND_SIGNS) else ())
    is_shape = backings.difference(GROUND_SIGNS) or Sign.SPLIT_CELL in backings
    inset = (Sign.GREY_SQUARE, Sign.BLACK_SQUARE) if backings else ()
    scene.explain(MarkKind.SHAPE, (cell for cell in texts if is_shape or sign_odds(observed, cell, inset) > 0.5))
    scene.clue_cells.update(texts if field == "cells" or any(map(is_text, tokens)) else ())
    return texts


def _is_plainly_a_letter(glyph: Glyph) -> bool:
    return glyph.share(glyph.symbol) > CERTAIN and glyph.symbol.isalpha() and glyph.share(DIGITS) < 1 - CERTAIN


def readings(tokens: list[Token[Any]], spot: Spot, signs: tuple[Sign, ...]) -> Odds:
    """The odds of each clue that the tokens allow at a spot, and of `NOTHING`."""
    odds = {NOTHING: spot.blank * (1 - spot.shows(signs))}
    for token in tokens:
        suits = _suits(token, tokens, spot, signs)
        odds = {text: suits * each for text, each in valid_tokens(token, spot).items()} | odds
    if "#" in odds and any(isinstance(token, Pointer) for token in tokens):  # A clue that tells nothing.
        odds["#"] += spot.text("?").get("?", 0)
    return odds


def _suits(token: Token[Any], rivals: list[Token[Any]], spot: Spot, signs: tuple[Sign, ...]) -> float:
    """How well the cell's ground suits a token, as a factor on its odds.

    A digit may be a given, which stands in a plain cell, or another clue, which stands in a dark or split one.
    """
    kinds = set(map(type, rivals))
    if Number not in kinds or kinds.isdisjoint((Quarters, Badged)) or not isinstance(token, Number | Quarters):
        return 1.0
    return max(MISPLACED, spot.shows(signs) if isinstance(token, Quarters) else 1 - spot.shows(signs))


def _text_for(tokens: list[Token[Any]], field: str, scene: Scene) -> list[Glyph]:
    """Takes from the scene the glyphs that may spell these tokens."""
    if not any(map(is_text, tokens)):
        return []
    if any(isinstance(token, Arithmetic) for token in tokens):
        return scene.take(filter(partial(_is_corner_clue, scene.glyphs), scene.glyphs))
    glyphs = scene.glyphs
    if field != "cells" and isinstance(number := tokens[0], Number):  # This field has the numbers set apart.
        glyphs = [g for g in glyphs if not number.on or sign_odds(scene.observed, g.cell, number.on) > 0.5]
        if number.in_corner:
            return scene.take(filter(is_in_corner, glyphs))
    if field != "cells" and isinstance(tokens[0], NumberList):  # A lone digit is left to the givens.
        crowded = {cell for cell, found in by_cell(seen_as(glyphs, DIGITS)).items() if len(found) > 1}
        glyphs = [glyph for glyph in glyphs if glyph.cell in crowded]
    if not any(map(is_small, tokens)):
        glyphs = full_sized(glyphs, isinstance(scene.answer, Entries))
    spells_rings = any(isinstance(token, Text) and "O" in token.alphabet for token in tokens)
    taken = scene.take(glyph for found in by_cell(glyphs).values() for glyph in found)
    if spells_rings:
        scene.explain(MarkKind.SHAPE, (glyph.cell for glyph in seen_as(taken, "O")))
    own = (
        WHITE_DOT + "0OX"
        if spells_rings
        else ARROWS
        if any(isinstance(x, Pointer | Directions) for x in tokens)
        else ""
    )
    return [glyph if glyph.symbol in own else unless_drawn(glyph, scene) for glyph in taken]


def _is_corner_clue(glyphs: list[Glyph], glyph: Glyph) -> bool:
    """Whether a glyph is high in its cell, or is an operator that has wrapped under a corner clue."""
    return glyph.y % 1 < CORNER_ZONE or (
        glyph.symbol in "+-X/" and any(other.cell == glyph.cell and is_in_corner(other) for other in glyphs)
    )


def cell_tokens(layers: Iterable[Layer[Any]]) -> list[Token[Any]]:
    return [token_of(layer) for layer in layers if isinstance(layer, InCells | CellsWith)]

"""Reads what stands in cells and on corners. The layers that share a field compete for each cell."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import numpy as np

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.layers import (
    Arithmetic,
    CellsWith,
    Entries,
    InCells,
    Layer,
    Letters,
    Number,
    OnCorners,
    Pointer,
    Regions,
    Shading,
    Sign,
    Symbols,
    Text,
    Token,
)  # fmt: skip
from puzzlelens.vision.alphabet import ARROWS, BLACK_DOT, DIGITS, LETTERS, OTHER, WHITE_DOT
from puzzlelens.vision.layers.choices import LEGIBLE, NOTHING, at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import GROUND_SIGNS, odds_among, sign_odds
from puzzlelens.vision.layers.spelling import Spot, backings_of, is_small, is_text, signs_of, valid_tokens
from puzzlelens.vision.marks.glyphs import Glyph, Odds
from puzzlelens.vision.marks.inks import weighed

ON_LINE = 0.44  # Of a cell, from its centre: farther out, a glyph belongs to the line.
CORNER_ZONE = 0.4  # Of a cell, from its top.
LARGEST_CORNER_TYPE, LARGEST_TYPE = 0.36, 0.85  # Of a cell.
NOTE_SIZE = 0.72  # Of the larger clues' height.
SLIGHT_SIZE, SPECK_SIZE = 0.6, 0.5  # Of the usual clue's height.
CENTRAL = 0.16  # Of a cell, from its centre.
MOSTLY_COLOURED = 0.3
FEWEST_GIVENS = 7
PLAIN_SYMBOL = 0.6
STROKES = "X/+-<>" + ARROWS + OTHER
CORNER_REACH = (0.27, 0.42, 0.12)  # Of a cell: all round a corner; or this far along its line, and this near to it.


def cell_of(glyph: Glyph) -> Cell:
    return Cell(int(glyph.y), int(glyph.x))


def sure(glyphs: Iterable[Glyph], alphabet: str) -> list[Glyph]:
    return [glyph for glyph in glyphs if glyph.presence > 0.6 and glyph.presence * glyph.share(alphabet) > 0.6]


def by_cell(glyphs: Iterable[Glyph]) -> dict[Cell, list[Glyph]]:
    """Each cell's glyphs from left to right, less those that belong to its corners and sides."""
    cells = defaultdict(list)
    glyphs = sorted(glyphs, key=lambda glyph: glyph.x)
    for glyph in glyphs:
        off_centre = max(abs(glyph.x % 1 - 0.5), abs(glyph.y % 1 - 0.5))
        is_inside = off_centre < ON_LINE or _is_part_of_a_number(glyph, glyphs)
        if is_inside and not (off_centre > 0.3 and glyph.symbol in BLACK_DOT + WHITE_DOT):
            cells[cell_of(glyph)].append(glyph)
    return dict(sorted(cells.items()))


def _is_part_of_a_number(glyph: Glyph, glyphs: list[Glyph]) -> bool:
    """The 1 of a corner clue may stand hard against the cell's side."""
    return bool(sure([glyph], DIGITS)) and any(
        other.presence > 0.6
        and cell_of(other) == cell_of(glyph)
        and 0 < abs(other.x - glyph.x) < glyph.height
        and abs(other.y - glyph.y) < glyph.height / 4
        for other in glyphs
    )


def is_in_corner(glyph: Glyph) -> bool:
    return glyph.y % 1 < CORNER_ZONE and glyph.height < LARGEST_CORNER_TYPE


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
    """Grey does not mean left out where the solver shades cells, or where most cells are coloured."""
    if isinstance(layer, CellsWith) and Sign.HOLE in layer.signs:
        if isinstance(scene.answer, Shading):
            return Symbols({layer.token: (Sign.HOLE,)})
        if scene.has(Regions) and sum(scene.figure.darkness.values()) > MOSTLY_COLOURED * len(scene.figure.cells):
            return Symbols({layer.token: (Sign.HOLE, Sign.BLACK_CELL)})
    return token_of(layer)


def _alphabet(token: Token[Any], scene: Scene) -> str:
    """What is printed for 1 to the grid's size, where that is other symbols: 0 to F, or letters."""
    layer = next((layer for layer in scene.layers if isinstance(layer, Letters)), None)
    if not (layer and isinstance(token, Number) and token.lettered):
        return ""
    size, cells = scene.figure.cols, by_cell(sure(scene.glyphs, DIGITS + LETTERS)).values()
    lone = [found[0] for found in cells if len(found) == 1 and not is_in_corner(found[0])]
    letters = sorted({glyph.symbol for glyph in lone if glyph.share(DIGITS) < 0.5 or glyph.symbol in "IO"})
    alphabet = ""
    if len(letters) > size / 2 and sum(glyph.share(LETTERS) > 0.5 for glyph in lone) > 0.9 * len(lone):
        alphabet = LETTERS[:size] if letters[-1] < LETTERS[size] else "".join(letters) * (len(letters) == size)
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
    figure, signs = scene.figure, tuple({sign for token in tokens for sign in signs_of(token)})
    glyphs = by_cell(_text_for(tokens, field, scene))
    text = sure((glyph for found in glyphs.values() for glyph in found), DIGITS + LETTERS)
    if {Number, Text} <= set(map(type, tokens)):  # A grid has numbers or letters, which settles 1 or I.
        unused = Text if 2 * len(sure(text, DIGITS)) > len(text) else Number
        tokens = [token for token in tokens if not isinstance(token, unused)]
    heights = [glyph.height for glyph in text]
    slight = SLIGHT_SIZE * float(np.median(heights)) if heights else 0.25
    known = tuple({sign for token in cell_tokens(scene.layers) for sign in backings_of(token)})
    texts = {}
    for cell in figure.cells if signs else glyphs:
        shows, found = partial(odds_among, known, figure, cell), glyphs.get(cell, [])
        if not found and shows(signs) < 0.01:
            continue
        odds = _readings(tokens, Spot(found, shows, figure.cols), signs)
        if sum(odds.values()) < LEGIBLE and (large := [glyph for glyph in found if glyph.size > slight]) != found:
            odds = _readings(tokens, Spot(large, shows, figure.cols), signs)
            scene.choices.oddities.append(f"a small mark at {at(cell).name}")
        if clue := scene.choices.read(at(cell, "" if field == "cells" else f"{field}, "), odds):
            texts[cell] = clue
    backings = {sign for token in tokens for sign in backings_of(token)}
    scene.explain("ground", texts if backings.intersection(GROUND_SIGNS) else ())
    is_shape = backings.difference(GROUND_SIGNS) or Sign.SPLIT_CELL in backings
    inset = (Sign.GREY_SQUARE, Sign.BLACK_SQUARE) if backings else ()
    scene.explain("shape", (cell for cell in texts if is_shape or sign_odds(figure, cell, inset) > 0.5))
    scene.clue_cells.update(texts if field == "cells" or any(map(is_text, tokens)) else ())
    return texts


def _readings(tokens: list[Token[Any]], spot: Spot, signs: tuple[Sign, ...]) -> Odds:
    odds = {NOTHING: spot.blank * (1 - spot.shows(signs))}
    for token in tokens:
        odds = valid_tokens(token, spot) | odds
    return odds


def _text_for(tokens: list[Token[Any]], field: str, scene: Scene) -> list[Glyph]:
    if not any(map(is_text, tokens)):
        return []
    if any(isinstance(token, Arithmetic) for token in tokens):
        return scene.take(filter(partial(_is_corner_clue, scene.glyphs), scene.glyphs))
    glyphs = scene.glyphs
    if field != "cells" and isinstance(number := tokens[0], Number):  # It has the numbers that are set apart.
        glyphs = [g for g in glyphs if not number.on or sign_odds(scene.figure, cell_of(g), number.on) > 0.5]
        if number.in_corner:
            return scene.take(filter(is_in_corner, glyphs))
    if not any(map(is_small, tokens)):
        glyphs = _full_sized(glyphs, isinstance(scene.answer, Entries))
    spells_rings = any(isinstance(token, Text) and "O" in token.alphabet for token in tokens)
    taken = scene.take(glyph for found in by_cell(glyphs).values() for glyph in found)
    if spells_rings:
        scene.explain("shape", (cell_of(glyph) for glyph in sure(taken, "O")))
    own = WHITE_DOT + "0OX" if spells_rings else ARROWS if any(isinstance(x, Pointer) for x in tokens) else ""
    return [glyph if glyph.symbol in own else unless_drawn(glyph, scene) for glyph in taken]


def _full_sized(glyphs: list[Glyph], are_entries: bool) -> list[Glyph]:
    """Small digits near a cell's top or foot are no givens: they are a player's candidates, or other clues."""
    heights = sorted(glyph.height for glyph in sure(glyphs, DIGITS + LETTERS) if _is_plain_text(glyph))
    largest = float(np.median(heights[-FEWEST_GIVENS:] or 0))
    if are_entries:
        least, crowds = NOTE_SIZE * max(largest, LARGEST_CORNER_TYPE), by_cell(sure(glyphs, DIGITS))
        return [
            glyph
            for glyph in glyphs
            if glyph.height > least
            or (is_central(glyph) and not glyph.symbol.isalnum())
            or (is_central(glyph) and glyph.height > SLIGHT_SIZE * largest and len(crowds.get(cell_of(glyph), ())) < 3)
        ]
    return [glyph for glyph in glyphs if glyph.size > SPECK_SIZE * largest or is_central(glyph)]


def _is_plain_text(glyph: Glyph) -> bool:
    """A ring passes for an O, and a line for a 1."""
    return glyph.share("O") < 0.5 and glyph.symbols.max() > PLAIN_SYMBOL and glyph.height < LARGEST_TYPE


def is_central(glyph: Glyph) -> bool:
    return abs(glyph.y % 1 - 0.5) < CENTRAL and abs(glyph.x % 1 - 0.5) < 1.5 * CENTRAL


def _is_corner_clue(glyphs: list[Glyph], glyph: Glyph) -> bool:
    """Or the operator that has wrapped under one."""
    return glyph.y % 1 < CORNER_ZONE or (
        glyph.symbol in "+-X/" and any(cell_of(other) == cell_of(glyph) and is_in_corner(other) for other in glyphs)
    )


def unless_drawn(glyph: Glyph, scene: Scene) -> Glyph:
    """Both nets see a circle, a picture or a line. It is the board's to tell, and no text."""
    shape = scene.figure.board.shape(cell_of(glyph))
    drawn = 1 - shape["none"] - shape["blot"]
    if glyph.symbols.max() < PLAIN_SYMBOL or glyph.symbol in STROKES:
        glyph = weighed(glyph, 1 - max(scene.figure.board.arms(cell_of(glyph)).values()))
    if glyph.symbol.isalnum():
        is_whole_shape = glyph.symbol in "0O" and glyph.width > 0.85 * glyph.height and glyph.size > 0.55
        return weighed(glyph, 1 - drawn) if is_whole_shape else glyph
    return glyph if glyph.symbol in "?+-/←→↑↓" else weighed(glyph, 1 - drawn)


@read_layer.register(OnCorners)
def _on_corners(layer: OnCorners[Any], scene: Scene) -> Mapping[Cell, Any]:
    figure, token = scene.figure, layer.token
    glyphs: dict[Cell, list[Glyph]] = defaultdict(list)
    if is_text(token):
        scene.explain("outside", [glyph for glyph in figure.near_glyphs if is_on_corner(glyph)])
        for glyph in filter(is_on_corner, figure.glyphs_with_frame):
            if glyph.symbol not in BLACK_DOT + WHITE_DOT and not (glyph.symbol in "0O" and glyph.size > 0.55):
                glyphs[Cell(round(glyph.y), round(glyph.x))].append(glyph)
    clues = {}
    for corner in (Cell(row, col) for row in range(figure.rows + 1) for col in range(figure.cols + 1)):
        marks = figure.board.corner_mark(corner)
        spot = Spot(glyphs[corner], partial(_corner_shows, marks), figure.cols)
        if text := scene.choices.read(at(corner, "the top left corner of "), _readings([token], spot, signs_of(token))):
            clues[corner] = token.parse(text)
    scene.explain("corner mark", clues)
    scene.take(g for g in scene.glyphs if is_on_corner(g) and (round(g.y), round(g.x)) in clues)
    return clues


def _corner_shows(marks: Odds, signs: tuple[Sign, ...]) -> float:
    return min(1.0, sum(marks.get(sign.value, 0) for sign in signs))


def is_on_corner(glyph: Glyph) -> bool:
    across, down = abs(glyph.x - round(glyph.x)), abs(glyph.y - round(glyph.y))
    around, along, beside = CORNER_REACH
    return max(across, down) < around or (across < along and down < beside)


def cell_tokens(layers: Iterable[Layer[Any]]) -> list[Token[Any]]:
    return [token_of(layer) for layer in layers if isinstance(layer, InCells | CellsWith)]

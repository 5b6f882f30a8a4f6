"""Redraws a sheet's marks as our own links draw them, where other authors draw the same thing in another way."""

from collections.abc import Sequence
from typing import Any

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.sheet import Mark, Sheet, along, middle
from puzzlelens.penpa.symbols import DISCS, SYMBOLS, way_of
from puzzlelens.penpa.write import outline, pointing
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Layer, Sign
from puzzlelens.solve.puzzles.printing import sign_lists


def restyle(kinds: Sequence[Layer[Any]], sheet: Sheet) -> None:
    if any(Sign.FRAMED_CELL in signs for signs in sign_lists(list(kinds))):
        sheet.symbols = dict.fromkeys(map(middle, _framed_cells(sheet)), SYMBOLS[Sign.FRAMED_CELL]) | sheet.symbols
    _settle_unseen_texts(sheet)
    _join_arrows_to_numbers(sheet)


def _framed_cells(sheet: Sheet) -> list[Cell]:
    """White cells with a line on each side, or with none towards another such cell.

    An empty cell that only has its neighbours' frames round it is not one.
    """
    filled = {cell for cell in sheet.board.board() if cell in sheet.surfaces or middle(cell) in sheet.texts}

    def is_framed(cell: Cell) -> bool:
        sides = [edge for edge in outline([cell]) if all(map(sheet.board.holds, edge))]
        is_closed = all(along(edge) in sheet.borders or along(edge) in sheet.erased for edge in sides)
        return is_closed and (cell in filled or any(filled.isdisjoint(edge) for edge in sides))

    return [cell for cell in sheet.board.board() if cell not in sheet.surfaces and is_framed(cell)]


def _settle_unseen_texts(sheet: Sheet) -> None:
    """Deals with text that does not show. A space in a circled style becomes an empty circle, any other space is
    dropped, and white on white is foreign."""
    for spot, writing in list(sheet.texts.items()):
        has_ground = spot in sheet.symbols or spot.cell in sheet.surfaces
        if writing.text:
            if writing.ink == penpa.WHITE_INK and not has_ground:
                sheet.foreign.append(Mark(spot.cell, "white text on white"))
            continue
        del sheet.texts[spot]
        if writing.ink in DISCS and spot not in sheet.symbols:
            sheet.symbols[spot] = SYMBOLS[DISCS[writing.ink]]
        elif writing.ink in (*DISCS, penpa.ON_WHITE) and has_ground:
            sheet.foreign.append(Mark(spot.cell, "a disc over another mark"))


def _join_arrows_to_numbers(sheet: Sheet) -> None:
    for spot, symbol in list(sheet.symbols.items()):
        writing = sheet.texts.get(spot)
        if writing and writing.kind != penpa.WITH_ARROW and (way := way_of(symbol)):
            sheet.texts[spot] = pointing(writing.text, way, writing.ink)
            del sheet.symbols[spot]

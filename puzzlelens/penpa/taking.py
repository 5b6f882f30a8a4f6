"""Takes a layer's marks off a Penpa sheet, and writes them as the fields of a puzzle file."""

from functools import singledispatch
from typing import Any

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.looks import Untaken, claim, listed, take_spot
from puzzlelens.penpa.parameters import is_note
from puzzlelens.penpa.sheet import HalfCell, Mark, Sheet, across, along, between, corner, middle
from puzzlelens.penpa.symbols import DISCS, EDGE_TEXTS, edge_sign_of, sign_of
from puzzlelens.penpa.write import outline, outside_cell
from puzzlelens.solve import layers
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import ALL_SIDES, COMPASS, Cell, Edge, Line, by_label, groups, joined, where
from puzzlelens.solve.layers import EdgeSign, Layer
from puzzlelens.solve.layers.layer import Data, write_grid
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError

_THICK = (penpa.THICK_LINE, penpa.THICKER_LINE)
_TEXT_SIGNS = {text: sign for sign, text in EDGE_TEXTS.items()}


@singledispatch
def take(kind: Layer[Any], sheet: Sheet, data: Data) -> None:
    raise NotImplementedError(f"nothing reads the layer {type(kind).__name__} from Penpa")


@take.register(layers.InCells)
@take.register(layers.CellsWith)
@take.register(layers.Digits)
@take.register(layers.Letters)
@take.register(layers.AllMarked)
def _later(kind: Layer[Any], sheet: Sheet, data: Data) -> None:
    """Does nothing: the layer is read later, with the others that share its cells, or from the rules."""


@take.register(layers.Count)
def _count(kind: layers.Count, sheet: Sheet, data: Data) -> None:
    """Takes a number outside the grid that stands on or beside the sign of what it counts."""
    signs = [spot for spot, symbol in sheet.symbols.items() if sign_of(symbol) is kind.sign]
    for sign in (spot for spot in signs if not sheet.board.holds(spot.cell)):
        for spot in (HalfCell(sign.y, sign.x + step) for step in (0, -2, 2)):
            text = sheet.texts[spot].text.strip("x×=: ") if spot in sheet.texts else ""
            if text.isdecimal() and not sheet.board.holds(spot.cell):
                data[kind.field] = text
                del sheet.texts[spot], sheet.symbols[sign]
                return


@take.register(layers.Regions)
def _regions(kind: layers.Regions, sheet: Sheet, data: Data) -> None:
    """Takes the regions that thick borders enclose. A border that parts no regions stays on the sheet."""
    board = sheet.board
    open_sides = [edge for edge in board.edges() if sheet.borders.get(along(edge)) not in _THICK]
    regions = joined(
        board.board(), (edge for edge in open_sides if (edge[0] in sheet.holes) == (edge[1] in sheet.holes))
    )
    for edge in (edge for region in regions for edge in outline(region)):
        sheet.borders.pop(along(edge), None)
    if len(regions) > 1 or not (kind.boxes or kind.optional):
        kind.write(regions, board, data)


@take.register(layers.Patches)
def _patches(kind: layers.Patches, sheet: Sheet, data: Data) -> None:
    """Takes the coloured cells. With one or two colours each connected group is a patch; with more, each colour is."""
    colours = by_label((cell, str(sheet.surfaces.pop(cell))) for cell in sheet.board.board() if cell in sheet.surfaces)
    patches = colours.values() if len(colours) > 2 else (part for cells in colours.values() for part in groups(cells))
    kind.write(tuple(patches), sheet.board, data)


@take.register(layers.OnEdges)
def _on_edges(kind: layers.OnEdges, sheet: Sheet, data: Data) -> None:
    tokens = {sign: token for token, signs in kind.signs.items() for sign in signs}
    marks: dict[Edge, str] = {}
    for edge in sheet.board.edges():
        symbol, writing = sheet.symbols.get(between(edge)), sheet.texts.get(between(edge))
        seen: list[tuple[EdgeSign | None, dict[Any, Any], object]] = [
            (edge_sign_of(symbol) if symbol else None, sheet.symbols, between(edge)),
            (_TEXT_SIGNS.get(writing.text.upper()) if writing else None, sheet.texts, between(edge)),
            (EdgeSign.BORDER if sheet.borders.get(along(edge)) in _THICK else None, sheet.borders, along(edge)),
            (EdgeSign.LINK if across(edge) in sheet.lines else None, sheet.lines, across(edge)),
        ]
        for sign, store, key in seen:
            if sign and sign in tokens and edge not in marks:
                marks[edge] = tokens[sign]
                del store[key]
    kind.write(marks, sheet.board, data)


@take.register(layers.EdgeClues)
def _edge_clues(kind: layers.EdgeClues[Any], sheet: Sheet, data: Data) -> None:
    found = ((edge, take_spot(sheet, between(edge))) for edge in sheet.board.edges())
    texts = {edge: _claimed(kind.token, marks, f"beside {where(edge[0])}") for edge, marks in found if marks}
    kind.write({edge: kind.token.parse(text) for edge, text in texts.items()}, sheet.board, data)


@take.register(layers.Grids)
def _grids(kind: layers.Grids, sheet: Sheet, data: Data) -> None:
    """Only takes the borders off the sheet. The overlapping grids follow from the cells that are left out."""
    _regions(layers.Regions(), sheet, {})


def _claimed(token: layers.Token[Any], marks: Untaken, place: str) -> str:
    marks.signs = [sign for sign in marks.signs if not marks.letterings or sign is not layers.Sign.WHITE_CIRCLE]
    if not (spelt := claim(token, marks, is_strict=False)) or marks:
        raise PuzzleError(f"the Penpa+ link has a mark {place} that should be {token.wanted}")
    return spelt


@take.register(layers.OnCorners)
def _on_corners(kind: layers.OnCorners[Any], sheet: Sheet, data: Data) -> None:
    corners = Board(rows=sheet.board.rows + 1, cols=sheet.board.cols + 1)
    found = ((at, take_spot(sheet, corner(at))) for at in corners.board())
    tokens = {at: _claimed(kind.token, marks, f"at the corner of {where(at)}") for at, marks in found if marks}
    write_grid(data, kind.field, corners, tokens)


@take.register(layers.Outside)
def _outside(kind: layers.Outside[Any], sheet: Sheet, data: Data) -> None:
    """Takes the clues outside the grid. One that may be at either end of its line comes from the first that has one."""
    board = sheet.board
    heads = [spot for spot, symbol in sheet.symbols.items() if kind.headed_by and sign_of(symbol) is kind.headed_by]
    head = next((spot for spot in heads if not board.holds(spot.cell)), None)
    if head:
        del sheet.symbols[head]

    def clue(line: Line) -> str | None:
        cells = sorted(outside_cell(board, line, distance) for distance in range(1, limits.MAX_SIDE + 1))
        if kind.headed_by:
            cells = [cell for cell in cells if head and (cell.row == head.cell.row or cell.col == head.cell.col)]
        spots = [middle(cell) for cell in cells if middle(cell) in sheet.texts]
        plain = [spot for spot in spots if not is_note(sheet.texts[spot]) and sheet.texts[spot].ink not in DISCS]
        texts = [listed(sheet.texts.pop(spot)) for spot in plain]
        marks = Untaken(letterings=[layers.Look(text=",".join(texts))] if texts else [])
        if isinstance(kind.token, layers.Symbols) and not marks:
            marks = take_spot(sheet, middle(board.before(line)))
        return _claimed(kind.token, marks, f"by {line.name}") if marks else None

    for side in kind.sides:
        other_end = ALL_SIDES[ALL_SIDES.index(side) ^ 1]
        ends = (side,) if other_end in kind.sides else (side, other_end)
        lines = kind.lines(side, board.rows, board.cols)
        tokens = (next(filter(None, (clue(line._replace(side=end)) for end in ends)), ".") for line in lines)
        data[kind.name(side)] = " ".join(tokens)


@take.register(layers.DiagonalSums)
def _diagonal_sums(kind: layers.DiagonalSums, sheet: Sheet, data: Data) -> None:
    ways = {str(index): way for index, way in enumerate(penpa.ARROW_WAYS) if len(way) == 2}
    sums = []
    for spot, writing in list(sheet.texts.items()):
        total, _, index = writing.text.partition("_")
        if index in ways and writing.kind == penpa.WITH_ARROW and total.isdecimal() and len(total) < 9:
            (row, col), (down, right) = spot.cell, COMPASS[ways[index]]
            sums.append(layers.DiagonalSum(Cell(row + down, col + right), ways[index], int(total)))
            del sheet.texts[spot]
    kind.write(tuple(sums), sheet.board, data)


@take.register(layers.Paths)
def _paths(kind: layers.Paths, sheet: Sheet, data: Data) -> None:
    paths = tuple(sheet.paths.pop(penpa.PATH_LISTS[kind.start], ()))
    for end in (middle(end) for path in paths for end in (path[0], path[-1]) if kind.start == "rings"):
        if end in sheet.symbols and sign_of(sheet.symbols[end]) is layers.Sign.WHITE_CIRCLE:
            del sheet.symbols[end]
    kind.write(paths, sheet.board, data)


@take.register(layers.Cages)
def _cages(kind: layers.Cages, sheet: Sheet, data: Data) -> None:
    data[kind.field] = []
    while sheet.cages:
        cells = sorted(sheet.cages.pop())
        total = sheet.small_texts.pop((cells[0], "NW"), None)
        data[kind.field].append({"sum": total and total.text, "cells": [[row + 1, col + 1] for row, col in cells]})


@take.register(layers.Strips)
def _strips(kind: layers.Strips, sheet: Sheet, data: Data) -> None:
    strips = {cage: layers.Strip(*min(cage), max(cage).col) for cage in sheet.cages}
    sheet.cages = [cage for cage, strip in strips.items() if sorted(cage) != strip.cells(strip.row)]
    kind.write(tuple(strip for cage, strip in strips.items() if cage not in sheet.cages), sheet.board, data)


@take.register(layers.Flag)
def _diagonals(kind: layers.Flag, sheet: Sheet, data: Data) -> None:
    steps = set(penpa.diagonals(sheet.board))
    if kind.draws_diagonals and steps <= sheet.borders.keys():
        sheet.borders = {segment: style for segment, style in sheet.borders.items() if segment not in steps}
        data[kind.field] = True


@take.register(layers.Shapes)
def _shapes(kind: layers.Shapes, sheet: Sheet, data: Data) -> None:
    """Takes the bank: the shaded cells outside the grid. Any other line there may be a shape too, so it is foreign."""
    cells = {cell for cell in sheet.surfaces if not sheet.board.holds(cell)}
    ruling = {along(edge) for cell in (*cells, *sheet.board.board()) for edge in outline([cell])}
    sheet.foreign += (Mark(line[1].cell, "an outline that is not shaded") for line in sheet.borders.keys() - ruling)
    sheet.surfaces = {cell: colour for cell, colour in sheet.surfaces.items() if cell not in cells}
    bank = sorted(groups(cells), key=lambda shape: (min(shape).row, min(col for _, col in shape)))
    kind.write(kind.checked(tuple(bank) or kind.usual, sheet.board), sheet.board, data)


@take.register(layers.Words)
def _words(kind: layers.Words, sheet: Sheet, data: Data) -> None:
    spots = sorted((spot for spot in sheet.texts if not sheet.board.holds(spot.cell)), key=lambda at: at[::-1])
    data[kind.field] = [word for spot in spots for word in sheet.texts.pop(spot).text.replace(",", " ").split()]

"""Reads a Penpa+ link as a puzzle of a given genre. Each layer takes its marks off the sheet, and none may be left."""

from collections.abc import Iterator, Mapping
from functools import singledispatch
from typing import Any

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.decode import decode
from puzzlelens.penpa.looks import Marks, claim, take_cell, take_spot
from puzzlelens.penpa.parameters import stated
from puzzlelens.penpa.sheet import Sheet, across, along, between, corner, middle
from puzzlelens.penpa.symbols import EDGE_TEXTS, edge_sign_of, sign_of
from puzzlelens.penpa.write import outline, outside_cell
from puzzlelens.solve import layers, limits
from puzzlelens.solve.board import Board
from puzzlelens.solve.catalogue import GENRES, genre_named
from puzzlelens.solve.files import parse_puzzle
from puzzlelens.solve.geometry import ALL_SIDES, COMPASS, Cell, Edge, Line, by_label, groups, joined, where
from puzzlelens.solve.layers import EdgeSign, Layer
from puzzlelens.solve.layers.layer import Data, write_grid
from puzzlelens.solve.names import split_name
from puzzlelens.solve.printing import sign_lists
from puzzlelens.solve.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.validation import PuzzleError

_THICK = (penpa.THICK_LINE, penpa.THICKER_LINE)
_TEXT_SIGNS = {text: sign for sign, text in EDGE_TEXTS.items()}


def from_link(url: str, name: str | None, given: Mapping[str, object]) -> Puzzle:
    """`name` is the genre's, with those of its constraints. `given` has the parameters that the user states."""
    sheet = decode(url)
    if not name or not (genre := genre_named(name)):
        raise PuzzleError("a Penpa+ link does not say what its rules are; name its genre with --genre")
    if not issubclass(GENRES[genre], GridPuzzle):
        raise PuzzleError(f"{name} is no grid, so a Penpa+ link can't hold it")
    parts = dict.fromkeys((GENRES[genre], *(part.constraint for part in split_name(GENRES[genre], name).parts)))
    kinds = [kind for part in parts for kind in part.declared().values()]
    data: Data = {"genre": name, "rows": sheet.board.rows, "cols": sheet.board.cols}
    for kind in kinds:
        take(kind, sheet, data)
    data |= stated(kinds, sheet) | {kind.field: given[kind.field] for kind in kinds if given.get(kind.field)}
    # Where the player writes in cells, a circle round a given may be a rule of its own.
    strays = list(_take_cells(kinds, sheet, data, may_circle=not isinstance(GENRES[genre].answer, layers.Entries)))
    puzzle = parse_puzzle(data) if not strays else None
    if puzzle is None or (strays := _left_over(puzzle, sheet)):
        raise PuzzleError(
            f"the Penpa+ link has a mark at {where(min(strays))} that {name} has no place for; "
            "if it is a variant, name that with --genre"
        )
    return puzzle


def _take_cells(kinds: list[Layer[Any]], sheet: Sheet, data: Data, *, may_circle: bool) -> Iterator[Cell]:
    """Yields the cells that have more marks than the layers take. Layers with signs choose first."""
    tokens = [(kind.field, kind.token) for kind in kinds if isinstance(kind, layers.InCells)]
    signed = [kind for kind in kinds if isinstance(kind, layers.CellsWith)]
    tokens += [(kind.field, layers.Symbols({kind.token: kind.signs})) for kind in signed]
    tokens.sort(key=lambda each: not any(sign_lists(each[1])))
    grids: dict[str, dict[Cell, str]] = {field: {} for field, _ in tokens}
    alphabet = data.get("alphabet", "") if any(getattr(token, "lettered", False) for _, token in tokens) else ""
    places = {letter: str(place) for place, letter in enumerate(alphabet, 1)}
    for cell in sheet.board.board():
        marks = take_cell(sheet, cell)
        is_lettered = bool(marks.letterings)
        marks.letterings = [look._replace(text=places.get(look.text, look.text)) for look in marks.letterings]
        for is_strict in (True, False):
            for field, token in tokens:
                # A sign alone must not take the place of the text that is printed on it.
                must_wait = marks.letterings and field == "cells" and isinstance(token, layers.Symbols)
                if (
                    marks
                    and cell not in grids[field]
                    and not must_wait
                    and (spelt := claim(token, marks, is_strict=is_strict))
                ):
                    grids[field][cell] = spelt
        if marks and not (is_lettered and may_circle and marks == Marks([layers.Sign.WHITE_CIRCLE])):
            yield cell
    for field, grid in grids.items():
        write_grid(data, field, sheet.board, grid)


def _left_over(puzzle: Puzzle, sheet: Sheet) -> list[Cell]:
    """Lines outside the grid, and borders round a cell with a sign, say nothing."""
    framed = {along(edge) for cell, look in puzzle.looks.items() if look.sign for edge in outline([cell])}
    inner = set(map(along, sheet.board.edges())) - framed
    sheet.borders = {
        (start, end): style
        for (start, end), style in sheet.borders.items()
        if (start, end) in inner or (start.x != end.x and start.y != end.y)
    }
    sheet.holes.clear()
    return sheet.marked_cells()


@singledispatch
def take(kind: Layer[Any], sheet: Sheet, data: Data) -> None:
    raise NotImplementedError(f"nothing reads the layer {type(kind).__name__} from Penpa")


@take.register(layers.InCells)
@take.register(layers.CellsWith)
@take.register(layers.Count)
@take.register(layers.Digits)
@take.register(layers.Letters)
@take.register(layers.AllMarked)
def _later(kind: Layer[Any], sheet: Sheet, data: Data) -> None:
    """It is read with the others that share its cells, or from the rules."""


@take.register(layers.Regions)
def _regions(kind: layers.Regions, sheet: Sheet, data: Data) -> None:
    """A border that parts no regions stays on the sheet."""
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
    """Two colours are used again for many patches; with more, each colour is one patch."""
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


def _claimed(token: layers.Token[Any], marks: Marks, place: str) -> str:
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
    """A clue that may be at either end of its line is taken from the first that has one."""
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
        texts = [sheet.texts.pop(spot).text for spot in spots if sheet.texts[spot].kind != penpa.LONG]
        marks = Marks(letterings=[layers.Look(text=",".join(texts))])
        return _claimed(kind.token, marks, f"by {line.name}") if texts else None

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
        if index in ways and total.isdecimal() and len(total) < 9:
            (row, col), (down, right) = spot.cell, COMPASS[ways[index]]
            sums.append(layers.DiagonalSum(Cell(row + down, col + right), ways[index], int(total)))
            del sheet.texts[spot]
    kind.write(tuple(sums), sheet.board, data)


@take.register(layers.Paths)
def _paths(kind: layers.Paths, sheet: Sheet, data: Data) -> None:
    kind.write(tuple(sheet.paths.pop(penpa.PATH_LISTS[kind.start], ())), sheet.board, data)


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
    """They may be in steps, or in one piece each."""
    steps = penpa.diagonals(sheet.board)
    whole = [(steps[0][0], steps[sheet.board.rows - 1][1]), (steps[sheet.board.rows][0], steps[-1][1])]
    for segments in (steps, whole):
        if kind.draws_diagonals and all(segment in sheet.borders for segment in segments):
            sheet.borders = {segment: style for segment, style in sheet.borders.items() if segment not in segments}
            data[kind.field] = True


@take.register(layers.Shapes)
def _shapes(kind: layers.Shapes, sheet: Sheet, data: Data) -> None:
    cells = [cell for cell in sheet.surfaces if not sheet.board.holds(cell)]
    sheet.surfaces = {cell: colour for cell, colour in sheet.surfaces.items() if cell not in cells}
    bank = sorted(groups(cells), key=lambda shape: (min(shape).row, min(col for _, col in shape)))
    kind.write(kind.checked(tuple(bank) or kind.usual, sheet.board), sheet.board, data)


@take.register(layers.Words)
def _words(kind: layers.Words, sheet: Sheet, data: Data) -> None:
    spots = sorted((spot for spot in sheet.texts if not sheet.board.holds(spot.cell)), key=lambda at: at[::-1])
    data[kind.field] = [word for spot in spots for word in sheet.texts.pop(spot).text.replace(",", " ").split()]

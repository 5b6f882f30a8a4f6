"""Puts a puzzle, or a transcription, on a Penpa sheet, by the type of each layer."""

from collections.abc import Iterable, Mapping
from functools import singledispatch
from typing import Any

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.sheet import Inscription, Sheet, Symbol, across, along, between, corner, middle
from puzzlelens.penpa.symbols import ARROW_CROSS, CROSS_WAYS, EDGE_SYMBOLS, EDGE_TEXTS, SURFACES, SYMBOLS
from puzzlelens.solve import layers
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Direction, Edge, Line, Region, around, edge_between
from puzzlelens.solve.layers import EdgeSign, Layer, Look, Sign
from puzzlelens.solve.puzzles.printing import Held, has_dots, takes_more_digits

SPLIT_SLOTS = {Direction.E: "NE", Direction.S: "SW"}
_DARK = (Sign.BLACK_CELL, Sign.BLACK_CIRCLE, Sign.BLACK_SQUARE, Sign.SPLIT_CELL)


def sheet_of(board: Board, held: Held, looks: Mapping[Cell, Look]) -> Sheet:
    sheet, is_partial = Sheet(board=board), takes_more_digits(held)
    for kind, value in held:  # A layer's grey ground may lie under another's sign.
        if isinstance(kind, layers.CellLayer):
            sheet.surfaces |= {
                at: SURFACES[look.sign] for at, look in kind.looks(value).items() if look.sign in SURFACES
            }
    for cell, look in looks.items():
        put_look(sheet, cell, Look(corner=look.text) if is_partial else look)
    _outside(sheet, [(kind, value) for kind, value in held if isinstance(kind, layers.Outside)])
    for kind, value in held:
        if value:
            put(kind, value, sheet)
    if has_dots(held):
        sheet.symbols = {spot: symbol._replace(name="circle_SS") for spot, symbol in sheet.symbols.items()}
    return sheet


def put_look(sheet: Sheet, cell: Cell, look: Look) -> None:
    spot, ink = middle(cell), penpa.WHITE_INK if look.sign in _DARK else penpa.BLACK_INK
    if look.sign is Sign.HOLE:
        sheet.holes.add(cell)
    elif look.sign and look.sign not in SURFACES:
        is_bare = look == Look(look.sign)  # Then the player's lines go over it.
        sheet.symbols[spot] = SYMBOLS[look.sign]._replace(depth=penpa.UNDER_LINES if is_bare else penpa.OVER_LINES)
    if look.text and look.arrows:
        sheet.texts[spot] = pointing(look.text, look.arrows[0].name, ink)
    elif look.arrows:
        sheet.symbols[spot] = Symbol(tuple(int(Direction[way] in look.arrows) for way in CROSS_WAYS), ARROW_CROSS)
    elif look.text:
        sheet.texts[spot] = Inscription(look.text, ink)
    elif look.stack and len("".join(look.stack)) == len(look.stack) <= 4:
        sheet.texts[spot] = Inscription("".join(look.stack), ink, penpa.CLUSTER)
    elif look.stack:
        sheet.texts[spot] = Inscription(",".join(look.stack), ink, penpa.SMALL)
    if look.corner:
        sheet.small_texts[cell, "NW"] = Inscription(look.corner.replace("x", "×").replace("/", "÷"), ink)
    for way, text in look.quarters.items():
        sheet.small_texts[cell, SPLIT_SLOTS[way] if look.sign is Sign.SPLIT_CELL else way.name] = Inscription(text, ink)


def outline(cells: Iterable[Cell]) -> set[Edge]:
    inside = set(cells)
    return {edge_between(cell, other) for cell in inside for other in around(cell) if other not in inside}


def pointing(text: str, way: str, ink: int = penpa.BLACK_INK) -> Inscription:
    return Inscription(f"{text}_{penpa.ARROW_WAYS.index(way)}", ink, penpa.WITH_ARROW)


def outside_cell(board: Board, line: Line, distance: int) -> Cell:
    far = {"bottom": board.rows - 1 + distance, "right": board.cols - 1 + distance}.get(line.side, -distance)
    return Cell(far, line.number) if line.is_column else Cell(line.number, far)


def _outside(sheet: Sheet, held: list[tuple[layers.Outside[Any], Mapping[Line, Any]]]) -> None:
    """Puts the outside clues, in a band for each layer, with the last layer next to the grid."""
    used = dict.fromkeys(ALL_SIDES, 0)
    for kind, clues in reversed(held):
        reach = {side: used[side] + bool(kind.headed_by) for side in ALL_SIDES}
        for line, clue in clues.items():
            look = kind.token.look(clue)
            looks = [Look(text=text) for text in look.stack] or [look]
            for distance, part in enumerate(looks[:: -1 if line.side in ("top", "left") else 1], used[line.side] + 1):
                put_look(sheet, outside_cell(sheet.board, line, distance), part)
                reach[line.side] = max(reach[line.side], distance)
        if kind.headed_by:
            put_look(sheet, Cell(-reach["top"], -reach["left"]), Look(kind.headed_by))
        used = reach


@singledispatch
def put(kind: Layer[Any], value: Any, sheet: Sheet) -> None:
    raise NotImplementedError(f"Penpa has no place for the layer {type(kind).__name__}")


@put.register(layers.CellLayer)
@put.register(layers.Outside)
@put.register(layers.Count)
@put.register(layers.Digits)
@put.register(layers.Letters)
@put.register(layers.AllMarked)
def _elsewhere(kind: Layer[Any], value: Any, sheet: Sheet) -> None:
    """Does nothing: the layer is put with the others of its type, or stated in the rules."""


@put.register(layers.Patches)
def _patches(kind: layers.Patches, patches: tuple[Region, ...], sheet: Sheet) -> None:
    for index, patch in enumerate(patches):
        sheet.surfaces |= dict.fromkeys(patch, penpa.PALE_SURFACES[index % len(penpa.PALE_SURFACES)])


@put.register(layers.Regions)
def _regions(kind: layers.Regions, regions: tuple[Region, ...], sheet: Sheet) -> None:
    inner = (edge for region in regions for edge in outline(region) if all(map(sheet.board.holds, edge)))
    sheet.borders |= {along(edge): penpa.THICK_LINE for edge in sorted(inner) if not sheet.holes.issuperset(edge)}


@put.register(layers.OnEdges)
def _on_edges(kind: layers.OnEdges, marks: Mapping[Edge, str], sheet: Sheet) -> None:
    for edge, mark in marks.items():
        sign = kind.signs[mark][0]
        if sign is EdgeSign.BORDER:
            sheet.borders[along(edge)] = penpa.THICK_LINE
        elif sign is EdgeSign.LINK:
            sheet.lines[across(edge)] = penpa.THICK_LINE
        elif sign in EDGE_TEXTS:
            sheet.texts[between(edge)] = Inscription(EDGE_TEXTS[sign], penpa.ON_WHITE, penpa.MEDIUM)
        else:
            sheet.symbols[between(edge)] = EDGE_SYMBOLS[sign][edge[0].col == edge[1].col]


@put.register(layers.EdgeClues)
def _edge_clues(kind: layers.EdgeClues[Any], clues: Mapping[Edge, Any], sheet: Sheet) -> None:
    for edge, clue in clues.items():
        sheet.texts[between(edge)] = Inscription(kind.token.spell(clue), penpa.ON_WHITE, penpa.SMALL)


@put.register(layers.Grids)
def _grids(kind: layers.Grids, corners: tuple[Cell, ...], sheet: Sheet) -> None:
    _regions(layers.Regions(), kind.boxes(corners, sheet.board), sheet)


@put.register(layers.OnCorners)
def _on_corners(kind: layers.OnCorners[Any], clues: Mapping[Cell, Any], sheet: Sheet) -> None:
    for at, clue in clues.items():
        look = kind.token.look(clue)
        ink = penpa.IN_BLACK_CIRCLE if look.sign in _DARK else penpa.IN_WHITE_CIRCLE
        if look.text or look.stack:
            text = look.text or "".join(look.stack)
            sheet.texts[corner(at)] = Inscription(text, ink, penpa.CLUSTER if look.stack else penpa.MEDIUM)
        elif look.sign:
            symbol = SYMBOLS.get(look.sign, SYMBOLS[Sign.GREY_SQUARE])
            sheet.symbols[corner(at)] = symbol._replace(name=symbol.name.replace("_L", "_S"))


@put.register(layers.Paths)
def _paths(kind: layers.Paths, paths: tuple[layers.Path, ...], sheet: Sheet) -> None:
    sheet.paths.setdefault(penpa.PATH_LISTS[kind.start], []).extend(paths)
    ends = (end for path in paths for end in (path[0], path[-1]) if kind.start == "rings")
    sheet.symbols |= dict.fromkeys(map(middle, ends), SYMBOLS[Sign.WHITE_CIRCLE])


@put.register(layers.Cages)
def _cages(kind: layers.Cages, cages: tuple[layers.Cage, ...], sheet: Sheet) -> None:
    sheet.cages += (cells for cells, _ in cages)
    sheet.small_texts |= {(cells[0], "NW"): Inscription(str(total)) for cells, total in cages if total is not None}


@put.register(layers.Strips)
def _strips(kind: layers.Strips, strips: tuple[layers.Strip, ...], sheet: Sheet) -> None:
    sheet.cages += (tuple(strip.cells(strip.row)) for strip in strips)


@put.register(layers.DiagonalSums)
def _diagonal_sums(kind: layers.DiagonalSums, sums: tuple[layers.DiagonalSum, ...], sheet: Sheet) -> None:
    sheet.texts |= {middle(clue.origin): pointing(str(clue.total), clue.direction) for clue in sums}


@put.register(layers.Flag)
def _flag(kind: layers.Flag, holds: bool, sheet: Sheet) -> None:
    if kind.draws_diagonals:
        sheet.borders |= dict.fromkeys(penpa.diagonals(sheet.board), penpa.DASHED_LINE)


@put.register(layers.Shapes)
def _shapes(kind: layers.Shapes, shapes: tuple[Region, ...], sheet: Sheet) -> None:
    """Puts the bank's shapes in rows under the grid."""
    top, left, width = sheet.board.rows + 1, 0, max(sheet.board.cols, len(shapes))
    bottom = top
    for shape in shapes:
        height, length = (max(sides) + 1 for sides in zip(*shape, strict=True))
        if left and left + length > width:
            top, left = bottom + 1, 0
        cells = [Cell(top + row, left + col) for row, col in shape]
        sheet.surfaces |= dict.fromkeys(cells, penpa.GREY_SURFACE)
        sheet.borders |= {along(edge): penpa.THIN_LINE for cell in cells for edge in outline([cell])}
        left, bottom = left + length + 1, max(bottom, top + height)


@put.register(layers.Words)
def _words(kind: layers.Words, words: tuple[str, ...], sheet: Sheet) -> None:
    """Puts the words in columns beside the grid."""
    pitch = 1 + max(map(len, words)) // 2
    for index, word in enumerate(words):
        column, row = divmod(index, sheet.board.rows)
        spot = middle(Cell(row, sheet.board.cols + column * pitch))
        sheet.texts[spot] = Inscription(word, kind=penpa.LONG)

"""Which parts a genre's URL has. They go by the types of its layers."""

from collections.abc import Iterator
from functools import cache
from string import ascii_uppercase
from typing import Any, NamedTuple

from puzzlelens.solve.layers import (
    GIVEN_BORDERS,
    CellsWith,
    Count,
    Digits,
    Directions,
    InCells,
    Layer,
    Letters,
    NumberList,
    Numbers,
    OnCorners,
    OnEdges,
    Outside,
    Quarters,
    Regions,
    Shapes,
    Sign,
    Symbols,
)
from puzzlelens.solve.layers.signs import EdgeSign
from puzzlelens.solve.modifiers import MODIFIERS
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzlink.alphabets import NUMBERS_OUTSIDE, alphabet, marked, numbers_and_arrows, outside
from puzzlelens.solve.puzzlink.beside import Bands, HowMany, Lists, ShapeBank
from puzzlelens.solve.puzzlink.edges import Borders, Centres, CornerMarks, EdgeMarks, Plates
from puzzlelens.solve.puzzlink.grids import (
    BlackCellsApart,
    CellGrid,
    EmptyCells,
    Modified,
    OneCell,
    Part,
    RegionClues,
    Slash,
    UsualBoxes,
)
from puzzlelens.solve.puzzlink.quarters import FourCounts, RunSums
from puzzlelens.solve.puzzlink.tables import CodeTable, gaps, numbered, packed

_USUAL_ORDER = (Outside, Regions, InCells, OnCorners, Shapes)
_FILLERS = {"/": Slash(), ".": EmptyCells()}


class Slot(NamedTuple):
    part: Part
    is_optional: bool = False
    """Whether a URL may end before it, if it and those after it are empty."""


@cache
def plan(kind: type[Puzzle], site: Site) -> tuple[Slot, ...]:
    declared = kind.declared()
    own = {name: layer for name, layer in declared.items() if not isinstance(layer, InCells) or layer.field == "cells"}
    names = site.holds.split() or [name for usual in _USUAL_ORDER for name in own if isinstance(own[name], usual)]
    held = [declared[name] for name in names if name in declared]
    slots: list[Slot] = []
    for name in names:
        if name in declared:
            slots += _slots(kind, declared[name], held, site)
        elif name in _FILLERS:
            slots.append(Slot(_FILLERS[name]))
        else:
            modifier = next(each for each in MODIFIERS.values() if name in each.declared())
            [(part, _)] = _slots(kind, layer := modifier.declared()[name], held, site)
            slots.append(Slot(Modified(part, layer.field, modifier.modifier), is_optional=True))
    return tuple(slots)


def _slots(kind: type[Puzzle], layer: Layer[Any], held: list[Layer[Any]], site: Site) -> Iterator[Slot]:
    bands = tuple(each for each in reversed(held) if isinstance(each, Outside))
    fish = [each.token for each in held if isinstance(each, CellsWith) and each.signs[0] == Sign.FISH]
    in_cells = [each for each in held if isinstance(each, InCells)]
    match layer:
        case Count():
            yield Slot(HowMany(layer.field, int))
        case Digits():
            yield Slot(HowMany(layer.field, lambda count: f"1-{count}"))
        case Letters():
            yield Slot(HowMany(layer.field, lambda count: ascii_uppercase[:count]))
        case Shapes():
            yield Slot(ShapeBank(layer))
        case Outside() if fish:
            table = CodeTable(numbered(["#", *fish, *NUMBERS_OUTSIDE[1:]]), gaps("g"), [(".", ("?",))])
            yield Slot(Bands(table, bands, after_cells=True))
        case Outside():
            if layer is bands[0]:
                yield Slot(_bands(bands, site))
        case Regions() if len(bands) > 1:
            pass  # Its borders are a part of the plates.
        case Regions():
            yield Slot(UsualBoxes() if layer.boxes else Borders(allows_loose_ends=not layer.connected))
        case CellsWith() if fish:
            pass  # They are a part of the bands.
        case CellsWith(signs=(Sign.STAR,)):
            yield Slot(OneCell(layer.token))
        case CellsWith():
            is_hole = (layer.field, layer.token) == ("cells", "#") and layer is not held[0]
            yield Slot(CellGrid(marked(layer), layer.field), is_hole)
        case InCells(token=Quarters() as token):
            yield Slot(RunSums(token) if token.sign == Sign.SPLIT_CELL else FourCounts(token))
        case InCells() if len(bands) > 1:
            yield Slot(Plates(CellGrid(alphabet(layer.token, site), layer.field)))
        case InCells() if layer in in_cells[:-1]:
            pass  # Its numbers share a run with the arrows that follow.
        case InCells(token=Directions()) if len(in_cells) > 1:
            yield from (Slot(CellGrid(numbers_and_arrows(on_black=True), layer.field)), Slot(BlackCellsApart()))
        case InCells() if len(in_cells) > 1:
            yield Slot(CellGrid(numbers_and_arrows(on_black=False), layer.field))
        case InCells() if _has_region_clues(kind, layer, held):
            yield Slot(RegionClues(alphabet(layer.token, site)))
        case InCells():
            is_given = bool(bands) and layer is held[-1]
            yield Slot(CellGrid(alphabet(layer.token, site), layer.field), is_given)
        case OnCorners(token=Symbols() as token):
            yield Slot(CornerMarks(next(iter(token.signs))))
        case OnCorners():
            yield Slot(CellGrid(alphabet(layer.token, site), layer.field, extra=1))
        case OnEdges() if len(layer.signs) == 1 and layer != GIVEN_BORDERS:
            yield Slot(_centres(kind, layer))
        case OnEdges():
            yield Slot(_edge_marks(layer), is_optional=layer == GIVEN_BORDERS)
        case _:
            raise TypeError(f"a URL has no part for {type(layer).__name__}")


def _bands(layers: tuple[Outside[Any], ...], site: Site) -> Part:
    table = outside(token := layers[0].token, site)
    return Lists(table, layers, no_clue=site.no_clue) if isinstance(token, NumberList) else Bands(table, layers)


def _has_region_clues(kind: type[Puzzle], layer: InCells[Any], held: list[Layer[Any]]) -> bool:
    """Whether the URL holds one clue for each region. Not where numbers are entered, since there they are givens."""
    has_regions = any(isinstance(each, Regions) for each in held)
    return has_regions and not isinstance(layer.token, Symbols) and not isinstance(kind.answer, Numbers)


def _centres(kind: type[Puzzle], layer: OnEdges) -> Part:
    [(mark, signs)] = layer.signs.items()
    on_corners = any(isinstance(each, OnCorners) for each in kind.declared().values())
    return Centres(mark, signs[0] == EdgeSign.BLACK_DOT, on_corners)


def _edge_marks(layer: OnEdges) -> Part:
    mark = {signs[0]: token for token, signs in layer.signs.items()}
    if EdgeSign.BORDER in mark:
        return EdgeMarks(packed([".", mark[EdgeSign.BORDER]], 5), layer.field, in_two_runs=True)
    if EdgeSign.WHITE_DOT in mark:
        return EdgeMarks(packed([".", mark[EdgeSign.WHITE_DOT], mark[EdgeSign.BLACK_DOT]], 3), layer.field)
    signs = [("g", (mark[EdgeSign.SECOND_GREATER],)), ("h", (mark[EdgeSign.FIRST_GREATER],))]
    return EdgeMarks(CodeTable(signs, gaps("i")), layer.field)

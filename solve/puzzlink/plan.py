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
    Entries,
    InCells,
    Layer,
    Letters,
    NumberList,
    OnCorners,
    OnEdges,
    Outside,
    Quarters,
    Regions,
    Shapes,
    Sign,
    Symbols,
    Text,
)
from puzzlelens.solve.layers.signs import EdgeSign
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzlink.alphabets import NUMBERS_OUTSIDE, alphabet, marked
from puzzlelens.solve.puzzlink.beside import Bands, HowMany, Lists, ShapeBank
from puzzlelens.solve.puzzlink.edges import Borders, Centres, EdgeMarks, Plates
from puzzlelens.solve.puzzlink.grids import CellGrid, Part, RegionClues, UsualBoxes
from puzzlelens.solve.puzzlink.quarters import FourCounts, RunSums
from puzzlelens.solve.puzzlink.tables import CodeTable, gaps, numbered, packed

_USUAL_ORDER = (Outside, Regions, InCells, OnCorners, Shapes)


class Slot(NamedTuple):
    part: Part
    is_optional: bool = False
    """Whether a URL may end before it, if it and those after it are empty."""


@cache
def plan(kind: type[Puzzle], site: Site) -> tuple[Slot, ...]:
    declared = kind.declared()
    if site.holds:
        held = [declared[name] for name in site.holds.split()]
    else:
        own = [layer for layer in declared.values() if not isinstance(layer, InCells) or layer.field == "cells"]
        held = [layer for usual in _USUAL_ORDER for layer in own if isinstance(layer, usual)]
    return tuple(slot for layer in held for slot in _slots(kind, layer, held, site))


def _slots(kind: type[Puzzle], layer: Layer[Any], held: list[Layer[Any]], site: Site) -> Iterator[Slot]:
    bands = tuple(each for each in reversed(held) if isinstance(each, Outside))
    fish = [each.token for each in held if isinstance(each, CellsWith) and each.signs[0] == Sign.FISH]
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
        case CellsWith():
            is_hole = (layer.field, layer.token) == ("cells", "#") and layer is not held[0]
            yield Slot(CellGrid(marked(layer), layer.field), is_hole)
        case InCells(token=Quarters() as token):
            yield Slot(RunSums(token) if token.sign == Sign.SPLIT_CELL else FourCounts(token))
        case InCells() if len(bands) > 1:
            yield Slot(Plates(CellGrid(alphabet(layer.token, site), layer.field)))
        case InCells() if any(isinstance(each, Regions) for each in held) and not isinstance(kind.answer, Entries):
            yield Slot(RegionClues(alphabet(layer.token, site)))
        case InCells():
            is_given = bool(bands) and layer is held[-1]
            yield Slot(CellGrid(alphabet(layer.token, site), layer.field), is_given)
        case OnCorners(token=Symbols() as token):
            yield Slot(Centres(next(iter(token.signs))))
        case OnCorners():
            yield Slot(CellGrid(alphabet(layer.token, site), layer.field, extra=1))
        case OnEdges():
            yield Slot(_edge_marks(layer), is_optional=layer == GIVEN_BORDERS)
        case _:
            raise TypeError(f"a URL has no part for {type(layer).__name__}")


def _bands(layers: tuple[Outside[Any], ...], site: Site) -> Part:
    token = layers[0].token
    if isinstance(token, NumberList):
        return Lists(CodeTable(numbered(NUMBERS_OUTSIDE), gaps("g"), [(".", ("?",))]), layers, no_clue=site.no_clue)
    return Bands(
        alphabet(token, site) if isinstance(token, Text) else CodeTable(numbered(NUMBERS_OUTSIDE), gaps("g")), layers
    )


def _edge_marks(layer: OnEdges) -> Part:
    mark = {signs[0]: token for token, signs in layer.signs.items()}
    if EdgeSign.BORDER in mark:
        return EdgeMarks(packed([".", mark[EdgeSign.BORDER]], 5), layer.field, in_two_runs=True)
    if EdgeSign.WHITE_DOT in mark:
        return EdgeMarks(packed([".", mark[EdgeSign.WHITE_DOT], mark[EdgeSign.BLACK_DOT]], 3), layer.field)
    signs = [("g", (mark[EdgeSign.SECOND_GREATER],)), ("h", (mark[EdgeSign.FIRST_GREATER],))]
    return EdgeMarks(CodeTable(signs, gaps("i")), layer.field)

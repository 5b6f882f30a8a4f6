"""The layers that a genre file may name. Each is one that some genre of ours has, so every stage knows it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Edge, Line, Region
from puzzlelens.solve.layers import (
    DOTS,
    GIVEN_LINES,
    INEQUALITIES,
    CellsWith,
    Digits,
    InCells,
    Layer,
    Number,
    NumberList,
    OnEdges,
    Outside,
    Path,
    Paths,
    Pointed,
    Pointer,
    Regions,
    Sign,
    Text,
)
from puzzlelens.solve.rules.door import NumberRow


class TypedLayer(NamedTuple):
    layer: Layer[Any]
    holds: Any
    """The type of what a puzzle has on it."""


_ROWS: dict[str, tuple[Layer[Any], Any]] = {
    "numbers": (InCells(Number(0)), Mapping[Cell, int]),
    "circled-numbers": (InCells(Number(0, on=(Sign.WHITE_CIRCLE,)), "circled"), Mapping[Cell, int]),
    "numbers-on-black": (InCells(Number(0, on=(Sign.BLACK_CELL,))), Mapping[Cell, int]),
    "small-numbers": (InCells(Number(0, in_corner=True), "small"), Mapping[Cell, int]),
    "labels": (InCells(Number(0, is_name=True)), Mapping[Cell, int]),
    "number-lists": (InCells(NumberList(high=8, most=4)), Mapping[Cell, NumberRow]),
    "pointing-numbers": (InCells(Pointer(on=(Sign.GREY_CELL,))), Mapping[Cell, Pointed]),
    "letters": (InCells(Text()), Mapping[Cell, str]),
    "black-cells": (CellsWith("#", (Sign.BLACK_CELL, Sign.HOLE)), Region),
    "grey-cells": (CellsWith("#", (Sign.GREY_CELL,), "shaded"), Region),
    "crosses": (CellsWith("X", (Sign.CROSS,), "signs"), Region),
    "white-circles": (CellsWith("W", (Sign.WHITE_CIRCLE,), "signs"), Region),
    "black-circles": (CellsWith("B", (Sign.BLACK_CIRCLE,), "signs"), Region),
    "regions": (Regions(), tuple[Region, ...]),
    "line-numbers": (Outside(Number(0)), Mapping[Line, int]),
    "line-lists": (Outside(NumberList()), Mapping[Line, NumberRow]),
    "side-numbers": (Outside(Number(0), ALL_SIDES), Mapping[Line, int]),
    "dots": (OnEdges(DOTS), Mapping[Edge, str]),
    "inequalities": (OnEdges(INEQUALITIES), Mapping[Edge, str]),
    "given-lines": (GIVEN_LINES, Mapping[Edge, str]),
    "thermos": (Paths("thermometer", "bulb"), tuple[Path, ...]),
    "arrow-lines": (Paths("arrow", "ring"), tuple[Path, ...]),
    "plain-lines": (Paths("line"), tuple[Path, ...]),
    "stated-digits": (Digits(), tuple[int, ...]),
}
LAYERS = {name: TypedLayer(*row) for name, row in _ROWS.items()}

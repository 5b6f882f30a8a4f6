"""The layers that genres are declared with. They are plain data: each other stage has its own handler for each type."""

from puzzlelens.solve.layers.answer import (
    Answer,
    CellAnswer,
    Drawn,
    DrawnRing,
    EdgeLoop,
    Entries,
    Numbers,
    Objects,
    Shading,
    Slots,
    TwoStates,
    Writing,
)
from puzzlelens.solve.layers.banks import Shapes, Words
from puzzlelens.solve.layers.cells import BLOCKED, CellLayer, CellsWith, InCells, OnCorners, Patches, Regions
from puzzlelens.solve.layers.groups import Cage, Cages, Path, Paths, Strip, Strips
from puzzlelens.solve.layers.joins import Bridges, CellLoop, Division, Lines, Links
from puzzlelens.solve.layers.layer import Layer, layer
from puzzlelens.solve.layers.parameters import Count, Digits, Flag, Letters
from puzzlelens.solve.layers.pointing import Directions, Pointed, Pointer, Quarters
from puzzlelens.solve.layers.sides import DOTS, GIVEN_BORDERS, GIVEN_LINES, INEQUALITIES, OnEdges, Outside
from puzzlelens.solve.layers.signs import EdgeSign, Look, Sign
from puzzlelens.solve.layers.tokens import (
    PEARLS,
    Arithmetic,
    Badge,
    Badged,
    Number,
    NumberList,
    Operation,
    OrUnknown,
    Symbols,
    Text,
    Token,
)

__all__ = [
    "BLOCKED", "DOTS", "GIVEN_BORDERS", "GIVEN_LINES", "INEQUALITIES", "PEARLS", "Answer", "Arithmetic", "Badge",
    "Badged", "Bridges", "Cage", "Cages", "CellAnswer", "CellLayer", "CellLoop", "CellsWith", "Count", "Digits",
    "Directions", "Division", "Drawn", "DrawnRing", "EdgeLoop", "EdgeSign", "Entries", "Flag", "InCells", "Layer",
    "Letters", "Lines", "Links", "Look", "Number", "NumberList", "Numbers", "Objects", "OnCorners", "OnEdges",
    "Operation", "OrUnknown", "Outside", "Patches", "Path", "Paths", "Pointed", "Pointer", "Quarters", "Regions",
    "Shading", "Shapes", "Sign", "Slots", "Strip", "Strips", "Symbols", "Text", "Token", "TwoStates", "Words",
    "Writing", "layer",
]  # fmt: skip

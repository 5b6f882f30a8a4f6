"""What you need to write a rule of your own. docs/own-genres.md has an example."""

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Line, Region
from puzzlelens.solve.layers import Links
from puzzlelens.solve.rules.cells import Flags
from puzzlelens.solve.rules.entries import DigitRule
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.loop import Loop

ShadingRule = Rule[Flags, Region]
LoopRule = Rule[Loop, Links]

__all__ = ["Cell", "DigitRule", "Edge", "Line", "LoopRule", "Model", "Region", "Setting", "ShadingRule"]

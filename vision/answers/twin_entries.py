"""Compares a written entry with the same player's others. The solution labels those, so no net is needed for it."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.tolerances import NEARLY_ALL


class Twin(NamedTuple):
    likeness: float = 0
    text: str | None = None


class Samples:
    """The entries that are plainly right: the text of each, and its strokes."""

    def __init__(self, entries: Mapping[Cell, tuple[str, Floats]]) -> None:
        self._entries = entries
        texts = [text for text, _ in entries.values()]
        pairs = ((cell, text, strokes) for cell, (text, strokes) in entries.items() if texts.count(text) > 1)
        tried = [self.twin_of(cell, strokes).text == text for cell, text, strokes in pairs]
        self.are_steady = fmean(tried) > NEARLY_ALL if tried else None
        """Whether nearly every sample is most like another of its own text. None if no text was written twice."""

    def twin_of(self, cell: Cell, strokes: Floats | None) -> Twin:
        """The most alike of the samples in other cells."""
        others = (sample for other, sample in self._entries.items() if other != cell)
        return max((Twin(float(strokes @ own), text) for text, own in others if strokes is not None), default=Twin())

from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, by_label
from puzzlelens.solve.layers import ALL_CELLS, BLOCKED, InCells, Lines, Links, Number, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import AllCellsUsed, LineRules
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.pairing import paired_paths
from puzzlelens.solve.vocabulary.tracing import beside, followed, length_of


class JoinPairs(Goal[Joins, Links]):
    """Connect each pair of identical numbers or letters with a line through the centres of white cells. Lines do not
    cross or overlap."""

    labels: Mapping[Cell, str]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        # A pair that is left out takes its line with it, so a walk-through takes the pairs for the layout.
        kept = self.labels if model.is_literal else model.kept(self.labels)
        pairs = [sorted(ends) for ends in by_label(self.labels.items()).values() if ends <= kept.keys()]
        if any(len(ends) != 2 for ends in pairs):
            model.require()
            return {}
        room = [cell for cell in board.board() if cell not in self.labels and cell not in self.holes]
        is_filled = board.has(AllCellsUsed) and len(kept) == len(self.labels)
        return paired_paths(model, [(one, other) for one, other in pairs], room, is_filled)

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if any(beside(links, cell) for cell in self.holes):
            yield "a line enters a black cell"
        paths = []
        for ends in by_label(self.labels.items()).values():
            paths.append(path := followed(links, min(ends)))
            if len(ends) != 2 or path[-1] != max(ends) or any(len(beside(links, end)) != 1 for end in ends):
                yield "a pair is not connected"
                return
        if length_of(paths) != len(links):
            yield "a line connects no pair"


class Numberlink(GridPuzzle):
    """Connect each pair of identical numbers or letters with a line that goes horizontally and vertically through the
    centres of cells. Lines do not cross or overlap, and enter no black cell.

    Cells may stay unused, unless the rules say that all are used."""

    genre = "numberlink"
    names = ("Numberlink", "Arukone", "ABC Connection", "ABCD Connection", "Nanbarinku", "Flow Free", "Letter Link")
    puzzlink = (
        Site("numlin numberlink", holds="numbers"),
        Site("arukone", holds="letters", implies={"all_cells": True}),
        Site("arukone/e", holds="letters"),
    )
    answer = Lines()

    numbers: Mapping[Cell, int] = layer(InCells(Number(0, is_name=True)))
    letters: Mapping[Cell, str] = layer(InCells(Text()))
    holes: frozenset[Cell] = layer(BLOCKED)
    all_cells: bool = layer(ALL_CELLS)

    @property
    def labels(self) -> dict[Cell, str]:
        return {cell: str(label) for ends in (self.numbers, self.letters) for cell, label in ends.items()}

    def rules(self) -> LineRules:
        return (JoinPairs(self.labels, self.holes), *[AllCellsUsed(self.holes)] * self.all_cells)

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region, around
from puzzlelens.solve.layers import BLOCKED, CellsWith, Number, Objects, Outside, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.patterns import NoneTouching
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting
from puzzlelens.solve.rules.shading import ShadingRules

TENTS = State("tents")


class PitchTents(Goal[Flags, Region]):
    """Place a tent in an empty cell beside each tree, horizontally or vertically, so that trees and tents pair off."""

    trees: Region
    taken: Collection[Cell]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Flags:
        tied = defaultdict(list)
        for tree in sorted(self.trees):
            places = model.flags(cell for cell in board.neighbours(tree) if cell not in self.taken)
            (model.exactly_one if model.keeps("the tree", tree) else model.at_most_one)(places.values())
            for cell, lit in places.items():
                tied[cell].append(lit)
        return {cell: model.one_of(tied[cell]) for cell in board.board()}

    def faults(self, board: Setting, tents: Region) -> Iterator[str]:
        if tents.intersection(self.taken):
            yield "a tent is not in an empty cell"
        if not _pair_off(tents, self.trees):
            yield "the tents and the trees do not pair off"


class Tents(GridPuzzle):
    """Place one tent beside each tree, horizontally or vertically, so that trees and tents pair off. Tents do not touch
    each other, even diagonally. A number outside counts the tents in its row or column."""

    genre = "tents"
    names = ("Tents", "Tents and Trees", "Camping", "Zeltlager")
    puzzlink = (Site("tents", holds="counts trees"),)
    answer = Objects(words=("tent", "empty"), sign=Sign.TENT)

    trees: frozenset[Cell] = layer(CellsWith("T", (Sign.TREE,), required=True))
    counts: Mapping[Line, int] = layer(Outside(Number(0)))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> ShadingRules:
        return (PitchTents(self.trees, self.clued), NoneTouching(TENTS), LineCounts(TENTS, self.counts))


def _pair_off(tents: Region, trees: Region) -> bool:
    """Each tree in turn takes a tent, if need be from a tree that can then find another."""
    owners: dict[Cell, Cell] = {}
    for first in trees:
        reached: dict[Cell, tuple[Cell, Cell | None]] = {}  # Each tent, with the tree that wants it and that one's own.
        wanting: list[tuple[Cell, Cell | None]] = [(first, None)]
        for tree, own in wanting:
            for tent in tents.intersection(around(tree)) - reached.keys():
                reached[tent] = tree, own
                wanting += [(owners[tent], tent)] if tent in owners else []
        free = next((tent for tent in reached if tent not in owners), None)
        if free is None:
            return False
        while free is not None:
            owners[free], free = reached[free]
    return len(owners) == len(tents)

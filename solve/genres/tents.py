from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Line, Region, around, joined
from puzzlelens.solve.layers import BLOCKED, CellsWith, Number, Objects, Outside, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.shading import line_count_faults, line_counts


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        tied = defaultdict(list)
        for tree in sorted(self.trees):
            places = model.flags(cell for cell in self.neighbours(tree) if cell not in self.looks)
            (model.exactly_one if model.keeps("the tree", tree) else model.at_most_one)(places.values())
            for cell, lit in places.items():
                tied[cell].append(lit)
        tent = {cell: model.one_of(tied[cell]) for cell in self.board()}
        for square in self.squares() or self.edges():
            model.at_most_one(tent[cell] for cell in square if tent[cell] != FALSE)
        line_counts(model, self, tent, self.counts)
        return tent

    def faults(self, tents: Region) -> Iterator[str]:
        yield from line_count_faults(self, tents, self.counts)
        if tents.intersection(self.looks):
            yield "a tent is not in an empty cell"
        if any(tents.intersection(around(tent, RING)) for tent in tents):
            yield "tents touch"
        elif not _pair_off(tents, self.trees):
            yield "the tents and the trees do not pair off"


def _pair_off(tents: Region, trees: Region) -> bool:
    """Tents that don't touch leave a tree two at most, so a tree is a link between tents, or from one to itself.

    Each tent can then have a link of its own just when every linked group has as many links as tents.
    """
    beside = [sorted(tents.intersection(around(tree))) for tree in trees]
    if not all(beside):
        return False
    links = Counter(pair[0] for pair in beside)
    linked = joined(tents, [(pair[0], pair[-1]) for pair in beside])
    return all(sum(links[tent] for tent in group) == len(group) for group in linked)

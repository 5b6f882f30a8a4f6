from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups, is_connected
from puzzlelens.solve.layers import BLOCKED, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import linked
from puzzlelens.solve.vocabulary.placement import TETROMINOES, Shape, covering, free_shape, placements
from puzzlelens.solve.vocabulary.shading import no_square, wall_faults


@dataclass(frozen=True, kw_only=True)
class Lits(GridPuzzle):
    """Shade one tetromino, four connected cells in the shape of an L, I, T or S, in each outlined region. All the
    shaded cells are connected, and fill no 2x2 block. Tetrominoes of the same shape, however turned or reflected, do
    not share an edge."""

    genre = "lits"
    names = ("LITS", "Nuruomino")
    puzzlink = (Site("lits"),)
    answer = Shading()

    regions: tuple[Region, ...] = layer(Regions())
    holes: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        letters: dict[Cell, list[Lit]] = {}
        regions = [region - self.holes for region in self.regions if not region <= self.holes]
        kept = [region for region in regions if model.keeps("the region", min(region))]
        loose = set(self.board()).difference(self.holes, *kept)
        shaded = dict.fromkeys(self.board(), FALSE) | model.flags(sorted(loose))
        for region in kept:
            options = placements(model, [TETROMINOES[letter] for letter in "LITS"], region)
            model.exactly_one(lit for placed in options for lit in placed)
            covers = [covering(placed) for placed in options]
            for cell in sorted(region):
                letters[cell] = [model.one_of(cover[cell]) for cover in covers]
                shaded[cell] = model.one_of(letters[cell])
        no_square(model, self, shaded)
        index_at = {cell: index for index, region in enumerate(kept) for cell in region}
        touching = defaultdict(list)
        for one, other in self.edges():
            if one in index_at and other in index_at and index_at[one] != index_at[other]:
                for first, second in zip(letters[one], letters[other], strict=True):
                    model.require(~first, ~second)
                touching[frozenset((index_at[one], index_at[other]))].append(model.both(shaded[one], shaded[other]))
        if len(kept) == len(regions):  # A region that is left out might join the others.
            linked(model, len(kept), touching)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from wall_faults(self, shaded)
        pieces = [region & shaded for region in self.regions if not region <= self.holes]
        if shaded & self.holes:
            yield "a hole is shaded"
        if not all(len(piece) == 4 and is_connected(piece) for piece in pieces):
            yield "a region does not have one tetromino"
            return
        alike: defaultdict[Shape, list[Cell]] = defaultdict(list)
        for piece in pieces:
            alike[free_shape(piece)] += piece
        if any(len(group) > 4 for cells in alike.values() for group in groups(cells)):
            yield "tetrominoes of one shape touch"

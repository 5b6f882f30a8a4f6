from collections import defaultdict
from collections.abc import Iterator, Sequence

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, groups, is_connected
from puzzlelens.solve.layers import BLOCKED, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.rules.shading import ShadingRules
from puzzlelens.solve.vocabulary.connected import linked
from puzzlelens.solve.vocabulary.placement import TETROMINOES, Shape, covering, free_shape, placements


class ShadeTetrominoes(Goal[Flags, Region]):
    """Shade one tetromino, four connected cells in the shape of an L, I, T or S, in each outlined region."""

    regions: Sequence[Region]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Flags:
        letters: dict[Cell, list[Lit]] = {}
        kept = _kept(model, self.regions)
        loose = set().union(*self.regions).difference(*kept)
        shaded = dict.fromkeys(board.board(), FALSE) | model.flags(sorted(loose))
        for region in kept:
            options = placements(model, [TETROMINOES[letter] for letter in "LITS"], region)
            model.exactly_one(lit for placed in options for lit in placed)
            covers = [covering(placed) for placed in options]
            for cell in sorted(region):
                letters[cell] = [model.one_of(cover[cell]) for cover in covers]
                shaded[cell] = model.one_of(letters[cell])
        for one, other in _borders(board, kept) if board.has(UnlikeNeighbours) else ():
            for first, second in zip(letters[one], letters[other], strict=True):
                model.require(~first, ~second)
        return shaded

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if shaded.difference(*self.regions):
            yield "a hole is shaded"
        if not all(len(piece := region & shaded) == 4 and is_connected(piece) for region in self.regions):
            yield "a region does not have one tetromino"


class UnlikeNeighbours(Clause[Flags, Region]):
    """Tetrominoes of the same shape, however turned or reflected, do not share an edge."""

    regions: Sequence[Region]

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        alike: defaultdict[Shape, list[Cell]] = defaultdict(list)
        for piece in (region & shaded for region in self.regions):
            alike[free_shape(piece)] += piece
        if any(len(group) > 4 for cells in alike.values() for group in groups(cells)):
            yield "tetrominoes of one shape touch"


class ConnectedByRegions(Connected[Flags, Region]):
    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        if len(_kept(model, self.regions)) == len(self.regions):  # A region that is left out might join the others.
            touching = defaultdict(list)
            for (one, other), pair in _borders(board, self.regions).items():
                touching[pair].append(model.both(shaded[one], shaded[other]))
            linked(model, len(self.regions), touching)


def _kept(model: Model, regions: Sequence[Region]) -> list[Region]:
    return [region for region in regions if model.keeps("the region", min(region))]


def _borders(board: Board, regions: Sequence[Region]) -> dict[Edge, frozenset[int]]:
    """Each with the numbers of its two regions."""
    index_at = {cell: index for index, region in enumerate(regions) for cell in region}
    pairs = {edge: frozenset(index_at[cell] for cell in edge if cell in index_at) for edge in board.edges()}
    return {edge: pair for edge, pair in pairs.items() if len(pair) == 2}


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

    def rules(self) -> ShadingRules:
        regions = [region - self.holes for region in self.regions if not region <= self.holes]
        return (
            ShadeTetrominoes(regions),
            UnlikeNeighbours(regions),
            No2x2(SHADED),
            ConnectedByRegions(SHADED, regions),
        )

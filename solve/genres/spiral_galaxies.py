from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, around, where
from puzzlelens.solve.layers import BLOCKED, CellsWith, Division, EdgeSign, OnCorners, OnEdges, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.divisions import DivisionRules, Pieces
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.territory import Membership, distances, rooted, shared_out

CENTRE = (Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE, Sign.GREY_CIRCLE)


class DivideAmongCircles(Goal[Joins, Pieces]):
    """Divide the grid into regions of connected cells, each with exactly one circle."""

    cores: Sequence[list[Cell]]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        room = [cell for cell in board.board() if cell not in self.holes]
        touched = Counter(cell for core in self.cores for cell in core)
        if any(count > 1 or cell in self.holes for cell, count in touched.items()):
            model.require()
            return {}
        free = set(room) - touched.keys()
        links = shared_out(model, board, room, [_territory(model, board, core, free) for core in self.cores])
        rooted(model, room, links, {core[0]: TRUE for core in self.cores})
        return links

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if len(self.cores) != len(regions) or any(sum(map(x.issuperset, self.cores)) != 1 for x in regions):
            yield "a region does not hold one circle"


class Symmetric(Clause[Joins, Pieces]):
    """Every region looks the same when it is turned by 180 degrees about its circle."""

    cores: Sequence[list[Cell]]

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            core = next(filter(region.issuperset, self.cores))
            rows, cols = (2 * sum(axis) // len(axis) for axis in zip(*core, strict=True))
            if region != {(rows - row, cols - col) for row, col in region}:
                yield "a region is not symmetric about its circle"


def _territory(model: Model, board: Setting, core: list[Cell], free: set[Cell]) -> Membership:
    def opposite(cell: Cell) -> Cell:
        return Cell(core[0].row + core[-1].row - cell.row, core[0].col + core[-1].col - cell.col)

    is_symmetric = board.has(Symmetric) and model.keeps("the circle", core[0])
    territory = dict.fromkeys(core, TRUE)
    for cell in distances(core, lambda at: at in free and (opposite(at) in free or not is_symmetric), len(free)):
        if cell not in territory:
            territory[cell] = territory[opposite(cell) if is_symmetric else cell] = model.flag()
    return territory


class SpiralGalaxies(GridPuzzle):
    """Divide the grid into regions of connected cells, the galaxies, each with exactly one circle. Every region has
    rotational symmetry: it looks the same when turned by 180 degrees about its circle, which is its centre."""

    genre = "spiral-galaxies"
    names = ("Spiral Galaxies", "Galaxies", "Tentai Show", "Tentaisho", "Spiral Galaxy", "Sym-a-Pix", "Galaxien")
    puzzlink = (Site("tentaisho", holds="on_edges holes"),)
    answer = Division()

    in_cells: frozenset[Cell] = layer(CellsWith("O", CENTRE))
    on_edges: Mapping[Edge, str] = layer(OnEdges({"O": (EdgeSign.WHITE_DOT, EdgeSign.BLACK_DOT)}))
    on_corners: Mapping[Cell, str] = layer(OnCorners(Symbols({"O": CENTRE})))
    holes: frozenset[Cell] = layer(BLOCKED)

    def validate(self) -> None:
        for corner in self.on_corners:
            if not (0 < corner.row < self.rows and 0 < corner.col < self.cols):
                raise PuzzleError(f"corners, {where(corner)}: a circle can't lie on the grid's outline")

    @property
    def cores(self) -> list[list[Cell]]:
        """The cells that each circle touches, in reading order."""
        squares = [around(corner, [(-1, -1), (-1, 0), (0, -1), (0, 0)]) for corner in self.on_corners]
        return sorted([[cell] for cell in self.in_cells] + [list(edge) for edge in self.on_edges] + squares)

    def rules(self) -> DivisionRules:
        return (DivideAmongCircles(self.cores, self.holes), Symmetric(self.cores))

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Division, InCells, Quarters, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, GivenBorders, Pieces
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.territory import Membership, distances, rooted, shared_out

COMPASS_CLUE = Quarters(tuple(Direction), Sign.QUARTERED_CELL)


class DivideAmongCompasses(Goal[Joins, Pieces]):
    """Divide the grid into regions of connected cells, each with exactly one compass."""

    clues: Mapping[Cell, Mapping[Direction, int]]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        kept = model.kept(self.clues, COMPASS_CLUE.spell) if board.has(CompassCounts) else {}
        room = [cell for cell in board.board() if cell not in self.holes]
        free = set(room) - self.clues.keys()
        territories = [_territory(model, board, root, kept.get(root, {}), free) for root in self.clues]
        links = shared_out(model, board, room, territories)
        rooted(model, room, links, dict.fromkeys(self.clues, TRUE))
        return links

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if any(len(region.intersection(self.clues)) != 1 for region in regions):
            yield "a region does not hold one compass"


class CompassCounts(Clause[Joins, Pieces]):
    """A number in a compass counts the cells of its region that lie further in that direction than the compass."""

    clues: Mapping[Cell, Mapping[Direction, int]]

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            (root,) = region.intersection(self.clues)
            found = Counter(Direction.N if row < root.row else Direction.S for row, _ in region if row != root.row)
            found.update(Direction.W if col < root.col else Direction.E for _, col in region if col != root.col)
            if not board.door.all_met(self.clues[root], found.__getitem__):
                yield "a compass has the wrong count"


def _territory(
    model: Model, board: Setting, root: Cell, counts: Mapping[Direction, int], free: Collection[Cell]
) -> Membership:
    def beyond(cell: Cell, way: Direction) -> int:
        return (cell.row - root.row) * way.value[0] + (cell.col - root.col) * way.value[1]

    def is_open(cell: Cell) -> bool:
        return cell in free and all(beyond(cell, way) <= most for way, most in farthest.items())

    farthest = {way: max(board.door.meanings(count)) for way, count in counts.items()}
    territory = model.flags(distances([root], is_open, board.rows * board.cols))
    model.require(territory[root])
    for way, count in board.door.each(model, counts):
        model.count((lit for cell, lit in territory.items() if beyond(cell, way) > 0), count)
    return territory


class Compass(GridPuzzle):
    """Divide the grid into regions of connected cells, each with exactly one compass. A number in a compass counts the
    cells of its region that lie further in that direction than the compass: above it, below it, left or right of it."""

    genre = "compass"
    names = ("Compass", "Kompass")
    puzzlink = (Site("compass"),)
    answer = Division()

    clues: Mapping[Cell, Mapping[Direction, int]] = layer(InCells(COMPASS_CLUE))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def rules(self) -> DivisionRules:
        return (
            DivideAmongCompasses(self.clues, self.holes),
            CompassCounts(self.clues),
            GivenBorders(self.given_borders),
        )

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise, product, takewhile

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import COMPASS, Cell, Direction, Region
from puzzlelens.solve.layers import BLOCKED, Drawn, InCells, Number, OrUnknown, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting

LENGTH = OrUnknown(Number(0))
WINDS = {
    "N": (Sign.ARROW_N, Sign.UPRIGHT_LINE),
    "E": (Sign.ARROW_E, Sign.LEVEL_LINE),
    "S": (Sign.ARROW_S, Sign.UPRIGHT_LINE),
    "W": (Sign.ARROW_W, Sign.LEVEL_LINE),
}


class DrawWinds(Goal[LetterChoices, Lettered]):
    """Draw straight lines from the numbered cells, so that every empty cell is on exactly one."""

    clues: Mapping[Cell, int | None]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        winds: dict[Cell, dict[str, Lit]] = {cell: {} for cell in sorted(self._empty(board))}
        kept = model.kept(self.clues, spelt) if board.has(WindLengths) else {}
        covered: dict[Cell, list[Lit]] = {clue: [] for clue in self.clues}
        for clue, way in product(self.clues, Direction):
            longest = None if (length := kept.get(clue)) is None else max(board.door.meanings(length))
            line = model.flags(islice(takewhile(winds.__contains__, board.ray(clue, way.value)), longest))
            for nearer, farther in pairwise(line.values()):
                model.require(nearer, ~farther)
            for cell, lit in line.items():
                winds[cell][way.name] = lit
            covered[clue] += line.values()
        for clue, total in board.door.each(model, kept):
            model.count(covered[clue], total)
        for options in winds.values():
            model.exactly_one(options.values())
        return winds

    def faults(self, board: Setting, winds: Lettered) -> Iterator[str]:
        if winds.keys() != self._empty(board):
            yield "the lines do not cover just the empty cells"
        elif not _sources(board, winds).keys() <= self.clues.keys():
            yield "a line starts from no number"

    def _empty(self, board: Board) -> set[Cell]:
        return set(board.board()).difference(self.clues, self.holes)


class WindLengths(Clause[LetterChoices, Lettered]):
    """A number is the total length of the lines that start from it, without its own cell."""

    clues: Mapping[Cell, int | None]

    def faults(self, board: Setting, winds: Lettered) -> Iterator[str]:
        if not board.door.all_met(self.clues, _sources(board, winds).__getitem__):
            yield "a number's lines have the wrong length"


def _sources(board: Board, winds: Lettered) -> Counter[Cell | None]:
    """How many cells' lines start from each cell."""
    return Counter(
        next((at for at in board.ray(cell, (-COMPASS[way][0], -COMPASS[way][1])) if winds.get(at) != way), None)
        for cell, way in winds.items()
    )


class FourWinds(GridPuzzle):
    """Draw straight horizontal and vertical lines from the numbered cells, so that every empty cell is on exactly one
    line. Lines do not cross or overlap each other or the numbers. A number is the total length of the lines that start
    from it, without its own cell."""

    genre = "four-winds"
    names = ("Four Winds", "Line Game", "Wall Logic", "Eminent Domain", "Lichtstrahlen")
    puzzlink = (Site("walllogic", hole="+"),)
    answer = Drawn(
        signs=WINDS, words={"N": "vertical", "S": "vertical", "E": "horizontal", "W": "horizontal", ".": "clue"}
    )

    clues: Mapping[Cell, int | None] = layer(InCells(LENGTH))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> EntryRules[str]:
        return (DrawWinds(self.clues, self.holes), WindLengths(self.clues))

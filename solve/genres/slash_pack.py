from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, all_cells, around, groups
from puzzlelens.solve.layers import Drawn, InCells, Number, Sign, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.vocabulary.territory import rooted

RISING, FALLING = Holding("rising lines", "/"), Holding("falling lines", "\\")


class DrawDiagonals(Write[str]):
    """{task}, so that no line has a loose end inside the grid."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        slants = super().make(model, board, allowed)
        rises, falls = RISING.flags(board, slants), FALLING.flags(board, slants)
        for nw, ne, sw, se in board.squares():
            meeting = [falls[nw], rises[ne], rises[sw], falls[se]]
            for index, lit in enumerate(meeting):
                model.require(~lit, *meeting[:index], *meeting[index + 1 :])
        return slants

    def faults(self, board: Setting, slants: Lettered) -> Iterator[str]:
        yield from super().faults(board, slants)
        ends = Counter((r + down, c + (down ^ (way == "/"))) for (r, c), way in slants.items() for down in (0, 1))
        if any(count == 1 and 0 < row < board.rows and 0 < col < board.cols for (row, col), count in ends.items()):
            yield "a line has a loose end"


class FullSets(Rule[LetterChoices, Lettered]):
    """Each region that the lines cut off holds each of the grid's numbers or letters exactly once."""

    symbols: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, slants: LetterChoices) -> None:
        """The regions are made of the cells' sides, and each grows from one of the first symbol's cells.

        `rooted` needs there to be no loose end, which is why the goal says that.
        """
        counts = Counter(self.symbols.values())
        if len(set(counts.values())) != 1:  # Search would take for ever to learn this.
            model.require()
            return
        links = _open_corners(board, slants)
        roots = [_sides(cell)[0] for cell in sorted(self.symbols) if self.symbols[cell] == min(counts)]
        room = sorted({side for link in links for side in link})
        owners = {side: model.choice([roots.index(side)] if side in roots else range(len(roots))) for side in room}
        for (one, other), link in links.items():
            for here, there in ((owners[one], owners[other]), (owners[other], owners[one])):
                for index, lit in here.items():
                    model.require(~link, ~lit, there.get(index, FALSE))
        for symbol, index in product(sorted(counts), range(len(roots))):
            cells = (cell for cell in sorted(self.symbols) if self.symbols[cell] == symbol)
            model.exactly_one(owners[_sides(cell)[0]].get(index, FALSE) for cell in cells)
        rooted(model, room, links, dict.fromkeys(roots, TRUE))

    def faults(self, board: Setting, slants: Lettered) -> Iterator[str]:
        """On a picture that has three pixels by three for each cell."""
        ink = {
            Cell(3 * row + step, 3 * col + (2 - step if way == "/" else step))
            for (row, col), way in slants.items()
            for step in range(3)
        }
        centres = {Cell(3 * row + 1, 3 * col + 1): symbol for (row, col), symbol in self.symbols.items()}
        for region in groups(set(all_cells(3 * board.rows, 3 * board.cols)) - ink):
            held = sorted(centres[pixel] for pixel in region.intersection(centres))
            if not held or held != sorted(set(centres.values())):
                yield "a region repeats or lacks a symbol"


def _sides(cell: Cell) -> list[Cell]:
    """The north, east, west and south ones. Turned by 45 degrees, the sides of all cells are a grid themselves."""
    return around(Cell(cell.row - cell.col, cell.row + cell.col), all_cells(2, 2))


def _open_corners(board: Setting, slants: LetterChoices) -> dict[Edge, Lit]:
    """Whether no line parts two sides that meet at a corner of their cell."""
    rises, falls = RISING.flags(board, slants), FALLING.flags(board, slants)
    links: dict[Edge, Lit] = {}
    for cell in board.board():
        north, east, west, south = _sides(cell)
        links |= dict.fromkeys([(north, east), (west, south)], ~rises[cell])
        links |= dict.fromkeys([(north, west), (east, south)], ~falls[cell])
    return links


class SlashPack(GridPuzzle):
    """Divide the grid into regions by drawing diagonal lines in some of the empty cells, from corner to corner and one
    at most in each cell. No line has a loose end inside the grid. Each region holds each of the grid's numbers or
    letters exactly once."""

    genre = "slash-pack"
    names = ("Slash Pack",)
    puzzlink = (Site("slashpack", holds="numbers"),)
    needs_heading = True
    answer = Drawn(
        signs={"/": (Sign.SLASH,), "\\": (Sign.BACKSLASH,)}, words={"/": "slash", "\\": "backslash", ".": "empty"}
    )

    numbers: Mapping[Cell, int] = layer(InCells(Number(is_name=True)))
    letters: Mapping[Cell, str] = layer(InCells(Text()))

    def rules(self) -> EntryRules[str]:
        symbols = {cell: str(symbol) for given in (self.numbers, self.letters) for cell, symbol in given.items()}
        return (
            DrawDiagonals("draw one diagonal line in some of the empty cells", ("\\", "/"), ".", but=symbols),
            FullSets(symbols),
        )

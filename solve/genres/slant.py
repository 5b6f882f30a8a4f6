from collections import Counter
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, around, joined
from puzzlelens.solve.layers import Drawn, Number, OnCorners, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.rule import Rule, Setting

RISING = Holding("rising lines", "/")


class CornerCounts(Rule[LetterChoices, Lettered]):
    """A number in a circle counts the lines that meet at its corner of the grid."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, slants: LetterChoices) -> None:
        rises = RISING.flags(board, slants)
        for corner, count in board.numbers(model, self.clues):
            cells = zip(around(corner, [(-1, -1), (0, 0), (-1, 0), (0, -1)]), (False, False, True, True), strict=True)
            model.count((rises[cell] if rising else ~rises[cell] for cell, rising in cells if cell in rises), count)

    def faults(self, board: Setting, slants: Lettered) -> Iterator[str]:
        if not board.door.all_met(self.clues, Counter(end for line in _lines(slants) for end in line).__getitem__):
            yield "a clue has the wrong number of lines"


class NoClosedLoop(Rule[LetterChoices, Lettered]):
    """The lines form no closed loop."""

    def constrain(self, model: Model, board: Setting, slants: LetterChoices) -> None:
        """Were the lines mirrors, a loop would trap a ray of light. So every ray must come from outside, and leave.

        Rays enter the cells of one chessboard colour from above and below, and the others from the sides.
        """
        nodes: dict[Cell, int] = {}
        arcs = []
        for (row, col), lit in RISING.flags(board, slants).items():
            sides = around(Cell(2 * row, 2 * col))
            north, east, south, west = (nodes.setdefault(side, len(nodes) + 1) for side in sides)
            turns = [(north, west, lit), (south, east, lit), (north, east, ~lit), (south, west, ~lit)]
            arcs += [(head, tail, when) for tail, head, when in turns] if (row + col) % 2 else turns
        tails, heads = {arc[0] for arc in arcs}, {arc[1] for arc in arcs}
        arcs += [(0, node, TRUE) for node in sorted(tails - heads)]
        arcs += [(node, 0, TRUE) for node in sorted(heads - tails)]
        model.routes(arcs)

    def faults(self, board: Setting, slants: Lettered) -> Iterator[str]:
        lines = _lines(slants)
        corners = {corner for line in lines for corner in line}
        if len(lines) + len(joined(corners, lines)) != len(corners):
            yield "the lines form a loop"


def _lines(slants: Lettered) -> list[Edge]:
    """From corner to corner."""
    return [(Cell(row, col + (way == "/")), Cell(row + 1, col + (way != "/"))) for (row, col), way in slants.items()]


class Slant(GridPuzzle):
    """Draw one diagonal line in every cell. A number in a circle counts the lines that meet at its corner of the grid.
    The lines form no closed loop."""

    genre = "slant"
    names = ("Slant", "Gokigen Naname", "Gokigen", "Slalom")
    puzzlink = (Site("gokigen", question_mark="."),)
    answer = Drawn(signs={"/": (Sign.SLASH,), "\\": (Sign.BACKSLASH,)}, words={"/": "slash", "\\": "backslash"})

    clues: Mapping[Cell, int] = layer(OnCorners(Number(0, 4, on=(Sign.WHITE_CIRCLE,))))

    def rules(self) -> EntryRules[str]:
        return (Write("draw one diagonal line in every cell", ("\\", "/")), CornerCounts(self.clues), NoClosedLoop())

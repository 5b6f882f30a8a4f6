from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, around, joined
from puzzlelens.solve.layers import Drawn, Number, OnCorners, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site


@dataclass(frozen=True, kw_only=True)
class Slant(GridPuzzle):
    """Draw one diagonal line in every cell. A number in a circle counts the lines that meet at its corner of the grid.
    The lines form no closed loop."""

    genre = "slant"
    names = ("Slant", "Gokigen Naname", "Gokigen", "Slalom")
    puzzlink = (Site("gokigen", question_mark="."),)
    answer = Drawn(signs={"/": (Sign.SLASH,), "\\": (Sign.BACKSLASH,)}, words={"/": "slash", "\\": "backslash"})

    clues: Mapping[Cell, int] = layer(OnCorners(Number(0, 4, on=(Sign.WHITE_CIRCLE,))))

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        rises = model.flags(self.board())
        for corner, count in model.kept(self.clues).items():
            cells = zip(around(corner, [(-1, -1), (0, 0), (-1, 0), (0, -1)]), (False, False, True, True), strict=True)
            model.count((rises[cell] if rising else ~rises[cell] for cell, rising in cells if cell in rises), count)
        self._no_loop(model, rises)
        return {cell: {"/": lit, "\\": ~lit} for cell, lit in rises.items()}

    def _no_loop(self, model: Model, rises: Mapping[Cell, Lit]) -> None:
        """Were the lines mirrors, a loop would trap a ray of light. So every ray must come from outside, and leave.

        Rays enter the cells of one chessboard colour from above and below, and the others from the sides.
        """
        nodes: dict[Cell, int] = {}
        arcs = []
        for (row, col), lit in rises.items():
            sides = around(Cell(2 * row, 2 * col))
            north, east, south, west = (nodes.setdefault(side, len(nodes) + 1) for side in sides)
            turns = [(north, west, lit), (south, east, lit), (north, east, ~lit), (south, west, ~lit)]
            arcs += [(head, tail, when) for tail, head, when in turns] if (row + col) % 2 else turns
        tails, heads = {arc[0] for arc in arcs}, {arc[1] for arc in arcs}
        arcs += [(0, node, TRUE) for node in sorted(tails - heads)]
        arcs += [(node, 0, TRUE) for node in sorted(heads - tails)]
        model.routes(arcs)

    def faults(self, slants: Mapping[Cell, str]) -> Iterator[str]:
        if len(slants) < self.rows * self.cols:
            yield "a cell has no line"
        lines = [
            (Cell(row, col + (slant == "/")), Cell(row + 1, col + (slant != "/")))
            for (row, col), slant in slants.items()
        ]
        meeting = Counter(corner for line in lines for corner in line)
        if any(meeting[corner] != count for corner, count in self.clues.items()):
            yield "a clue has the wrong number of lines"
        if len(lines) + len(joined(meeting, lines)) != len(meeting):
            yield "the lines form a loop"

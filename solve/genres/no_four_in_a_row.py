from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import (
    RING,
    Cell,
    around,
)
from puzzlelens.solve.layers import BLOCKED, InCells, Text, Writing, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle

_RUN = 4


@dataclass(frozen=True, kw_only=True)
class NoFourInARow(GridPuzzle):
    """Fill each empty cell with an X or an O, so that no four consecutive equal symbols stand in a row, horizontally,
    vertically or diagonally."""

    genre = "no-four-in-a-row"
    names = ("No Four in a Row", "No 4 in a Row", "Not Four in a Row", "Never Four", "No Four in Line")
    answer = Writing()

    givens: Mapping[Cell, str] = layer(InCells(Text("XO")))
    blocked: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        givens = model.kept(self.givens)
        crosses = {
            cell: (FALSE, TRUE)[givens[cell] == "X"] if cell in givens else model.flag()
            for cell in self.board()
            if cell not in self.blocked
        }
        for cell in crosses:
            for down, right in ((0, 1), (1, -1), (1, 0), (1, 1)):
                run = around(cell, [(far * down, far * right) for far in range(_RUN)])
                if all(other in crosses for other in run):
                    model.require(*(crosses[other] for other in run))
                    model.require(*(~crosses[other] for other in run))
        return {cell: {"X": cross, "O": ~cross} for cell, cross in crosses.items()}

    def faults(self, written: Mapping[Cell, str]) -> Iterator[str]:
        if written.keys() != set(self.board()) - self.blocked or not set(written.values()) <= {"X", "O"}:
            yield "the symbols are not in the white cells"
        if any(written.get(cell) != given for cell, given in self.givens.items()):
            yield "a given symbol is changed"
        for cell, symbol in written.items():
            rays = (islice(self.ray(cell, step), _RUN - 1) for step in RING)
            if any([written.get(other) for other in ray] == [symbol] * (_RUN - 1) for ray in rays):
                yield "four equal symbols are in a row"

"""Says what every cell, edge and corner of a grid is, with the odds of each answer."""

from dataclasses import dataclass, field

import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.vision.alphabet import ANSWERS, CHANNELS, CHOICES
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.nets import BOARD_MARGIN, BOARD_ZOOM, Floats, Odds, board_input, run_net, sigmoid

FIRST_SITE = round(2 * BOARD_MARGIN) + 1  # The centre of the first cell, in half cells.
TEMPERATURE = 1.2  # The net is surer of itself than it should be on print that it has never seen.


@dataclass(frozen=True, eq=False)
class BoardOdds:
    """The board net's odds for a lattice and one ring of cells round it. `vision/alphabet.py` lists the answers."""

    size: tuple[int, int]
    """Rows and columns."""
    odds: Floats
    """(y, x, channel), at every half cell."""
    _asked: dict[tuple[str, int, int], Odds] = field(default_factory=dict, init=False, repr=False)
    """A cache. Callers share these dicts, so they must not change them."""

    def in_cells(self, question: str) -> Floats:
        """One question's odds for every cell, as (row, col, answer), without the ring. It is a view of `odds`."""
        rows, cols = (slice(FIRST_SITE, FIRST_SITE + 2 * count, 2) for count in self.size)
        return self.odds[rows, cols, CHANNELS[question]]

    def darkness(self, cell: Cell) -> float:
        """The odds that a cell's ground is grey or black."""
        return self.ground(cell)["grey"] + self.ground(cell)["black"]

    def ground(self, cell: Cell) -> Odds:
        return self._between("ground", cell, cell)

    def shape(self, cell: Cell) -> Odds:
        return self._between("shape", cell, cell)

    def arms(self, cell: Cell) -> Odds:
        """For each direction, the odds that a printed line runs that way from the cell's centre."""
        return self._between("arms", cell, cell)

    def arrowheads(self, cell: Cell) -> Odds:
        """For each direction, the odds that a line ends in this cell in an arrowhead pointing that way."""
        return self._between("arrowheads", cell, cell)

    def cage_sides(self, cell: Cell) -> Odds:
        """For each side, the odds that a cage's outline runs along it inside the cell."""
        return self._between("cage_sides", cell, cell)

    def line(self, edge: Edge) -> Odds:
        return self._between("line", *edge)

    def edge_mark(self, edge: Edge) -> Odds:
        return self._between("edge_mark", *edge)

    def corner_mark(self, corner: Cell) -> Odds:
        """The odds of each mark on the top left corner of a cell."""
        return self._between("corner_mark", Cell(corner[0] - 1, corner[1] - 1), corner)

    def pen_mark(self, cell: Cell) -> Odds:
        return self._between("pen_mark", cell, cell)

    def pen_arms(self, cell: Cell) -> Odds:
        return self._between("pen_arms", cell, cell)

    def pen_touch(self, cell: Cell) -> float:
        """The odds that a player has marked the cell, or drawn a line through it."""
        return max(1 - self.pen_mark(cell)["none"], *self.pen_arms(cell).values())

    def pen_line(self, edge: Edge) -> float:
        return self._between("pen_line", *edge)["drawn"]

    def _between(self, question: str, cell: Cell, other: Cell) -> Odds:
        y, x = FIRST_SITE + cell[0] + other[0], FIRST_SITE + cell[1] + other[1]
        if (key := (question, y, x)) not in self._asked:
            self._asked[key] = dict(zip(ANSWERS[question], self.odds[y, x, CHANNELS[question]].tolist(), strict=True))
        return self._asked[key]


def read_board(lattice: Lattice, pixels: Pixels) -> BoardOdds:
    ys, xs = (
        np.arange((count + 2 * BOARD_MARGIN) * BOARD_ZOOM, dtype=np.float32) / BOARD_ZOOM - BOARD_MARGIN
        for count in (lattice.rows, lattice.cols)
    )
    logits = run_net("board", board_input(lattice.rectify(pixels, ys, xs))).transpose(1, 2, 0) / TEMPERATURE
    odds = sigmoid(logits)
    for channels in map(CHANNELS.__getitem__, CHOICES):
        powers = np.exp(logits[..., channels] - logits[..., channels].max(2, keepdims=True))
        odds[..., channels] = powers / powers.sum(2, keepdims=True)
    return BoardOdds((lattice.rows, lattice.cols), odds)

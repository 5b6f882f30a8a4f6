from puzzlelens.solve.genres.hidato import NumberedPath, NumberPath
from puzzlelens.solve.grid.geometry import SIDES


class OrthogonalNumberPath(NumberPath):
    """Place a different number in each white cell, from 1 to their count, so that consecutive numbers share an edge."""

    steps = SIDES


class Numbrix(NumberedPath):
    """Place a different number in each white cell, from 1 to the count of cells, so that consecutive numbers share an
    edge. They form one path through the grid, which runs horizontally and vertically and never diagonally."""

    genre = "numbrix"
    names = ("Numbrix",)
    path = OrthogonalNumberPath

"""From grid units to a page, through a mesh of cell corners."""

import math
from collections.abc import Sequence

from puzzlelens.draw.marks import Point


class Mesh:
    """Bilinear within each cell, so that it follows bent paper. The outermost cells reach on beyond the grid."""

    def __init__(self, fractions: Sequence[Sequence[Point]], page_size: tuple[int, int]) -> None:
        width, height = page_size
        self._corners = [[complex(x * width, y * height) for x, y in row] for row in fractions]
        self.rows, self.cols = len(fractions) - 1, len(fractions[0]) - 1

    def __call__(self, point: Point) -> Point:
        col = min(max(math.floor(point[0]), 0), self.cols - 1)
        row = min(max(math.floor(point[1]), 0), self.rows - 1)
        across, down = point[0] - col, point[1] - row
        upper, lower = (line[col] * (1 - across) + line[col + 1] * across for line in self._corners[row : row + 2])
        found = upper * (1 - down) + lower * down
        return found.real, found.imag

    @property
    def outline(self) -> list[Point]:
        return [self(corner) for corner in ((0, 0), (self.cols, 0), (self.cols, self.rows), (0, self.rows))]

"""Penpa numbers the points of a board. It has four planes of spots, then two of the places for small text."""

from dataclasses import dataclass

from puzzlelens.penpa.sheet import SLOTS, HalfCell, Segment
from puzzlelens.solve.grid.geometry import Cell

UNSEEN = 2
"""Rows and columns of points beyond each side of what is shown."""
_PLANES = ((1, 1), (0, 0), (0, 1), (1, 0))
"""The parity of a spot's y and x: centres, corners, bottom sides and right sides."""


@dataclass(frozen=True)
class Points:
    height: int
    width: int
    """The size of all that is shown, in cells."""
    origin: Cell
    """The grid's top left cell within what is shown."""

    @property
    def _stride(self) -> int:
        return self.width + 2 * UNSEEN

    @property
    def _plane(self) -> int:
        return self._stride * (self.height + 2 * UNSEEN)

    def of_cell(self, cell: Cell) -> int:
        return (cell.row + self.origin.row + UNSEEN) * self._stride + cell.col + self.origin.col + UNSEEN

    def of_spot(self, spot: HalfCell) -> int:
        return _PLANES.index((spot.y % 2, spot.x % 2)) * self._plane + self.of_cell(spot.cell)

    def of_slot(self, cell: Cell, slot: str) -> int:
        plane, place = divmod(SLOTS.index(slot), 4)
        return 4 * (plane + 1) * self._plane + 4 * self.of_cell(cell) + place

    def of_segment(self, segment: Segment) -> str:
        return ",".join(map(str, sorted(map(self.of_spot, segment))))

    def cell(self, point: int) -> Cell:
        """The cell with this number. Like `spot` and `slot`, it raises LookupError for a point of another kind."""
        if not 0 <= point < self._plane:
            raise IndexError(point)
        row, col = divmod(point, self._stride)
        return Cell(row - self.origin.row - UNSEEN, col - self.origin.col - UNSEEN)

    def spot(self, point: int) -> HalfCell:
        plane, place = divmod(point, self._plane)
        (row, col), (odd_y, odd_x) = self.cell(place), dict(enumerate(_PLANES))[plane]
        return HalfCell(2 * row + 2 - odd_y, 2 * col + 2 - odd_x)

    def slot(self, point: int) -> tuple[Cell, str]:
        plane, place = divmod(point, 4 * self._plane)
        return self.cell(place // 4), dict(enumerate(SLOTS))[4 * (plane - 1) + place % 4]

    def cell_near(self, point: int) -> Cell:
        """The cell at or beside a point of any kind."""
        return self.spot(point).cell if point < len(_PLANES) * self._plane else self.slot(point)[0]

    def segment(self, key: str) -> Segment:
        start, end = sorted(self.spot(int(point)) for point in key.split(","))
        return start, end

"""Every way to lay two congruent shapes side by side, one on white cells and one on grey.

One colour alone can hold millions of shapes. So a white shape grows together with a bit mask of the places where
its twin still fits, and stops when there is none.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping

from puzzlelens.solve.geometry import Cell, Region, around, groups
from puzzlelens.solve.vocabulary.placement import BYTES_A_CELL, turns


def twin_regions(
    white: Region, grey: Region, areas: Mapping[Cell, int], check_time: Callable[[int], None]
) -> list[list[Cell]]:
    """`areas` gives the area of the shape on some cells. Other shapes may have any."""
    board = _Board(white | grey)
    found: set[int] = set()
    size = 0
    for area in [None, *sorted(set(areas.values()))]:
        usable = {cell for cell in white | grey if areas.get(cell, area) == area}
        clued = board.mask(cell for cell in usable if cell in areas)
        grey_patches = [board.mask(patch) for patch in groups(grey & usable)]
        for patch in groups(white & usable):
            halo = board.halo(board.mask(patch))
            room = sum(other for other in grey_patches if other & halo)
            if area is None or clued & (room | board.mask(patch)):
                for regions in _grow(board, patch, room, area):
                    for region in regions:
                        if (area is None or region & clued) and region not in found:
                            found.add(region)
                            size += region.bit_count() * BYTES_A_CELL
                    check_time(size)
    everything, greys = board.mask(white | grey), board.mask(grey)
    viable = []
    for region in sorted(found):
        check_time(size)
        # A region that cuts off a piece with more of one colour is of no use. Most large regions do.
        if all(2 * (piece & greys).bit_count() == piece.bit_count() for piece in board.pieces(everything ^ region)):
            viable.append(board.cells(region))
    return viable


class _Board:
    """Sets of cells as bits, with an empty column so that a step sideways never wraps."""

    def __init__(self, cells: Region) -> None:
        self.stride = max(cell.col for cell in cells) + 2
        self.cell_at = {self.index(cell): cell for cell in cells}
        self.length = max(self.cell_at) + 1

    def index(self, cell: tuple[int, int]) -> int:
        return cell[0] * self.stride + cell[1]

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.index(cell) for cell in cells)

    def halo(self, mask: int) -> int:
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def pieces(self, mask: int) -> Iterator[int]:
        while mask:
            piece = mask & -mask
            while (grown := piece | self.halo(piece) & mask) != piece:
                piece = grown
            yield piece
            mask ^= piece

    def cells(self, mask: int) -> list[Cell]:
        return [self.cell_at[index] for index in _bits(mask)]


def _bits(mask: int) -> Iterator[int]:
    while mask:
        index = mask.bit_length() - 1
        yield index
        mask ^= 1 << index


def _shifted(mask: int, by: int) -> int:
    return mask << by if by >= 0 else mask >> -by


def _grow(board: _Board, patch: Region, room: int, area: int | None) -> Iterator[list[int]]:
    """Visit each shape in the patch once (Redelmeier's method), and yield the regions that it makes with a twin.

    `fits` has a bit for each of 8 turns and each cell of the room: whether the twin fits, so turned, with the
    image of the shape's first cell there.
    """
    length = board.length
    whole = (1 << length) - 1
    neighbours = {board.index(cell): [board.index(o) for o in around(cell) if o in patch] for cell in patch}
    for root in sorted(patch):
        first = board.index(root)
        steps: dict[int, list[int]] = {}
        allows: dict[int, int] = {}
        # A shape so far: its cells, the cells it may grow by, those it has been offered, and where its twin fits.
        stack: list[tuple[tuple[int, ...], int, tuple[int, ...], int, int]] = [((), 0, (first,), (2 << first) - 1, -1)]
        while stack:
            cells, shape, frontier, offered, fits = stack.pop()
            for position, index in enumerate(frontier):
                if index not in allows:
                    row, col = board.cell_at[index]
                    steps[index] = [board.index(step) for step in turns((row - root.row, col - root.col))]
                    allows[index] = sum(
                        (_shifted(room, -step) & whole) << turn * length for turn, step in enumerate(steps[index])
                    )
                if not (still := fits & allows[index]):
                    continue
                grown, mask = (*cells, index), shape | 1 << index
                if area is None or len(grown) == area:
                    regions = []
                    if touch := board.halo(mask) & room:
                        for turn in range(8):
                            if anchors := still >> turn * length & whole:
                                image = sum(1 << length + steps[cell][turn] for cell in grown)
                                twins = (image >> length - anchor for anchor in _bits(anchors))
                                regions += [mask | twin for twin in twins if twin & touch]
                    yield regions
                if area is None or len(grown) < area:
                    new = tuple(other for other in neighbours[index] if not offered >> other & 1)
                    more = offered | sum(1 << other for other in new)
                    stack.append((grown, mask, frontier[position + 1 :] + new, more, still))
            yield []

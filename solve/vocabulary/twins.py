"""Every way to lay two congruent shapes side by side, one on white cells and one on grey.

One colour alone can hold millions of shapes. So a white shape grows together with a bit mask of the places where
its twin still fits, and stops when there is none.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, groups
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.vocabulary.placement import BYTES_A_CELL, turns


def twin_regions(model: Model, white: Region, grey: Region, areas: Mapping[Cell, int]) -> list[list[Cell]]:
    """The cells of each candidate region: a white shape, and a congruent grey one beside it.

    `areas` gives the area of the shape on some cells. Other shapes may have any area.
    """
    board = _Board(white | grey)
    everything, greys = board.mask(white | grey), board.mask(grey)
    found = []
    size = 0
    for area in [None, *sorted(set(areas.values()))]:
        model.check_time()
        usable = {cell for cell in white | grey if areas.get(cell, area) == area}
        clued = board.mask(cell for cell in usable if cell in areas)
        usable_grey = board.mask(grey & usable)
        for patch in groups(white & usable):
            model.check_time()
            mask = board.mask(patch)
            room = board.flood(board.halo(mask) & usable_grey, usable_grey)
            if area and not clued & (mask | room):
                continue
            for region in _grow(model, board, patch, room, area):
                model.check_time(size)
                # A region that cuts off a piece with more of one colour is of no use. Most large regions do.
                if (area is None or region & clued) and all(
                    2 * (piece & greys).bit_count() == piece.bit_count() for piece in board.pieces(everything ^ region)
                ):
                    found.append(board.cells(region))
                    size += region.bit_count() * BYTES_A_CELL
    return found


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

    def cells(self, mask: int) -> list[Cell]:
        return [self.cell_at[index] for index in _bits(mask)]

    def halo(self, mask: int) -> int:
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def flood(self, seeds: int, within: int) -> int:
        while (grown := seeds | self.halo(seeds) & within) != seeds:
            seeds = grown
        return seeds

    def pieces(self, mask: int) -> Iterator[int]:
        while mask:
            yield (piece := self.flood(mask & -mask, mask))
            mask ^= piece


def _bits(mask: int) -> Iterator[int]:
    while mask:
        index = mask.bit_length() - 1
        yield index
        mask ^= 1 << index


class _Growth(NamedTuple):
    """A white shape so far."""

    cells: tuple[int, ...]
    mask: int
    frontier: tuple[int, ...]
    """The cells that it may grow by."""
    offered: int
    """The cells that have been on its frontier, or that come before its first cell."""
    fits: int
    """A bit for each of 8 turns and each cell: whether the twin fits, so turned, with its first cell there."""


def _grow(model: Model, board: _Board, patch: Region, room: int, area: int | None) -> Iterator[int]:
    """Visit each shape in the patch once (Redelmeier's method), and yield the regions that it makes with a twin."""
    length = board.length
    whole = (1 << length) - 1
    neighbours = {board.index(cell): [board.index(o) for o in around(cell) if o in patch] for cell in patch}
    for root in sorted(patch):
        steps: dict[int, list[int]] = {}
        allows: dict[int, int] = {}
        stack = [_Growth((), 0, (board.index(root),), (2 << board.index(root)) - 1, -1)]
        while stack:
            cells, shape, frontier, offered, fits = stack.pop()
            for position, index in enumerate(frontier):
                model.check_time((len(stack) + len(allows)) * 2 * length // limits.MEMORY_A_MODEL_BYTE)
                if index not in allows:
                    row, col = board.cell_at[index]
                    steps[index] = [board.index(step) for step in turns((row - root.row, col - root.col))]
                    anchors = ((room >> step if step >= 0 else room << -step) & whole for step in steps[index])
                    allows[index] = sum(mask << turn * length for turn, mask in enumerate(anchors))
                if not (still := fits & allows[index]):
                    continue
                grown, mask = (*cells, index), shape | 1 << index
                if area in (None, len(grown)) and (touch := board.halo(mask) & room):
                    yield from sorted({mask | twin for twin in _twins(grown, steps, still, length) if twin & touch})
                if area != len(grown):
                    new = tuple(other for other in neighbours[index] if not offered >> other & 1)
                    more = offered | sum(1 << other for other in new)
                    stack.append(_Growth(grown, mask, frontier[position + 1 :] + new, more, still))


def _twins(cells: tuple[int, ...], steps: Mapping[int, list[int]], fits: int, length: int) -> Iterator[int]:
    for turn in range(8):
        if anchors := fits >> turn * length & (1 << length) - 1:
            image = sum(1 << (length + steps[cell][turn]) for cell in cells)
            yield from (image >> (length - anchor) for anchor in _bits(anchors))

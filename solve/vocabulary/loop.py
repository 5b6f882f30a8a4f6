"""The model of a single closed loop."""

from collections import defaultdict
from collections.abc import Mapping, Set
from itertools import pairwise
from typing import NamedTuple

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, all_cells, around, edge_between, is_connected


class Loop(NamedTuple):
    """A loop's literals. Corner (row, col) is the upper left one of cell (row, col)."""

    segments: dict[Edge, Lit]
    """Whether the loop runs between two neighbouring corners."""
    visits: dict[Cell, Lit]
    moves: dict[tuple[Cell, Cell], Lit]
    """Whether it runs from the first corner to the second."""
    inside: Mapping[Cell, Lit]

    def sides(self, cell: Cell) -> dict[Direction, Lit]:
        """Whether it runs along each side of a cell."""
        corners = around(cell, [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)])
        return {way: self.segments[edge_between(*ends)] for way, ends in zip(Direction, pairwise(corners), strict=True)}


def one_loop(model: Model, inside: Mapping[Cell, Lit], rows: int, cols: int) -> Loop:
    """The outline of the inside cells is a single loop that never touches itself.

    It runs clockwise, so the cells' colours fix every arc, and the solver has no direction to choose.
    """
    corners = {corner: index for index, corner in enumerate(all_cells(rows + 1, cols + 1))}
    moves = {}
    segments = {}
    leaving: dict[Cell, list[Lit]] = defaultdict(list)
    for start in corners:
        row, col = start
        east = Cell(row, col + 1), Cell(row, col), Cell(row - 1, col)
        south = Cell(row + 1, col), Cell(row, col - 1), Cell(row, col)
        for end, right_cell, left_cell in (east, south):
            if end in corners:
                right, left = inside.get(right_cell, FALSE), inside.get(left_cell, FALSE)
                forth, back = model.both(right, ~left), model.both(left, ~right)
                moves[start, end], moves[end, start] = forth, back
                leaving[start].append(forth)
                leaving[end].append(back)
                segments[start, end] = segment = model.one_of([forth, back])
                model.require(segment, ~right, left)
                model.require(segment, right, ~left)
                model.require(~segment, right, left)
                model.require(~segment, ~right, ~left)
    visits = {corner: model.one_of(leaving[corner]) for corner in corners}
    if model.is_literal:
        _two_ways_or_none(model, segments, visits)
        model.reach(visits, segments, None)
    else:
        arcs = [(corners[start], corners[end], lit) for (start, end), lit in moves.items()]
        model.circuit(arcs + [(index, index, ~visits[corner]) for corner, index in corners.items()])
    model.require(*inside.values())
    return Loop(segments, visits, moves, inside)


def _two_ways_or_none(model: Model, segments: Mapping[Edge, Lit], visits: Mapping[Cell, Lit]) -> None:
    for corner, is_visited in visits.items():
        ways = [segments[edge] for to in around(corner) if (edge := edge_between(corner, to)) in segments]
        model.count(ways, 2, when=is_visited)
        model.count(ways, 0, when=~is_visited)
        model.count(ways, 0, 2)
        for index, way in enumerate(ways):
            model.require(~way, *ways[:index], *ways[index + 1 :])


def cell_loop(model: Model, board: Board) -> Loop:
    """A loop through the cells' centres, which are the corners of a grid one smaller."""
    return one_loop(model, model.flags(all_cells(board.rows - 1, board.cols - 1)), board.rows - 1, board.cols - 1)


def reaches_edge(outside: Set[Cell], rows: int, cols: int) -> bool:
    """Whether all these cells connect to the edge of the board."""
    board = set(all_cells(rows, cols))
    frame = {Cell(row - 1, col - 1) for row, col in all_cells(rows + 2, cols + 2)} - board
    return is_connected(frame | outside)

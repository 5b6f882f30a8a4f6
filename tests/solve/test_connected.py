"""The ways of stating connectedness, on boards large enough for rings within rings."""

import random
from itertools import product

import pytest

from puzzlelens.solve.engine import search
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.engine.readout import read_tokens
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, around, cells_with, groups, is_connected
from puzzlelens.solve.vocabulary.connected import connected, connected_among_scattered, group_from

BOARD = Board(rows=5, cols=5)
CENTRE = Cell(2, 2)


def agree(state, holds, fixed, free):
    """`state` allows just the sets that `holds`, among those of the fixed cells and any of the free ones."""
    model = Model(Budget())
    lits = {cell: TRUE if cell in fixed else FALSE for cell in BOARD.board()} | model.flags(free)
    state(model, lits)
    readout = read_tokens(BOARD.grid_of(lambda cell: {"#": lits[cell], ".": ~lits[cell]}))
    allowed = {frozenset(cells_with(grid, "#")) for grid in search.solutions(model, readout)}
    choices = product(*([(), (cell,)] for cell in free))
    every = {frozenset(fixed).difference(free).union(*choice) for choice in choices}
    assert allowed == set(filter(holds, every))
    assert 0 < len(allowed) < len(every)


@pytest.mark.parametrize("seed", range(3))
def test_connected_cells_may_have_holes_but_no_island_in_them(seed):
    rim = [cell for cell in BOARD.board() if {0, 4} & set(cell)]
    agree(connected, is_connected, [*rim, CENTRE], [*around(CENTRE), *random.Random(seed).sample(BOARD.board(), 3)])


def test_scattered_cells_close_no_ring_and_span_no_board():
    def holds(shaded):
        return all(len(group) == 1 for group in groups(shaded)) and is_connected(set(BOARD.board()) - shaded)

    def state(model, lits):
        for one, other in BOARD.edges():
            model.require(~lits[one], ~lits[other])
        connected_among_scattered(model, BOARD, lits)

    free = [*around(CENTRE), Cell(0, 1), Cell(1, 0), Cell(4, 3), Cell(1, 1)]
    agree(state, holds, [], free)


@pytest.mark.parametrize("size", [5, 8, 14])
@pytest.mark.parametrize("largest_stepped", [0, 20])
def test_a_group_counts_no_cell_that_is_cut_off_from_its_root(monkeypatch, size, largest_stepped):
    monkeypatch.setattr("puzzlelens.solve.vocabulary.connected.LARGEST_COMPACT", largest_stepped)
    root = Cell(0, 0)

    def holds(filled):
        return len(next(groups(filled | {root}))) == size

    fixed = [Cell(0, 1), *(Cell(row, col) for row in (2, 3) for col in range(size // 3))]
    free = [Cell(1, 1), Cell(0, 2), Cell(0, 3), Cell(0, 4), Cell(1, 4), Cell(1, 3), Cell(4, 0), Cell(4, 1)]
    agree(lambda model, lits: group_from(model, root, lits, size), holds, fixed, free)

"""Draws the fixtures' puzzles as bare pictures."""

import numpy as np

from fixtures.pool import grid, read_pool
from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
from puzzlelens.draw.marks import bounds
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.pixels import render_page
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import warp
from puzzlelens.solve.files import parse_puzzle
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.marks.figure import GridFigure

POOL = read_pool()
CELL = 50


def picture(fields, style=DEFAULT, solved=False, margin=1.0):
    """With no markers or banks, the grid's corner is `margin` cells in, to within a line's width."""
    puzzle = parse_puzzle(fields)
    marks = draw_puzzle(puzzle, style)
    if solved:
        marks += draw_solution(puzzle, grid(fields["solution"]), style)
    box = bounds(marks).grown(margin)
    placed = warp(marks, lambda point: ((point[0] - box.left) * CELL, (point[1] - box.top) * CELL))
    width, height = round(box.width * CELL), round(box.height * CELL)
    return np.array(render_page(to_pdf(placed, width, height), 1, max(width, height)).convert("L"))


def figure_in(pixels):
    return GridFigure.cut_from(pixels, max(find_lattices(pixels), key=lambda lattice: lattice.scores.size))


def with_cell(fields, row, col, token):
    cells = [line.split() for line in fields["cells"]]
    cells[row][col] = token
    return fields | {"cells": [" ".join(line) for line in cells]}

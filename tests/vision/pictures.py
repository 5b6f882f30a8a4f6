"""Draws the fixtures' puzzles as bare pictures, and reads them back."""

import numpy as np
import pytest

from fixtures.pool import grid, read_kinds, read_pool
from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
from puzzlelens.draw.marks import bounds
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.pixels import render_page
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.pipeline.figures.context import with_banks
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.layers import AllMarked, Digits, Flag, Letters, Shapes, Words
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.reading import Rules, read_puzzle
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.observing import observe

POOL, KINDS = read_pool(), read_kinds()
SUDOKU = [fields for fields in KINDS["sudoku"] if fields["rows"] == 9][-1]
CELL = 50


def drawing_of(fields, style=DEFAULT, solved=False):
    puzzle = parse_puzzle(fields)
    return draw_puzzle(puzzle, style) + (draw_solution(puzzle, grid(fields["solution"]), style) if solved else ())


def rendered(drawing, margin=1.0):
    """In colour, with the map from the drawing's units to its pixels."""
    box = bounds(drawing).grown(margin)
    to_pixels = Scaling(-box.left * CELL, -box.top * CELL, CELL, CELL)
    width, height = round(box.width * CELL), round(box.height * CELL)
    return render_page(to_pdf(warp(drawing, to_pixels), width, height), 1, max(width, height)), to_pixels


def picture(fields, style=DEFAULT, solved=False, margin=1.0, more=()):
    """With no markers or banks, the grid's corner is `margin` cells in, to within a line's width."""
    return np.array(rendered((*drawing_of(fields, style, solved), *more), margin)[0].convert("L"))


def figure_in(pixels):
    return GridFigure.cut_from(pixels, max(find_lattices(pixels), key=lambda lattice: lattice.scores.size))


def figure_of(fields, style=DEFAULT, solved=False, more=()):
    """On the lattice that it was drawn on, which saves finding it."""
    image, to_pixels = rendered((*drawing_of(fields, style, solved), *more), margin=2.0)
    rows, cols = fields["rows"], fields["cols"]
    mesh = np.float32([[to_pixels((x, y)) for x in range(cols + 1)] for y in range(rows + 1)]) - 0.5
    lattice = Lattice(mesh, np.ones((rows, cols), np.float32))
    return GridFigure.cut_from(np.array(image.convert("L")), lattice, np.array(image.convert("RGB")))


def read(rules, figure, context):
    """The puzzle, its ledger, and the choices that were made."""
    choices, observed = Choices(), observe(figure, rules.details) if isinstance(figure, GridFigure) else figure
    if bank := next((layer for layer in rules.layers if isinstance(layer, Shapes)), None):
        context = with_banks(context, bank, figure, None)
    return *read_puzzle(rules, observed, context, choices), choices


def rules_of(puzzle):
    return Rules(type(puzzle), tuple(map(type, puzzle.constraints)))


def stated(puzzle):
    """What the text would say of it: its parameters and its words, and nothing that the figure shows."""
    held = puzzle.layers()
    settled = {
        layer.field: value
        for layer, value in held
        if isinstance(layer, Digits | Letters) or (isinstance(layer, Flag) and not layer.draws_diagonals)
    }
    settled["all_marked"] = tuple(mark for layer, marks in held if isinstance(layer, AllMarked) for mark in marks)
    words = tuple({word: 1.0} for layer, listed in held if isinstance(layer, Words) for word in listed)
    return PageContext(settled=settled, words=words)


def with_cell(fields, row, col, token, field="cells"):
    cells = [line.split() for line in fields[field]]
    cells[row][col] = token
    return fields | {field: [" ".join(line) for line in cells]}


def with_known_misses(cases, misses):
    """Parameters, of which those that the shipped nets can't read yet must fail until they can."""
    return [
        pytest.param(case, marks=pytest.mark.xfail(reason=misses[case], strict=True)) if case in misses else case
        for case in cases
    ]

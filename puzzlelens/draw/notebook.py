"""A puzzle as a small picture, for a notebook to show."""

from io import BytesIO

from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
from puzzlelens.draw.marks import Lettering, bounds
from puzzlelens.draw.parts import fitted
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.pixels import render_page
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle

SIDE = 480  # Pixels, along the longer side.


def puzzle_png(puzzle: Puzzle, solution: Grid | None, caption: str) -> bytes:
    drawing = draw_puzzle(puzzle) + (draw_solution(puzzle, solution) if solution else ())
    box = bounds(drawing)
    drawing += (
        fitted(Lettering((box.centre[0], box.bottom + 0.6), caption, 0.5, DEFAULT.pen, DEFAULT.fonts.bold), box.width),
    )
    box = bounds(drawing).grown(0.3)
    cell, file = SIDE / max(box.width, box.height), BytesIO()
    placed = warp(drawing, Scaling(-box.left * cell, -box.top * cell, cell, cell))
    render_page(to_pdf(placed, box.width * cell, box.height * cell), 1, SIDE).save(file, "PNG")
    return file.getvalue()

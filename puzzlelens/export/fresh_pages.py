"""A page drawn from scratch, for a puzzle that came from a puzzle file."""

from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
from puzzlelens.draw.marks import Drawing, Lettering, bounds
from puzzlelens.draw.parts import fitted
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.export.findings import Finding
from puzzlelens.export.labels import label
from puzzlelens.solve.puzzles.puzzle import GridPuzzle

PAGE_SIZE = (595, 842)
MARGIN = 56
FIGURE_TOP, FIGURE_HEIGHT = 100, 560
MAX_CELL = 44
LABEL_SIZE = 16


def fresh_page(finding: Finding, scale: float = 1.0) -> Drawing:
    """A page with the puzzle's title, figure, solution and label. Its units are points, times `scale`."""
    result, puzzle = finding.result, finding.puzzle
    assert puzzle is not None, "a finding has a place on a page, or a puzzle"
    width, middle = PAGE_SIZE[0] - 2 * MARGIN, PAGE_SIZE[0] / 2
    title = (f"{result.number}. " if result.number else "") + (result.title or puzzle.names[0])
    heading = fitted(
        Lettering((middle, MARGIN + 8), " ".join(title.split()), 20, DEFAULT.ink, DEFAULT.fonts.bold), width
    )

    figure = draw_puzzle(puzzle)
    if solution := finding.solution:
        figure += draw_solution(puzzle, solution)
    if isinstance(puzzle, GridPuzzle):
        figure += tuple(finding.flags())
    box = bounds(figure)
    cell = min(MAX_CELL, width / box.width, FIGURE_HEIGHT / box.height)
    figure = warp(figure, Scaling(middle - cell * (box.left + box.right) / 2, FIGURE_TOP - cell * box.top, cell, cell))

    code: Drawing = ()
    if lines := finding.lines():
        code = label(lines)
        extent = bounds(code)
        size = min(LABEL_SIZE, width / extent.width, (PAGE_SIZE[1] - bounds(figure).bottom - MARGIN) / extent.height)
        left = middle - size * (extent.left + extent.right) / 2
        code = warp(code, Scaling(left, bounds(figure).bottom + 24, size, size))
    return warp((heading, *figure, *code), Scaling(0, 0, scale, scale))

"""Any puzzle, and any solution, as a drawing. The unit is a cell, and (0, 0) is the grid's top left corner."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from puzzlelens.draw import banks, cells, edges, groups, guess_rows, mobile, notes, outside, ruling
from puzzlelens.draw.answers import draw_answer
from puzzlelens.draw.markers import markers
from puzzlelens.draw.marks import Drawing, Point, Primitive, bounds
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import DEFAULT, Style
from puzzlelens.solve import layers
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.layers.mobile import Rods, Weights
from puzzlelens.solve.puzzles.puzzle import Puzzle

Handlers = Mapping[type, Callable[..., Iterable[Primitive]]]
"""What draws each type of layer, in the order of painting. Each is given the scene, the layer and its value."""

_UNDER_THE_LINES: Handlers = {layers.Paths: groups.paths, layers.Flag: groups.diagonals}
_OVER_THE_LINES: Handlers = {
    layers.Regions: ruling.regions,
    layers.Grids: ruling.grids,
    layers.Patches: groups.patches,
    layers.Strips: groups.strips,
    layers.Cages: groups.cages,
    layers.OnEdges: edges.edges,
    layers.EdgeClues: edges.edge_clues,
    layers.OnCorners: cells.corners,
    layers.Outside: outside.outside,
    layers.DiagonalSums: outside.diagonal_sums,
    Rods: mobile.rods,
    ScoredGuesses: guess_rows.table,
}
_BESIDE: Handlers = {
    layers.Count: notes.count,
    layers.Digits: notes.digits,
    layers.Letters: notes.letters,
    layers.Shapes: banks.shapes,
    layers.Words: banks.words,
    Weights: mobile.weights,
}
"""The layers that stand beside the figure. Their handlers are also given the box that is taken so far."""
_IN_THE_RULES_ALONE = (layers.AllMarked,)
DRAWN_LAYERS = (layers.CellLayer, *_IN_THE_RULES_ALONE, *_UNDER_THE_LINES, *_OVER_THE_LINES, *_BESIDE)


def draw_puzzle(puzzle: Puzzle, style: Style = DEFAULT) -> Drawing:
    """The puzzle as a booklet prints it, with its markers, notes and banks."""
    for kind, _ in puzzle.layers():
        if not isinstance(kind, DRAWN_LAYERS):
            raise NotImplementedError(f"nothing draws the layer {type(kind).__name__}")
    scene, is_grid = Stage(puzzle, style), puzzle.frame.rows > 0
    marks: list[Primitive] = []
    if is_grid:
        marks += (*cells.grounds(scene), *_handled(scene, _UNDER_THE_LINES), *ruling.ruling(scene), *cells.faces(scene))
    marks += _handled(scene, _OVER_THE_LINES)
    if is_grid:
        marks += markers(scene)
    for handler, kind, value in _with_handlers(puzzle, _BESIDE):
        marks += tuple(handler(scene, kind, value, bounds(marks)))
    return (*marks, *banks.shape_key(scene, bounds(marks)))


def draw_solution(puzzle: Puzzle, solution: Grid, style: Style = DEFAULT) -> Drawing:
    """Only what the solver adds, to lay over the puzzle."""
    return tuple(draw_answer(puzzle.answer, Stage(puzzle, style), solution))


def draw_cells(puzzle: Puzzle, chosen: Iterable[Cell], style: Style = DEFAULT) -> Drawing:
    """Redraws some cells of the puzzle on blank patches, which hide what is under them."""
    return tuple(mark for cell in chosen for mark in cells.reprinted(Stage(puzzle, style), cell))


def slots(puzzle: Puzzle, style: Style = DEFAULT) -> list[Point]:
    """Where each token of the solution goes, in a figure that is no grid."""
    scene = Stage(puzzle, style)
    loads = [at for _, rods in scene.held(Rods) for at in mobile.slots(rods, style)]
    return loads + [at for _, rows in scene.held(ScoredGuesses) for at in guess_rows.slots(rows, style)]


def _with_handlers(puzzle: Puzzle, handlers: Handlers) -> Iterator[tuple[Callable[..., Iterable[Primitive]], Any, Any]]:
    for layer_type, handler in handlers.items():
        yield from ((handler, kind, value) for kind, value in puzzle.layers() if isinstance(kind, layer_type))


def _handled(scene: Stage, handlers: Handlers) -> Iterator[Primitive]:
    for handler, kind, value in _with_handlers(scene.puzzle, handlers):
        yield from handler(scene, kind, value)

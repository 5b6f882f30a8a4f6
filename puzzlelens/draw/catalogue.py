"""Any puzzle, and any solution, as a drawing. The unit is a cell, and (0, 0) is the grid's top left corner."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from puzzlelens.draw.genres import arrows, balance, magnets, mastermind, numbers, regions, scrabble, shading, yajilin
from puzzlelens.draw.margins import row_markers
from puzzlelens.draw.marks import Drawing, Mark
from puzzlelens.draw.style import DEFAULT, Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.geometry import Grid
from puzzlelens.solve.puzzle import GridPuzzle, Puzzle


def _plain_markers(puzzle: Puzzle, style: Style) -> Iterable[Mark]:
    if not isinstance(puzzle, GridPuzzle):
        return ()
    return row_markers(puzzle.answer_rows, Box(0, 0, puzzle.cols, puzzle.rows), style)


class _Genre(NamedTuple):
    puzzle: Callable[[Any, Style], Iterable[Mark]]
    solution: Callable[[Any, Grid, Style], Iterable[Mark]]
    markers: Callable[[Any, Style], Iterable[Mark]] = _plain_markers


_GENRES = {
    "akari": _Genre(shading.akari, shading.bulbs),
    "arrows": _Genre(arrows.puzzle, arrows.solution, arrows.markers),
    "balance": _Genre(balance.puzzle, balance.solution),
    "cave": _Genre(shading.cave, shading.cave_walls),
    "cave-inside-outside": _Genre(shading.cave, shading.cave_walls),
    "double-choco": _Genre(regions.double_choco, regions.choco_blocks),
    "hundred": _Genre(numbers.hundred, numbers.whole_numbers),
    "kropki": _Genre(numbers.kropki, numbers.digits),
    "kropki-mastermind": _Genre(numbers.kropki_mastermind, numbers.digits),
    "magnets": _Genre(magnets.puzzle, magnets.solution, magnets.markers),
    "mastermind": _Genre(mastermind.puzzle, mastermind.solution),
    "pentominous": _Genre(regions.pentominous, regions.pentominoes),
    "scrabble": _Genre(scrabble.puzzle, scrabble.solution),
    "scrabble-akari": _Genre(scrabble.puzzle, scrabble.solution),
    "slitherlink": _Genre(shading.slitherlink, shading.fence),
    "star-battle": _Genre(regions.star_battle, regions.stars),
    "sudoku": _Genre(numbers.sudoku, numbers.digits),
    "tapa": _Genre(shading.tapa, shading.tapa_wall),
    "tomtom": _Genre(numbers.tomtom, numbers.cage_digits),
    "yajilin": _Genre(yajilin.puzzle, yajilin.solution),
    "yajilin-shapes": _Genre(yajilin.with_shapes, yajilin.solution),
}


def draw_puzzle(puzzle: Puzzle, style: Style = DEFAULT) -> Drawing:
    """The puzzle as a booklet prints it, with its row markers, counts and banks."""
    genre = _GENRES[puzzle.genre]
    return (*genre.puzzle(puzzle, style), *genre.markers(puzzle, style))


def draw_solution(puzzle: Puzzle, solution: Grid, style: Style = DEFAULT) -> Drawing:
    """Only what the solver adds, to lay over the puzzle."""
    return tuple(_GENRES[puzzle.genre].solution(puzzle, solution, style))

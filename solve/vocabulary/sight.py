"""Sight lines."""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import groupby, islice, takewhile

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import SIDES, Cell


def in_sight(puzzle: Board, cell: Cell, clear: Container[Cell]) -> list[Cell]:
    """The clear cells that this one sees along its row and column, without itself."""
    return [seen for step in SIDES for seen in takewhile(clear.__contains__, puzzle.ray(cell, step))]


def sees(model: Model, puzzle: Board, cell: Cell, clear: Mapping[Cell, Lit], count: int, when: Lit = TRUE) -> None:
    """The cell sees exactly `count` clear cells along its row and column, without itself."""
    seen = []
    for step in SIDES:
        visible = TRUE
        for other in islice(puzzle.ray(cell, step), count + 1):
            visible = model.both(visible, clear[other])
            if visible == FALSE:
                break
            seen.append(visible)
    model.count(seen, count, when=when)


def stretches(lines: Iterable[list[Cell]], clear: Container[Cell]) -> Iterator[list[Cell]]:
    """The unbroken runs of clear cells along the lines."""
    return (list(run) for line in lines for is_clear, run in groupby(line, clear.__contains__) if is_clear)

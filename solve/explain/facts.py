"""What a player can know, by the type of the answer layer. Each place takes exactly one of its options."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any, NamedTuple

from puzzlelens.solve.engine.model import FALSE, Lit
from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, Grid, all_cells, around, edge_between, tokens_of
from puzzlelens.solve.layers import Answer, Areas, Bridges, CellAnswer, CellLoop, Division, EdgeLoop, Lines, Passages
from puzzlelens.solve.layers.joins import Joining
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.vocabulary.areas import WrittenAreas
from puzzlelens.solve.vocabulary.loop import Loop

Place = tuple[Cell, ...]
"""One cell of the solution grid, or the two that a line, a border or a bridge lies between."""
Choices = dict[Place, Mapping[str, Lit]]

LINE, CROSS, JOINED, BORDER, VISITED, UNVISITED = "line", "cross", "joined", "border", "visited", "unvisited"


class Fact(NamedTuple):
    place: Place
    option: str
    holds: bool = True
    """False if the option is ruled out. A place with two options has no such facts: the other one holds instead."""


def centre(place: Place) -> complex:
    return sum(complex(cell.col, cell.row) for cell in place) / len(place)


def _either(lit: Lit, options: tuple[str, str]) -> dict[str, Lit]:
    return dict(zip(options, (lit, ~lit), strict=True))


def _edge_options(answer: Answer[Any, Any]) -> tuple[str, str]:
    return (JOINED, BORDER) if isinstance(answer, Division | Passages) else (LINE, CROSS)


@singledispatch
def choices(answer: Answer[Any, Any], puzzle: Puzzle, made: Any, unknowns: Any) -> Choices:
    """Each place, with a literal for each of its options.

    `made` is what the goal made, and `unknowns` is the same in the answer layer's form.
    """
    raise NotImplementedError(f"nothing explains the answer layer {type(answer).__name__}")


@choices.register(CellAnswer)
def _in_cells(answer: CellAnswer[Any, Any], puzzle: Puzzle, made: Any, unknowns: Any) -> Choices:
    return {(cell,): answer.options(unknowns, cell) for cell in all_cells(*puzzle.solution_size)}


@choices.register(EdgeLoop)
def _outline(answer: EdgeLoop, puzzle: Puzzle, made: Loop, unknowns: Any) -> Choices:
    return {
        edge_between(cell, other): _either(made.sides(cell)[way], (LINE, CROSS))
        for cell in puzzle.frame.board()
        for way, other in zip(Direction, around(cell), strict=True)
    }


@choices.register(Joining)
def _joins(answer: Answer[Any, Any], puzzle: Puzzle, made: Any, unknowns: Mapping[Edge, Lit]) -> Choices:
    links = dict.fromkeys(puzzle.frame.edges(), FALSE) | dict(unknowns)
    found: Choices = {edge: _either(lit, _edge_options(answer)) for edge, lit in links.items()}
    visits = made.visits if isinstance(answer, CellLoop) and isinstance(made, Loop) else {}
    return found | {(cell,): _either(lit, (VISITED, UNVISITED)) for cell, lit in visits.items()}


@choices.register(Areas)
def _areas(answer: Areas, puzzle: Puzzle, made: WrittenAreas, unknowns: Any) -> Choices:
    return {
        (cell,): {f"more than {area - 1}" if area == made.larger else str(area): lit for area, lit in choice.items()}
        for cell, choice in made.areas.items()
    }


@choices.register(Bridges)
def _bridges(answer: Bridges, puzzle: Puzzle, made: Any, unknowns: Mapping[Edge, Mapping[int, Lit]]) -> Choices:
    return {span: {str(count): lit for count, lit in choice.items()} for span, choice in unknowns.items()}


def true_options(puzzle: Puzzle, solution: Grid, places: Choices) -> dict[Place, str]:
    answer, tokens = puzzle.answer, tokens_of(solution)
    on, off = _edge_options(answer)
    if isinstance(answer, Bridges):
        built: Mapping[Any, int] = answer.value(solution)
        return {span: str(built.get(span, 0)) for span in places}
    if isinstance(answer, EdgeLoop):
        inside = answer.value(solution)
        return {edge: on if len(inside.intersection(edge)) == 1 else off for edge in places}
    if isinstance(answer, Areas):
        return {at: tokens[at[0]] if tokens[at[0]] in options else [*options][-1] for at, options in places.items()}
    if isinstance(answer, Joining):
        links = answer.links(solution)
        visited = {(cell,) for link in links for cell in link}
        by_cell = {place: VISITED if place in visited else UNVISITED for place in places if len(place) == 1}
        return {place: on if place in links else off for place in places} | by_cell
    return {place: tokens[place[0]] for place in places}


def drawn_lines(puzzle: Puzzle, entered: Grid) -> list[Fact]:
    """The lines in a player's tokens, as facts. A token may have only some of its cell's lines so far."""
    answer = puzzle.answer
    return (
        [Fact(link, _edge_options(answer)[0]) for link in sorted(answer.links(entered))]
        if isinstance(answer, Lines)
        else []
    )

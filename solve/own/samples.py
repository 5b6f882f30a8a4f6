"""Random tiny puzzles of any genre, made from the types of its layers. They need have no solution."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from puzzlelens.solve import layers
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, joined
from puzzlelens.solve.layers import Layer, Token
from puzzlelens.solve.own.genre import OwnGenre
from puzzlelens.solve.puzzles.validation import PuzzleError

_SPELLINGS = "0 1 2 3 4 5 6 1,1 1,2 2,1 A B 0> 1> 1v 1< 2^ W W3 B3 B4 W1> B1v >v 3+ 1- 6x"
_PUZZLES = 40
_MOST_CLUES = 2  # On one layer.


def tiny_puzzles(kind: type[OwnGenre], seed: int = 0) -> list[OwnGenre]:
    """Random tiny puzzles of the genre. Only valid ones are kept, so there may be none."""
    rng, found = Random(seed), []
    sizes = [(rows, cols) for rows, cols in kind.family.tiny_sizes if rows == cols or not kind.is_square]
    for index in range(_PUZZLES):
        rows, cols = sizes[index % len(sizes)]
        board = Board(rows=rows, cols=cols)
        free = iter(rng.sample(board.board(), rows * cols))
        # Not by its constructor, whose layers would ask for a grid of the usual size.
        puzzle = kind.__new__(kind)
        vars(puzzle).update({name: _clues(x, board, free, rng) for name, x in kind.declared().items()}, **vars(board))
        with suppress(PuzzleError):
            puzzle.validate()
            found.append(puzzle)
    return found


def small_clues(token: Token[Any]) -> dict[str, Any]:
    """A few small valid clues of this kind, by their spellings."""
    clues = {}
    for spelling in token.signs if isinstance(token, layers.Symbols) else _SPELLINGS.split():
        with suppress(ValueError, KeyError):
            token.check("", clue := token.parse(spelling))
            clues[spelling] = clue
    return clues


def _clues(layer: Layer[Any], board: Board, free: Iterator[Cell], rng: Random) -> Any:
    """Random contents for one layer. `free` yields the cells that have no clue yet."""
    count = rng.randint(1, _MOST_CLUES)
    match layer:
        case layers.InCells() if clues := list(small_clues(layer.token).values()):
            return {cell: rng.choice(clues) for _, cell in zip(range(count), free, strict=False)}
        case layers.CellsWith():
            return frozenset(cell for _, cell in zip(range(rng.randint(0, _MOST_CLUES)), free, strict=False))
        case layers.Outside() if clues := list(small_clues(layer.token).values()):
            lines = [line for side in layer.sides for line in layer.lines(side, board.rows, board.cols)]
            return {line: rng.choice(clues) for line in rng.sample(lines, count)}
        case layers.OnEdges():
            return {edge: rng.choice(list(layer.signs)) for edge in rng.sample(board.edges(), count)}
        case layers.Regions():
            pieces = joined(board.board(), rng.sample(board.edges(), len(board.edges()) * 3 // 5))
            return tuple(map(frozenset, board.row_lines())) if layer.boxes or rng.random() < 0.3 else pieces
        case layers.Paths():
            return (tuple(rng.choice(board.lines())[:: rng.choice((1, -1))][: count + 1]),)
        case layers.Digits():
            return tuple(sorted(rng.sample(range(1, board.cols + 3), board.cols + rng.choice((0, 0, 1))))) * (count - 1)
        case layers.Flag():
            return rng.random() < 0.5
        case layers.Count():
            return 1 if layer.each_line else count
    return layer.empty()

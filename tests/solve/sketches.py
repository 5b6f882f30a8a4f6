"""What the tables of examples and of tiny puzzles are written with."""

from functools import cache
from importlib import import_module
from itertools import permutations, product
from pathlib import Path
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell, all_cells, around


class Example(NamedTuple):
    fields: dict
    solution: str
    broken: dict
    """For each rule a board, or a board and the fields that differ for it."""


def gathered(prefix, table):
    """One table, from all the files here whose names start so."""
    modules = (
        import_module(f"tests.solve.{path.stem}") for path in sorted(Path(__file__).parent.glob(f"{prefix}*.py"))
    )
    return {genre: entry for module in modules for genre, entry in getattr(module, table).items()}


def rows(text):
    """A bar ends the rows where slashes are tokens, but beside dashes it is a token itself."""
    return text.split(" | " if "|" in text and "-" not in text else " / ")


def grid(rows, cols, token):
    return tuple(tuple(str(token(Cell(row, col))) for col in range(cols)) for row in range(rows))


def spelt(tokens):
    return [" ".join(row) for row in tokens]


def sprinkled(rng, rows, cols, tokens, count):
    chosen = {cell: rng.choice(tokens) for cell in rng.sample(all_cells(rows, cols), count)}
    return spelt(grid(rows, cols, lambda cell: chosen.get(cell, ".")))


def every_grid(rows, cols, tokens):
    return product(product(tokens, repeat=cols), repeat=rows)


def random_regions(rng, rows, cols, count):
    label = {cell: index for index, cell in enumerate(rng.sample(all_cells(rows, cols), count))}
    while len(label) < rows * cols:
        cell = rng.choice(sorted(label))
        if (other := rng.choice(around(cell))) in all_cells(rows, cols):
            label.setdefault(other, label[cell])
    return grid(rows, cols, label.get)


def shading(tokens, clues, count, rows=3, cols=3):
    return lambda rng: ({"cells": sprinkled(rng, rows, cols, clues, count)}, every_grid(rows, cols, tokens))


@cache
def latin_squares(entries, first_row=None):
    """An entry that is listed twice stands twice in each line."""
    tokens = sorted(map(str, entries))
    lines = sorted(set(permutations(tokens)))
    squares = [(first_row,)] if first_row else [(line,) for line in lines]
    for _ in tokens[1:]:
        longer = ((*square, line) for square in squares for line in lines)
        squares = [s for s in longer if all(c.count(c[-1]) <= tokens.count(c[-1]) for c in zip(*s, strict=True))]
    return squares

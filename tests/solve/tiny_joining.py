"""Random tiny puzzles of the genres that draw lines or divide the grid."""

from functools import cache
from itertools import combinations, product
from types import SimpleNamespace

from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import RING, Cell, all_cells, by_label, edge_between, joined, tokens_of
from puzzlelens.solve.layers import Division, Lines
from puzzlelens.solve.vocabulary.tracing import followed
from tests.solve.sketches import grid, random_regions, spelt, sprinkled


def bare(rows, cols, holes=frozenset()):
    return SimpleNamespace(frame=Board(rows=rows, cols=cols), blocked_cells=holes)


def subsets(items):
    return (set(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size))


def given(rng, rows, cols, mark):
    """Now and then, one line or border."""
    return {"edges": [[rng.randint(1, rows), rng.randint(1, cols - 1), "right", mark]] * (rng.random() < 0.3)}


@cache
def loops(rows, cols):
    """The outline of every set of the squares between the cells' centres."""
    board, outlines = Board(rows=rows, cols=cols), [set()]
    for nw, ne, sw, se in board.squares():
        outlines += [outline ^ {(nw, ne), (nw, sw), (ne, se), (sw, se)} for outline in outlines]
    return [Lines().spell(bare(rows, cols), outline) for outline in outlines]


def loop(tokens, most, rows=4, cols=4):
    def maker(rng):
        cells = sprinkled(rng, rows, cols, tokens, rng.randint(2, most))
        return {"cells": cells, **given(rng, rows, cols, "line")}, loops(rows, cols)

    return maker


def simple_loop(rng):
    cells = sprinkled(rng, 4, 4, "#", rng.choice([0, 1, 2, 2]))
    return {"cells": cells, **given(rng, 4, 4, rng.choice(["line", "border"]))}, loops(4, 4)


def country_road(rng):
    regions = spelt(random_regions(rng, 4, 4, rng.randint(1, 5)))
    return {"regions": regions, "cells": sprinkled(rng, 4, 4, "1234", 1), **given(rng, 4, 4, "line")}, loops(4, 4)


def every_second_turn(rng):
    """From the turns of some loop, at times with one cell changed."""
    found = rng.choice([found for found in loops(4, 4) if all(len(token) == 2 for row in found for token in row)])
    links = Lines().links(found)
    turns = [cell for cell in followed(links - {min(links)}, Cell(0, 0)) if found[cell.row][cell.col] not in "NS EW"]
    circles = set(turns[rng.randint(0, 1) :: 2]) ^ set(rng.sample(all_cells(4, 4), rng.randint(0, 1)))
    return {"cells": spelt(grid(4, 4, lambda cell: "O" if cell in circles else "."))}, loops(4, 4)


@cache
def unbranched(rows, cols):
    edges = Board(rows=rows, cols=cols).edges()
    cells = all_cells(rows, cols)
    return [links for links in subsets(edges) if all(sum(cell in link for link in links) < 3 for cell in cells)]


@cache
def line_grids(rows, cols, extra=frozenset()):
    return [Lines().spell(bare(rows, cols), links | extra) for links in unbranched(rows, cols)]


def numberlink(rng):
    rows, cols = rng.choice([(3, 3), (3, 3), (2, 4)])
    labels = rng.choice(["11", "11#", "11##", "11AA", "11AA", "1122#", "112233", "111"])
    placed = dict(zip(rng.sample(all_cells(rows, cols), len(labels)), labels, strict=True))
    cells = spelt(grid(rows, cols, lambda cell: placed.get(cell, ".")))
    return {"cells": cells, "all_cells": rng.random() < 0.2}, line_grids(rows, cols)


def anglers(rng):
    seats = {"top": (Cell(-1, 0), Cell(0, 0)), "right": (Cell(0, 2), Cell(0, 3))}
    sides = rng.sample(sorted(seats), rng.randint(1, 2))
    fields = {side: f"{rng.choice('12345??')} . ." for side in sides}
    cells = sprinkled(rng, 3, 3, "FFFF#", len(sides) + (rng.random() < 0.2))
    extra = frozenset(seats[side] for side in sides)
    return fields | {"cells": cells, "all_cells": rng.random() < 0.2}, line_grids(3, 3, extra)


@cache
def five_steps():
    board = Board(rows=2, cols=3)
    steps = sorted({edge_between(cell, other) for cell in board.board() for other in board.neighbours(cell, RING)})
    return [Lines(diagonal=True).spell(bare(2, 3), set(links)) for links in combinations(steps, 5)]


def zigzag(rng):
    fields = {"cells": sprinkled(rng, 2, 3, "AAB", rng.randint(1, 4)), "password": rng.choice(["AB", "AAB", "A"])}
    return fields | {"shaded": sprinkled(rng, 2, 3, "#", rng.choice([0, 2]))}, five_steps()


def hashi(rng):
    islands = rng.sample(
        rng.choice([all_cells(3, 3), [Cell(*at) for at in ((0, 1), (1, 0), (1, 2), (2, 1), (2, 2))]]), 5
    )
    counts = {cell: rng.choice("1234?????") for cell in islands}

    def tokens(cell):
        if cell not in islands:
            return ["."]
        ways = ("012" if any(at > cell and at[axis] == cell[axis] for at in islands) else "0" for axis in (0, 1))
        return list(map(",".join, product(*ways)))

    return {"cells": spelt(grid(3, 3, lambda cell: counts.get(cell, ".")))}, filled(3, 3, tokens)


def filled(rows, cols, tokens):
    return product(*(product(*(tokens(Cell(row, col)) for col in range(cols))) for row in range(rows)))


def strokes(tokens, clues, count, rows, cols):
    def maker(rng):
        cells = sprinkled(rng, rows, cols, clues, count)
        return {"cells": cells}, filled(rows, cols, lambda at: tokens if cells[at.row].split()[at.col] == "." else ".")

    return maker


@cache
def divisions(rows, cols, holes=frozenset()):
    edges = [edge for edge in Board(rows=rows, cols=cols).edges() if holes.isdisjoint(edge)]
    parted = {joined(all_cells(rows, cols), links): links for links in subsets(edges)}
    return [Division().spell(bare(rows, cols, holes), links) for links in parted.values()]


def divided(genre, fields):
    puzzle = parse_puzzle({"genre": genre, **fields})
    return fields, divisions(puzzle.rows, puzzle.cols, puzzle.blocked_cells)


def division(genre, tokens, counts, has_borders=True):
    def maker(rng):
        rows, cols = rng.choice([(3, 3), (2, 4)])
        cells = sprinkled(rng, rows, cols, tokens, rng.choice(counts))
        if rng.random() < 0.2:
            cells[0] = "#" + cells[0][1:] if cells[0][0] == "." else cells[0]
        return divided(genre, {"cells": cells, **(given(rng, rows, cols, "border") if has_borders else {})})

    return maker


def dominoes(rng):
    rows, cols, halves = rng.choice([(2, 3, "000111"), (2, 4, "0011AA22"), (2, 4, "00000000"), (2, 3, "001122")])
    placed = dict(zip(rng.sample(all_cells(rows, cols), len(halves)), halves, strict=True))
    return divided("dominoes", {"cells": spelt(grid(rows, cols, placed.get)), **given(rng, rows, cols, "border")})


def spiral_galaxies(rng):
    corners = spelt(grid(4, 4, lambda at: "O" if at == (1, 2) and rng.random() < 0.3 else "."))
    cells = sprinkled(rng, 3, 3, "O", rng.randint(1, 3))
    return divided("spiral-galaxies", {"cells": cells, "corners": corners, **given(rng, 3, 3, "O")})


def fillomino(rng):
    def areas(labels):
        regions = by_label(tokens_of(labels).items())
        return tuple(tuple(label if label == "#" else str(len(regions[label])) for label in row) for row in labels)

    fields, grids = division("fillomino", "1234455", (1, 2, 3))(rng)
    return fields, set(map(areas, grids))


MAKERS = {
    "anglers": anglers,
    "araf": division("araf", "0123456789", (2, 4, 4)),
    "balance-loop": loop(["W", "B", "W2", "W4", "B3", "B4", "#"], 3),
    "castle-wall": loop(["W", "B", "B", "G", "B1>", "G2v", "W0<", "B1^"], 3),
    "compass": division("compass", ["X", "1^", "2>", "0v,1<", "2v,1>", "3<"], (1, 2, 3)),
    "country-road": country_road,
    "dominoes": dominoes,
    "every-second-turn": every_second_turn,
    "fillomino": fillomino,
    "four-winds": strokes("NESW", "0123??#", 2, 2, 3),
    "hashi": hashi,
    "masyu": loop("WWB#", 3),
    "numberlink": numberlink,
    "shikaku": division("shikaku", "2346??", (2, 3), has_borders=False),
    "simple-loop": simple_loop,
    "spiral-galaxies": spiral_galaxies,
    "walls": strokes("-|", "0123#", 2, 3, 3),
    "zigzag": zigzag,
}

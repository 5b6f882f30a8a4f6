"""Random tiny puzzles of genres that fill or cut up the grid, each with grids that include all its solutions."""

from functools import cache
from itertools import combinations, permutations, product

from puzzlelens.solve.grid.geometry import all_cells, by_label, cells_with, is_connected, tokens_of
from tests.solve.sketches import every_grid, grid, latin_squares, random_regions, spelt, sprinkled
from tests.solve.tiny_entries import sides
from tests.solve.tiny_joining import divided


def _fillings(cells, options, is_open=lambda token: token == "."):
    return product(*(list(product(*(options if is_open(token) else "." for token in row.split()))) for row in cells))


def _dealt(rng, rows, cols, tokens):
    placed = dict(zip(rng.sample(all_cells(rows, cols), len(tokens)), tokens, strict=True))
    return spelt(grid(rows, cols, lambda cell: placed.get(cell, ".")))


def _holes(cells):
    return frozenset(cells_with([row.split() for row in cells], "#"))


@cache
def _divisions(holes, cols, sizes):
    """Those of a grid of three rows, into regions of these sizes."""
    cells = all_cells(3, cols)
    pieces = [frozenset(piece) for size in sizes for piece in combinations(cells, size) if is_connected(piece)]

    def labellings(free, label):
        if not free:
            yield dict.fromkeys(holes, "#")
        for piece in (piece for piece in pieces if piece <= free and min(free) in piece):
            yield from (rest | dict.fromkeys(piece, label) for rest in labellings(free - piece, label + 1))

    return [grid(3, cols, labels.get) for labels in labellings(frozenset(cells) - holes, 1)]


def _numbered_regions(regions, numbers):
    labels = sorted({label for row in regions for label in row})
    for chosen in product(numbers, repeat=len(labels)):
        yield tuple(tuple(chosen[labels.index(label)] for label in row) for row in regions)


def different_neighbours(rng):
    regions = random_regions(rng, 3, 3, rng.randint(3, 5))
    return {"regions": spelt(regions), "cells": sprinkled(rng, 3, 3, "1234", 2)}, _numbered_regions(regions, "1234")


def terra_x(rng):
    """Four regions have too many numberings, so those with a total far from 10 are left out."""
    regions = rng.choice([("112", "334"), ("122", "344"), ("112", "332")])
    grids = _numbered_regions(regions, "0123456789")
    if "4" in regions[1]:
        grids = (each for each in grids if sum(int(row[0]) + int(row[-1]) for row in each) in (9, 10))
    return {"regions": spelt(regions), "cells": sprinkled(rng, 2, 3, "01236", 2)}, grids


def fuzuli(rng):
    return {"cells": sprinkled(rng, 4, 4, "12X", 2), "digits": [1, 2]}, latin_squares((1, 2, ".", "."))


def juosan(rng):
    regions = random_regions(rng, 3, 3, 3)
    clues = {
        min(cells): rng.choice([".", rng.randint(1, len(cells))])
        for cells in by_label(tokens_of(regions).items()).values()
    }
    return {"regions": spelt(regions), "cells": spelt(grid(3, 3, lambda at: clues.get(at, ".")))}, every_grid(
        3, 3, "-|"
    )


def str8ts(rng):
    cells = _dealt(rng, 3, 3, [*rng.choices(["#", "#1", "#2", "#3"], k=3), rng.choice("123.")])
    return {"cells": cells}, _fillings(cells, "123", lambda token: "#" not in token)


def summon(rng):
    regions = random_regions(rng, 3, 3, 2)
    rooms = by_label(tokens_of(regions).items()).values()
    placings = product(*(permutations(sorted(room), 2) for room in rooms))
    digits = ({cell: digit for pair in placing for digit, cell in enumerate(pair, 1)} for placing in placings)
    data = {"regions": spelt(regions), "cells": sprinkled(rng, 3, 3, "12#", rng.randint(0, 1)), "digits": [1, 2]}
    clues = sides(rng, 3, ["0", "1", "2", "4", "12", "21", "13"], rng.randint(1, 2), ("top", "left"))
    return data | clues, [grid(3, 3, lambda at, held=held: held.get(at, ".")) for held in digits]


def numbrix(rng):
    cells = sprinkled(rng, 2, 3, "12345#", rng.randint(1, 2))
    orders = permutations((row, col) for row, col in all_cells(2, 3) if cells[row].split()[col] != "#")
    return {"cells": cells}, [grid(2, 3, lambda at, o=o: o.index(at) + 1 if at in o else ".") for o in orders]


def abc_division(rng):
    word, tokens = rng.choice(
        [("ABC", "ABC" * 3), ("AB", "ABABAB#"), ("AAB", "AABAAB"), ("ANNA", "AN" * 4), ("AB", "ABB")]
    )
    cells = _dealt(rng, 3, 3, tokens)
    return {"cells": cells, "word": rng.choice([word, word, None])}, _divisions(_holes(cells), 3, range(2, 10))


def sashigane(rng):
    cells = _dealt(rng, 3, 4, [rng.choice("^v<>??345"), rng.choice("....#?>")])
    return {"cells": cells}, _divisions(_holes(cells), 4, range(3, 7))


def square_jam(rng):
    return divided("square-jam", {"cells": sprinkled(rng, *rng.choice([(3, 3), (2, 4), (2, 4)]), "1223", 1)})


def slash_pack(rng):
    cells = _dealt(rng, 3, 3, rng.choice(["1111", "1212", "1212", "ABAB", "1112"]))
    return {"cells": cells}, _fillings(cells, "/\\.")


MAKERS = {
    "abc-division": abc_division,
    "different-neighbours": different_neighbours,
    "fuzuli": fuzuli,
    "juosan": juosan,
    "numbrix": numbrix,
    "sashigane": sashigane,
    "slash-pack": slash_pack,
    "square-jam": square_jam,
    "str8ts": str8ts,
    "summon": summon,
    "terra-x": terra_x,
}

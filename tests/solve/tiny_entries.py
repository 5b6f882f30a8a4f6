"""Random tiny puzzles of the genres of numbers and letters, each with grids that include all its solutions."""

from itertools import permutations, product

from puzzlelens.solve.grid.geometry import ALL_SIDES, all_cells
from tests.solve.sketches import every_grid, grid, latin_squares, random_regions, spelt, sprinkled


def sides(rng, size, tokens, count, names=ALL_SIDES):
    chosen = {place: rng.choice(tokens) for place in rng.sample(list(product(names, range(size))), count)}
    return {name: " ".join(chosen.get((name, at), ".") for at in range(size)) for name in names}


def edges(rng, size, marks, count):
    places = [(row + 1, col + 1, "right") for row, col in all_cells(size, size - 1)]
    places += [(col, row, "below") for row, col, _ in places]
    return [[*place, rng.choice(marks)] for place in rng.sample(places, count)]


def _fillings(cells, options):
    """Every way to fill the cells that are not blocked."""
    tokens = [row.split() for row in cells]
    return product(
        *(list(product(*(options if token in ".AB" or token.isdigit() else "." for token in row))) for row in tokens)
    )


def skyscrapers(rng):
    digits = rng.choice([(1, 2, 3, 4), (1, 2, 3), (4, 2, 3)])
    data = {"cells": sprinkled(rng, 4, 4, "23", 1), "digits": digits, "diagonal": rng.random() < 0.3}
    return data | sides(rng, 4, "122334", 3), latin_squares((*digits, ".")[:4])


def easy_as_abc(rng):
    alphabet = rng.choice(["AB", "ABC"])
    data = {"cells": sprinkled(rng, 4, 4, "AB#", 2), "alphabet": alphabet, "diagonal": rng.random() < 0.3}
    return data | sides(rng, 4, alphabet, 4), latin_squares((*alphabet, ".", ".")[:4])


def futoshiki(rng):
    return {"cells": sprinkled(rng, 4, 4, "1234", 2), "edges": edges(rng, 4, "<>", 4)}, latin_squares((1, 2, 3, 4))


def doppelblock(rng):
    data = {"cells": sprinkled(rng, 4, 4, "12#", 2)} | sides(rng, 4, "00123", 3, ("top", "left"))
    return data, latin_squares((1, 2, "#", "#"))


def japanese_sums(rng):
    top, left = rng.choices([*"0123?...", "1,2"], k=3), rng.choices([*"0136?.", "?,?", "1,?", "2,2", "3,1"], k=2)
    data = {"cells": sprinkled(rng, 2, 3, "12#", 1), "top": " ".join(top), "left": " ".join(left)}
    return data | {"digits": rng.choice([[1, 2], [1, 2, 3]])}, every_grid(2, 3, "123#")


def kakuro(rng):
    def clue(arrow, low, high):
        return f"{rng.randint(low, high)}{arrow}" if rng.random() < 0.7 else "#"

    cells = [
        f"# {clue('v', 3, 7)} {clue('v', 3, 7)} #",
        f"{clue('>', 3, 7)} . . #",
        f"{clue('>', 6, 9)} . . {rng.choice('..1')}",
    ]
    return {"cells": cells, "digits": [1, 2, 3, 4]}, _fillings(cells, "1234")


def counted_regions(rng):
    regions, cells = random_regions(rng, 3, 3, rng.randint(2, 3)), sprinkled(rng, 3, 3, "12#", 2)
    rooms = {}
    for row, col in all_cells(3, 3):
        if cells[row].split()[col] != "#":
            rooms.setdefault(regions[row][col], []).append((row, col))
    if max(map(len, rooms.values())) > 5:
        return counted_regions(rng)
    orders = product(*(permutations(room) for room in rooms.values()))
    numbers = ({cell: number for room in order for number, cell in enumerate(room, 1)} for order in orders)
    return {"regions": spelt(regions), "cells": cells}, [grid(3, 3, lambda at, n=n: n.get(at, ".")) for n in numbers]


def nanro(rng):
    regions = random_regions(rng, 3, 3, 3)

    def numbered(marks):
        held = [regions[row][col] for row, col in all_cells(3, 3) if marks[row][col]]
        return grid(3, 3, lambda at: held.count(regions[at.row][at.col]) if marks[at.row][at.col] else ".")

    data = {"regions": spelt(regions), "cells": sprinkled(rng, 3, 3, "123", 1)}
    return data | {"signposts": sprinkled(rng, 3, 3, "123", rng.randint(0, 1))}, map(numbered, every_grid(3, 3, (0, 1)))


def hidato(rng):
    cells = sprinkled(rng, 2, 3, "12345#", 3)
    white = [(row, col) for row, col in all_cells(2, 3) if cells[row].split()[col] != "#"]
    orders = permutations(white)
    return {"cells": cells}, [grid(2, 3, lambda at, o=o: o.index(at) + 1 if at in o else ".") for o in orders]


def binairo(rng):
    height, width = rng.choice([(4, 4), (2, 6)])
    lines = sorted(set(permutations("01" * (width // 2))))
    data = {"cells": sprinkled(rng, height, width, "0101WB", 5), "distinct": rng.random() < 0.5}
    return data, product(lines, repeat=height)


def criss_cross(rng):
    cells = sprinkled(rng, 2, 3, "AB", rng.randint(0, 1))
    cells[1] = cells[1][:-1] + "#"
    words = ["".join(rng.choices("AB", k=length)) for length in rng.choice([(3, 2, 2, 2)] * 4 + [(3, 2, 2)])]
    return {"cells": cells, "words": words}, _fillings(cells, "AB")


def no_four_in_a_row(rng):
    cells = sprinkled(rng, 4, 4, "XXOO#", 10)
    return {"cells": cells}, product(
        *(product(*({".": "XO", "#": "."}.get(t, t) for t in row.split())) for row in cells)
    )


MAKERS = {
    "binairo": binairo,
    "criss-cross": criss_cross,
    "doppelblock": doppelblock,
    "easy-as-abc": easy_as_abc,
    "futoshiki": futoshiki,
    "hidato": hidato,
    "japanese-sums": japanese_sums,
    "kakuro": kakuro,
    "nanro": nanro,
    "no-four-in-a-row": no_four_in_a_row,
    "ripple-effect": counted_regions,
    "skyscrapers": skyscrapers,
    "suguru": counted_regions,
}

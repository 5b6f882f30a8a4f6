"""Random tiny puzzles of every genre, each with a list of grids that includes all its solutions."""

from functools import cache
from itertools import combinations, permutations, product

from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import all_cells, around, groups, is_connected
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, free_shape
from tests.solve.sketches import every_grid, gathered, grid, latin_squares, random_regions, shading, spelt, sprinkled


def partitions(cells, pieces):
    if not cells:
        yield []
        return
    first = min(cells)
    for piece in pieces:
        if first in piece and piece <= cells:
            yield from ([piece, *rest] for rest in partitions(cells - piece, pieces))


@cache
def connected_pieces(rows, cols, sizes):
    return [frozenset(c) for size in sizes for c in combinations(all_cells(rows, cols), size) if is_connected(c)]


def arrows(rng):
    top, bottom = [["S", "SE"], ["S", "SW"]], [["N", "NE"], ["N", "NW", "E"]]
    rings = product(*top, ["E", "SE"], ["W", "SW"], ["E", "NE"], ["W", "NW"], *bottom)
    grids = [
        ((".", a, b, "."), (c, ".", ".", d), (e, ".", ".", f), (".", g, h, ".")) for a, b, c, d, e, f, g, h in rings
    ]
    return {"cells": sprinkled(rng, 2, 2, "12345", rng.randint(1, 4))}, grids


def balance(rng):
    def reach():
        return rng.randint(1, 2)

    weights = [rng.choice([-1, 1, 1, 2, 2, 4]) for _ in range(3)]
    mobile = [[-reach(), None], [-3, rng.randint(0, 1)], [reach(), [[-reach(), None], [reach(), None]]]]
    return {"weights": weights, "mobile": mobile}, every_grid(1, 4, sorted({*map(str, weights), "0", "1"}))


def double_choco(rng):
    cells = frozenset(all_cells(3, 4))
    grey = set(rng.sample(sorted(cells), 6))
    pieces = [piece for piece in connected_pieces(3, 4, (2, 4, 6, 8, 10, 12)) if 2 * len(piece & grey) == len(piece)]
    labels = ({c: n for n, piece in enumerate(found, 1) for c in piece} for found in partitions(cells, pieces))
    shaded = spelt(grid(3, 4, lambda cell: "#" if cell in grey else "."))
    data = {"cells": sprinkled(rng, 3, 4, "123", rng.randint(0, 2)), "shaded": shaded}
    return data, [grid(3, 4, label.get) for label in labels]


def hundred(rng):
    grids = [((str(a), str(100 - a)), (str(b), str(100 - b))) for a in range(101) for b in {100 - a, a}]
    return {"cells": sprinkled(rng, 2, 2, "0123456789", rng.randint(1, 3))}, grids


def kropki_dots(numbers):
    dots = {}
    for row, col in all_cells(len(numbers), len(numbers[0])):
        for side, (r, c) in (("right", (row, col + 1)), ("below", (row + 1, col))):
            if r < len(numbers) and c < len(numbers[0]):
                low, high = sorted((int(numbers[row][col]), int(numbers[r][c])))
                if high in (low + 1, 2 * low):
                    dots[row + 1, col + 1, side] = "black" if high == 2 * low and (low > 1 or row % 2) else "white"
    return dots


def kropki(rng):
    squares = latin_squares((1, 2, 3, 4))
    dots = [[*place, colour] for place, colour in kropki_dots(rng.choice(squares)).items()]
    return {"cells": sprinkled(rng, 4, 4, "1234", rng.randint(0, 1)), "dots": dots[rng.random() < 0.2 :]}, squares


def kropki_mastermind(rng):
    grids = list(product(permutations("123"), repeat=3))
    numbers = rng.choice(grids)
    dots = kropki_dots(numbers)
    first = rng.randint(0, 1)
    last = rng.randint(first, 2)
    for row, col in product(range(rng.randint(0, 1), 2), range(first, last + 1)):
        if numbers[row][col] in numbers[2][first : last + 1]:
            dots[row + 1, col + 1, "below"] = "black" if numbers[row][col] == numbers[2][col] else "white"
    data = {"cells": sprinkled(rng, 3, 3, "123", rng.randint(0, 1)), "codes": [[3, first + 1, last + 1]]}
    return data | {"dots": [[*place, colour] for place, colour in dots.items()]}, grids


def magnets(rng):
    regions = rng.choice([["A A B", "C C B"], ["A B C", "A B C"], ["A B B", "A C D"]])
    margins = {"top_plus": 3, "top_minus": 3, "left_plus": 2, "left_minus": 2}
    counts = {name: " ".join(rng.choices(".01", (10, 1, 2), k=length)) for name, length in margins.items()}
    cells = sprinkled(rng, 2, 3, "+-#", rng.randint(0, 1))
    return {"regions": regions, "cells": cells, **counts}, every_grid(2, 3, "+-.")


def mastermind(rng):
    guesses = [
        {"guess": " ".join(rng.choices("ABCD.", k=3)), "black": rng.randint(0, 1), "white": rng.randint(0, 2)}
        for _ in range(rng.randint(1, 2))
    ]
    return {"guesses": guesses, "alphabet": "ABC", "repeats": rng.random() < 0.6}, every_grid(1, 3, "ABCD")


def pentominous(rng):
    letter = {free_shape(shape): name for name, shape in PENTOMINOES.items()}
    hole = rng.choice(all_cells(4, 4))
    found = partitions(frozenset(all_cells(4, 4)) - {hole}, connected_pieces(4, 4, (5,)))
    labels = [{hole: "#"} | {cell: letter[free_shape(piece)] for piece in pieces for cell in piece} for pieces in found]
    clues = {cell: rng.choice("PLUY") for cell in rng.sample(all_cells(4, 4), rng.randint(0, 2))} | {hole: "#"}
    cells = spelt(grid(4, 4, lambda cell: clues.get(cell, ".")))
    return {"cells": cells}, [grid(4, 4, label.get) for label in labels]


def scrabble(rng):
    words = rng.sample(["ON", "NO", "TO", "TON", "NOT", "OTO", "TO"], rng.randint(2, 3))
    cells = all_cells(3, 3)

    def writings(word):
        for (row, col), (down, right) in product(cells, [(0, 1), (1, 0)]):
            written = {(row + i * down, col + i * right): letter for i, letter in enumerate(word)}
            if written.keys() <= set(cells):
                yield written

    overlays = ({cell: w[cell] for w in chosen for cell in w} for chosen in product(*map(writings, words)))
    grids = {grid(3, 3, lambda cell, written=written: written.get(cell, ".")) for written in overlays}
    data = {"cells": sprinkled(rng, 3, 3, "NOT#", rng.randint(0, 2)), "words": words, "all_given": rng.random() < 0.5}
    return data, sorted(grids)


def star_battle(rng):
    rows = [tuple("*" if col == star else "." for col in range(4)) for star in range(4)]
    data = {"regions": spelt(random_regions(rng, 4, 4, 4)), "cells": sprinkled(rng, 4, 4, "#", 1), "stars": 1}
    return data, product(rows, repeat=4)


def sudoku(rng):
    regions = rng.choice([None, ["A A A B", "A C B B", "C C B D", "C D D D"]])
    return {"cells": sprinkled(rng, 4, 4, "1234", rng.randint(2, 4)), "regions": regions}, latin_squares((1, 2, 3, 4))


def tomtom(rng):
    digits = rng.choice([(1, 2, 3, 4), (0, 1, 2, 4)])
    regions = random_regions(rng, 4, 4, 6)
    cages = list(groups(cell for cell in all_cells(4, 4) if regions[cell.row][cell.col] == "0"))
    cages += groups(cell for cell in all_cells(4, 4) if regions[cell.row][cell.col] == "1")
    clues = {min(cage): rng.choice(["", "0", "1", "2", "4", "6", "8"]) + rng.choice(["", *"+-x/"]) for cage in cages}
    data = {"regions": spelt(regions), "cells": spelt(grid(4, 4, lambda cell: clues.get(cell) or "."))}
    return data | {"digits": digits, "givens": sprinkled(rng, 4, 4, "124", 1)}, latin_squares(digits)


def yajilin(rng, shapes=None):
    cells = sprinkled(rng, 4, 4, ["#", "0>", "1>", "1<", "0v", "1v", "1^"], rng.randint(1, 2))
    grids = set()
    # Every set of loops is the outline of some of the squares between the cells' centres.
    for faces in every_grid(3, 3, (False, True)):

        def token(cell, faces=faces):
            corners = around(cell, [(-1, -1), (-1, 0), (0, -1), (0, 0)])
            nw, ne, sw, se = (0 <= row < 3 and 0 <= col < 3 and faces[row][col] for row, col in corners)
            exits = "N" * (nw != ne) + "S" * (sw != se) + "E" * (ne != se) + "W" * (nw != sw)
            return exits or ("#" if cells[cell.row].split()[cell.col] == "." else ".")

        if not any("NSEW" in row for row in grid(4, 4, token)):
            grids.add(grid(4, 4, token))
    return {"cells": cells, "shapes": shapes}, sorted(grids)


def yajilin_shapes(rng):
    return yajilin(rng, rng.sample([["#"], ["#"], ["# #"], ["# #", "# ."], ["# # #"], ["# #", "# #"]], 3))


MAKERS = {
    "akari": shading("*.", "##012", 2),
    "arrows": arrows,
    "balance": balance,
    "cave": shading("OX", "2345", 2),
    "cave-inside-outside": shading("OX", "12345", 3),
    "double-choco": double_choco,
    "hundred": hundred,
    "kropki": kropki,
    "kropki-mastermind": kropki_mastermind,
    "magnets": magnets,
    "mastermind": mastermind,
    "pentominous": pentominous,
    "scrabble": scrabble,
    "scrabble-akari": scrabble,
    "slitherlink": shading("OX", "0122334", 2),
    "star-battle": star_battle,
    "sudoku": sudoku,
    "tapa": shading("#.", ["0", "1", "2", "3", "5", "8", "1,1", "1,2", "?", "1,?"], 1),
    "tomtom": tomtom,
    "yajilin": yajilin,
    "yajilin-shapes": yajilin_shapes,
    **gathered("tiny_", "MAKERS"),
}


def tiny_puzzle(genre, rng):
    data, grids = MAKERS[genre](rng)
    return parse_puzzle({"genre": genre, **data}), grids

"""Each layer that a genre file may name gets through every stage."""

import pytest

from puzzlelens.penpa.read import from_link
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.own.layers import LAYERS
from puzzlelens.solve.puzzles.genre_files import GenreFile, using
from tests.pipeline.figures.sections import result_of
from tests.solve.own.declaring import table

CELLS = [". {0} . . .", ". . . . .", ". . . {1} .", "{1} . . . .", ". . . . {0}"]
PATH = [[2, 1], [2, 2], [2, 3], [3, 3]]


def grid(field, *tokens):
    return "kept-off", {field: [row.format(*tokens * 2) for row in CELLS]}


def edges(*marks):
    return "given-lines", {"edges": [[2, 2, "right", marks[0]], [3, 4, "below", marks[-1]]]}


def paths(kind):
    return "filled-from-bulbs", {"paths": [{"kind": kind, "cells": PATH}]}


CLUES = {
    "numbers": grid("cells", 3, 12),
    "circled-numbers": grid("circled", 3, 2),
    "numbers-on-black": grid("cells", 3, 2),
    "small-numbers": grid("small", 3, 2),
    "labels": grid("cells", 3, 2),
    "number-lists": grid("cells", "1,3", 4),
    "pointing-numbers": grid("cells", "1<", "2^"),
    "letters": grid("cells", "A", "K"),
    "black-cells": grid("cells", "#"),
    "grey-cells": grid("shaded", "#"),
    "crosses": grid("signs", "X"),
    "white-circles": grid("signs", "W"),
    "black-circles": grid("signs", "B"),
    "regions": ("same-in-each-region", {"regions": ["1 1 2 2 2"] * 2 + ["1 3 3 3 2"] * 3}),
    "line-numbers": ("line-counts", {"top": "1 . 3 . 2", "left": ". 2 . 4 ."}),
    "line-lists": ("runs-in-order", {"top": "1,1 . 3 . 2", "left": ". 2,1 . 4 ."}),
    "side-numbers": ("line-counts", {"bottom": "1 . 3 . 2", "right": ". 2 . 4 ."}),
    "dots": edges("white", "black"),
    "inequalities": edges("<", ">"),
    "given-lines": edges("line"),
    "thermos": paths("thermometer"),
    "arrow-lines": paths("arrow"),
    "plain-lines": paths("line"),
}
ARGUMENTS = {
    "kept-off": ("places", {"cells": "shaded"}),
    "same-in-each-region": ("regions", {"cells": "shaded"}),
    "line-counts": ("clues", {"cells": "shaded"}),
    "runs-in-order": ("clues", {}),
    "given-lines": ("marks", {}),
    "filled-from-bulbs": ("thermometers", {}),
}


def test_each_that_is_printed_has_clues_here():
    assert CLUES.keys() == LAYERS.keys() - {"stated-digits"}


@pytest.mark.slow
@pytest.mark.parametrize("layer", CLUES)
def test_its_clues_come_back_from_a_drawing_and_from_penpa(layer):
    rule, clues = CLUES[layer]
    parameter, others = ARGUMENTS[rule]
    answer = "loop" if rule == "given-lines" else "shading"
    text = table(answer=answer, layers=layer, rules=[{"rule": rule, parameter: layer, **others}])
    with using((GenreFile("mine.toml", text),)):
        puzzle = parse_puzzle(fields := {"genre": "mine", "rows": 5, "cols": 5, **clues})
        result = result_of(fields, "Mine", is_picture=False)
        assert parse_puzzle(result.puzzle).unmarked() == puzzle
        assert from_link(result.penpa_url, "mine", {}) == puzzle

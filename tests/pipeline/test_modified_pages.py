"""Pages whose puzzles have modifiers."""

from dataclasses import replace

import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.language.claims import Claim
from puzzlelens.language.covers import Cover
from puzzlelens.language.modifiers import in_heading
from puzzlelens.language.sentences import Sentence
from puzzlelens.pipeline.arguments import with_genre
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import figure_of, read, rules_of, stated

OFF_BY_ONE = {
    "genre": "skyscrapers", "modifiers": ["off-by-one"], "rows": 4, "cols": 4,
    "top": "5 1 1 0", "left": "5 1 1 0", "right": "0 1 1 5", "cells": [". . . .", ". 0 . .", ". . . .", ". . . ."],
}  # fmt: skip
STATED = Sentence(
    "Every clue is one too high or one too low.", {"modifier+off-by-one": 0.99}, {("modifier+off-by-one", "rule"): 0.99}
)
DRAWN = {
    "coded": {"genre": "coral", "top": "A,B C A,A,A . .", "left": "B 2 C,A . ?", "rows": 5, "cols": 5},
    "first-seen": {"genre": "coral", "top": "1 2 . 3", "right": ". 1 . 4", "rows": 4, "cols": 4},
    "minesweeper-clues": {"genre": "tents", "cells": ["2 . . .", ". . . 0", ". 3 . .", ". . . ."]},
    "one-per-letter": {"genre": "tapa", "cells": ["A . . 3", ". P . .", ". . A .", "1,1 . . P"]},
    "product-clues": {"genre": "skyscrapers", "top": "120 . 60 . 5", "left": ". 20 . . .", "rows": 5, "cols": 5},
    "region-counts": {
        "genre": "cave",
        "cells": [". . . 3", ". . . .", ". 5 . .", ". . . ."],
        "regions": ["a a b b", "a a b b", "c c c b", "c c c c"],
        "region_counts": ["2 . . .", ". . . .", "0 . . .", ". . . ."],
    },
}


@pytest.mark.parametrize("modifier", DRAWN)
def test_a_drawn_puzzle_reads_back(modifier):
    fields = puzzle_to_json(puzzle := parse_puzzle(DRAWN[modifier] | {"modifiers": [modifier]}))
    found, ledger, _ = read(rules_of(puzzle), figure_of(fields), stated(puzzle))
    assert (found, ledger.unexplained) == (puzzle, [])


@pytest.mark.parametrize(
    ("title", "genre", "modifiers", "hinted"),
    [
        ("Knapp Daneben Tapa 2", "tapa", ("off-by-one",), ()),
        ("Tapa Line", "tapa", ("no-four-in-line",), ("no-four-in-line",)),
        ("Sumscrapers (hard)", "skyscrapers", ("sum-clues",), ()),
    ],
)
def test_a_heading_names_modifiers(title, genre, modifiers, hinted):
    found, twists = in_heading(Heading(title, Box(0, 0, 1, 1)))
    assert (found, twists.modifiers, twists.hinted) == (genre, modifiers, hinted)


def outcome(options=None, **text):
    task = task_of(OFF_BY_ONE, "Skyscrapers", is_picture=False)
    (result,) = interpret(replace(task, text=replace(task.text, **text)), options or Options())
    return result.status, (result.puzzle or {}).get("modifiers")


SOURCES = {
    "heading": {"claims": (Claim("skyscrapers", "named", "", modifiers=("off-by-one",)),)},
    "rules": {"sentences": (STATED,)},
    "cover": {"cover": Cover((STATED,))},
    "--genre": {"options": with_genre(Options(), "off-by-one skyscrapers")},
}


@pytest.mark.parametrize("source", SOURCES)
def test_a_modifier_that_is_stated_is_used(source):
    assert outcome(**SOURCES[source]) == ("solved", ["off-by-one"])


def test_one_that_is_not_stated_is_never_tried():
    status, modifiers = outcome()
    assert status != "solved"
    assert modifiers is None

"""Who owns one more mark on a small Nurikabe. No page is drawn."""

import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.layers.reading import Rules, read_puzzle
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.ledger.book import MarkKind, Owner
from puzzlelens.vision.ledger.marks import marks_in
from puzzlelens.vision.observation import InkPatch
from tests.vision.observations import PAPER, givens, glyph, observation

CLUES = givens(["1 . 3 . .", ". 2 . . 4", ". . . . .", "3 . . 1 .", ". 4 . . 2"])
EMPTY = (2, 2)


def ink(weight, cell=EMPTY):
    return {"ink": [InkPatch(Box(cell[1], cell[0], cell[1] + 1, cell[0] + 1).grown(-0.25), weight)]}


def circle(odds):
    return {"seen": [(EMPTY, "shape", "white circle", odds)]}


def shading(tint):
    return {"seen": [(EMPTY, "ground", "grey", 1.0)], "tints": {EMPTY: tint}}


def outside(*glyphs):
    return {"near_glyphs": list(glyphs)}


def owners(more, is_picture):
    """By kind, those of all marks but the clues."""
    observed = observation(5, **{"glyphs": CLUES} | more)
    _, ledger = read_puzzle(Rules(catalogue()["nurikabe"]), observed, PageContext(may_be_played=is_picture), Choices())
    assert set(ledger.owners) == {mark for marks in marks_in(observed).values() for mark in marks}
    assert {ledger.owners[mark] for mark in ledger.owners if mark.place in CLUES} == {Owner.CLUE}
    return {mark.kind: owner for mark, owner in ledger.owners.items() if mark.place not in CLUES}


K, UNEXPLAINED, DIRT = MarkKind, Owner.UNEXPLAINED, Owner.DIRT
# What is added and its kind; its owner on a clean page, and in a picture.
TABLE = {
    "a crisp circle": (circle(1.0), K.SHAPE, UNEXPLAINED, UNEXPLAINED),
    "a likely circle with no ink": (circle(0.9), K.SHAPE, UNEXPLAINED, DIRT),
    "a likely circle with ink": (circle(0.9) | ink(0.9), K.SHAPE, UNEXPLAINED, UNEXPLAINED),
    "a doubtful circle": (circle(0.6), K.SHAPE, DIRT, DIRT),
    "the ink of a doubtful circle": (circle(0.6) | ink(0.9), K.INK, UNEXPLAINED, UNEXPLAINED),
    "ink that no net knows": (ink(0.9), K.INK, UNEXPLAINED, UNEXPLAINED),
    "faint ink": (ink(0.3), K.INK, UNEXPLAINED, DIRT),
    "a clue's ink": (ink(0.9, (1, 1)), K.INK, Owner.CLUE, Owner.CLUE),
    "ink on shading": (ink(0.9) | shading(0.97 * PAPER), K.INK, UNEXPLAINED, UNEXPLAINED),
    "shading": (shading(0.8 * PAPER), K.SHADING, UNEXPLAINED, UNEXPLAINED),
    "show-through": (shading(0.97 * PAPER), K.SHADING, UNEXPLAINED, DIRT),
    "a number outside": (outside(glyph(-1, 2, "7")), K.OUTSIDE, UNEXPLAINED, UNEXPLAINED),
    "a faint number outside": (outside(glyph(-1, 2, "7", contrast=0.2)), K.OUTSIDE, UNEXPLAINED, DIRT),
    "a written number outside": (outside(glyph(-1, 2, "7", handwritten=1)), K.OUTSIDE, UNEXPLAINED, Owner.PLAYER),
    "a page number": (outside(glyph(-1.7, 4, "7")), K.OUTSIDE, Owner.FURNITURE, Owner.FURNITURE),
    "coordinates": (outside(*(glyph(-1, n, str(n + 1)) for n in range(5))), K.OUTSIDE, *[Owner.FURNITURE] * 2),
}


@pytest.mark.parametrize("case", TABLE)
def test_the_owner_of_one_more_mark(case):
    more, kind, *wanted = TABLE[case]
    assert [owners(more, is_picture)[kind] for is_picture in (False, True)] == wanted


def test_clues_alone_leave_nothing():
    assert owners({}, is_picture=True) == {}


def test_a_circle_round_one_clue_is_no_decoration_but_round_all_it_is():
    circles = [(clue.cell, "shape", "white circle", 1.0) for clue in CLUES]
    assert owners({"seen": circles[:1]}, is_picture=True)[K.SHAPE] is UNEXPLAINED
    assert owners({"seen": circles}, is_picture=True)[K.SHAPE] is Owner.FURNITURE

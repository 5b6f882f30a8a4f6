"""puzz.link's pzprv3 form."""

import re
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink import from_url

SITE = "https://puzz.link/p?"
# Each with the same puzzle's usual URL. Some have a player's marks.
BOARDS = {
    "nurikabe/2/3/- # + /. . 2 /": "nurikabe/3/2/.j2",
    "lightup/3/3/. 2 # /+ . . /. - . /": "akari/3/3/gci.g",
    "shakashaka/1/3/5 . 1 /. 3 . /": "shakashaka/3/1/.g1",
    "sudoku/4/. 1 . . /. . . 2 /. . . . /. . . . /3 . . . /": "sudoku/4/4/g1k2n",
    "heyawake/2/3/3/0 0 1 /2 2 1 /1 . . /0 . . /": "heyawake/3/2/ao1g0",
    "ripple/2/3/0 1 /0 1 /1 1 0 /. 2 . /. . 1 /": "ripple/3/2/aog2i1",
    "starbattle/2/2/1/2/0 0 /1 1 /": "starbattle/2/2/1/0o",
    "mashu/2/3/1 . 2 /. . 1 /": "mashu/3/2/b1",
    "balance/2/3/0,-2 . 1,-2 /1,9 0,4 . /": "balance/3/2/0g1-138g",
    "yajilin/1/3/4,1 . 0,- /": "yajilin/3/1/41a0.",
    "castle/1/3/0,-2,1 0,-1,0 4,1,2 /": "castle/3/1/10.a241",
    "tapa/1/3/1,1 # - /": "tapa/3/1/a7g.",
    "simpleloop/2/3/. . * /. . * /": "simpleloop/3/2/4g",
    "gokigen/1/2/0 . . /. 2 1 /": "gokigen/2/1/ag21",
    "pentominous/1/5/0 . . . * /. . . . . /1 X 0 0 /": "pentominous/5/1/0ic8",
    "nonogram/2/3/. . 1 . 2 /1 c1 # . # /. 1 . . . /": "nonogram/3/2/1g2111g",
    "easyasabc/3/3/2/. 1 . . . /. 2 . . . /. . q2 . . /. . . - 2 /. . . . . /": "easyasabc/3/3/2/1p2j2j",
    "tents/2/3/. . . . /1 A 1 - /. . . 1 /": "tents/3/2/i1gi30",
    "aquarium/2/3/r/0 1 /0 1 /1 1 0 /. 1 . 0 /. . . . /2 . # . /": "aquarium/r/3/2/ao/1g0g2",
}


def duplicated(board):
    return from_url(f"{SITE}type=editor&pzprv3/{quote(board)}")


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_is_the_puzzle_of_its_url(board):
    assert duplicated(board) == from_url(SITE + BOARDS[board])


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("nurikabe/2/2/. . /. 1", "cut short"),
        ("nurikabe/2/2/. . /. . . /", "needs 2 entries"),
        ("nurikabe/2/2/. . /. x /", "'x' at row 2, column 2"),
        ("nurikabe/2/2000/", "cols: 2000 is not between"),
        ("slither/2/2/f/. . /. . /", "a setting that we don't read, 'f'"),
        ("aquarium/1/2/0 /. . . /. . . /", "variant"),
        ("kropki/2/2/1 /0 /0 0 /", "Export URL"),
        ("firefly/2/2/. . /. . /", "genre is 'firefly'"),
    ],
)
def test_a_faulty_board_is_refused(board, message):
    with pytest.raises(PuzzleError, match=re.escape(message)):
        duplicated(board)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.sampled_from(list(BOARDS)), st.integers(0, 70), st.text("0129 ,-#*qc./", max_size=3))
def test_a_damaged_board_gives_a_puzzle_or_a_clear_error(board, cut, noise):
    with suppress(PuzzleError):
        assert duplicated(board[:cut] + noise + board[cut + 1 :]).genre == from_url(SITE + BOARDS[board]).genre

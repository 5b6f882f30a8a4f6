import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.solve.files import parse_puzzle
from puzzlelens.solve.puzzlink import from_url, to_url
from puzzlelens.solve.validation import PuzzleError
from tests.solve.boards import example, rows

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

SITE = "https://puzz.link/p?"
URLS = {
    "akari": "akari/3/3/gcj0",
    "cave": "cave/3/3/i22j",
    "double-choco": "dbchoco/4/3/sp0g3i1l",
    "kropki": "kropki/4/4/lba5fc47",
    "pentominous": "pentominous/4/4/g4hcq",
    "slitherlink": "slither/3/3/i0dh",
    "star-battle": "starbattle/4/4/1/9481sg",
    "tapa": "tapa/3/3/la7h",
    "yajilin": "yajilin/4/4/d41k",
}


@pytest.mark.parametrize("genre", URLS)
def test_a_known_url(genre):
    assert to_url(example(genre, answer_rows=[1])[0]) == SITE + URLS[genre]
    assert from_url(SITE + URLS[genre]) == example(genre)[0]


@pytest.mark.parametrize("url", ["http://example.org/p.html?yajirin/b/4/4/d41k/", " ?yajilin_edit%2F4/4/d41k#top\n"])
def test_other_spellings_of_a_url(url):
    assert from_url(url) == example("yajilin")[0]


@pytest.mark.parametrize(
    ("genre", "changes"),
    [
        ("balance", {}),
        ("cave-inside-outside", {}),
        ("sudoku", {}),
        ("kropki", {"cells": ["4 . . .", *[". . . ."] * 3]}),
        ("star-battle", {"cells": ["# . . .", *[". . . ."] * 3]}),
        ("tapa", {"cells": rows("7,7 .")}),
    ],
)
def test_no_url_for_what_a_url_would_lose(genre, changes):
    assert to_url(example(genre, **changes)[0]) is None


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("cave/3/3/i22", "cut short"),
        ("cave/3/3/i22j5", "more than its grid holds"),
        ("cave/3/3/i2.j", "can't be read, at '.j'"),
        ("cave/v:/3/3/i22j", "variant"),
        ("cave/99999/3/z", "cols: 99999 is not between"),
        ("nurikabe/3/3/o", "genre is 'nurikabe'"),
        ("sudoku/4/4/5u", "cells, row 1, column 1: 5 is not between 1 and 4"),
        ("cave", "not a puzz.link URL"),
    ],
)
def test_a_faulty_url_is_refused(query, message):
    with pytest.raises(PuzzleError, match=re.escape(message)):
        from_url(SITE + query)


TOKENS = {
    "akari": ["#", "0", "4"],
    "cave": ["1", "16", "300"],
    "pentominous": ["F", "Z", "#"],
    "slitherlink": ["0", "3"],
    "tapa": ["0", "?", "5,1", "1,?,3", "1,1,1,1", "?,1,1,1"],
    "yajilin": ["#", "0^", "17<", "3v"],
}


@seeded
@given(st.sampled_from(list(TOKENS)), st.integers(1, 9), st.integers(1, 9), st.data())
def test_any_grid_survives_its_url(genre, height, width, data):
    clues = data.draw(st.dictionaries(st.integers(0, height * width - 1), st.sampled_from(TOKENS[genre])))
    cells = [" ".join(clues.get(row * width + col, ".") for col in range(width)) for row in range(height)]
    puzzle = parse_puzzle({"genre": genre, "cells": cells})
    assert from_url(to_url(puzzle)) == puzzle


@seeded
@given(st.sampled_from(list(URLS.values())), st.integers(0, 25), st.text("019agz-+./%?\x1b", max_size=3))
def test_a_damaged_url_is_refused_or_read_as_a_sound_puzzle(query, cut, noise):
    try:
        puzzle = from_url(SITE + query[:cut] + noise + query[cut + 1 :])
    except PuzzleError as error:
        assert str(error).isprintable()
    else:
        assert from_url(to_url(puzzle)) == puzzle

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fixtures.pool import read_pool
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink import from_url, sites, to_url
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


# One for each kind of part. pzprjs reads each as this puzzle. Its Suguru is coded as its Ripple Effect is.
PARTS = {
    "anglers/3/2/g1g0g13i.k": {
        "genre": "anglers",
        "cells": ". F . / # . F",
        "top": "2 . .",
        "bottom": ". ? .",
        "all_cells": True,
    },
    "balance/3/2/0g1-138g": {"genre": "balance-loop", "cells": "W . B / B9 W4 ."},
    "battleship/3/2/1g0g2065312/2/21o/11g": {
        "genre": "battleships",
        "cells": "~ O + / < ^ v",
        "top": "1 . 0",
        "left": ". 2",
        "shapes": [["# #"], ["#"]],
    },
    "castle/3/2/10.a241012a1811": {"genre": "castle-wall", "cells": "W . B1> / G2^ . W17<"},
    "compass/3/2/.1.2g_g....0.-11.": {"genre": "compass", "cells": "1v,2> . # / . X 0^,17<"},
    "easyasabc/3/3/2/1p2j2j": {
        "genre": "easy-as-abc",
        "cells": ". . . / . B . / . . .",
        "top": "A . .",
        "right": ". . B",
        "alphabet": "AB",
    },
    "fillomino/3/2/2i-11g08": {"genre": "fillomino", "cells": "2 . . / . 17 .", "edges": [[1, 2, "below", "border"]]},
    "walllogic/3/2/2g+g.g": {"genre": "four-winds", "cells": "2 . # / . ? ."},
    "minarism/2/2/hjg": {
        "genre": "futoshiki",
        "rows": 2,
        "cols": 2,
        "edges": [[1, 1, "right", ">"], [1, 2, "below", "<"]],
    },
    "heyawake/3/2/ao1g0": {"genre": "heyawake", "regions": "1 1 2 / 3 3 2", "cells": "1 . . / 0 . ."},
    "hitori/2/2/12h2": {"genre": "hitori", "cells": "1 2 / 17 2"},
    "japanesesums/3/3/2/.1h3i12h": {
        "genre": "japanese-sums",
        "rows": 3,
        "cols": 3,
        "top": "1,? . 3",
        "left": ". 2,1 .",
        "digits": [1, 2],
    },
    "kakuro/2/3/n.k3E49": {"genre": "kakuro", "cells": "# 3v 24v / 4> . . / 9> . . / # # ."},
    "magnets/3/2/g1i0h2gao92": {
        "genre": "magnets",
        "regions": "1 1 2 / 3 3 2",
        "cells": "+ . . / . . -",
        "top_plus": "1 . 0",
        "left_minus": ". 2",
    },
    "mashu/3/2/b1": {"genre": "masyu", "cells": "W . B / . . W"},
    "nanro/3/2/aog2i1": {"genre": "nanro", "regions": "1 1 2 / 3 3 2", "cells": ". 2 . / . . 1"},
    "nonogram/3/2/1g2111g": {"genre": "nonogram", "rows": 2, "cols": 3, "top": "1 0 2", "left": "1,1 1"},
    "arukone/e/3/2/1g21g2": {"genre": "numberlink", "cells": "A . B / A . B"},
    "numlin/3/2/1g21g2": {"genre": "numberlink", "cells": "1 . 2 / 1 . 2"},
    "arukone/3/2/1g21g2": {"genre": "numberlink", "cells": "A . B / A . B", "all_cells": True},
    "nurikabe/3/2/.j2": {"genre": "nurikabe", "cells": "? . . / . . 2"},
    "pentopia/3/2/aj5/1/22m": {"genre": "pentopia", "cells": "v> . . / . . ^<", "shapes": [["# .", "# #"]]},
    "simpleloop/3/2/4g": {"genre": "simple-loop", "cells": ". . # / . . #"},
    "gokigen/2/1/ag21": {"genre": "slant", "rows": 1, "cols": 2, "corners": "0 . . / . 2 1"},
    "snake/3/2/i2g2i": {"genre": "snake", "cells": "O . . / . . O", "top": ". 2 ."},
    "tentaisho/3/2/48c20": {
        "genre": "spiral-galaxies",
        "cells": "O . . / # . .",
        "edges": [[1, 2, "right", "O"]],
        "corners": ". . . . / . . O . / . . . .",
    },
    "tents/3/2/i1gi30": {"genre": "tents", "cells": ". T . / . . T", "left": "1 ."},
    "aquarium/r/3/2/ao/1g0g2": {"genre": "aquarium", "regions": "1 1 2 / 3 3 2", "top": "1 . 0", "left": ". 2"},
    "bosnianroad/3/2/2b.a0": {"genre": "bosnian-road", "cells": "2 . . / # . 0"},
    "cts/3/2/1g.102g": {"genre": "cross-the-streams", "rows": 2, "cols": 3, "top": "1 . ?", "left": "*,1 2"},
    "guidearrow/3/2/3292b": {"genre": "guide-arrow", "cells": "> . v / ^ . *"},
    "juosan/3/2/ao2.g": {"genre": "juosan", "regions": "1 1 2 / 3 3 2", "cells": "2 . ? / . . ."},
    "box/9/1/110111011-13": {"genre": "kakurasu", "rows": 1, "cols": 9, "top": "1 1 0 1 1 1 0 1 1", "left": "35"},
    "makaro/3/2/esg1dab0": {"genre": "makaro", "regions": "1 1 2 / 3 4 5", "cells": ". 2 < / # ^ 1"},
    "midloop/3/2/5bb": {
        "genre": "mid-loop",
        "cells": "O . . / . . .",
        "edges": [[1, 2, "right", "O"], [1, 3, "below", "O"]],
    },
    "moonsun/3/2/aob1": {"genre": "moon-or-sun", "regions": "1 1 2 / 3 3 2", "cells": "W . B / . . W"},
    "pentatouch/4/2/11/2/21o/11g": {
        "genre": "penta-touch",
        "rows": 2,
        "cols": 4,
        "corners": ". . . . . / . . O . . / . . . . .",
        "shapes": [["# #"], ["#"]],
    },
    "sashigane/3/2/-11kig.k": {"genre": "sashigane", "cells": "17 . < / ^ ? ."},
    "suguru/3/2/aog2i1": {"genre": "suguru", "regions": "1 1 2 / 3 3 2", "cells": ". 2 . / . . 1"},
    "aqre/3/2/ao.g0": {"genre": "aqre", "regions": "1 1 2 / 3 3 2", "cells": "? . . / 0 . ."},
    "tatamibari/3/2/12i3": {"genre": "tatamibari", "cells": "| - . / . . +"},
    "tilepaint/3/2/aol1...2": {"genre": "tilepaint", "regions": "1 1 2 / 3 3 2", "top": "1 . .", "left": ". 2"},
}


def sketched(fields):
    return parse_puzzle({name: rows(text) if " / " in str(text) else text for name, text in fields.items()})


@pytest.mark.parametrize("query", PARTS)
def test_each_kind_of_part_is_written_and_read(query):
    assert to_url(sketched(PARTS[query])) == SITE + query
    assert from_url(SITE + query) == sketched(PARTS[query])


@pytest.mark.parametrize("genre", [genre for genre, kind in catalogue().items() if sites(kind)])
def test_a_generated_puzzle_keeps_its_solution_in_its_url(genre):
    """Less the fields that the site lacks, where every fixture has some."""
    checked = 0
    for fields in read_pool()[genre]:
        bare = fields | {"cells": [re.sub(r"(?<!\S)\d+(?!\S)", ".", row) for row in fields.get("cells", ())] or None}
        if url := to_url(parse_puzzle(fields)) or to_url(parse_puzzle(bare | {"mines": None})):
            assert not list(from_url(url).all_faults(tuple(tuple(row.split()) for row in fields["solution"])))
            checked += 1
    assert checked


def test_no_name_on_the_site_stands_for_two_genres():
    names = [name for kind in catalogue().values() for site in sites(kind) for name in site.names.split()]
    assert len(names) == len(set(names))


def test_a_regions_clue_may_stand_in_any_of_its_cells():
    fields = {"genre": "heyawake", "regions": "1 1 2 / 3 3 2"}
    assert to_url(sketched(fields | {"cells": ". 1 . / . . 0"})) == to_url(
        sketched(fields | {"cells": "1 . 0 / . . ."})
    )
    assert to_url(sketched(fields | {"cells": ". 1 . / . . 0"}))


@pytest.mark.parametrize(
    ("query", "sizes"),
    [
        ("battleship/2/2/jj//c", [3, 2, 2, 1, 1, 1]),
        ("statuepark/2/2/00//d", [4] * 10),
        ("pentopia/2/2/j//p", [5] * 12),
    ],
)
def test_the_sites_usual_banks(query, sizes):
    assert ["".join(shape).count("#") for shape in puzzle_to_json(from_url(SITE + query))["shapes"]] == sizes


def test_a_hole_parts_the_plates_beside_it():
    assert set(map(len, from_url(SITE + "magnets/5/1/r0004").regions)) == {1, 2}


def test_a_black_cell_leaves_its_region_unless_that_would_cut_it_in_two():
    fields = {"genre": "makaro", "regions": "1 1 1 / 2 2 2"}
    apart = {"genre": "makaro", "regions": "1 1 3 / 2 2 2", "cells": ". . # / . . ."}
    assert from_url(to_url(sketched(fields | {"cells": apart["cells"]}))) == sketched(apart)
    assert to_url(sketched(fields | {"cells": ". # . / . . ."})) is None


@pytest.mark.parametrize(("dots", "codes"), [((), "."), ((0,), "0z"), ((35,), "z"), ((34, 35), "y0")])
def test_corner_marks_at_the_ends_of_their_run(dots, codes):
    inner = ["O" if place in dots else "." for place in range(36)]
    corners = [". " * 38, " ".join([".", *inner, "."]), ". " * 38]
    puzzle = parse_puzzle({"genre": "penta-touch", "rows": 2, "cols": 37, "corners": corners, "shapes": [["#"]]})
    assert to_url(puzzle) == f"{SITE}pentatouch/37/2/{codes}/1/11g"


@pytest.mark.parametrize(
    "fields",
    [
        {"genre": "cross-the-streams", "rows": 2, "cols": 2, "top": "0 2"},
        {"genre": "kakurasu", "rows": 2, "cols": 2, "top": "1 .", "left": "1 0"},
        {"genre": "mid-loop", "cells": "O . . / . . #"},
        {"genre": "sashigane", "cells": "? . / . #"},
    ],
)
def test_no_url_for_a_clue_or_a_blank_that_has_no_code(fields):
    assert to_url(sketched(fields)) is None


def test_borders_after_a_pentominous_make_it_that_variant():
    plain = {"genre": "pentominous", "rows": 2, "cols": 5}
    bordered = plain | {"modifiers": ["given-borders"], "edges": [[1, 1, "below", "border"]]}
    assert from_url(SITE + "pentominous/5/2/p00g") == parse_puzzle(bordered)
    assert from_url(SITE + "pentominous/5/2/p000") == parse_puzzle(plain)


@pytest.mark.parametrize(
    "url",
    [
        "http://example.org/p.html?yajirin/b/4/4/d41k/",
        " ?yajilin_edit%2F4/4/d41k#top\n",
        "https://puzz.link/p?type=editor&yajilin/4/4/d41k&from=mail",
    ],
)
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
        ("cave/3/3/i2@j", "can't be read, at '@j'"),
        ("cave/v:/3/3/i22j", "variant"),
        ("cave/99999/3/z", "cols: 99999 is not between"),
        ("firefly/3/3/i", "genre is 'firefly'"),
        ("sudoku/4/4/5u", "cells, row 1, column 1: 5 is not between 1 and 4"),
        ("snake/4/4/060300g1h4i", "can't be read"),
        ("heyawake/2/2/g0g", "a border inside a region"),
        ("statuepark/2/2/00/2/11g", "list of shapes"),
        ("tentaisho/1/1/0g", "two clues in one cell"),
        ("aquarium/3/2/ao/1g0g2", "we read the rules of aquarium/r, not of 'aquarium'"),
        ("aquarium/r/3/2/ao1g0g2", "can't be read, at '1g0g2'"),
        ("tilepaint/3/2/aog11j1...2", "can't be read, at '11j"),
        ("guidearrow/3/2/41l", "a clue outside its grid"),
        ("guidearrow/3/2/11ei", "two clues in one cell"),
        ("guidearrow/3/2/32.k", "can't be read, at '.k'"),
        ("midloop/2/2/j9", "a dot on a corner"),
        ("midloop/f/2/2/fg", "variant"),
        ("pentatouch/3/3/5//t", "more than its grid holds"),
        ("pentatouch/3/3/400//t", "list of shapes"),
        ("pentatouch/3/3/1//t", "cut short"),
        ("sashigane/2/2/@m", "can't be read, at '@m'"),
        ("tatamibari/2/2/.i", "can't be read, at '.i'"),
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


@settings(seeded, max_examples=1000)
@given(st.sampled_from([*URLS.values(), *PARTS]), st.integers(0, 35), st.text("019agz-+./%?\x1b", max_size=3))
def test_a_damaged_url_is_refused_or_read_as_a_sound_puzzle(query, cut, noise):
    try:
        puzzle = from_url(SITE + query[:cut] + noise + query[cut + 1 :])
    except PuzzleError as error:
        assert str(error).isprintable()
    else:
        assert from_url(to_url(puzzle)) == puzzle

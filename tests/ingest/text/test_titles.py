import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.ingest.page import Box, Word
from puzzlelens.ingest.text.genre_names import Naming, name_in
from puzzlelens.ingest.text.layout import lay_out_words
from puzzlelens.ingest.text.titles import parse_title
from tests.ingest.drawing import NAMES, RULES

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
SHAPES = (
    "{n}. {title} [Sample Author] ({points} points)",
    "{n}) {title} ({points} points) [Sample Author]",
    "Puzzle {n} – {title} ({points} pts)",
    "{n}: {title} {points} Points",
    "{title} #{n} ({points} points)",
)
TITLES = [(name, Naming(genre)) for genre, names in NAMES.items() for name in names] + [
    ("Tapa Loop", Naming("tapa", ("loop",))),
    ("Coded Fences", Naming("slitherlink", ("coded",))),
    ("Cave (Twin)", Naming("cave", ("twin",))),
    ("Wiggle Room", None),
]


def set_in_type(lines):
    """The first line is bold."""
    words = []
    for row, line in enumerate(lines):
        x, y = 100, 300 + 36 * row
        for text in line.split():
            words.append(Word(text, Box(x, y, x + 14 * len(text), y + 28), bold=row == 0))
            x += 14 * len(text) + 8
    return lay_out_words(words, Box(0, 0, 1650, 2340), 1, NAMES)


@seeded
@given(
    st.sampled_from(SHAPES),
    st.sampled_from(TITLES),
    st.from_regex(r"[A-C]?[1-9][0-9]?(\.[1-9])?", fullmatch=True),
    st.integers(1, 300),
)
def test_a_heading_gives_back_what_it_was_made_of(shape, named, number, points):
    (section,) = set_in_type([shape.format(n=number, title=named[0], points=points), *RULES]).sections
    heading = section.heading
    assert (heading.title, heading.naming) == named
    assert (heading.numbers, heading.points) == ((number,), (points,))
    assert section.rules == " ".join(RULES)


@seeded
@given(st.lists(st.text("0123456789.,-–()[]#:+ Tapointsby²é", max_size=40), max_size=4))
def test_no_text_is_a_genre_without_its_name(lines):
    for section in set_in_type(lines).sections:
        assert section.heading.naming is None or "tapa" in "".join(filter(str.isalpha, "".join(lines).lower()))


@pytest.mark.parametrize(
    ("text", "name", "numbers", "author"),
    [
        ("2.4—2.6: Tapa", "Tapa", ("2.4", "2.5", "2.6"), None),
        ("3.1-2 Tapa", "Tapa", ("3.1", "3.2"), None),
        ("3.1 + 3.2 Tapa", "Tapa", ("3.1", "3.2"), None),
        ("Puzzles 1 to 3: Tapa (2 pts + 3 pts)", "Tapa", ("1", "2", "3"), None),
        ("Tapa (Author: Sample Author)", "Tapa", (), "Sample Author"),
        ("0-9 Sudoku", "0-9 Sudoku", (), None),
        ("5,6. Tapa", "Tapa", ("5", "6"), None),
        ("IV. Tapa", "Tapa", ("IV",), None),
        ("Tapa by Sample Author", "Tapa", (), "Sample Author"),
        ("4. Tapa [Zigzag]", "Tapa [Zigzag]", ("4",), None),
        ("3D Wiggle", "3D Wiggle", (), None),
    ],
)
def test_titles(text, name, numbers, author):
    title = parse_title(text)
    assert (title.name, title.numbers, title.author) == (name, numbers, author)


@pytest.mark.parametrize("text", ["Bl. Akari (Sample Author] (9 points)", ". B1, Akari [Sample Author] (9 points) e"])
def test_dust_and_slips_in_a_number_or_a_bracket_are_forgiven(text):
    title = parse_title(text, is_ocr=True)
    assert (title.label, title.name, title.author) == ("B1", "Akari", "Sample Author")


def test_an_illegible_number_makes_no_variant():
    title = parse_title("BS. Tapa", is_ocr=True)
    assert (title.name, title.label) == ("Tapa", None)


@pytest.mark.parametrize("text", ["Tapa #4.", "Tapa #4 _"])
def test_dust_after_a_trailing_number_makes_no_variant(text):
    title = parse_title(text, is_ocr=True)
    assert (title.name, title.label) == ("Tapa", "4")


@pytest.mark.parametrize(
    "title",
    [
        "Classic Sudoku (×10)",
        "Sudoku 2",
        "SUDOKU 9x9 (very hard)",
        "Sudoku of the Day",
        "Sudoku - Lisbon 2031",
        "Lisbon 2031 Sudoku",
        "Sudoku – a quick start",
        "Warm-up: Sudoku",
        "Round 3: Sudoku",
    ],
)
def test_numbers_grades_places_and_remarks_leave_a_name_plain(title):
    naming = name_in(title, NAMES)
    assert (naming.genre, naming.is_plain) == ("sudoku", True)


@pytest.mark.parametrize(
    ("title", "is_ocr", "naming"),
    [
        ("STARBATTLE (2 stars)", False, Naming("star-battle")),
        ("Slitherlink (Fences)", False, Naming("slitherlink")),
        ("Sudoku X", False, Naming("sudoku", ("x",))),
        ("Tapa Sudoku", False, Naming("sudoku", ("tapa",))),
        ("SIitherlmk", False, None),
        ("SIitherlmk", True, Naming("slitherlink")),
        ("Cave (lnside+0utside)", True, Naming("cave-inside-outside")),
        ("Tape", True, None),
        ("Scramble", True, Naming("scrabble", is_misspelt=True)),
        ("Coral", True, Naming("cave", is_misspelt=True)),
    ],
)
def test_only_letters_that_look_alike_are_forgiven_and_only_in_ocr(title, is_ocr, naming):
    assert name_in(title, NAMES, is_ocr) == naming

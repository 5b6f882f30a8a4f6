"""A user's genre takes its own headings and sentences, and changes nothing for any other."""

import pytest

from puzzlelens.ingest.text.genre_names import name_in
from puzzlelens.language.claims import claims_of
from puzzlelens.language.modifiers import in_sentences
from puzzlelens.language.references import genres_named
from puzzlelens.language.sentences import read_sentences
from puzzlelens.language.statements import statements
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.genre_files import GenreFile, using
from tests.language.test_claims import SUDOKU, TAPA, section
from tests.solve.own.declaring import COAST, THICK_TAPA, table

APART = "No two shaded cells share an edge."
GENRES = (
    COAST,
    THICK_TAPA,
    table("loop", answer="loop"),
    table("easy", base="sudoku", add="equals-far-apart"),
    table("apart", answer="shading", text=APART),
)
FILES = (GenreFile("mine.toml", "".join(GENRES)),)


@pytest.mark.parametrize(
    ("title", "genre", "modifiers"),
    [
        ("Loop", "loop", ()),
        ("EASY 2", "easy", ()),
        ("Küste (7x7)", "coast", ()),
        ("Thick Tapa (Hard)", "thick-tapa", ()),
        ("Coded Coast 2 (Hard)", "coast", ("coded",)),
        ("Thick Tapa, Off by 1", "thick-tapa", ("off-by-one",)),
    ],
)
def test_it_claims_a_heading_that_is_its_name(title, genre, modifiers):
    with using(FILES):
        assert [(x.genre, x.standing, x.modifiers) for x in claims_of(section(title))] == [(genre, "named", modifiers)]


@pytest.mark.parametrize("rules", ["", TAPA, SUDOKU, "Standard Loop rules apply."])
@pytest.mark.parametrize(
    "title",
    [
        *("Simple Loop", "Balance Loop 2", "Coded Simple Loop", "Tapa Loop", "Big Loop", "Loops", "Toroidal Coast"),
        *("Easy as ABC", "Easy Tapa", "Sudoku (Easy)", "Easy Killer", "Killer", "Tapa", "Thick", "Thick Tappa"),
    ],
)
def test_any_other_heading_is_read_as_before(title, rules):
    def reading():
        return name_in(title, catalogue().names), claims_of(section(title, rules)), catalogue().named(title)

    before = reading()
    with using(FILES):
        assert reading() == before


@pytest.mark.parametrize(
    ("genre", "sentence", "fits"),
    [
        ("coast", "A number counts the shaded cells beside it.", True),
        ("coast", "All the shaded cells are connected, horizontally and vertically.", True),
        ("coast", "Have fun!", True),
        ("coast", "Every row has exactly two black cells.", False),
        ("thick-tapa", "All the shaded cells must be connected.", True),
        ("thick-tapa", "No 2x2 area may be completely shaded.", False),
        ("thick-tapa", "Every row has exactly two black cells.", False),
        ("easy", SUDOKU, True),
    ],
)
def test_which_sentences_fit(genre, sentence, fits):
    with using(FILES):
        sentences = read_sentences(sentence)
        assert statements(catalogue()[genre], "", sentences)[0].unexplained(sentences) == (sentence,) * (not fits)


def test_its_own_text_turns_on_no_modifier():
    with using(FILES):
        assert in_sentences(catalogue()["apart"], read_sentences(APART)) == []


def test_what_a_cover_says_of_a_base_holds_for_its_variants():
    with using(FILES):
        assert genres_named("In each Tapa, one clue lies.") == {"tapa", "thick-tapa"}
        assert genres_named("Easy ones come first, and every clue is off by one.") == set()

import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.blocks import Heading, Section
from puzzlelens.ingest.text.genre_names import name_in
from puzzlelens.language.claims import claims_for, claims_of
from puzzlelens.solve.puzzles.catalogue import NAMES

TAPA = (
    "Paint squares black to make one connected wall without a 2x2 block. The figures in a square tell how long the "
    "black runs around it are, with a white square between two runs."
)
SUDOKU = "Write a digit in every square so that each row, column and outlined box contains each digit once."
TOWERS = (
    "Write a height in every cell, each once in a row and column. A clue outside counts the buildings seen from "
    "there, where taller ones hide lower ones."
)


def section(title, rules=""):
    return Section(Heading(title, Box(0, 0, 1, 1), name_in(title, NAMES, is_ocr=True)), 1, rules)


@pytest.mark.parametrize(
    ("title", "rules", "genre", "standing"),
    [
        ("Tapa 2", TAPA, "tapa", "named"),
        ("Tapa - a walk in the park", TAPA, "tapa", "named"),
        ("Classic Sudoku (×10)", "", "sudoku", "named"),
        ("Coral", "", "coral", "named"),
        ("Diagonal Killer Sudoku", "", "sudoku", "named"),
        ("Kropki Sudoku 9x9", "", "sudoku", "named"),
        ("Killer", "", "sudoku", "named"),
        ("Skyscrapers", f"{SUDOKU} Clues count the digits that are seen.", "sudoku", "named"),
        ("Skyscrapers", TOWERS, "skyscrapers", "named"),
        ("Morning Post Sudoku", "", "sudoku", "suspected"),
        ("Acme Tapa", TAPA, "tapa", "suspected"),
        ("Frost", "Standard Tapa rules apply.", "tapa", "suspected"),
        ("Skyscrappers", TOWERS, "skyscrapers", "suspected"),
        ("Toroidal Tapa", "", "tapa", "unconfirmed"),
        ("Nurikabe Tapa", "", "nurikabe", "unconfirmed"),
        ("Acme Tapa", f"{TAPA} Pairs of sheep graze in meadows.", "tapa", "unconfirmed"),
        ("Sheep Tapa", f"A sheep is never shaded. {TAPA}", "tapa", "unconfirmed"),
        ("Tapa", f"{TAPA} One clue in each row is false.", "tapa", "unconfirmed"),
        ("Tapa", "Follow the usual Tapa rules. No wall is longer than three bricks.", "tapa", "unconfirmed"),
        ("Frost", TAPA, "tapa", "unconfirmed"),
        ("Scramble", "", "scrabble", "unconfirmed"),
    ],
)
def test_the_likeliest_claim(title, rules, genre, standing):
    first = claims_of(section(title, rules))[0]
    assert (first.genre, first.standing) == (genre, standing)


def test_other_puzzles_have_no_claim():
    assert claims_of(section("Matchsticks", "Move two matches to mend the equation.")) == ()


def test_a_given_genre_picks_sections_and_names_the_bare_ones():
    found = [claims_for(section(title), "tapa") for title in ("Tapa", "Cave", "Teaser")]
    assert [[claim.genre for claim in claims] for claims in found] == [["tapa"], [], ["tapa"]]

import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.blocks import Heading, Section
from puzzlelens.ingest.text.genre_names import name_in
from puzzlelens.language.claims import claims_for, claims_of
from puzzlelens.solve.puzzles.catalogue import catalogue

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
    return Section(Heading(title, Box(0, 0, 1, 1), name_in(title, catalogue().names, is_ocr=True)), 1, rules)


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
        ("Acme Tapa", f"{TAPA} Each row has exactly one sheep.", "tapa", "unconfirmed"),
        ("Sheep Tapa", f"Every sheep lies next to the wall. {TAPA}", "tapa", "unconfirmed"),
        ("Frost", "Follow the usual Tapa rules. No wall is longer than three bricks.", "tapa", "unconfirmed"),
        ("Tapa (numbers, multiple clues)", TAPA, "tapa", "suspected"),
        ("Numberlink (a.k.a. Loop the Pairs)", "", "numberlink", "named"),
        ("Even", "Grey cells hold even digits.", "sudoku", "named"),
        ("Nonconsecutive", "", "sudoku", "named"),
        ("Anti Killer Sudoku", "", "sudoku", "unconfirmed"),
        ("Hidden Skyscrapers", SUDOKU, "skyscrapers", "unconfirmed"),
        ("0-9 Sudoku", "", "sudoku", "unconfirmed"),
        ("Star Sudoku", "Standard Sudoku rules apply.", "sudoku", "suspected"),
        ("Frost", TAPA, "tapa", "unconfirmed"),
        ("Scramble", "", "scrabble", "unconfirmed"),
    ],
)
def test_the_likeliest_claim(title, rules, genre, standing):
    first = claims_of(section(title, rules))[0]
    assert (first.genre, first.standing) == (genre, standing)


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Matchsticks", "Move two matches to mend the equation."),
        ("Product Killer", ""),
        ("Elbows", "Cut the grid into Ls."),
    ],
)
def test_other_puzzles_are_called_no_variant_of_ours(title, rules):
    assert [claim for claim in claims_of(section(title, rules)) if not claim.is_thin] == []


def test_a_given_genre_picks_sections_and_names_the_bare_ones():
    found = [claims_for(section(title), "tapa") for title in ("Tapa", "Cave", "Teaser")]
    assert [[claim.genre for claim in claims] for claims in found] == [["tapa"], [], ["tapa"]]


def test_rules_that_deny_the_constraint_of_their_heading_make_a_variant():
    claims = [claims_of(section("Killer Sudoku", f"Digits {may} repeat in a cage."))[0] for may in ("may", "may not")]
    assert [claim.is_variant for claim in claims] == [True, False]

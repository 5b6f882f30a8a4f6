from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.solve.answers import (
    NO_CODE,
    AnswerRule,
    answer_code,
    needs_rows,
    row_codes,
    rule_from_paragraph,
    same_code,
)
from puzzlelens.solve.catalogue import GENRES
from tests.solve.boards import example

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@pytest.mark.parametrize(
    ("genre", "fields", "code"),
    [
        ("akari", {"answer_rows": [1, 3]}, "XXO, OXX"),
        ("arrows", {"answer_rows": [2, 4]}, "CA, CA"),
        ("balance", {}, "1122"),
        ("cave", {"answer_rows": [2]}, "OOX"),
        ("cave", {}, None),
        ("double-choco", {"answer_cells": [[1, 4], [2, 1]]}, "13"),
        ("double-choco", {}, None),
        ("hundred", {}, "370, 700"),
        ("magnets", {"answer_rows": [2]}, "-+X"),
        ("mastermind", {}, "AAA"),
        ("pentominous", {"answer_rows": [2]}, "PPV"),
        ("scrabble-akari", {"answer_rows": [2, 3]}, "O, X"),
        ("star-battle", {}, "3142"),
        ("sudoku", {"answer_rows": [4]}, "2431"),
        ("tapa", {"answer_rows": [1, 2]}, "3, 11"),
        ("yajilin", {"answer_rows": [1, 2]}, "XLIL, XIXI"),
    ],
)
def test_the_default_code(genre, fields, code):
    assert answer_code(*example(genre, **fields)) == code


def test_long_runs_keep_their_last_digit_only_if_asked():
    puzzle, _ = example("tapa", cells=[". " * 12], answer_rows=[1])
    solution = (tuple("##########.#"),)
    assert answer_code(puzzle, solution) == "01"
    assert answer_code(replace(puzzle, answer_rule=AnswerRule("runs", of=("shaded",))), solution) == "101"


def test_each_rows_code_is_offered_where_rows_are_needed():
    cave, solution = example("cave")
    assert (needs_rows(cave), row_codes(cave, solution)) == (True, ("XXX", "OOX", "XXX"))
    for puzzle, solved in (example("star-battle"), (replace(cave, answer_rule=NO_CODE, answer_rows=(2,)), solution)):
        assert (needs_rows(puzzle), row_codes(puzzle, solved)) == (False, ())
    assert answer_code(replace(cave, answer_rule=NO_CODE, answer_rows=(2,)), solution) is None


# Each with the code of the genre's example, with rows 1 and 2 marked.
UNDERSTOOD = [
    ("cave", "In each marked row give the lengths (number of cells) of cave runs; if the row is empty put 0.", "0, 2"),
    ("cave", "Write each marked tow, C for cave and W for wall. Use upper case.", "WWW, CCW"),
    ("cave", "Write the marked rows, using C for cave cells and W for wall cells.", "WWW, CCW"),
    ("cave", "List each arrowed row's contents: «1» for the cave, «0» for a cell outside the cave.", "000, 110"),
    ("cave", "Give the lengths of the cave segments in the marked rows. If there are no cave cells, write 0.", "0, 2"),
    ("cave", "Give the lengths of the cave segments in the marked rows.", None),
    ("cave", "In every indicated row, give the size of each group of shaded cells, left to right.", "3, 1"),
    ("slitherlink", "For the marked rows, list the lengths of the runs of cells outside the loop.", "1, 2"),
    ("slitherlink", "For each row, write the length of the longest run of cells inside the loop.", "212"),
    ("slitherlink", 'Marked rows: write "I" for inside cells and "O" for the other cells.', "OII, OOI"),
    ("tapa", "Type the length of the longest shaded block in each marked row.", "3, 1"),
    ("tapa", "List the widths of the white stretches of the marked rows. Write 0 if a row has no white cell.", "0, 1"),
    ("tapa", "Give the marked rows, with black cells as B and white cells as W.", "BBB, BWB"),
    ("akari", "Submit the marked rows. L = lamp, N = no lamp.", "NNL, NLN"),
    ("akari", "For every row, top to bottom, give the column number of the leftmost bulb.", "321"),
    ("star-battle", "Give each row's first column with a star. For 2-digit numbers, type the units digit.", "3142"),
    ("star-battle", "Write the marked rows: * for a star, - for an empty square.", "--*-, *---"),
    ("magnets", "Write the marked rows with P for plus, M for minus and N for neutral cells.", "PMN, MPN"),
    ("yajilin", "Marked rows: write T for turns, S for straight cells, B for black cells, G for clues.", "BTST, GSBS"),
    ("arrows", "Give the marked rows: L for diagonally left, S for straight, R for diagonally right.", "SS, RL"),
    ("scrabble", "Write the letters of the marked rows, skipping empty squares.", "NO, T"),
    ("scrabble", "Write the letters of the marked rows, using '.' for blank squares.", ".NO, ..T"),
    ("sudoku", "Answer key: Type the digits in the two marked rows, separated by a comma.", "1243, 3124"),
    ("hundred", "List the added digits of each row.", "370, 700"),
    ("balance", "List all weights left to right.", "1122"),
    ("mastermind", "Write the hidden code. Example Answer: XYZ", "AAA"),
    ("double-choco", "From left to right, give the size of the group with each dot.", "13"),
    ("magnets", "Copy the rows that arrows point to (+ for positive, - for negative, 0 for blank).", "+-0, -+0"),
    ("akari", "Write the marked rows, with a 1 for a cell holding a lamp and a 0 for one that doesn't.", "001, 010"),
    ("akari", "Working down the rows, note the column in which the first lamp sits (units digit only).", "321"),
    ("tapa", "For the rows indicated by arrows, list the sizes of all groups of consecutive black squares.", "3, 11"),
    ("yajilin", "Describe the marked rows: T where the loop bends, S where it goes straight, else X.", "XTST, XSXS"),
    ("scrabble", "Enter the letters in the marked rows. Blank cells should be ignored.", "NO, T"),
    ("pentominous", "Give the pentomino letter of each cell with a circle, from left to right.", "P"),
    ("cave", "Wrlte the rnarked r0ws fromleft to right: ‘0’ for cave ce11s, “Xx' for sha-\nded cells,", "XXX, OOX"),
]  # fmt: skip


@pytest.mark.parametrize(("genre", "paragraph", "code"), UNDERSTOOD)
def test_the_paragraph_decides_the_code(genre, paragraph, code):
    rule = rule_from_paragraph(genre, paragraph)
    assert rule
    puzzle, solution = example(genre)
    marks = {"answer_cells": ((0, 2), (1, 0))} if rule.kind == "dots" else {"answer_rows": (1, 2)[: len(solution)]}
    assert answer_code(replace(puzzle, answer_rule=rule, **marks), solution) == code


@pytest.mark.parametrize(
    ("genre", "paragraph"),
    [
        ("sudoku", ""),
        ("sudoku", "Type the digits in the marked columns."),
        ("sudoku", "Type the digits in the marked rows and columns."),
        ("sudoku", "Type the digits in the marked rows, from right to left."),
        ("sudoku", "Type the digits in the marked rows, from bottom to top."),
        ("sudoku", "Type the digits in the unmarked rows."),
        ("sudoku", "Type the digits in the marked rows, ignoring given digits."),
        ("sudoku", "Type the first digit in the marked rows."),
        ("sudoku", "Type the last digit in the marked rows."),
        ("sudoku", "Type the last digit of each marked row."),
        ("sudoku", "Type the two digits in each marked row."),
        ("sudoku", "Type the sum of the digits in the marked rows."),
        ("sudoku", "Type the digits in the top row."),
        ("sudoku", "Type the numbers of the marked rows, then those of the diagonal."),
        ("akari", "Give the number of bulbs in each row."),
        ("akari", "Give the column of the last bulb in each row."),
        ("star-battle", "For each column, give the row of the first star."),
        ("star-battle", "For each row, give the column of the first star from the right."),
        ("star-battle", "For each row, give the column of the second star."),
        ("tapa", "Give the number of shaded segments in each marked row."),
        ("tapa", "Give the length of the shortest shaded segment in each marked row."),
        ("tapa", "Give the lengths of the shaded and unshaded segments in each marked row."),
        ("tapa", "Give the lengths of the segments in each marked row."),
        ("tapa", "Give the lengths of the two longest shaded segments in each marked row."),
        ("slitherlink", "Give the lengths of the horizontal loop segments in each marked row."),
        ("slitherlink", "Write the marked rows: O for inside cells and 0 for outside cells."),
        ("yajilin", "Give the lengths of the horizontal loop segments in each marked row."),
        ("yajilin", "Give the length of the longest straight segment in each marked row."),
        ("yajilin", "Marked rows: write T for turns, S for straight cells and B for black cells."),
        ("cave", "Give the contents of the marked rows."),
        ("cave", "Write the marked rows: O for cave cells, X for unshaded cells."),
        ("double-choco", "From left to right, give the size of the region with each dot."),
        ("double-choco", "From top to bottom, give the size of the group with each dot."),
        ("hundred", "Give the numbers in each row."),
        ("balance", "List all weights from top to bottom."),
        ("balance", "List all weights."),
        ("sudoku", "Type the digits in the marked rows. Then reverse them."),
        ("sudoku", "Type the digits in the marked rows. Read them like a boustrophedon."),
        ("sudoku", "Type four digits from each marked row."),
        ("sudoku", "Type one digit from each marked row."),
        ("sudoku", "For each marked row, type the last digit."),
        ("sudoku", "Type the digits that you placed in the marked rows."),
        ("sudoku", "Type the digits in the marked cells of each row."),
        ("sudoku", "Type the circled digits in the marked rows, from left to right."),
        ("sudoku", "Type the digits in the marked rows, starting from the right."),
        ("sudoku", "Type the digits in the marked rows. Do not enter the givens."),
        ("sudoku", "Type the digits in the marked rows, using A for 10."),
        ("sudoku", "Type the digits in the marked rows in order of value."),
        ("tomtom", "Type the numbers in the shaded cells of the marked rows."),
        ("tapa", "Give the lengths of the shaded runs in the marked rows, by size."),
        ("tapa", "Give the lengths of the shaded runs in the marked rows, longest first."),
        ("tapa", "Give the lengths of the vertical shaded runs that cross the marked rows."),
        ("tapa", "Give the length of the first shaded run in each marked row."),
        ("tapa", "Give the lengths of the shaded runs in the marked rows, with 0 for each white cell."),
        ("tapa", "Give the lengths of the shaded runs in the marked rows. Ignore runs of one cell."),
        ("tapa", "Write the marked rows: X for shaded, O for unshaded. Skip the clue cells."),
        ("akari", "Write the marked rows: O for a bulb, X for any other cell. Ignore black cells."),
        ("akari", "Write the marked rows: O for a bulb, X for any other cell. Ignore cells with numbers."),
        ("akari", "Write the marked rows: O for a cell beside a bulb, X for any other cell."),
        ("slitherlink", "Give the lengths of the loop segments inside the marked rows."),
        ("star-battle", "For each row, give the column of the rightmost star."),
        ("star-battle", "Give the row number of the first star in every column."),
        ("scrabble", "Write the first letter of each marked row."),
        ("hundred", "List the digits placed in each row, including the given ones."),
        ("balance", "List the weights that you attached, from left to right."),
        ("mastermind", "Write the last digit of the code."),
        ("double-choco", "From left to right, give the sizes of the white and grey groups at each dot."),
        ("akari", "Write the marked rows: O for a cell adjacent to a bulb, X for any other cell."),
        ("akari", "Write X for " + "light bulb " * 170 + "count"),
        ("sudoku", "Type the consecutive digits in the marked rows."),
        ("pentominous", "List the pentominoes in the marked rows."),
        ("star-battle", "Give each row's first star column. Use the last digit. Enter right to left if 10 wide."),
        ("nonogram", "Give the contents of the marked rows."),
    ],
)
def test_a_paragraph_that_asks_for_something_else_is_refused(genre, paragraph):
    assert rule_from_paragraph(genre, paragraph) is None


@pytest.mark.parametrize(
    ("inside", "outside", "printed", "symbols"),
    [
        ("‘O’", "", None, "OX"),
        ("‘‘O’", "'W’'", None, "OW"),
        ("‘O’", "%’", "0OX, XxO", "OX"),
        ("' ’", "‘x’", "OOX", "OX"),
        ("", "‘X’", None, "OX"),
        ("‘O’", "‘Kk’", "OOX", "OX"),
        ("‘O’", "", "OOW, WOO", "OW"),
        ("‘C’", "", "CCW, WCC", "CW"),
        ("‘O’", "‘K’", "OOX, XOO", "OX"),
        ("‘O’", "‘K’", "OOK, KOO", "OK"),
        ("‘O’", "‘X’", "OOO, OQ0", "OX"),
        ("‘O’", "‘X’", "OOX, XKO", "OX"),
        ("‘1’", "‘0’", "l1O, 0OI", "10"),
        ("‘l’", "‘0’", "110, 001", "10"),
        ("‘C’", "", None, None),
        ("‘C’", "", "CCC", None),
        ("‘O’", "", "OVW", None),
        ("", "", "OOX", None),
        ("%’", "%’", "OOX", None),
        ("‘O’", "‘X’", "OOW, WOO", None),
        ("‘O’", "‘X’", "22, 4", None),
    ],
)
def test_the_example_answer_checks_and_mends_symbols(inside, outside, printed, symbols):
    paragraph = f"Copy the marked rows. Write {inside} for cave cells and {outside} for wall cells."
    rule = rule_from_paragraph("cave", paragraph, example_answer=printed)
    assert (rule and rule.symbols["inside"] + rule.symbols["outside"]) == symbols


@pytest.mark.parametrize(
    ("sentence", "blank", "empty"),
    [
        ("Skip blanks. If a row has no letters, write ‘x’.", "", "X"),
        ("Skip blanks. If a row has no letters, write ‘K’.", "", None),
        ("Write X if every cell of the row is blank.", "", "X"),
        ("Write X for each blank cell.", "X", None),
    ],
)
def test_an_empty_row_is_told_from_an_empty_cell(sentence, blank, empty):
    rule = rule_from_paragraph("scrabble", f"Copy the letters of the marked rows. {sentence}")
    assert (rule.symbols["blank"], rule.empty) == (blank, empty)


@pytest.mark.parametrize(("printed", "symbol"), [("OXX, XOX", "O"), ("0XX, X0X", "0")])
def test_the_example_answer_tells_a_nought_from_an_o(printed, symbol):
    paragraph = "Copy the marked rows. Write 'X' for shaded cells and '0' for unshaded cells."
    assert rule_from_paragraph("tapa", paragraph, printed).symbols["unshaded"] == symbol


def test_words_and_quoted_symbols_may_run_together():
    rule = rule_from_paragraph("cave", "Copythemarkedrows. Write‘C’for cave.cells and'W'forawallcell.")
    assert rule.symbols == {"inside": "C", "outside": "W"}


@seeded
@given(st.sampled_from(UNDERSTOOD[:-2]), st.integers(0, 99), st.sampled_from("celnot"))
def test_a_slip_in_a_word_never_changes_the_rule(case, index, letter):
    genre, paragraph, _ = case
    inside_words = [i for i in range(2, len(paragraph) - 2) if paragraph[i - 2 : i + 3].isalpha()]
    at = inside_words[index % len(inside_words)]
    slipped = paragraph[:at] + letter + paragraph[at + 1 :]
    assert rule_from_paragraph(genre, slipped) in (None, rule_from_paragraph(genre, paragraph))


WORDS = sorted({word for _, paragraph, _ in UNDERSTOOD for word in paragraph.split()})


@seeded
@given(
    st.sampled_from(UNDERSTOOD), st.sampled_from(list(GENRES)), st.sampled_from(WORDS) | st.text(), st.integers(0, 20)
)
def test_any_rule_that_is_read_suits_its_genre(case, other_genre, noise, at):
    words = case[1].split()
    for genre in (case[0], other_genre):
        if rule := rule_from_paragraph(genre, " ".join([*words[:at], noise, *words[at:]])):
            puzzle, solution = example(genre)
            assert (answer_code(replace(puzzle, answer_rule=rule, answer_rows=(1,)), solution) or "").isprintable()


@pytest.mark.parametrize(
    ("computed", "printed", "same"),
    [
        ("OOX, XOO", " 0Ox ,X0 O.", True),
        ("1243, 3124", "l2433I24", True),
        ("+-X", "+—×", True),
        ("XLIL", "XLlL", True),
        ("XLIL", "XLLL", False),
        ("71, 0, 12", "7, 10, 12", False),
        ("OOX", "OXO", False),
        ("OOX", "OO", False),
        ("1", "", False),
    ],
)
def test_a_printed_code_is_compared_forgivingly(computed, printed, same):
    assert same_code(computed, printed) is same

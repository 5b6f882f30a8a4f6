from dataclasses import replace
from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from fixtures.pool import grid, read_pool
from puzzlelens.solve.answers.paragraph import Support, read_paragraph
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.solve.answers.wordings import code_by_words, outcomes, read_wordings
from tests.solve.boards import example

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150, phases=[Phase.generate])
POOL, WORDINGS = read_pool(), read_wordings()
CLEAR = [wording for wording in WORDINGS if wording.rule != "-"]
LEAST_UNDERSTOOD = {"by_words": 0.89, "with_example": 0.92}


@cache
def solved(genre):
    """The wordings for Sudoku take it to be 9x9."""
    plain = [fields for fields in POOL[genre] if genre != "sudoku" or fields["rows"] == 9]
    return [(parse_puzzle(fields), grid(fields["solution"])) for fields in plain[-2:]]


@pytest.mark.slow
def test_no_wording_gives_a_wrong_code_and_most_give_the_right_one():
    # Genre by genre, since the patterns of them all are more than `re` keeps compiled.
    found = {wording: list(outcomes(wording, solved(wording.genre))) for wording in sorted(WORDINGS)}
    for way, least in LEAST_UNDERSTOOD.items():
        pairs = {wording: [(each.wanted, getattr(each, way)) for each in own] for wording, own in found.items()}
        wrong = [wording for wording in found if any(code not in (None, wanted) for wanted, code in pairs[wording])]
        assert wrong == [], way
        understood = [wording for wording in CLEAR if all(code == wanted for wanted, code in pairs[wording])]
        assert len(understood) > least * len(CLEAR), way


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
    code = code_by_words(*example("cave", answer_rows=[2]), paragraph, printed or "", by_ocr=True)
    assert (code and code[1:]) == symbols


@pytest.mark.parametrize(
    ("sentence", "code"),
    [
        ("Skip blanks. If a row has no letters, write ‘x’.", "O, X"),
        ("Skip blanks. If a row has no letters, write ‘K’.", None),
        ("Write X if every cell of the row is blank.", "O, X"),
        ("Write X for each blank cell.", "XOX, XXX"),
    ],
)
def test_an_empty_row_is_told_from_an_empty_cell(sentence, code):
    puzzle, _ = example("scrabble", answer_rows=[1, 2])
    paragraph = f"Copy the letters of the marked rows. {sentence}"
    assert code_by_words(puzzle, grid([". O .", ". . .", ". . ."]), paragraph, by_ocr=True) == code


@pytest.mark.parametrize(("printed", "code"), [("OXX, XOX", "XOX"), ("0XX, X0X", "X0X")])
def test_the_example_answer_tells_a_nought_from_an_o(printed, code):
    paragraph = "Copy the marked rows. Write 'X' for shaded cells and '0' for unshaded cells."
    assert code_by_words(*example("tapa", answer_rows=[2]), paragraph, printed, by_ocr=True) == code


def test_words_and_quoted_symbols_may_run_together():
    paragraph = "Copythemarkedrows. Write‘C’for cave.cells and'W'forawallcell."
    assert code_by_words(*example("cave", answer_rows=[2]), paragraph, by_ocr=True) == "CCW"


def plain_rules(genre, paragraph):
    candidates = read_paragraph(catalogue()[genre], paragraph, by_ocr=True).candidates
    return {(each.rule, each.selection) for each in candidates if each.support == Support.PLAIN}


@seeded
@given(st.sampled_from(CLEAR), st.integers(0, 99), st.sampled_from("celnot"))
def test_a_slip_in_a_word_never_changes_the_measure(wording, index, letter):
    text = wording.paragraph
    inside_words = [i for i in range(2, len(text) - 2) if text[i - 2 : i + 3].isalpha()]
    at = inside_words[index % len(inside_words)] if inside_words else 0
    slipped, clean = (
        {(rule.kind, rule.take, rule.at) for rule, _ in plain_rules(wording.genre, each)}
        for each in (text[:at] + letter + text[at + 1 :], text)
    )
    assert slipped <= clean or not clean


@seeded
@given(st.sampled_from(CLEAR), st.sampled_from(["odd", "sorted", "prime", "xylophone", "twice"]))
def test_a_word_that_is_not_explained_vetoes(wording, word):
    assert not plain_rules(wording.genre, f"{word} {wording.paragraph}")


@pytest.mark.parametrize(
    ("remark", "is_idle"),
    [
        ("Wrong answers lose 5 points, so be careful.", True),
        ("It does not matter how thick the borders are.", True),
        ("You may use lower case.", True),
        ("Separate the rows with commas, and use no spaces.", True),
        ("Shaded cells count double.", False),
        ("Start with the longest.", False),
        ("A clue ends a segment.", False),
        ("The result is then transmogrified.", False),
    ],
)
def test_a_remark_is_passed_over_only_if_it_cannot_change_the_code(remark, is_idle):
    request = "Enter the lengths of the shaded runs in the marked rows."
    assert plain_rules("tapa", request)
    assert plain_rules("tapa", f"{request} {remark}") == (plain_rules("tapa", request) if is_idle else set())


WORDS = sorted({word for wording in WORDINGS for word in wording.paragraph.split()})


@seeded
@given(
    st.sampled_from(WORDINGS),
    st.sampled_from(list(catalogue())),
    st.sampled_from(WORDS) | st.text(),
    st.integers(0, 20),
)
def test_any_text_gives_a_printable_code_or_none(wording, other_genre, noise, at):
    words = wording.paragraph.split()
    for genre in (wording.genre, other_genre):
        puzzle, solution = solved(genre)[0]
        paragraph = " ".join([*words[:at], noise, *words[at:]])
        assert (code_by_words(replace(puzzle, answer_rows=(1,)), solution, paragraph, by_ocr=True) or "").isprintable()

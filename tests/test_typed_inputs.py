"""Sudokus as people exchange them, and how a typed input is told from a picture and named in an error."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens import InputError, solve_file
from puzzlelens.pipeline.inputs import named_inputs
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.text_forms import text_form
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.files.sudoku_text import read_sudokus
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.workers.jobs import open_input

SOLVED = "".join(str((3 * row + row // 3 + col) % 9 + 1) for row in range(9) for col in range(9))
LINE = "".join(digit if index % 4 else "." for index, digit in enumerate(SOLVED))
ZEROS = LINE.replace(".", "0")
ROWS = [LINE[start : start + 9] for start in range(0, 81, 9)]
FIELDS = {"genre": "sudoku", "cells": [" ".join(row) for row in ROWS]}
SUDOKU = parse_puzzle(FIELDS)
NINE_LINES = "\n".join(ROWS)
BANDS = ["\n".join(f"|{row[:3]}|{row[3:6]}|{row[6:]}|" for row in ROWS[top : top + 3]) for top in (0, 3, 6)]


def opened(argument, genre=None):
    [given] = named_inputs([str(argument)], Options(genre=genre), None)
    return open_input(given)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"# From a newspaper\n{ZEROS}  3.4 hard\n\n",
        f'quizzes,solutions\n"{ZEROS}","{SOLVED}"',
        f"0000183b305c {ZEROS} 1.2",
        " ".join(ZEROS),
        NINE_LINES,
        f"Grid 01\n{NINE_LINES.replace('.', 'x')}",
        f"#AA. Setter\n#B2024-01-02\n[Puzzle]\n{NINE_LINES}\n[State]\n{NINE_LINES.replace('.', '1')}",
        "\n\n".join(BANDS),
        "*-----------*\n" + "\n|---+---+---|\n".join(BANDS) + "\n*-----------*",
        "\n".join(";".join(row).replace(".", "") for row in ROWS),
        "\n".join("\t".join(row).replace(".", "") for row in ROWS),
        "Monday,,,,,,,,\n,,,,,,,,\n" + "\n".join(".0, ".join(row).replace("..0", "").rstrip(".") + "," for row in ROWS),
        ",\n".join(str(list(map(int, row.replace(".", "0")))) for row in ROWS),
        "3x3:" + "_".join(LINE).replace("_._", "a").replace("._", "a").replace("_.", "a"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_sudoku_is_read_whatever_its_files_name(tmp_path, text, encoding):
    (tmp_path / "a").write_text(text, encoding, newline="\r\n")
    assert opened(tmp_path / "a") == [SUDOKU]


def test_a_faulty_sudoku_costs_only_itself():
    short = "\n".join(ROWS[:8])
    slip = NINE_LINES.replace("2", "", 1)
    entries = read_sudokus(
        f"{LINE[1:]}\n{LINE}\n{short}\n\n{NINE_LINES}\n\n{slip}\n{NINE_LINES}\n{LINE},{'1' * 81}", None
    )
    assert [entry if entry == SUDOKU else str(entry)[:36] for entry in entries] == [
        "line 1: has 80 cells in a row, but a",
        SUDOKU,
        "line 3: the grid that begins here ha",
        SUDOKU,
        "line 22: has 8 cells, but a row need",
        SUDOKU,
        "line 40: has more than the 81 cells ",
    ]


@pytest.mark.parametrize(
    "argument",
    [LINE, f"https://example.org/sudoku.htm?bd={ZEROS}", f"https://x.example/play/{LINE}", f"http://a.example/?p={ZEROS}&d=2"],
)  # fmt: skip
def test_an_argument_may_hold_the_cells(argument):
    assert opened(argument) == [SUDOKU]


def test_a_puzzlink_url_with_81_digits_is_no_sudoku():
    assert opened(f"https://example.org/p?hitori/9/9/{SOLVED}")[0].genre == "hitori"


@pytest.mark.parametrize("page", ["SudokuX.aspx?bd=", "jigsaw.htm?shape=3&bd=", f"a?cages={'12' * 40}&bd="])
def test_a_url_of_a_variant_is_refused(page):
    with pytest.raises(PuzzleError, match=r"variant|rule"):
        opened(f"https://example.org/{page}{ZEROS}")


def test_the_user_states_the_rules_that_a_title_names():
    assert "diagonal rule" in str(read_sudokus(f"Diagonal Sudoku 3\n{LINE}", None)[0])
    assert read_sudokus(f"Diagonal Sudoku 3\n{LINE}", "diagonal sudoku") == [parse_puzzle(FIELDS | {"diagonal": True})]
    assert "holds a Sudoku" in str(read_sudokus(LINE, "hitori")[0])


def test_too_many_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SUDOKUS", 2)
    assert [str(entry) for entry in read_sudokus(f"{LINE}\n" * 3, None)] == ["a file holds at most 2 Sudokus; split it"]


SMALL = {"genre": "sudoku", "cells": ["12..", "..12", "2.4.", ".3.1"]}
ACROSS = "l" + "_" * 12
"""No border within a row, and one under each cell."""
CAGES = [{"sum": 10, "cells": [[row, col] for col in range(1, 5)]} for row in range(1, 5)]


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("2x2:1_2d1_2_2a4b3a1", SMALL),
        ("https://example.org/js/solo.html#2x2x%3A1_2d1_2_2a4b3a1", SMALL | {"diagonal": True}),
        (f"4j:1_2d1_2_2a4b3a1,{ACROSS}", SMALL | {"regions": ["aaaa", "bbbb", "cccc", "dddd"]}),
        (f"2x2kdb:p,{ACROSS},10c10c10c10c", {"genre": "sudoku", "rows": 4, "cols": 4, "cages": CAGES}),
        ("2x3:a6zb_e1", {"genre": "sudoku", "cells": [".6....", *["......"] * 4, ".....1"]}),
    ],
)
def test_a_solo_id(game, fields):
    assert opened(game) == [parse_puzzle(fields)]


@pytest.mark.parametrize(
    ("game", "message"),
    [("3x3#12345", "random seed"), ("2x2:1_2d1_2", "has 8 cells"), ("2x2k:1_2d1_2_2a4b3a1", "needs 3"),
     ("4j:p,aaaaaa", "don't fit"), ("99x99:aaaaaa", "not between"), ("2x2q:1_2d1_2", "not how")],
)  # fmt: skip
def test_a_faulty_solo_id_is_refused(game, message):
    with pytest.raises(PuzzleError, match=message):
        opened(game)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from([LINE, NINE_LINES]), st.integers(0, 80), st.sampled_from(["", "1", "..", "o", "\n", "?", "-"]))
def test_a_slip_never_shifts_the_cells(text, cut, noise):
    for entry in read_sudokus(text[:cut] + noise + text[cut + 1 :], None):
        assert (
            isinstance(entry, PuzzleError)
            or len({cell for cell, _ in entry.givens.items() ^ SUDOKU.givens.items()}) < 2
        )


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from(["", "2x2:", "4j:p,", "2x2k:p,", NINE_LINES]), st.text("0129az_,.:#[]\n -"))
def test_any_text_gives_puzzles_or_clear_errors(start, text):
    entries = read_sudokus(start + text, None)
    assert entries and all(str(entry).isprintable() for entry in entries if isinstance(entry, PuzzleError))


@pytest.mark.parametrize(
    "cells", [ROWS, [row.replace(".", "0") for row in ROWS], [" ".join(row).replace(".", "0") for row in ROWS]]
)
def test_a_puzzle_file_may_have_no_spaces_and_zeros(cells):
    assert parse_puzzle({"genre": "sudoku", "cells": cells}) == SUDOKU


def test_a_zero_that_could_be_a_clue_is_no_blank():
    assert len(parse_puzzle({"genre": "slitherlink", "cells": ["0 3", "0 0"]}).looks) == 4
    assert (
        len(parse_puzzle({"genre": "sudoku", "cells": ["0123", "2301", "1032", "3210"], "digits": "0-3"}).looks) == 16
    )
    for fields in (SMALL | {"cells": ["0...", *SMALL["cells"][1:]]}, {"genre": "sudoku", "cells": ["12.", "1"]}):
        with pytest.raises(PuzzleError, match="cells, row"):
            parse_puzzle(fields)


@pytest.mark.parametrize("start", [b"P2\n9 9\n9\n", b"%PDF-1.4\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01"])
def test_a_picture_with_rows_of_digits_is_no_sudoku(tmp_path, start):
    (tmp_path / "a").write_bytes(start + b"\n1 2 3 4 5 6 7 8 9" * 9)
    assert text_form(tmp_path / "a") is None


def test_a_saved_puzzlink_board_is_a_file_of_one_puzzle(tmp_path):
    (tmp_path / "a.txt").write_text("pzprv3\r\nnurikabe\r\n1\r\n2\r\n. 1", newline="")
    assert opened(tmp_path / "a.txt") == [parse_puzzle({"genre": "nurikabe", "cells": [". 1"]})]


def test_an_error_shows_only_the_start_of_a_long_url():
    with pytest.raises(InputError, match=r"^https://example.org/#m=solve&p=A{49}\.\.\.: the Penpa\+ link is cut"):
        solve_file("https://example.org/#m=solve&p=" + "A" * 70_000, genre="cave", jobs=1)


def test_a_folder_that_may_not_be_listed_says_so(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="permission denied"):
        patch.setattr(os, "scandir", refuse)  # File modes don't stop root.
        opened(tmp_path)

import pytest

from puzzlelens.ingest.text import parameters


@pytest.mark.parametrize(
    ("rules", "contest", "example"),
    [
        ("Use at most one star in a cell. Every row gets two stars.", 2, None),
        ("With one star per cell, give every column 3 stars.", 3, None),
        ("Every row gets 2 (1 in the example) stars.", 2, 1),
        ("Every row gets three stars (one star in the example).", 3, 1),
        ("Every row gets two stars. The example has only one star in a row.", 2, 1),
        ("Every row gets 1 or 2 stars.", None, None),
        ("Every row gets as many stars as it says. Two stars never meet.", None, None),
    ],
)
def test_stars(rules, contest, example):
    assert parameters.stated_count(rules, "stars", each_line=True) == contest
    assert parameters.example_count(rules, "stars") == example


@pytest.mark.parametrize(
    ("rules", "total"),
    [("Place 12 mines in the empty cells.", 12), ("Each row has two mines.", None), ("Find all the mines.", None)],
)
def test_a_total(rules, total):
    assert parameters.stated_count(rules, "mines", each_line=False) == total


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("The code never contains a zero.", True),
        ("The digit ‘0’ does not appear.", True),
        ("The number 10 is not used, but 0 may be.", False),
    ],
)
def test_zero(rules, expected):
    assert parameters.zero_excluded(rules) is expected


@pytest.mark.parametrize(
    ("text", "letters"),
    [("Enter the letters A to D.", ["ABCD"]), ("Use A, B and C once.", ["ABC"]), ("Put a letter in a cell.", [])],
)
def test_letters(text, letters):
    assert parameters.letter_runs(text) == letters


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("{1-3}", (1, 2, 3)),
        ("(0~2)", (0, 1, 2)),
        ("Hang the weights 2 through 4.", (2, 3, 4)),
        ("from −1 to 1", (-1, 0, 1)),
        ("{1, 2, 5}", (1, 2, 5)),
        ("from 1 to N, as 1-2-4 = -5", None),
        ("either 1-4 or 1-6", None),
    ],
)
def test_ranges(text, numbers):
    assert parameters.number_range(text) == numbers


def test_an_example_may_have_its_own_range():
    rules = "Use 1 to 4 (1-2 in the example)."
    assert (parameters.number_range(rules), parameters.number_range(rules, example=True)) == ((1, 2, 3, 4), (1, 2))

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
    assert (parameters.star_count(rules), parameters.example_star_count(rules)) == (contest, example)


@pytest.mark.parametrize(
    ("ask", "rules", "expected"),
    [
        (parameters.all_given, "Every occurrence of the letter E is shown.", True),
        (parameters.all_given, "Not all copies of a letter are shown.", False),
        (parameters.all_given, "All of the words are given below.", False),
        (parameters.repeats_allowed, "A colour may turn up more than once.", True),
        (parameters.repeats_allowed, "The digits are not necessarily distinct.", True),
        (parameters.repeats_allowed, "Each letter scores only once.", True),
        (parameters.repeats_allowed, "No digit is used twice.", False),
        (parameters.repeats_allowed, "The letters of the code are all different.", False),
        (parameters.repeats_allowed, "Symbols don’t repeat.", False),
        (parameters.zero_excluded, "The code never contains a zero.", True),
        (parameters.zero_excluded, "The digit ‘0’ does not appear.", True),
        (parameters.zero_excluded, "The number 10 is not used, but 0 may be.", False),
    ],
)
def test_yes_or_no(ask, rules, expected):
    assert ask(rules) is expected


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

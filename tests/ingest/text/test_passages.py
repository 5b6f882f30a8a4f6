import pytest

from puzzlelens.ingest.page import Box, Word
from puzzlelens.ingest.text.paragraphs import TextLine
from puzzlelens.ingest.text.passages import read_passage

RULES = "Enter a digit into every empty cell. A clue gives the lengths of the runs in its row, from left to right."
ASK = "How long is the wall where the arrows point?"


def passage(*paragraphs):
    lines = [[TextLine((Word(line, Box(0, 0, 1, 1)),)) for line in text.split("\n")] for text in (RULES, *paragraphs)]
    return read_passage(lines)


@pytest.mark.parametrize(
    "label",
    [
        "Answer: ",
        "ANSWER KEY: ",
        "Answer key 1: ",
        "Key: ",
        "Answer Key – ",
        "Answer format\n",
        "Solution code: ",
        "Lösungscode: ",
        "How to submit: ",
        "Submission. ",
        "Answer ",
    ],
)
def test_any_label_marks_the_answer_paragraph(label):
    found = passage(label + ASK)
    assert (found.rules, found.answer_paragraph, found.answer_in_doubt) == (RULES, ASK, False)


@pytest.mark.parametrize(
    "sentence",
    [
        "To submit, count the bulbs of the top row.",
        "Write down the contents of the marked rows.",
        "For each column, enter the number of stars, from left to right.",
        "Your answer is the two indicated rows.",
    ],
)
def test_an_answer_paragraph_needs_no_label(sentence):
    found = passage(f"Bulbs never touch. {sentence} Use 0 for none.")
    assert (found.rules, found.answer_paragraph) == (f"{RULES} Bulbs never touch.", f"{sentence} Use 0 for none.")


def test_text_that_may_ask_for_a_code_leaves_it_in_doubt():
    assert not passage("The letters are for answer purposes only.").answer_in_doubt
    found = passage("We want the tallest tower of the arrowed rows.")
    assert (found.answer_paragraph, found.answer_in_doubt) == (None, True)


@pytest.mark.parametrize(
    "example",
    [
        "Example Answer: 12, 3X",
        "Example: 12, 3X",
        "Sample key - 12, 3X",
        "Example Answer 12, 3X",
        "Answer for the example:\n12,\n3X",
        "Answer: 12, 3X",
        "For the example, the answer would be 12 and 3X.",
        "In this example you would enter “12, 3X”.",
    ],
)
def test_any_label_marks_the_example_answer(example):
    found = passage(f"Answer: {ASK}\n{example}")
    assert (found.rules, found.answer_paragraph, found.example_answer) == (RULES, ASK, "12, 3X")


def test_an_illustration_does_not_end_the_answer_paragraph():
    more = "Example: a wall of ten is written 0. Go from the right."
    found = passage(f"Answer: {ASK}\n{more}", "Note: walls are thick.")
    assert (found.answer_paragraph, found.example_answer) == (f"{ASK} {more}", None)
    assert found.rules == f"{RULES} Note: walls are thick."


def test_several_paragraphs_are_joined():
    found = passage("Answer key 1: Copy row A.", "Answer key 2: Copy column B.", "Separate them with a comma.")
    assert found.answer_paragraph == "Copy row A. Copy column B. Separate them with a comma."

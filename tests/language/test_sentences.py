import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.wordings import fault_in
from puzzlelens.ingest.text.sentences import split_sentences
from puzzlelens.language.sentences import read_sentences
from puzzlelens.language.tokens import END, START, UNKNOWN, token_ids

VOCABULARY = {
    piece: index for index, piece in enumerate((START, END, UNKNOWN, "un", "unshade", "##d", "2", "##x2", "."))
}
TUNING = Path(__file__).parents[2] / "fixtures" / "wordings" / "tuning.jsonl"


def test_the_longest_piece_comes_first():
    assert token_ids("Unshadéd 2×2 猫.", VOCABULARY) == [0, 4, 5, 6, 7, 2, 8, 1]


def test_brackets_and_lists_hold_sentences_and_abbreviations_end_none():
    text = "Shade some, e.g. A and B. (One clue lies.) Go on • Stop"
    assert split_sentences(text) == ["Shade some, e.g. A and B.", "(One clue lies.)", "Go on", "Stop"]


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.text(st.characters(exclude_characters="•●▪➢"), max_size=60))
def test_no_word_is_lost(text):
    assert " ".join(sentence.text for sentence in read_sentences(text)).split() == text.split()


def test_the_end_of_a_long_sentence_is_read_too():
    assert len(read_sentences("and so on " * 100)) > 4


@pytest.mark.slow
def test_most_plain_rules_pass_and_most_changed_ones_do_not():
    paragraphs = [json.loads(line) for line in TUNING.read_text("utf-8").splitlines()]
    for is_changed, least in ((False, 0.88), (True, 0.94)):
        own = [each for each in paragraphs if each["changed"] == is_changed]
        assert sum(fault_in(each) is None for each in own) > least * len(own)

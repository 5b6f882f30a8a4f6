import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.language.word_pairs import features_of, weakest


def hashes(sentence):
    return set(features_of(sentence).hashes.tolist())


def test_spelling_and_articles_make_no_difference():
    assert hashes("The stars can’t touch.") == hashes("Stars cannot touch") == hashes("A star can not TOUCH.")


def test_a_negation_reaches_its_whole_clause_and_no_further():
    negated_touch = hashes("never touch") - hashes("touch")
    assert negated_touch & hashes("no big black shaded round stars touch")
    assert not negated_touch & hashes("no moons, and stars touch")


def test_one_weak_word_spoils_any_number_of_strong_ones():
    assert weakest(np.array([9.0] * 60)) > 0 > weakest(np.array([9.0] * 60 + [-3.0]))


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.lists(st.sampled_from(["not", "the", "of", "cell", ",", "2x2", "猫", "."]), max_size=9).map(" ".join))
def test_the_weight_of_each_feature_is_shared_out_among_its_words(sentence):
    features = features_of(sentence)
    assert features.words.sum(1) == pytest.approx(np.ones(len(features.hashes)))

"""Which sentences turn a modifier on."""

import pytest

from puzzlelens.language.modifiers import in_sentences
from puzzlelens.language.sentences import read_sentences
from puzzlelens.solve.puzzles.catalogue import catalogue


@pytest.mark.parametrize(
    ("genre", "text", "modifiers"),
    [
        ("cave", "No 2x2 block may be entirely shaded.", ["no-2x2"]),
        ("cave", "The cave contains no 2x2 area.", []),
        ("skyscrapers", "Digits around the frame give the number of towers that are visible from there.", []),
    ],
)
def test_a_modifier_is_taken_only_from_a_sentence_that_leaves_no_doubt(genre, text, modifiers):
    assert in_sentences(catalogue()[genre], read_sentences(text)) == modifiers

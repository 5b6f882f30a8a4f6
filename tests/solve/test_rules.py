"""What holds for the named rules of every genre and constraint."""

import pytest

from fixtures.pool import grid, read_kinds
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.door import Door

SAMPLES = {kind: puzzles[0] for kind, puzzles in read_kinds().items()}
WITHOUT_NUMERIC_CLUES = {
    "balance", "binairo", "criss-cross", "dominoes", "easy-as-abc", "every-second-turn", "hitori", "hundred", "kropki",
    "kropki-mastermind", "lits", "masyu", "no-four-in-a-row", "norinori", "numberlink", "pentominous", "pentopia",
    "scrabble", "scrabble-akari", "simple-loop", "spiral-galaxies", "star-battle", "statue-park", "yin-yang", "zigzag",
}  # fmt: skip
"""Their samples have no numbers, or only such as are names or pieces, and measure nothing."""


class Shut(Door):
    def stands_for(self, number):
        return ()


@pytest.mark.parametrize("kind", SAMPLES)
def test_each_rule_has_a_whole_sentence_of_its_own(kind):
    sentences = [rule.sentence for rule in parse_puzzle(SAMPLES[kind]).all_rules]
    assert len(set(sentences)) == len(sentences)
    assert all(sentence[0].isupper() and sentence.endswith(".") and "{" not in sentence for sentence in sentences)


def test_numeric_clues_go_through_the_door(monkeypatch):
    monkeypatch.setattr(Puzzle, "door", Shut())
    passed = {
        kind for kind, fields in SAMPLES.items() if not any(parse_puzzle(fields).all_faults(grid(fields["solution"])))
    }
    assert passed == WITHOUT_NUMERIC_CLUES

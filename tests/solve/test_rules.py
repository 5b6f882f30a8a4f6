"""What holds for the named rules of every genre and constraint."""

import pytest

from fixtures.pool import grid, read_kinds
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.modifiers.modifier import numeric_tokens
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.door import Door

SAMPLES = {kind: puzzles[0] for kind, puzzles in read_kinds().items()}
MEASURED_OTHERWISE = ("mastermind", "tomtom")
"""Their numbers are no tokens of their own: scores and results."""


class Shut(Door):
    def stands_for(self, number):
        return ()


@pytest.mark.parametrize("kind", SAMPLES)
def test_each_rule_has_a_whole_sentence_of_its_own(kind):
    sentences = [rule.sentence for rule in parse_puzzle(SAMPLES[kind]).all_rules]
    assert len(set(sentences)) == len(sentences)
    assert all(sentence[0].isupper() and sentence.endswith(".") and "{" not in sentence for sentence in sentences)


def has_numbers(kind):
    puzzle = parse_puzzle(SAMPLES[kind])
    measuring = (held for layer, held in puzzle.layers() if any(numeric_tokens(layer)))
    return "+" in kind or kind in MEASURED_OTHERWISE or any(measuring)


def test_numeric_clues_go_through_the_door(monkeypatch):
    monkeypatch.setattr(Puzzle, "door", Shut())
    passed = {
        kind for kind, fields in SAMPLES.items() if not any(parse_puzzle(fields).all_faults(grid(fields["solution"])))
    }
    assert passed == {kind for kind in SAMPLES if not has_numbers(kind)}

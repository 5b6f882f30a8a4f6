"""What a section's rules settle of a puzzle's parameters."""

import pytest

from puzzlelens.language.claims import given_claim
from puzzlelens.pipeline.figures.answer_code import code_words
from puzzlelens.pipeline.figures.context import context_of
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.versions import versions_of
from puzzlelens.pipeline.options import Options
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import POOL, figure_of

ANY_GRID = POOL["tomtom"][0]


@pytest.mark.parametrize(
    ("genre", "field", "rules", "expected"),
    [
        ("scrabble", "all_given", "Every occurrence of the letter E is shown.", True),
        ("scrabble", "all_given", "Not all copies of a letter are shown.", False),
        ("scrabble", "all_given", "All of the words are given below.", False),
        ("mastermind", "repeats", "A colour may turn up more than once.", True),
        ("mastermind", "repeats", "The digits are not necessarily distinct.", True),
        ("mastermind", "repeats", "Each letter scores only once.", True),
        ("mastermind", "repeats", "No digit is used twice.", False),
        ("mastermind", "repeats", "The letters of the code are all different.", False),
        ("mastermind", "repeats", "Symbols don’t repeat.", False),
        ("numberlink", "all_cells", "Every cell has to be used.", True),
        ("numberlink", "all_cells", "Not all cells have to be used.", False),
        ("easy-as-abc", "diagonal", "Letters may not repeat on the diagonals.", True),
        ("easy-as-abc", "diagonal", "Letters may repeat on the diagonals.", False),
        ("binairo", "distinct", "", True),
        ("binairo", "distinct", "No three equal digits stand in a row. Each line has as many zeros as ones.", False),
        ("star-battle", "stars", "Every row gets two stars.", 2),
    ],
)
def test_the_rules_settle_a_parameter(genre, field, rules, expected):
    task = task_of(ANY_GRID, catalogue()[genre].names[0], rules, is_picture=False)
    (version,), _ = versions_of(given_claim(genre), task.text, Options())
    words = code_words(catalogue()[genre], task, Options())
    context = context_of(Exhibit(figure_of(ANY_GRID)), version, task, words, Options())
    assert context.settled[field] == expected

import pytest

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.pipeline.promises import Promises
from puzzlelens.results import Result

THREE = Heading("Tapa", Box(0, 0, 1, 1), numbers=("1", "2", "3"))
PUZZLE, EXAMPLE = (Result(status="solved", page=1, role=role) for role in ("competition", "example"))


@pytest.mark.parametrize(
    ("pages", "message"),
    [
        ([[EXAMPLE, PUZZLE, PUZZLE]], "the heading promises 3 puzzles, and 2 were found"),
        ([[PUZZLE], []], "the heading promises 3 puzzles, and 1 was found"),
        ([[PUZZLE, PUZZLE], [PUZZLE]], None),
        ([[EXAMPLE]], None),
    ],
)
def test_a_section_that_lacks_a_puzzle_says_so_when_it_ends(pages, message):
    promises = Promises()
    assert [promises.add(THREE, results) for results in pages] == pages
    *lacking, following = promises.add(None, [PUZZLE])
    assert (following, [(each.status, each.message) for each in lacking]) == (
        PUZZLE,
        [("unreadable", message)] * bool(message),
    )
    assert promises.close() == []

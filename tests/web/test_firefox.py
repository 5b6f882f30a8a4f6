"""One tour of the page in Firefox."""

import pytest

from tests.samples import CAVE, CAVE_CODE, write_puzzles
from tests.web.firefox import ENTER, FIREFOX, firefox
from tests.web.using import with_cell


@pytest.mark.slow
@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_a_puzzle_is_corrected_and_kept_in_firefox(server, tmp_path):
    misread = with_cell(CAVE, 1, 4, "2") | {"answer_rows": []}
    with firefox(tmp_path / "profile") as tab:
        tab.open(server.address)
        tab.choose_file("#files", write_puzzles(tmp_path / "cave.json", misread))
        tab.expect(".status", "No solution")
        tab.click(".board text")
        tab.type("7" + ENTER)
        tab.expect(".status", "Solved")
        tab.click("footer summary")
        tab.click("[placeholder='For example: 2, 5']")
        tab.type("3, 6")
        tab.click("#hide")
        tab.expect(".answer button", "Check")
        tab.click("input.code")
        tab.type(CAVE_CODE.lower() + ENTER)
        tab.expect(".verdict", "Right")
        tab.open(server.address)
        tab.click("#hide")
        tab.expect("code", CAVE_CODE)

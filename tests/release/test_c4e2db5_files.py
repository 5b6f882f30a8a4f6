"""What users stored with a release opens whole. Release c4e2db5 wrote the files in c4e2db5/; never edit them.

Its pages were those of f1d52bb/set/booklet.pdf. puzzles.jsonl holds the files of `read`, joined one to a line.
"""

import gzip
import json
import shutil
from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect

from puzzlelens import solve_puzzle
from puzzlelens.penpa.read import from_link
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzlink import from_url
from tests.release.stored import assert_same_entry, spelt_plainly
from tests.samples import CAVE, CAVE_CODE, puzzlelens
from tests.web.using import choose_genre, click_cell, downloaded, has_status, opened, press, type_in

STORED = Path(__file__).with_name("c4e2db5")
BOOKLET = Path(__file__).with_name("f1d52bb") / "set" / "booklet.pdf"
ENTRIES = json.loads(gzip.decompress((STORED / "results.json.gz").read_bytes()))["puzzles"]
LABELS = [json.loads(line) for line in (STORED / "labels.jsonl").read_text("utf-8").splitlines()]
RESTORE = """async ([saved, files]) => {
  const request = indexedDB.open("puzzlelens", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("work");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("work", "readwrite");
  const asFile = (name) => new File([Uint8Array.from(files[name], (byte) => byte.charCodeAt(0))], name);
  for (const [key, value] of JSON.parse(saved, (_, value) => (value?.$file ? asFile(value.$file) : value))) {
    transaction.objectStore("work").put(value, key);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}"""


def solved(*files):
    return json.loads(puzzlelens("solve", *files, "--json", "--jobs", 1).stdout)["puzzles"]


def test_puzzle_files_give_the_results_that_they_gave():
    assert len({entry["genre"] for entry in ENTRIES}) == 76
    assert len({name for entry in ENTRIES for name in parse_puzzle(entry["puzzle"]).constraint_names}) == 25
    for new, old in zip(solved(STORED / "puzzles.jsonl"), ENTRIES, strict=True):
        assert_same_entry(new, old)
        assert new["differing_cells"] == old["differing_cells"]


def test_the_links_of_stored_results_give_their_puzzles():
    for entry in ENTRIES:
        puzzle = parse_puzzle(entry["puzzle"]).unmarked()
        assert not entry["url"] or from_url(entry["url"]) == puzzle
        name = " ".join((*puzzle.constraint_names, puzzle.genre))
        assert not entry["penpa_url"] or from_link(entry["penpa_url"], name, {}) == puzzle


def test_the_files_that_read_wrote_keep_their_notes_and_unread_cells():
    corrected, blotted = (json.loads((STORED / f"read-{name}.json").read_bytes()) for name in ("corrected", "unread"))
    assert solve_puzzle(corrected).answer == CAVE_CODE
    withheld = solve_puzzle(blotted)
    assert (withheld.status, withheld.solution, withheld.puzzle["unread"]) == ("unreadable", None, [[3, 5]])
    assert solve_puzzle(blotted | {"cells": CAVE["cells"]}).answer == CAVE_CODE


def test_each_name_of_a_genre_or_constraint_means_what_it_did():
    for kind, names in json.loads((STORED / "names.json").read_bytes()).items():
        genre, _, constraint = kind.partition("+")
        assert {catalogue().named(name) for name in (genre, *names)} == {genre}
        assert not constraint or {catalogue().constraints_named(name) for name in names} == {(constraint,)}


def test_each_label_is_a_puzzle_file_with_its_solution_and_code():
    assert any("mistakes" in label for label in LABELS)
    for label in LABELS:
        result = solve_puzzle(label)
        assert (list(result.solution), result.answer) == (label["solution"], label["answer"])
        assert result.puzzle.items() <= spelt_plainly(label).items()


def test_a_set_that_label_wrote_still_meets_its_baseline(tmp_path):
    """On the page of the Caves. The set of f1d52bb has the whole booklet."""
    folder = tmp_path / "set"
    folder.mkdir()
    for path in (BOOKLET, STORED / "labels.jsonl"):
        shutil.copy(path, folder)
    baseline = Path(shutil.copy(STORED / "baseline.json", tmp_path))
    done = puzzlelens("regress", folder, "--baseline", baseline, "--only", "cave", "--labelled-pages", "--update")
    assert (done.returncode, "1 of 1" in done.stdout) == (0, True), done.stdout
    assert json.loads(baseline.read_bytes())["right"] == json.loads((STORED / "baseline.json").read_bytes())["right"]


@pytest.mark.slow
def test_the_work_that_a_browser_kept_is_shown_and_goes_on(browser, server):
    """saved-work.json.gz lists the keys and values of the page's IndexedDB, with `{"$file": name}` for each file."""
    saved = gzip.decompress((STORED / "saved-work.json.gz").read_bytes()).decode()
    paths = {"booklet.pdf": BOOKLET, "work.pdf": BOOKLET, "read-unread.json": STORED / "read-unread.json"}
    with browser.new_context() as context:
        blank = context.new_page()
        blank.goto(f"{server.address}style.css")
        blank.evaluate(RESTORE, [saved, {name: path.read_bytes().decode("latin-1") for name, path in paths.items()}])
        with opened(context, server) as page:
            work, typed, blotted, booklet = page.locator(".sheet").all()
            expect(work.locator(".verdict")).to_contain_text("23 cells to go")

            expect(booklet.locator("code")).to_have_text(["52413, 53241", "OOXOOXX, OOOOOOO", "OOOOOX, OOXOXX"])
            expect(booklet.get_by_alt_text("The puzzle as printed")).to_have_count(3)
            text = pypdf.PdfReader(downloaded(page, booklet, "Solved PDF")).pages[3].extract_text()
            assert "OOXOOXX, OOOOOOO" in text
            cave = booklet.locator(".card").nth(1)
            type_in(cave, "Marked rows", "3, 6")
            expect(cave.locator("code")).to_have_text(CAVE_CODE)

            has_status(blotted.locator(".card"), "To fill in")
            click_cell(blotted.locator(".card"), 3, 5)
            press(blotted, "9")
            expect(blotted.locator("code")).to_have_text(CAVE_CODE)

            has_status(typed.locator(".card"), "No solution")
            choose_genre(typed.locator(".card"), "slitherlink")
            has_status(typed.locator(".card"), "Solved")

"""The commands, as a user runs them."""

import json

import pypdf

from puzzlelens.cli.text_output import TextOutput
from puzzlelens.pipeline.run import Report
from puzzlelens.results import Check, Correction, Doubt, Result
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.samples import (
    AMBIGUOUS,
    BOOKLET,
    CAVE,
    CAVE_CODE,
    IMPOSSIBLE,
    LABELS,
    fresh_puzzlelens,
    labels_on,
    puzzlelens,
    write_puzzles,
)


def printed(capsys, *results, show=False):
    TextOutput(show).add(Report(file="round.pdf", results=results))
    return capsys.readouterr().out


def test_a_booklet_page_gives_its_codes_and_a_solved_copy(tmp_path):
    done = fresh_puzzlelens(
        "solve", BOOKLET, "--pages", "4", "--json", "-o", tmp_path / "out.pdf", "--debug", tmp_path / "seen"
    )
    assert (done.returncode, done.stderr) == (0, "")
    fields = ("page", "number", "title", "points", "role", "genre", "solution", "answer")
    entries = json.loads(done.stdout)["puzzles"]
    assert [[entry[name] for name in fields] for entry in entries] == [
        [x[name] for name in fields] for x in labels_on(4)
    ]
    assert len(pypdf.PdfReader(tmp_path / "out.pdf").pages) == len(pypdf.PdfReader(BOOKLET).pages)
    assert list((tmp_path / "seen").iterdir())


def test_every_genre_is_drawn_with_its_code(tmp_path):
    labels = [label for label in LABELS if label["file"] == "booklet.pdf"]
    done = fresh_puzzlelens("solve", write_puzzles(tmp_path / "all.jsonl", *labels), "--show")
    assert (done.returncode, done.stderr) == (0, "")
    assert [line.split("solved")[1].strip() for line in done.stdout.splitlines() if " solved " in line] == [
        label["answer"] for label in labels
    ]
    assert done.stdout.count("┌") >= len(labels)


def test_a_failure_says_why(tmp_path):
    unmarked = CAVE | {"answer_rows": []}
    done = puzzlelens("solve", write_puzzles(tmp_path / "p.jsonl", AMBIGUOUS, IMPOSSIBLE, {"genre": "cave"}, unmarked))
    assert done.returncode == 1
    assert "┐   ┌" in done.stdout
    assert "the two solutions differ at r3c" in done.stdout
    assert "in conflict: the 0 at row 1, column 2" in done.stdout
    assert "line 3: rows" in done.stdout
    assert "3: XOOOOXX" in done.stdout


def test_read_writes_files_that_solve_takes_and_keeps_corrections(tmp_path):
    source, folder = write_puzzles(tmp_path / "round.json", CAVE), tmp_path / "puzzles"
    folder.mkdir()
    corrected = write_puzzles(folder / "round-01-cave.json", CAVE | {"answer_rows": [6]})
    done = puzzlelens("read", source, "-o", folder)
    assert (done.returncode, done.stdout) == (0, f"{folder / 'round-01-cave(2).json'}\n")
    entries = json.loads(puzzlelens("solve", folder, "--json").stdout)["puzzles"]
    assert {entry["file"]: entry["answer"] for entry in entries} == {
        str(corrected): "XOXOOOO",
        done.stdout.strip(): CAVE_CODE,
    }


def test_a_puzzlink_url_solves_as_its_puzzle_did(tmp_path):
    [entry] = json.loads(puzzlelens("solve", write_puzzles(tmp_path / "c.json", CAVE), "--json").stdout)["puzzles"]
    done = puzzlelens("solve", entry["url"], "--rows", "3,6")
    assert done.returncode == 0
    assert CAVE_CODE in done.stdout


def test_genres_are_listed_with_their_other_names():
    lines = puzzlelens("genres").stdout.splitlines()
    assert {line.split()[0] for line in lines} == catalogue().keys() > {label["genre"] for label in LABELS}
    assert any(line.startswith("akari") and "Light Up" in line for line in lines)


def test_corrections_checks_and_doubts_are_shown(capsys):
    mended = Result(
        status="solved",
        answer="12",
        corrections=(Correction("row 1, column 2", (1, 2), "8", "3"),),
        checks=(Check("example answer", "13", False), Check("printed solution", None, True)),
    )
    smudged = Result(status="unreadable", doubts=(Doubt("row 3, column 5", (3, 5), ("8", "3")),))
    text = printed(capsys, mended, smudged)
    assert "corrected row 1, column 2: read 8, used 3" in text
    assert "MISMATCH with the example answer: 13" in text
    assert "agrees with the printed solution" in text
    assert "row 3, column 5: 8 or 3?" in text


def test_the_basis_the_candidates_and_the_link_are_shown(capsys):
    solved = Result(status="solved", answer="12", answer_basis="runs in row 2", penpa_url="#m=solve")
    unsure = Result(status="unreadable", candidates=("cave", "tapa"))
    text = printed(capsys, solved, unsure)
    assert ("code: runs in row 2" in text, "could be cave or tapa" in text, "#m=solve" in text) == (True, True, False)
    assert "#m=solve" in printed(capsys, solved, show=True)


def test_unsupported_puzzles_fold_into_one_line(capsys):
    results = [Result(status="unsupported", title=f"Kind {number}", message="a variant") for number in range(30)]
    assert len(printed(capsys, *results).splitlines()) == 2
    assert printed(capsys, *results, show=True).count("a variant") == 30


def test_text_from_a_file_stays_text(capsys):
    text = printed(capsys, Result(status="unreadable", title="[red]A\x1b]0;B\x07\u202e\ud800", message="one\rtwo\x9b"))
    assert r"[red]A\x1b]0;B\x07\u202e\ud800" in text
    assert r"one\rtwo\x9b" in text

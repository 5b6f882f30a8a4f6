"""The committed sets, through the whole product."""

import json
from pathlib import Path

import pytest

from puzzlelens import solve_file

FIXTURES = Path(__file__).parents[2] / "fixtures"


def labels_of(folder, file):
    labels = map(json.loads, (FIXTURES / folder / "labels.jsonl").read_text("utf-8").splitlines())
    return [label for label in labels if label["file"] == file and label["genre"]]


@pytest.mark.parametrize("file", ["booklet.pdf", "scan.pdf", "photo.jpg"])
def test_the_samples_give_their_codes(file):
    results = [result for result in solve_file(FIXTURES / "sample" / file) if result.status != "unsupported"]
    fields = ("page", "number", "points", "role", "genre", "answer")
    assert [(*(getattr(result, field) for field in fields), list(result.solution or ())) for result in results] == [
        (*(label.get(field) for field in fields), label["solution"]) for label in labels_of("sample", file)
    ]
    assert all(check.agrees for result in results for check in result.checks)


@pytest.mark.parametrize("path", sorted((FIXTURES / "written-on").glob("*.jpg")), ids=lambda path: path.stem)
def test_the_print_is_solved_whatever_is_pencilled_over_it(path):
    (label,) = labels_of("written-on", path.name)
    (result,) = solve_file(path, genre=label["genre"], jobs=1)
    assert result.status == "solved", result.message
    assert (result.puzzle["cells"], list(result.solution)) == (label["cells"], label["solution"])

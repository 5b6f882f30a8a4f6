"""`puzzlelens label`."""

import json
import shutil

from tests.samples import labels_on, puzzlelens, write_page


def test_a_folder_becomes_a_set_and_its_labels_are_never_rewritten(tmp_path):
    true, page = labels_on(4), write_page(tmp_path / "first.pdf", 4)
    assert puzzlelens("label", tmp_path, "--jobs", 1).returncode == 0
    first = (tmp_path / "labels.jsonl").read_text()
    labels = [json.loads(line) for line in first.splitlines()]
    assert [(x["file"], x["solution"], x["unreviewed"]) for x in labels] == [
        (page.name, x["solution"], True) for x in true
    ]
    again = puzzlelens("label", tmp_path)
    assert (again.returncode, "still to be labelled" in again.stderr) == (2, True)

    shutil.copy(page, tmp_path / "second.pdf")
    assert puzzlelens("label", tmp_path, "--jobs", 1).returncode == 0
    assert (tmp_path / "labels.jsonl").read_text() == first
    scored = puzzlelens("regress", tmp_path, "--labels", "labels-2.jsonl", "--jobs", 1)
    assert scored.returncode == 0
    assert f"still unreviewed: {len(true)}\n" in scored.stdout

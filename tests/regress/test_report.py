"""The page that `regress --report` writes."""

import json
import shutil
from html.parser import HTMLParser

import pytest

from tests.samples import BOOKLET, labels_on, puzzlelens, write_puzzles

HOSTILE = "<img src=x onerror=alert(1)>"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.pictures, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.pictures += [dict(attributes)] * (tag == "img")

    def handle_data(self, data):
        self.texts += data.splitlines()


@pytest.mark.slow
def test_a_report_shows_misses_unreviewed_labels_and_changes_and_keeps_text_as_text(tmp_path):
    folder, baseline = tmp_path / "set", tmp_path / "baseline.json"
    folder.mkdir()
    shutil.copy(BOOKLET, folder)
    first, second, *others = labels_on(5)
    row = first["cells"][0].split()
    changed = first | {"cells": [" ".join(["2", *row[1:]]), *first["cells"][1:]], "note": HOSTILE}
    gone = {"file": f"{HOSTILE}.pdf", "genre": "cave"}
    write_puzzles(folder / "labels.jsonl", changed, second | {"unreviewed": True}, *others, gone)
    baseline.write_text(json.dumps({"right": {"set": [f"booklet.pdf page 5 #1 {first['genre']}"]}}))

    run = puzzlelens("regress", folder, "--labelled-pages", "--baseline", baseline, "--report", tmp_path / "report")

    page = Page((tmp_path / "report" / "index.html").read_text("utf-8"))
    assert run.returncode == 1
    assert {"No longer right: 1", f"Newly right: {1 + len(others)}", "Missed: 2", "By kind of mark"} <= set(page.texts)
    assert {f"cells, row 1, column 1: read {row[0]}, labelled 2", f"labelled note: {HOSTILE}"} <= set(page.texts)
    assert [each["alt"] for each in page.pictures] == ["On the page", "What was read", "What the label says"] * 2
    assert all(each["src"].startswith("data:image/") for each in page.pictures)

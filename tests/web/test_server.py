"""The routes and their guards, in process."""

import io
import json
import tempfile
import zipfile

import pytest
from fastapi.testclient import TestClient

from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import Report
from puzzlelens.regress.labels import read_labels
from puzzlelens.web.app import STATIC, create_app
from puzzlelens.web.guards import LOOPBACK_HOSTS, Access
from puzzlelens.web.pools import Pools
from puzzlelens.web.uploads import pages_to_come
from tests.samples import CAVE, CAVE_CODE, eventually

HOME = "http://127.0.0.1:8765"
CAVE_FILE = {"file": ("cave.json", json.dumps(CAVE))}


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(Access(max_upload_bytes=100_000)), HOME) as client:
        yield client


def events(response):
    return [event for event in map(json.loads, response.text.splitlines()) if event]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:8765", "origin": "http://localhost:8765"}, 200),
        ({"host": "elsewhere.invalid:8765"}, 403),
        ({"host": "localhost.elsewhere.invalid"}, 403),
        ({"origin": "http://elsewhere.invalid"}, 403),
        ({"origin": "http://127.0.0.1:9"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(client, headers, status):
    assert client.get("/api/settings", headers=headers).status_code == status


def test_the_home_network_needs_the_token():
    client = TestClient(create_app(Access(LOOPBACK_HOSTS, token="sesame")), HOME)
    for path in ("/", "/main.js", "/api/settings", "/?token=sesam", "/?token=é"):
        assert client.get(path).status_code == 403
    assert client.post("/api/solve", files=CAVE_FILE).status_code == 403
    opened = client.get("/?token=sesame")
    assert (opened.status_code, str(opened.url)) == (200, f"{HOME}/")
    assert client.get("/api/settings").status_code == 200


def test_uploads_have_a_size_limit(client):
    assert client.post("/api/solve", files={"file": ("big.pdf", bytes(100_001))}).status_code == 413
    assert client.post("/api/solve", content=iter([b"of no stated length"])).status_code == 411


def test_uploads_have_a_time_limit():
    client = TestClient(create_app(pools=Pools(upload_seconds=0)), HOME)
    assert "stopped after 0 s" in events(client.post("/api/solve", files=CAVE_FILE))[-1]["error"]


def test_an_upload_is_solved_and_deleted(client, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    page, end = events(client.post("/api/solve", files=CAVE_FILE))
    assert (page["views"][0]["result"]["answer"], end) == (CAVE_CODE, {"end": True})
    assert eventually(lambda: not list(tmp_path.iterdir()))


def test_faults_are_told_in_words(client):
    assert events(client.post("/api/solve", files={"file": ("a.json", b"")}))[-1] == {
        "error": "a.json: the file is empty"
    }
    assert "no genre" in client.post("/api/solve", files=CAVE_FILE, data={"genre": "chess"}).json()["error"]
    assert "cells" in client.post("/api/puzzle", json=CAVE | {"rows": 8}).json()["error"]
    assert client.post("/api/puzzle", json=[1]).status_code == 422
    assert client.post("/api/solved-pdf", files=CAVE_FILE | {"results": ("r", '[{"status": 3}]')}).status_code == 422


@pytest.mark.parametrize("depth", [300, 900, 20_000])
def test_deeply_nested_json_is_refused(client, depth):
    nested = '{"genre": "balance", "mobile": ' + "[" * depth + "]" * depth + "}"
    results = {"results": ("r", f'[{{"status": "solved", "puzzle": {nested}}}]')}
    responses = [client.post(f"/api/{route}", content=nested) for route in ("puzzle", "sketch")]
    responses += [client.post(f"/api/{route}", content=f'{{"puzzle": {nested}}}') for route in ("play", "step", "code")]
    responses += [client.post(f"/api/{route}", files=CAVE_FILE | results) for route in ("solved-pdf", "labelled-set")]
    assert {(each.status_code, each.json()["error"].split(": ")[1]) for each in responses} == {
        (422, "the JSON is nested too deeply")
    }


def test_faulty_instructions_are_called_by_their_own_name(client):
    files = CAVE_FILE | {"instructions": ("rules.pdf", b"not a booklet")}
    assert "its instructions, rules.pdf:" in events(client.post("/api/solve", files=files))[-1]["error"]


@pytest.mark.parametrize(
    "fields", [{"corners": "[[0, 0]]"}, {"corners": "[[0, 0], [0, 2], [1, 1], [1, 0]]"}, {"corners": "["}, {"rows": 3}]
)
def test_unusable_corners_are_refused(client, fields):
    data = {"corners": "[[0, 0], [0, 1], [1, 1], [1, 0]]"} | fields
    error = client.post("/api/straightened", files=CAVE_FILE, data=data).json()["error"]
    assert "corners" in error or "rows" in error


@pytest.mark.parametrize(
    ("pages", "page", "done", "total", "to_come"),
    [(None, 2, 2, 5, "3-5"), (None, 5, 5, 5, ""), ("1-2,4,7-", 1, 1, 6, "2, 4, 7-9")],
)
def test_the_pages_to_come_are_named(pages, page, done, total, to_come):
    report = Report(file=None, page=page, done=done, total=total)
    assert pages_to_come(report, pages and PageRanges.parse(pages)) == to_come


def test_a_corrected_puzzle_becomes_a_labelled_set(client, tmp_path):
    result = client.post("/api/puzzle", json=CAVE).json()["result"] | {"page": 2}
    files = {"file": ("../up/My scan.png", b"pixels"), "results": ("r", json.dumps([result]))}
    archive = zipfile.ZipFile(io.BytesIO(client.post("/api/labelled-set", files=files).content))
    assert sorted(archive.namelist()) == ["My-scan-set/My-scan.png", "My-scan-set/labels.jsonl"]
    archive.extractall(tmp_path)
    [label] = read_labels(tmp_path / "My-scan-set")
    assert (label.file, label.page, label.fields["answer"]) == ("My-scan.png", 2, CAVE_CODE)


def test_the_page_may_load_nothing_from_elsewhere(client):
    page = client.get("/")
    assert page.text == (STATIC / "index.html").read_text("utf-8")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert client.get("/docs").status_code == 404

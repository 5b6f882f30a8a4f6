"""A user's genres at each edge: the commands, the API, the workers and the server."""

import json
import pickle
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from fastapi.testclient import TestClient

from fixtures.booklet import typeset
from fixtures.designs import Design
from fixtures.pool import read_pool
from fixtures.sections import lone_section
from puzzlelens import InputError, solve_file, solve_puzzle
from puzzlelens.solve.own.loading import load
from puzzlelens.solve.puzzles.genre_files import using
from puzzlelens.web.app import create_app
from tests.samples import CAVE, puzzlelens
from tests.solve.own.declaring import COAST, COAST_PUZZLE, COAST_SOLUTION, DOCS, DOCS_FILES, table, written

GROTTO = "Shade rocks round one grotto. A number tells how far it sees."


@pytest.fixture
def docs_folder(tmp_path):
    for name, text in DOCS_FILES.items():
        written(tmp_path, text, name)
    return tmp_path


@pytest.mark.parametrize(("name", "solution"), [("coast", COAST_SOLUTION), ("bishops", ("# . #", "# . #", "# # #"))])
def test_the_docs_examples_work_as_written(name, solution, docs_folder):
    command = shlex.split(re.search(rf"puzzlelens (solve {name}\.json.*)", DOCS)[1], comments=True)
    done = puzzlelens(*command, "--json", cwd=docs_folder)
    (entry,) = json.loads(done.stdout)["puzzles"]
    assert (done.returncode, entry["status"], tuple(entry["solution"])) == (0, "solved", solution)


def test_so_does_their_variant(tmp_path):
    genres = written(tmp_path, re.search(r"(?s)\[foggy-nurikabe].*?(?=```)", DOCS)[0])
    puzzle = {"genre": "Foggy Nurikabe", "cells": ["2 . .", ". . .", ". . ."], "shaded": [". # .", ". . .", ". . ."]}
    assert solve_puzzle(puzzle, genres=genres).solution == (". # #", ". # #", "# # #")


def test_the_listings_have_them(docs_folder):
    files = "--genres", "bishops.toml", "--genres", "my_rules.py"
    genres, rules = (puzzlelens(command, *files, cwd=docs_folder) for command in ("genres", "rules"))
    assert re.search(r"(?m)^bishops +Bishops$", genres.stdout)
    assert "off-by-one" in genres.stderr
    assert "diagonal-counts (for shading)\n  A number counts the shaded cells that touch" in rules.stdout
    assert "connected (for shading, loop, digits)\n" in rules.stdout


def test_a_mistake_is_one_line_and_keeps_the_json_whole(tmp_path):
    done = puzzlelens("solve", "any.pdf", "--json", "--genres", written(tmp_path, COAST.replace("shading", "paint")))
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "line 5" in json.loads(done.stdout)["errors"][0]


def test_a_page_is_read_under_its_heading_labelled_and_scored(tmp_path):
    rules = [
        {"rule": "one-outline", "cells": "unshaded"},
        {"rule": "kept-off", "cells": "shaded", "places": "numbers"},
        {"rule": "seen-counts", "cells": "unshaded", "clues": "numbers"},
    ]
    genres = written(tmp_path, table("grotto", text=GROTTO, answer="shading", layers="numbers", rules=rules))
    design, cave = Design(kind="captioned", has_front_matter=False), read_pool()["cave"][0]
    section = replace(lone_section(Random(1), design, [cave], None), title="Grotto", rules=GROTTO)
    (folder := tmp_path / "set").mkdir()
    (folder / "page.pdf").write_bytes(typeset([section], design)[0])

    assert puzzlelens("label", folder, "--genres", genres, "--jobs", 1).returncode == 0
    label = json.loads((folder / "labels.jsonl").read_text("utf-8"))
    assert label["genre"] == "grotto"
    assert label["solution"] == [row.replace("X", "#").replace("O", ".") for row in cave["solution"]]
    assert puzzlelens("regress", folder, "--genres", genres, "--jobs", 1).returncode == 0


def test_fresh_workers_build_the_genres_from_the_text_that_was_read(docs_folder):
    def paths():
        yield from (docs_folder / "bishops.toml", docs_folder / "my_rules.py")

    class Vanishing:
        def read(self):
            for path in paths():
                path.unlink()
            return (
                DOCS_FILES["bishops.json"]
                .replace('"bishops"', '"Off by One Bishops"')
                .replace("4", "5")
                .replace("2", "3")
            )

    (result,) = solve_file(Vanishing(), genres=paths(), jobs=1)
    assert result.solution == ("# . #", "# . #", "# # #")
    assert pickle.loads(pickle.dumps(result))._repr_png_().startswith(b"\x89PNG")


def test_calls_do_not_see_each_others_genres(tmp_path):
    loose = written(tmp_path, re.sub(r'.*"connected".*\n', "", COAST), "loose.toml")
    with ThreadPoolExecutor(2) as threads:
        results = threads.map(lambda x: solve_puzzle(COAST_PUZZLE, genres=x), [written(tmp_path, COAST), loose] * 3)
    assert [result.status for result in results] == ["solved", "multiple"] * 3
    with pytest.raises(InputError, match="'coast' is not one that"):
        solve_puzzle(COAST_PUZZLE)
    with pytest.raises(TypeError, match="genres takes a path"):
        solve_puzzle(COAST_PUZZLE, genres=3)


def test_the_server_has_those_that_it_was_started_with(tmp_path):
    with using(load([written(tmp_path, COAST)])):
        app = create_app()
    with TestClient(app, "http://127.0.0.1") as client:
        assert "coded" in client.get("/api/genres").json()["coast"]["modifiers"]
        assert ">7777777<" in client.post("/api/sketch", json=COAST_PUZZLE | {"cells": ["7777777 ."]}).json()["drawing"]
        lines = client.post("/api/solve", files={"file": ("coast.json", json.dumps(COAST_PUZZLE))}).text.splitlines()
    (view,) = next(filter(None, map(json.loads, lines)))["views"]
    assert (tuple(view["result"]["solution"]), len(view["solutions"])) == (COAST_SOLUTION, 1)


def test_a_run_without_them_loads_none_of_their_code():
    script = "import sys, puzzlelens; puzzlelens.solve_puzzle(eval(sys.argv[1])); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, repr(CAVE)], capture_output=True, text=True, check=True)
    assert "puzzlelens.solve.genres.cave" in done.stdout
    assert "puzzlelens.solve.own" not in done.stdout

"""The pool, the labels and the program that draws the sets."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

import fixtures
from fixtures.committed import sample_booklet
from fixtures.generate.__main__ import PLAN, unique_puzzle
from fixtures.keys import KEYS, UNKNOWN_KEYS
from fixtures.make import labels, make_set
from fixtures.pool import grid, read_pool
from puzzlelens.solve.answers.codes import answer_code
from puzzlelens.solve.answers.paragraph import rule_from_paragraph
from puzzlelens.solve.catalogue import GENRES
from puzzlelens.solve.files import parse_puzzle
from puzzlelens.solve.prove import prove

POOL = read_pool()
FOLDER = Path(fixtures.__file__).parent


def read_labels(name):
    return [json.loads(line) for line in (FOLDER / name / "labels.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    return folder, make_set(5, folder, 3)


@pytest.mark.parametrize("genre", GENRES)
def test_each_puzzle_of_the_pool_has_just_its_solution(genre):
    assert 2 <= len(POOL[genre]) <= 4
    for fields in POOL[genre]:
        outcome = prove(parse_puzzle(fields), 60)
        assert (outcome.status, outcome.solution) == ("solved", grid(fields["solution"]))


@pytest.mark.parametrize("genre", ["arrows", "double-choco", "kropki", "magnets", "mastermind", "tomtom"])
def test_the_generator_makes_the_pools_puzzle_again(genre):
    generator, sizes = PLAN[genre]
    assert unique_puzzle(generator, Random(genre), sizes[0]) in POOL[genre]


def test_every_booklet_has_every_genre_a_variant_and_an_unknown_code(drawn):
    by_file = defaultdict(list)
    for label in drawn[1]:
        by_file[label["file"]].append(label)
    assert len(by_file) == 3
    for booklet in by_file.values():
        assert {label["genre"] for label in booklet} == {*GENRES, None}
        assert [label["answer"] for label in booklet if label.get("no_code")] == [None]
        assert all(label["answer"] for label in booklet if label["genre"] and not label.get("no_code"))


def test_a_label_names_the_page_of_its_grid(drawn):
    folder, lines = drawn
    name = next(label["file"] for label in lines if "captioned" in label["file"])
    pages = [page.extract_text() for page in PdfReader(folder / name).pages]
    for label in lines:
        if label["file"] == name:
            assert f"Puzzle {label['number']} ({label['points']} points)" in pages[label["page"] - 1]


def test_a_seed_gives_the_same_set_again(drawn, tmp_path):
    folder, lines = drawn
    assert make_set(5, tmp_path, 3) == lines
    assert all(file.read_bytes() == (folder / file.name).read_bytes() for file in tmp_path.iterdir())


def test_the_sample_is_up_to_date_and_asks_for_the_default_codes():
    booklet = [label for label in read_labels("sample") if label["file"] == "booklet.pdf"]
    assert booklet == labels("booklet.pdf", sample_booklet()[1])
    assert {label["genre"] for label in booklet} == set(GENRES)
    for label in booklet:
        assert answer_code(parse_puzzle(label), grid(label["solution"])) == label["answer"]


@pytest.mark.parametrize("name", ["sample", "written-on"])
def test_a_committed_set_labels_each_of_its_files(name):
    files = {file.name for file in (FOLDER / name).glob("[!.]*")} - {"labels.jsonl"}
    assert {label["file"] for label in read_labels(name)} == files


def test_a_paragraph_gives_its_own_code_or_none():
    compared = 0
    for label in read_labels("sample"):
        for key in KEYS[label["genre"]]:
            if rule := rule_from_paragraph(label["genre"], key.paragraph):
                puzzle = replace(parse_puzzle(label), answer_rule=rule)
                assert answer_code(puzzle, grid(label["solution"])) == key.code(label), key.paragraph
                compared += 1
    assert compared
    assert not any(rule_from_paragraph(genre, key.paragraph) for genre, key in UNKNOWN_KEYS.items())

"""The docs say what the code does: their generated parts are fresh, and what they show exists."""

import json
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import puzzlelens
from puzzlelens.cli.commands import app
from puzzlelens.solve.constraints import CONSTRAINTS
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.puzzles.catalogue import catalogue
from scripts.doc_tables import GENERATED, PARTS, refreshed

ROOT = Path(__file__).parents[2]
TEXTS = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
FLAGS = {
    name: {flag for parameter in command.params for flag in parameter.opts}
    for name, command in get_command(app).commands.items()
}

each_page = pytest.mark.parametrize("page", TEXTS, ids=lambda page: page.name)


def text_of(name):
    return TEXTS[ROOT / "docs" / name]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", TEXTS[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_generated_parts_are_fresh(page):
    assert TEXTS[page] == refreshed(TEXTS[page]), "run `make docs`"


def test_each_generated_part_stands_once():
    assert sorted(found[2] for text in TEXTS.values() for found in GENERATED.finditer(text)) == sorted(PARTS)


def test_a_changed_quotation_is_stale():
    text = text_of("architecture.md")
    assert refreshed(text.replace("class Norinori", "class Changed")) == refreshed(text)
    assert "class Norinori" in refreshed(text)


def test_the_readme_counts_the_genres_and_constraints():
    assert f"[{len(catalogue())} genres]" in TEXTS[ROOT / "README.md"]
    assert f"[{len(CONSTRAINTS)} further rules" in TEXTS[ROOT / "README.md"]


@each_page
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", TEXTS[page]):
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


@each_page
def test_the_commands_shown_exist(page):
    blocks = "\n".join(re.findall(r"^```.*?^```|^    [^\n]*", TEXTS[page], re.MULTILINE | re.DOTALL))
    for line in re.findall(r"^ *puzzlelens (.*)", blocks, re.MULTILINE):
        command, *words = shlex.split(line, comments=True)
        assert {word for word in words if word.startswith("-")} <= FLAGS[command], line


def test_every_option_is_described():
    described = set(re.findall(r"--?[a-z-]+", "".join(TEXTS.values())))
    assert {flag for flags in FLAGS.values() for flag in flags if flag.startswith("-")} <= described


def test_the_puzzles_shown_are_valid():
    blocks = [block for text in TEXTS.values() for block in re.findall(r"```json\n(.*?)```", text, re.DOTALL)]
    puzzles = [data for data in map(json.loads, blocks) if "genre" in data]
    assert {parse_puzzle(data).genre for data in puzzles} >= {"cave", "slitherlink", "sudoku"}


def test_the_api_page_lists_exactly_the_public_names():
    listed = re.findall(r"^- .*", text_of("api.md").partition("## Functions")[0], re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", "".join(listed))) == {*puzzlelens.__all__, "__version__"}


def test_every_field_of_an_entry_is_described():
    fields = puzzlelens.Result(status="solved").to_json()
    assert [field for field in fields if f"`{field}`" not in text_of("results.md")] == []

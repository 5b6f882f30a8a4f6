"""Shared code goes by the types of layers, so only a genre's own file names it."""

import ast
import re
from pathlib import Path

import pytest

from puzzlelens.solve.puzzles.catalogue import catalogue

ROOT = Path(__file__).parents[2]
NAMESAKES = {
    # The id of a constraint.
    "solve/constraints/between.py": {"kropki"},
    # The genre that these forms of text are for.
    "solve/files/sudoku_text.py": {"sudoku"},
    # Penpa+'s own words for its grids, symbols and tools.
    "puzzlelens/penpa/decode.py": {"arrows", "kakuro", "sudoku"},
    "puzzlelens/penpa/play.py": {"akari", "hashi", "magnets", "tents", "yajilin"},
    "puzzlelens/penpa/sheet.py": {"arrows"},
    "puzzlelens/penpa/symbols.py": {"compass", "kakuro", "tents"},
}


def imported_names(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def named_in_python(source):
    nodes = list(ast.walk(ast.parse(source)))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    imported = {name for name in imported_names(nodes) if name.startswith("puzzlelens.solve.genres.")}
    return texts & catalogue().keys() | imported


def named_in_script(source):
    return set(re.findall(r"""["'`]([\w-]+)["'`]""", source)) & catalogue().keys()


@pytest.mark.parametrize("stage", ["ingest", "puzzlelens", "solve", "vision"])
def test_no_genre_is_named_outside_its_own_file(stage):
    finders = {".py": named_in_python, ".js": named_in_script}
    found = {
        path.relative_to(ROOT).as_posix(): names
        for path in (ROOT / stage).rglob("*")
        if path.suffix in finders and path.parent != ROOT / "solve" / "genres"
        if (names := finders[path.suffix](path.read_text("utf-8")))
    }
    assert found == {path: names for path, names in NAMESAKES.items() if path.startswith(f"{stage}/")}


def test_the_search_finds_an_id_and_a_class():
    assert named_in_python('is_cave = puzzle.genre == "cave"') == {"cave"}
    assert named_in_python("from puzzlelens.solve.genres.cave import Cave") == {"puzzlelens.solve.genres.cave.Cave"}
    assert named_in_script("const needs = { 'star-battle': 1 };") == {"star-battle"}

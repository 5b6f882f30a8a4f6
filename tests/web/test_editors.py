"""Every layer can be edited, and the page knows no genre."""

import re
from dataclasses import dataclass
from inspect import isabstract
from pathlib import Path

import pytest

from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.layers import InCells, Layer, Token
from puzzlelens.solve.modifiers import MODIFIERS
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.transcription import AsSeen
from puzzlelens.web.app import STATIC
from puzzlelens.web.editors import describe_layer
from puzzlelens.web.sketches import draft_svg
from tests.samples import CAVE
from tests.web.using import kinds, with_cell

PARTS = [part for kind in catalogue().values() for part in (kind, *kind.constraint_kinds)]
LAYERS = [layer for part in (*PARTS, *MODIFIERS.values()) for layer in part.declared().values()]


def types_under(base):
    own = {base} if base.__module__.startswith("puzzlelens") and not isabstract(base) else set()
    return own.union(*map(types_under, base.__subclasses__()))


def test_every_type_of_layer_and_token_has_an_editor(page):
    assert {type(layer) for layer in LAYERS} == types_under(Layer)
    assert {type(getattr(layer, "token", None)) for layer in LAYERS} >= types_under(Token) - {AsSeen}
    editors = page.evaluate("import('./editors.js').then(({ EDITORS }) => Object.keys(EDITORS))")
    assert {describe_layer(layer)["editor"] for layer in LAYERS} == set(editors)


def test_a_new_type_of_layer_or_token_is_an_error():
    @dataclass(frozen=True)
    class Knots(Layer):
        field = "knots"
        empty = read = write = None

    class Rune(Token):
        wanted = parse = None

    for layer in (Knots(), InCells(Rune())):
        with pytest.raises(NotImplementedError, match=r"Knots|Rune"):
            describe_layer(layer)


def test_the_scripts_name_no_genre():
    scripts = "".join(path.read_text("utf-8") for path in STATIC.glob("*.js"))
    assert set(re.findall(r"""["'`]([a-z-]+)["'`]""", scripts)) & set(catalogue()) == set()


def test_a_puzzle_of_every_genre_and_constraint_can_be_typed_in(page):
    puzzles = [parse_puzzle(pool[0]).unmarked() for pool in kinds().values()]
    typed_parts = {type(part) for puzzle in puzzles for part in (puzzle, *puzzle.constraints) if not puzzle.modifiers}
    assert typed_parts == {part for part in PARTS if part.declared()}
    given = [{"puzzle": puzzle_to_json(each), "constraints": [c.name for c in each.constraints]} for each in puzzles]
    typed = page.evaluate(Path(__file__).with_name("retype.js").read_text("utf-8"), given)
    assert [puzzle_to_json(parse_puzzle(each)) for each in typed] == [each["puzzle"] for each in given]


@pytest.mark.parametrize("genre", [genre for genre, kind in catalogue().items() if issubclass(kind, GridPuzzle)])
def test_an_empty_grid_is_drawn_though_it_is_no_puzzle(genre):
    assert draft_svg({"genre": genre, "rows": 7, "cols": 7}).startswith("<svg")


def test_a_faulty_puzzle_is_drawn_with_its_clues():
    assert ">77777777<" in draft_svg(with_cell(CAVE, 1, 1, "77777777"))
    assert draft_svg({"genre": "balance", "mobile": []}) is None

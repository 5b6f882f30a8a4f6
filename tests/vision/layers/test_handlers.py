"""Whatever a genre or a constraint can declare, something reads."""

import pytest

from puzzlelens.solve.layers import EdgeSign, Sign, Token
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.vision.alphabet import ANSWERS
from puzzlelens.vision.answers.printed import looks_solved
from puzzlelens.vision.answers.sightings import manners
from puzzlelens.vision.layers.edges import AS_GLYPHS
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.layers.scene import read_layer
from puzzlelens.vision.layers.signs import SIGHTINGS
from puzzlelens.vision.layers.spelling import spelt

GRIDS = [kind for kind in catalogue().values() if issubclass(kind, GridPuzzle)]
LAYERS = [layer for kind in GRIDS for layer in Rules(kind, kind.constraint_kinds).layers]


def tokens_in(holder):
    for token in vars(holder).values():
        if isinstance(token, Token):
            yield token
            yield from tokens_in(token)


def types_of(things):
    return sorted(set(map(type, things)), key=lambda kind: kind.__name__)


def is_handled(function, kind):
    return function.dispatch(kind) is not function.dispatch(object)


@pytest.mark.parametrize("kind", types_of(LAYERS))
def test_a_layer_has_a_reader(kind):
    assert is_handled(read_layer, kind), f"{kind.__name__} has no reader"


@pytest.mark.parametrize("kind", types_of(token for layer in LAYERS for token in tokens_in(layer)))
def test_a_token_has_a_reader(kind):
    assert is_handled(spelt, kind), f"{kind.__name__} has no reader"


@pytest.mark.parametrize("handler", [manners, looks_solved])
@pytest.mark.parametrize("kind", types_of(kind.answer for kind in GRIDS))
def test_an_answer_can_be_seen(kind, handler):
    assert is_handled(handler, kind), f"{kind.__name__} has no {handler.__name__}"


def test_a_figure_that_is_no_grid_has_a_reader():
    unread = [kind.genre for kind in catalogue().values() if kind not in GRIDS and not Rules(kind).freeform]
    assert unread == []


def test_every_sign_can_be_seen():
    assert [sign.name for sign in Sign if sign not in SIGHTINGS] == []


def test_every_sign_on_an_edge_can_be_seen():
    lines = {EdgeSign.BORDER, EdgeSign.LINK}
    assert [
        sign.name for sign in set(EdgeSign) - lines - AS_GLYPHS.keys() if sign.value not in ANSWERS["edge_mark"]
    ] == []


@pytest.mark.parametrize(("handler", "arguments"), [(read_layer, 1), (spelt, 1), (manners, 3), (looks_solved, 2)])
def test_a_missing_handler_is_an_error_that_names_the_type(handler, arguments):
    class Hexagons:
        pass

    assert not is_handled(handler, Hexagons)
    with pytest.raises(NotImplementedError, match="Hexagons"):
        handler(Hexagons(), *[None] * arguments)

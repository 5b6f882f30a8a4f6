"""Each genre as the page's editor sees it: for every layer, which editor of `static/editors.js` changes it, and how."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from inspect import getdoc
from typing import Any, get_args

from puzzlelens.solve import layers
from puzzlelens.solve.answers.offers import all_states, kinds_offered
from puzzlelens.solve.answers.rule import At, Take
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Region, all_cells
from puzzlelens.solve.layers import EdgeSign, Layer, Sign, Token
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.layers.layer import Layered
from puzzlelens.solve.layers.mobile import Rods, Weights
from puzzlelens.solve.layers.pointing import ARROW_TOKENS
from puzzlelens.solve.modifiers import offered_to
from puzzlelens.solve.modifiers.meanings import Coded
from puzzlelens.solve.modifiers.modifier import Modifier, mixed, numeric_tokens
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, TETROMINOES

Description = dict[str, Any]

MOST_BUTTONS = 12
"""The most buttons for one kind of clue. Any other value is typed."""
LARGEST_ON_A_BUTTON = 9


def describe_genre(kind: type[Puzzle]) -> Description:
    is_grid = issubclass(kind, GridPuzzle)
    return {
        "name": kind.names[0],
        "is_own": kind.genre in catalogue().own,
        "is_grid": is_grid,
        "is_square": issubclass(kind, GridPuzzle) and kind.is_square,
        "largest_side": kind.largest_side if issubclass(kind, GridPuzzle) else limits.MAX_SIDE,
        "ring": kind.answer.ring,
        "layers": _layers_of(kind),
        "constraints": {
            part.name: {"name": part.names[0], "layers": _layers_of(part), "switches": part.switched_on()}
            for part in kind.constraint_kinds
            if part.declared()
        },
        "modifiers": {name: _describe_modifier(kind, each) for name, each in offered_to(kind).items()},
        "rule": {
            "usual": asdict(kind.default_rule),
            "kind": sorted(kinds_offered(kind.answer)),
            "at": get_args(At),
            "take": get_args(Take),
            "states": sorted(all_states(kind.answer)),
        },
    }


def _describe_modifier(kind: type[Puzzle], modifier: type[Modifier]) -> Description:
    """Describes a modifier by the layers that it adds and removes, so that the page can combine several."""
    whole = mixed(kind, (modifier,))
    return {
        "name": modifier.aliases[0],
        "rule": " ".join((getdoc(modifier) or "").split()),
        "layers": [layer for layer in _layers_of(whole) if layer["id"] in whole.added_layers],
        "removes": [name for name in kind.declared() if name not in whole.declared()],
        "takes_letters": modifier is Coded,
    }


def _layers_of(kind: type[Layered]) -> list[Description]:
    return [{"id": name, **describe_layer(layer)} for name, layer in kind.declared().items()]


def describe_layer(layer: Layer[Any]) -> Description:
    """Describes a layer's editor. `fields` are the puzzle file's, and `choices` the values that get a button."""
    usual = {"fields": [layer.field], "label": _in_words(layer.field), "choices": []}
    return usual | _particulars(layer)


def _particulars(layer: Layer[Any]) -> Description:
    match layer:
        case layers.InCells():
            return {"editor": "cells", **describe_token(layer.token)}
        case layers.CellsWith():
            return {"editor": "cells", "choices": _signs({layer.token: layer.signs}), "required": layer.required}
        case layers.Patches():
            return {"editor": "cells", "choices": _plain(range(1, 10)), "wanted": "one label for each group"}
        case layers.OnCorners():
            return {"editor": "corners", **describe_token(layer.token)}
        case layers.Outside():
            sides = {"sides": layer.sides, "fields": [layer.name(side) for side in layer.sides]}
            return {"editor": "outside", **sides, **describe_token(layer.token)}
        case layers.DiagonalSums():
            return {"editor": "diagonals"}
        case layers.Regions():
            return {"editor": "regions", "boxes": layer.boxes, "required": not (layer.boxes or layer.optional)}
        case layers.OnEdges():
            return {"editor": "edges", "choices": _signs(layer.signs)}
        case layers.EdgeClues():
            return {"editor": "edge-clues", "wanted": layer.token.wanted}
        case layers.Grids():
            return {"editor": "cell-list", "wanted": "Their top left cells: 1,1 1,13 7,7"}
        case layers.Paths():
            return {"editor": "paths", "label": _in_words(layer.kind), "kind": layer.kind, "start": layer.start}
        case layers.Cages():
            return {"editor": "cages", "label": "Cage"}
        case layers.Strips():
            return {"editor": "strips", "label": _in_words(layer.field.removesuffix("s"))}
        case layers.Flag():
            return {"editor": "flag", "label": layer.label, "usual": layer.default}
        case layers.AllMarked():
            return {"editor": "all-marked", "choices": _plain(layer.marks)}
        case layers.Count():
            return {"editor": "count"}
        case layers.Digits():
            return {"editor": "numbers", "label": "Numbers to use", "wanted": "The usual ones"}
        case Weights():
            return {"editor": "numbers", "wanted": "For example: 1-5"}
        case layers.Letters():
            return {"editor": "letters"}
        case layers.Words():
            return {"editor": "words"}
        case layers.Shapes():
            return {"editor": "shapes", "banks": _usual_banks(layer)}
        case Rods():
            return {"editor": "mobile"}
        case ScoredGuesses():
            return {"editor": "guesses"}
    raise NotImplementedError(f"nothing edits the layer {type(layer).__name__}")


def _usual_banks(layer: layers.Shapes) -> dict[str, Any]:
    """The common banks of shapes by name, each as a puzzle file spells it."""
    tetrominoes = tuple(TETROMINOES.values())
    banks = {"The 12 pentominoes": tuple(PENTOMINOES.values()), "The 5 tetrominoes": tetrominoes}
    banks["The tetrominoes twice"] = tetrominoes * 2
    if layer.fleet:
        banks = {f"Ships of up to {longest}": _fleet(longest) for longest in (3, 4, 5)}
    spelt: dict[str, Any] = {}
    for name, shapes in banks.items():
        layers.Shapes(field=name).write(shapes, Board(rows=0, cols=0), spelt)
    return spelt


def _fleet(longest: int) -> tuple[Region, ...]:
    """One ship of that length, two of the next, and so on."""
    lengths = (length for length in range(longest, 0, -1) for _ in range(longest + 1 - length))
    return tuple(frozenset(all_cells(1, length)) for length in lengths)


def describe_token(token: Token[Any]) -> Description:
    """Describes a kind of clue. `up_to_size` asks for buttons for the numbers that the grid's size allows. Where a clue
    `measures`, a `?` or a coded letter may stand for its number."""
    up_to_size = isinstance(token, layers.Number) and token.up_to_size
    measures = any(numeric_tokens(token))
    choices = ([] if up_to_size else _choices(token)) + _plain("?" * (measures and isinstance(token, layers.Number)))
    return {"choices": choices, "wanted": token.wanted, "up_to_size": up_to_size, "measures": measures}


def _choices(token: Token[Any]) -> list[Description]:
    match token:
        case layers.Number() | layers.NumberList():
            return _plain(range(token.low, min(token.high, LARGEST_ON_A_BUTTON) + 1))
        case layers.OrUnknown():
            return _choices(token.known) + _plain("?")
        case layers.Text():
            return _plain(token.alphabet if len(token.alphabet) <= MOST_BUTTONS else "")
        case layers.Symbols():
            return _signs(token.signs)
        case layers.Badged():
            return _choices(token.symbols)
        case layers.Directions():
            return _plain(ARROW_TOKENS.values())
        case layers.Arithmetic() | layers.Pointer() | layers.Quarters():
            return []
    raise NotImplementedError(f"nothing edits the token {type(token).__name__}")


def _plain(values: Iterable[object]) -> list[Description]:
    return [{"token": str(value), "label": str(value)} for value in values]


def _signs(signs: Mapping[str, tuple[Sign | EdgeSign, ...]]) -> list[Description]:
    return [{"token": token, "label": _in_words(printed[0])} for token, printed in signs.items()]


def _in_words(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")

"""Genre files for the tests."""

import json
import re
from pathlib import Path

from puzzlelens.solve.own.layers import LAYERS
from puzzlelens.solve.own.loading import load
from puzzlelens.solve.own.rulebook import every_value, families_of, our_rules, parameters_of
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.genre_files import using

DOCS = (Path(__file__).parents[3] / "docs" / "own-genres.md").read_text("utf-8")
DOCS_FILES = dict(re.findall(r"(?s)`([\w.]+)`:\n\n```\w+\n(.*?)```", DOCS))
"""Those that the page asks its reader to save, by their names."""
OFFERED = [(name, family) for name, kind in our_rules().items() for family in families_of(kind)]
COAST = '''\
[coast]
names = ["Coast", "Küste"]
text = """Shade some cells to draw one coast,
which is connected. A number counts the shaded cells beside it."""
answer = "shading"
layers = ["numbers"]
rules = [
  { rule = "kept-off", cells = "shaded", places = "numbers" },
  { rule = "neighbour-counts", cells = "shaded", clues = "numbers" },
  { rule = "connected", cells = "shaded" },
]
'''
COAST_PUZZLE = {"genre": "coast", "cells": [". . .", ". 3 .", "1 0 1"]}
COAST_SOLUTION = ("# # #", "# . #", ". . .")
THICK_TAPA = """\
[thick-tapa]
names = "Thick Tapa"
text = "This is a Tapa whose wall may be as thick as you like."
base = "tapa"
drop = "no2x2"
"""


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def table(genre="mine", **parts):
    parts = {"names": genre.title(), "text": "Solve it.", **parts}
    return f"[{genre}]\n" + "".join(f"{key} = {toml(each)}\n" for key, each in parts.items())


def written(folder, text, name="genres.toml"):
    (path := folder / name).write_text(text, "utf-8")
    return path


def declared(folder, *rules_files, **parts):
    """The class of a genre with these parts."""
    with using(load([*rules_files, written(folder, table(**parts))])):
        return catalogue()[parts.get("genre", "mine")]


def genre_with(name, family, rng):
    """The parts of one that has only this rule, with arguments that suit it."""
    arguments = {}
    for parameter in (each for each in parameters_of(our_rules()[name]) if each.is_required):
        ways = every_value(family).described(parameter.type).removeprefix("a list of ").split(" | ")
        typed = {"a whole number": 2, "true or false": True, "text": "white", "any layer in cells": "white-circles"}
        arguments[parameter.name] = typed.get(ways[0]) or rng.choice(ways[:2])
    layers = sorted({each for each in arguments.values() if each in LAYERS})
    return {"answer": family.name, "layers": layers, "rules": [{"rule": name, **arguments}]}

"""From a table of a genre file to the genre's class."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, get_type_hints

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.layers import CellLoop, CellsWith, Digits, InCells, Layer, OnEdges, Paths, layer
from puzzlelens.solve.own.families import ANSWERS, DIGITS, Family, family_of
from puzzlelens.solve.own.genre import OWN_LAYER, BoundRule, OwnGenre, Plain
from puzzlelens.solve.own.items import Item
from puzzlelens.solve.own.layers import LAYERS, TypedLayer
from puzzlelens.solve.own.python_rules import blamed_on, installed_names, installed_rule
from puzzlelens.solve.own.rulebook import RuleKind, families_of, parameters_of
from puzzlelens.solve.own.samples import small_clues, tiny_puzzles
from puzzlelens.solve.own.values import Values
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import Makeup, built_in
from puzzlelens.solve.puzzles.genre_files import GenreFiles
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, LatinPuzzle
from puzzlelens.solve.rules.entries import Houses
from puzzlelens.solve.rules.rule import Rule

Rulebook = Mapping[str, RuleKind]
NamedLayers = dict[str, tuple[str, TypedLayer]]
"""The attribute and the layer, by the name that a genre file uses."""


def read_genre(item: Item, rulebook: Rulebook, files: GenreFiles) -> tuple[type[OwnGenre], Makeup]:
    """Builds a genre's class from its TOML table, and says what it is made from. Raises InputError for a mistake."""
    parts = _parts(item)
    lists = defaultdict(list, {key: part.listed() for key, part in parts.items()})
    base = _base(parts["base"]) if "base" in parts else Plain
    answer = parts["answer"].one_of(ANSWERS, "answers") if base is Plain else base.answer
    family = family_of(answer)
    assert family
    layers = _layers(base, family, lists["layers"])
    values = Values(family, answer, layers)
    added = tuple(_rule(each, rulebook, family, values) for each in (*lists["rules"], *lists["add"]))
    own = _used_layers(lists["layers"], layers, added)
    taken = {mark for each in own.values() for mark in _marks(each)}
    namespace: dict[str, Any] = {
        "__doc__": parts["text"].text(),
        "__module__": __name__,
        "__annotations__": dict.fromkeys(own, Any),
        **{attribute: layer(each) for attribute, each in own.items()},
        "genre": item.key,
        "names": tuple(each.text() for each in lists["names"]),
        # The base's constraints, except those whose marks one of the added layers uses.
        "constraint_kinds": tuple(
            each for each in base.constraint_kinds if all(taken.isdisjoint(_marks(x)) for x in each.declared().values())
        ),
        "files": files,
        "item": item,
        "family": family,
        "added": added,
        "dropped": {each.text(): each for each in lists["drop"]},
    }
    if base is Plain:
        namespace["answer"] = answer
        namespace["is_square"] = "square" in parts and parts["square"].of_type(bool)
        namespace["largest_side"] = limits.MAX_LATIN_SIDE if family is DIGITS else limits.MAX_SIDE
    kind: type[OwnGenre] = type(OwnGenre)(item.key, (OwnGenre, base), namespace)  # type: ignore[misc]
    return kind, _makeup(kind, base)


def _parts(item: Item) -> dict[str, Item]:
    if not re.fullmatch("[a-z][a-z0-9-]{0,39}", item.key) or not isinstance(item.value, dict):
        raise item.mistake(f"{shown(item.key)} should be a genre's table, whose id has small letters: [my-genre]")
    if "base" in item.value:
        parts = item.parts("a genre with a base", ("names", "text", "base"), ("add", "drop", "layers"))
    else:
        parts = item.parts("a genre with no base", ("names", "text", "answer"), ("rules", "layers", "square"))
    if not parts["names"].listed():
        raise parts["names"].mistake("'names' is empty")
    return parts


def _base(item: Item) -> type[GridPuzzle]:
    genre = built_in().by_name(item.text())
    bases = {name: kind for name, kind in built_in().items() if issubclass(kind, GridPuzzle) and family_of(kind.answer)}
    return bases[genre] if genre in bases else item.one_of(bases, "genres of shading, a loop or digits")


def _layers(base: type[GridPuzzle], family: Family, items: list[Item]) -> NamedLayers:
    """The base genre's layers, and then those that the file names."""
    types = get_type_hints(base)
    found = {name.replace("_", "-"): (name, TypedLayer(each, types[name])) for name, each in base.declared().items()}
    for item in items:
        typed = item.one_of(
            {k: x for k, x in LAYERS.items() if family is DIGITS or type(x.layer) is not Digits}, "layers"
        )
        if isinstance(answer := getattr(base, "answer", None), CellLoop) and answer.shades_rest:
            raise item.mistake(f"{base.names[0]} shades the cells with no clue, so it takes no further layer")
        for name, (_, other) in found.items():
            if name == item.text() or _marks(other.layer) & _marks(typed.layer):
                raise item.mistake(f"the layer {item.text()!r} can't be told from {name!r}, which the genre has")
        found[item.text()] = OWN_LAYER + item.text().replace("-", "_"), typed
    return found


def _used_layers(items: list[Item], layers: NamedLayers, rules: Sequence[BoundRule]) -> dict[str, Layer[Any]]:
    """The layers that the file names, by their attributes. Raises InputError for clues that no rule uses."""
    used = {}
    for item in items:
        attribute, typed = layers[item.text()]
        if not (isinstance(typed.layer, Digits) or any(rule.uses(attribute) for rule in rules)):
            raise item.mistake(f"no rule uses the layer {item.text()!r}, so its clues would mean nothing")
        used[attribute] = typed.layer
    return used


def _marks(layer: Layer[Any]) -> set[object]:
    """Keys for how the layer's clues are spelt and printed. Two layers that share one would take each other's clues."""
    match layer:
        case InCells():
            clues = small_clues(layer.token).items()
            return {x for token, clue in clues for x in ((layer.field, token), repr(layer.token.look(clue)))}
        case CellsWith():
            return {(layer.field, layer.token), *layer.signs}
        case OnEdges():
            return {sign for signs in layer.signs.values() for sign in signs}
        case Paths():
            return {(Paths, layer.start)}
    return {type(layer)}


def _rule(item: Item, rulebook: Rulebook, family: Family, values: Values) -> BoundRule:
    """Reads one rule, which is a table with its arguments, or only its name."""
    named = item.table().get("rule") if isinstance(item.value, dict) else item
    if named is None:
        raise item.mistake('this needs the name of a rule, as in { rule = "connected", cells = "shaded" }')
    name = named.text()
    with named.blamed():
        kind = rulebook.get(name) or (installed_rule(name) if name in installed_names() else None)
    if kind is None or family not in families_of(kind):
        offered = sorted({*(each for each in rulebook if family in families_of(rulebook[each])), *installed_names()})
        fault = "is for another answer" if kind and families_of(kind) else "is no rule that a file can name"
        raise named.mistake(f"{shown(name)} {fault}; those for {family.name} are {', '.join(offered)}")
    parameters = {each.name: each for each in parameters_of(kind) if each.is_required or values.described(each.type)}
    required = ("rule", *(each.name for each in parameters.values() if each.is_required))
    table = item if named is not item else Item(item.file, item.path, {"rule": name})
    parts = table.parts(repr(name), required, [each for each in parameters if each not in required])
    return BoundRule(
        kind, {key: values.bound(parts[key], x.type) for key, x in parameters.items() if key in parts}, item
    )


def _makeup(kind: type[OwnGenre], base: type[GridPuzzle]) -> Makeup:
    """The genre's `Makeup`, after checking its dropped rules.

    It takes tiny puzzles, since only a puzzle shows which rules the base has, and the sentences of the added ones.
    """
    if not (puzzles := tiny_puzzles(kind)):
        raise kind.item.mistake(f"{base.names[0]} can't be a base: it has blank cells, or no tiny form to try rules on")
    droppable = {rule.name: rule for puzzle in puzzles for rule in _droppable(puzzle)}
    for item in kind.dropped.values():
        item.one_of(droppable, f"rules that {base.names[0]} can drop")
    sentences = [puzzles[0].base_rules()[0].sentence]
    for rule in kind.added:
        with rule.item.blamed(), blamed_on(f"the sentence of {rule.name!r}", None):
            sentences.append(rule.on(puzzles[0]).sentence)
    return Makeup("" if base is Plain else base.genre, frozenset(kind.dropped), tuple(sentences))


def _droppable(puzzle: OwnGenre) -> list[Rule[Any, Any]]:
    """The base's rules that a file may drop.

    That excludes any on which something may rely that the trial does not test: all of them if the genre has its own
    goal, and a Latin square's houses, which its constraints and modifiers rely on.
    """
    goal, *others = puzzle.base_rules()
    if type(goal) is not type(puzzle.family.goal(puzzle.answer, ())):
        return []
    return [rule for rule in others if not (isinstance(puzzle, LatinPuzzle) and isinstance(rule, Houses))]

"""The rules that a genre file may name: ours, those of a user's modules, and those that are installed."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields
from functools import cache
from inspect import getdoc, isabstract
from types import ModuleType
from typing import Any, NamedTuple, get_args, get_type_hints

from puzzlelens.solve import constraints, genres, modifiers, rules
from puzzlelens.solve.own.families import ANSWERS, FAMILIES, Family, family_of
from puzzlelens.solve.own.layers import LAYERS
from puzzlelens.solve.own.values import Values, fits
from puzzlelens.solve.rules.added import Added
from puzzlelens.solve.rules.rule import Clause, Goal, Rule

RuleKind = type[Rule[Any, Any]]


class Parameter(NamedTuple):
    name: str
    type: Any
    is_required: bool


def rule_name(kind: RuleKind) -> str:
    return object.__new__(kind).name


def sentence_of(kind: RuleKind) -> str:
    """The rule's sentence, with each `{field}` left unfilled."""
    return " ".join((getdoc(kind) or "").split("\n\n")[0].split())


def parameters_of(kind: RuleKind) -> list[Parameter]:
    made: Any = kind.__new__(kind)  # It is no dataclass until it is first used.
    types = get_type_hints(kind)
    return [Parameter(x.name, types[x.name], x.default is x.default_factory is MISSING) for x in fields(made)]


def families_of(kind: RuleKind) -> list[Family]:
    """The families that may use the rule: it works on their unknowns, and a file can give all its required fields."""
    generics = (get_args(base) for each in kind.__mro__ for base in vars(each).get("__orig_bases__", ()))
    types = next(types for types in generics if len(types) == 2)
    needed = [parameter.type for parameter in parameters_of(kind) if parameter.is_required]
    return [x for x in FAMILIES if all(map(fits, x.types, types)) and all(map(every_value(x).described, needed))]


@cache
def every_value(family: Family) -> Values:
    """The values that a genre of this family could give to rules if it had every layer."""
    answer = next(answer for answer in ANSWERS.values() if family_of(answer) is family)
    return Values(family, answer, {name: (name, each) for name, each in LAYERS.items()})


def rules_in(module: ModuleType) -> list[RuleKind]:
    """The rules that the module defines, and does not merely import."""
    return [each for each in vars(module).values() if is_rule(each) and each.__module__ == module.__name__]


def is_rule(thing: object) -> bool:
    return isinstance(thing, type) and issubclass(thing, Rule) and not issubclass(thing, Goal | Clause | Added)


def has_own_sentence(kind: RuleKind) -> bool:
    return all(kind.__doc__ != base.__doc__ for base in kind.__mro__[1:])


@cache
def our_rules() -> dict[str, RuleKind]:
    """The built-in rules by name, without abstract ones and those that are only a better model of their parent."""
    found = [kind for module in _modules((rules, genres, constraints, modifiers)) for kind in rules_in(module)]
    return {rule_name(kind): kind for kind in found if has_own_sentence(kind) and not isabstract(kind)}


def _modules(packages: Iterable[ModuleType]) -> Iterator[ModuleType]:
    for package in packages:
        for module in pkgutil.iter_modules(package.__path__):
            yield importlib.import_module(f"{package.__name__}.{module.name}")

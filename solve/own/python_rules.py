"""A user's own rules, from a Python file that they name or from an installed package."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from inspect import isabstract
from types import ModuleType

from puzzlelens.errors import InputError
from puzzlelens.solve.engine.budget import OutOfTime
from puzzlelens.solve.own.rulebook import RuleKind, families_of, has_own_sentence, is_rule, rule_name, rules_in
from puzzlelens.solve.puzzles.genre_files import GenreFile

ENTRY_POINTS = "puzzlelens.rules"


@contextmanager
def blamed_on(what: str, source: str | None) -> Iterator[None]:
    """Turns an exception in the block into a one-line InputError, naming the last line of `source` that it passed."""
    try:
        yield
    except (OutOfTime, InputError):
        raise
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == source]
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise InputError(f"{what} failed{f' at {source}, line {lines[-1]}' if lines else ''}: {cause}") from error


def source_of(kind: RuleKind) -> str | None:
    return getattr(sys.modules.get(kind.__module__), "__file__", None)


@cache
def rules_of_file(file: GenreFile) -> dict[str, RuleKind]:
    """Runs a user's Python file, and returns its rules by name.

    The module's name is the same in every process, so that its rules can be pickled.
    """
    module = ModuleType(f"puzzlelens_rules_{sha256(ascii(file).encode()).hexdigest()[:16]}")
    module.__file__, sys.modules[module.__name__] = file.name, module
    with blamed_on(f"loading {file.name}", file.name):
        exec(compile(file.text, file.name, "exec"), vars(module))
    if not (kinds := [kind for kind in rules_in(module) if not kind.__name__.startswith("_")]):
        raise InputError(f"{file.name}: has no class that is derived from ShadingRule, LoopRule or DigitRule")
    return {rule_name(_checked(kind, file.name)): kind for kind in kinds}


def installed_names() -> list[str]:
    from importlib.metadata import entry_points  # It is slow to load, and to search.

    return sorted(entry_points(group=ENTRY_POINTS).names)


def installed_rule(name: str) -> RuleKind:
    from importlib.metadata import entry_points

    with blamed_on(f"loading the installed rule {name!r}", None):
        kind = entry_points(group=ENTRY_POINTS)[name].load()
    if not is_rule(kind):
        raise InputError(f"the installed rule {name!r} is not derived from ShadingRule, LoopRule or DigitRule")
    return _checked(kind, f"the installed rule {name!r}")


def _checked(kind: RuleKind, place: str) -> RuleKind:
    if isabstract(kind):
        raise InputError(f"{place}: {kind.__name__} lacks the method {min(kind.__abstractmethods__)}")
    if not has_own_sentence(kind):
        raise InputError(f"{place}: {kind.__name__} needs a docstring, which is the rule's sentence")
    with blamed_on(f"{place}: reading the fields of {kind.__name__}", None):
        is_offered = families_of(kind)
    if not is_offered:
        raise InputError(f"{place}: {kind.__name__} has a field of a type that no layer or value has")
    return kind

"""Remembers what was worked out about a figure or an observation for as long as that lives, and no longer."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

P = ParamSpec("P")
T = TypeVar("T")
Key = TypeVar("Key")


def per_figure(work: Callable[Concatenate[Key, P], T]) -> Callable[Concatenate[Key, P], T]:
    kept: WeakKeyDictionary[Key, dict[Hashable, T]] = WeakKeyDictionary()

    @wraps(work)
    def remembering(figure: Key, /, *args: P.args, **named: P.kwargs) -> T:
        known, key = kept.setdefault(figure, {}), (args, *named.items())
        if key not in known:
            known[key] = work(figure, *args, **named)
        return known[key]

    return remembering

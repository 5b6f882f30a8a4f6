"""Remembers what was worked out about a figure for as long as the figure lives, and no longer: it holds a page."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from puzzlelens.vision.marks.figure import GridFigure

P = ParamSpec("P")
T = TypeVar("T")


def per_figure(work: Callable[Concatenate[GridFigure, P], T]) -> Callable[Concatenate[GridFigure, P], T]:
    kept: WeakKeyDictionary[GridFigure, dict[Hashable, T]] = WeakKeyDictionary()

    @wraps(work)
    def remembering(figure: GridFigure, /, *args: P.args, **named: P.kwargs) -> T:
        known, key = kept.setdefault(figure, {}), (args, *named.items())
        if key not in known:
            known[key] = work(figure, *args, **named)
        return known[key]

    return remembering

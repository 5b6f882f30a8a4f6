"""A base class whose subclasses become frozen dataclasses when they are first instantiated.

Python takes about a millisecond to build a dataclass. There are hundreds of genres and rules, and a run uses a few.
"""

from dataclasses import dataclass
from threading import Lock
from typing import Any, ClassVar, Self

_MAKING = Lock()


class Declared:
    _dataclass_options: ClassVar[dict[str, bool]]

    def __new__(cls, *_: Any, **__: Any) -> Self:
        if "_is_made" not in vars(cls):
            with _MAKING:
                for each in reversed(cls.__mro__):
                    if Declared in each.__mro__[1:] and "_is_made" not in vars(each):
                        dataclass(frozen=True, **cls._dataclass_options)(each)
                        each._is_made = True  # type: ignore[attr-defined]
        return super().__new__(cls)

"""Page ranges as a user types them: `3`, `3-5`, `1,4,9-`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from puzzlelens.errors import InputError

_SPAN = re.compile(r"\s*([0-9]{1,9})?\s*(?:([-–])\s*([0-9]{1,9})?\s*)?")


@dataclass(frozen=True)
class PageRanges:
    spans: tuple[tuple[int, int | None], ...]
    """First and last page of each; None runs to the end."""

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(tuple(_span(part) for part in text.split(",")))

    @classmethod
    def of(cls, pages: Iterable[int]) -> Self:
        spans = tuple((page, page) for page in pages)
        if not spans or any(page < 1 for page, _ in spans):
            raise InputError("choose one page at least; pages count from 1")
        return cls(spans)

    def within(self, count: int) -> list[int]:
        """The chosen pages that a document of `count` pages has, in order and once each."""
        return sorted({page for first, last in self.spans for page in range(first, min(last or count, count) + 1)})

    def overruns(self, count: int) -> bool:
        return any((last or first) > count for first, last in self.spans)


def _span(text: str) -> tuple[int, int | None]:
    match = _SPAN.fullmatch(text)
    if not match or not (match[1] or match[3]):
        raise InputError(f"{text.strip()!r} is not a page or a range of pages, such as 3, 3-5 or 3-")
    first = int(match[1] or 1)
    last = first if not match[2] else int(match[3]) if match[3] else None
    if first < 1 or last == 0:
        raise InputError("pages count from 1")
    if last is not None and last < first:
        raise InputError(f"the range {first}-{last} runs backwards")
    return first, last

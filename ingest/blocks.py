"""What the text of a page says, as blocks."""

from dataclasses import dataclass
from typing import Literal

from puzzlelens.ingest.page import Box

Role = Literal["example", "competition"]


@dataclass(frozen=True)
class Heading:
    title: str
    """As printed, less number, author and points."""
    box: Box
    genre: str | None = None
    """The genre that the title names exactly."""
    variant_of: str | None = None
    """The genre that the title names with a qualifier, as "Tapa Loop" does."""
    numbers: tuple[str, ...] = ()
    points: tuple[int, ...] = ()
    author: str | None = None


@dataclass(frozen=True)
class Section:
    """A heading and the text under it."""

    heading: Heading
    page: int
    rules: str = ""
    answer_paragraph: str | None = None
    example_answer: str | None = None


@dataclass(frozen=True)
class Caption:
    """A short label by one figure: "Puzzle 1.2 (5 points)", "Example", "Solution"."""

    box: Box
    number: str | None = None
    points: int | None = None
    role: Role | Literal["solution"] | None = None

"""How an answer code is made from a solution."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["contents", "runs", "longest-run", "first-column", "dots", "none"]
Rows = Literal["marked", "all"]


@dataclass(frozen=True)
class AnswerRule:
    """A *state* is a genre's word for what a solved cell is: "shaded", "inside", "bulb"."""

    kind: Kind
    rows: Rows = "marked"
    symbols: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What to write for each state. Numbers and letters stand for themselves."""
    of: tuple[str, ...] = ()
    """The states whose runs or first column are asked for."""
    last_digit: bool = False
    empty: str | None = None
    """What to write for a row that yields nothing. Without it, such a row leaves the puzzle with no code."""


NO_CODE = AnswerRule("none")
"""For a booklet that asks for a code that we can't make."""

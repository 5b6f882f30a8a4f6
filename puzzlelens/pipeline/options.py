"""What a user can choose about a run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Options:
    genre: str | None = None
    constraints: tuple[str, ...] = ()
    """Those that the genre's name included: "killer" for "killer sudoku"."""
    genre_as_typed: str = ""
    """It may say more than the ids do, as "even sudoku" does."""
    rows: tuple[int, ...] | None = None
    """The rows of the answer code, from 1, in place of the page's markers."""
    stars: int | None = None
    timeout: float = 60.0
    password: str | None = None
    instructions: Path | None = None
    """The booklet that has the rules, Answer paragraphs and examples of a round that prints none."""
    debug: Path | None = None
    hint: bool = False
    """Whether each solved puzzle gets a next step for its player."""

"""What a user can choose about a run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from puzzlelens.solve.answers.rule import AnswerRule

Coaching = Literal["hint", "steps", "audit"]


@dataclass(frozen=True, kw_only=True)
class Options:
    genre: str | None = None
    constraints: tuple[str, ...] = ()
    """The constraints that the genre's name included: "killer" for "killer sudoku"."""
    modifiers: tuple[str, ...] = ()
    """The modifiers that it included: "coded" for "coded tapa"."""
    genre_as_typed: str = ""
    """The genre's name as the user gave it. It may say more than the ids do, as "even sudoku" does."""
    rows: tuple[int, ...] | None = None
    """The rows of the answer code, from 1, in place of the page's markers."""
    cols: tuple[int, ...] | None = None
    """The columns of the answer code, which follow the rows."""
    answer_rule: AnswerRule | str | None = None
    """How the code is made, as parts or a sentence. It overrides the page's or the file's rule."""
    stars: int | None = None
    timeout: float = 60.0
    password: str | None = None
    instructions: Path | None = None
    """The booklet that has the rules, Answer paragraphs and examples of a round that prints none."""
    solutions: Path | None = None
    """The booklet of printed solutions that the solved puzzles are compared with."""
    debug: Path | None = None
    coaching: Coaching | None = None
    """What each solved puzzle gets besides: a next step for its player, all the steps, or an audit."""
    transcribes: bool = True
    """Whether a grid that is not solved gets a transcription and its link. That takes a sixth of a booklet's time."""

    @property
    def seconds_a_puzzle(self) -> float:
        return self.timeout * (2 if self.coaching else 1)

"""All that is known of one puzzle, as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from puzzlelens.language.claims import Claim
from puzzlelens.results import Check, counted_from_one
from puzzlelens.solve.answers.choice import CodeChoice
from puzzlelens.solve.answers.rule import AnswerMarks
from puzzlelens.solve.engine.prove import Outcome
from puzzlelens.solve.grid.geometry import Cell, Grid, Side
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.outcomes import Comparison, Work
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.ledger.book import Ledger


@dataclass(frozen=True)
class Guess:
    """How the genre was chosen, for a grid under no heading."""

    candidates: tuple[type[Puzzle], ...] = ()
    """The genres that fit its marks, the chosen one first."""
    is_rivalled: bool = False
    """Whether the solver has failed to refute another of them."""
    is_singled_out: bool = False
    """Whether the marks alone point to the chosen one."""


@dataclass(frozen=True)
class Reading:
    """One way to take a figure's marks, and what the solver made of it."""

    puzzle: Puzzle | None = None
    fault: str | None = None
    """Why there is no puzzle."""
    choices: Choices = field(default_factory=Choices)
    ledger: Ledger = field(default_factory=Ledger)
    proof: Outcome | None = None
    comparison: Comparison | None = None
    """How our solution compares with the printed one."""
    rival: str | None = None
    """A question that names another reading, or other rules, which the solver has not refuted."""

    @property
    def solution(self) -> Grid | None:
        """Its solution, if that is unique. An answer needs this, and the verdict too."""
        return self.proof.solution if self.proof and self.proof.status == "solved" else None

    @property
    def is_confirmed(self) -> bool:
        return self.comparison is not None and self.comparison.confirms

    @property
    def slips(self) -> int:
        return self.comparison.slips if self.comparison else 0


@dataclass(frozen=True)
class Code:
    """The answer code that the solution gives, and what it rests on."""

    choice: CodeChoice
    marks: AnswerMarks
    is_stated: bool = True
    """Whether the page or the user says how it is made."""
    example_answer: str = ""
    is_on_clean_page: bool = False
    """Whether a PDF draws the page itself, so that nothing can lie on it and hide a marker."""


def check_of(comparison: Comparison | None, *, is_corrected: bool) -> Check | None:
    """The comparison as a `Check`, or None if the printed solution neither agrees nor differs. After a correction, a
    difference may be our misreading."""
    if comparison is None or not (comparison.confirms or comparison.slips):
        return None
    may_be_misread = not comparison.confirms and (is_corrected or not comparison.contradicts)
    cells = tuple(map(counted_from_one, comparison.differing))
    return Check("printed solution", None, comparison.confirms, cells, may_be_misread)


@dataclass(frozen=True, kw_only=True)
class Evidence:
    kind: type[Puzzle] | None = None
    claim: Claim | None = None
    guess: Guess | None = None
    """Set for a grid under no heading. A typed puzzle has neither a claim nor a guess."""
    reading: Reading = field(default_factory=Reading)
    code: Code | None = None
    work: Work | None = None
    is_example: bool = False
    is_picture: bool = False
    is_blurred: bool = False
    """Whether the picture is too blurred for print of this size."""
    open_sides: tuple[Side, ...] = ()
    """The sides at which the grid may go on beyond the picture."""
    covered: frozenset[Cell] = frozenset()
    """The cells that an object, such as a thumb, lies on."""
    shaded_by_pen: frozenset[Cell] = frozenset()
    sentences: tuple[str, ...] = ()
    """The text's unexplained sentences, which may change a rule or add one."""
    is_overruled: bool = False
    """Whether the user named the genre, which overrules those sentences."""
    has_foreign_text: bool = False

    def checks(self) -> Iterator[Check]:
        """What the witnesses say: the example's Example Answer, and the printed solution."""
        if self.is_example and self.code and self.code.choice.agrees is not None and self.reading.solution:
            agrees = self.code.choice.agrees
            yield Check("example answer", self.code.example_answer, agrees, (), self.is_picture and not agrees)
        if check := check_of(self.reading.comparison, is_corrected=bool(self.reading.choices.corrected)):
            yield check

    @property
    def is_witnessed(self) -> bool:
        """Whether there is a witness, and none disagrees."""
        return {check.agrees for check in self.checks()} == {True}

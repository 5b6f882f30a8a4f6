"""What a run says about each puzzle. Rows, columns and pages count from 1."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

from puzzlelens.solve.grid.geometry import split_grid
from puzzlelens.solve.puzzles.genre_files import in_use, using

Status = Literal["solved", "multiple", "contradiction", "timeout", "unreadable", "unsupported"]
NoCode = Literal["unasked", "no rule", "no marks", "mismatch", "unclear"]
Point = tuple[float, float]


def counted_from_one(cell: tuple[int, int]) -> tuple[int, int]:
    return cell[0] + 1, cell[1] + 1


@dataclass(frozen=True)
class Doubt:
    """A mark that could be read in more than one way, or not at all."""

    where: str
    """In words: "row 3, column 5"."""
    cell: tuple[int, int] | None
    readings: tuple[str, ...]
    """The likeliest first."""


@dataclass(frozen=True)
class Correction:
    """A place where the puzzle that was solved differs from the likeliest reading."""

    where: str
    cell: tuple[int, int] | None
    read: str
    used: str
    is_assumed: bool = False
    """Whether it fills in what the page leaves open, such as the number of stars, rather than changing its print."""


@dataclass(frozen=True)
class Clue:
    """One clue of a set that conflicts, or that a hint follows from."""

    description: str
    cell: tuple[int, int] | None


@dataclass(frozen=True)
class Fact:
    """A clue, or one thing that is known of the solution."""

    description: str
    cells: tuple[tuple[int, int], ...]
    """In the solution grid: one, or the two that a line, border or bridge lies between. An outside clue has none."""
    value: str | None = None
    """A token of the solution, a number of bridges, or a word such as `line` or `cross`. None for a clue."""
    ruled_out: bool = False
    """Whether the value is a candidate that the place does not have."""


@dataclass(frozen=True)
class Step:
    """One deduction of a walk-through."""

    text: str
    where: str
    """Where to look: "the 3 at r2c2"."""
    rule: str
    sets: tuple[Fact, ...]
    because: tuple[Fact, ...]
    """The clues and earlier facts that it uses."""
    pattern: str | None = None
    """Its well-known name: "hidden single"."""


@dataclass(frozen=True)
class Audit:
    """What an author wants to know of a sound puzzle: its spare clues, first steps and difficulty."""

    spare_clues: tuple[Clue, ...]
    """Any one of them can be dropped, and leave the same one solution."""
    starts: tuple[Step, ...]
    """The easiest first steps."""
    difficulty: float | None
    """From 1 to about 10. None if the walk-through ran out of time."""
    hardest: Step | None
    is_whole: bool
    """False if the time ran out before every clue was tried."""


@dataclass(frozen=True)
class Hint:
    """One next step for a player."""

    cell: tuple[int, int] | None
    """None where only the place to look, or the rule, was asked for."""
    token: str
    """What the solution has in that cell."""
    clues: tuple[Clue, ...]
    """The clues and entries that it follows from."""
    message: str
    steps: tuple[Step, ...] = ()
    """The last makes the entry. Any before it place the dots and crosses, or rule out the candidates, that it needs."""


@dataclass(frozen=True)
class Check:
    """A comparison of the computed result with what the page prints."""

    against: Literal["example answer", "printed solution", "printed code"]
    printed: str | None
    agrees: bool
    cells: tuple[tuple[int, int], ...] = ()
    """Where a printed solution differs."""
    may_be_misread: bool = False
    """Whether the difference may lie in our reading, and not in the print."""
    page: int | None = None
    """The page of the solutions booklet, if the comparison is with that."""


@dataclass(frozen=True)
class Placement:
    """Where a puzzle stands, in fractions (x, y) of its page or image as a viewer shows it."""

    mesh: tuple[tuple[Point, ...], ...]
    """The (rows + 1) x (cols + 1) cell corners as the print reads; for a figure that is no grid, its four corners."""
    slots: tuple[Point, ...] = ()
    """For a figure that is no grid, where each token of the solution belongs."""
    mended: tuple[tuple[int, int], ...] = ()
    """The cells whose clue a person has changed since. A solved copy prints their clues afresh."""


@dataclass(frozen=True, kw_only=True)
class Result:
    file: str | None = None
    page: int | None = None
    number: str | None = None
    title: str | None = None
    points: int | None = None
    role: Literal["example", "competition"] | None = None
    genre: str | None = None
    status: Status
    puzzle: dict[str, Any] | None = None
    """As a puzzle file holds it."""
    solution: tuple[str, ...] | None = None
    answer: str | None = None
    corrections: tuple[Correction, ...] = ()
    message: str | None = None
    row_codes: tuple[str, ...] = ()
    """Each row's code, where the answer needs marked rows and has none."""
    second_solution: tuple[str, ...] | None = None
    differing_cells: tuple[tuple[int, int], ...] = ()
    conflict: tuple[Clue, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    checks: tuple[Check, ...] = ()
    url: str | None = None
    penpa_url: str | None = None
    answer_basis: str | None = None
    """In plain words, which rule made the code and how it was confirmed."""
    rules: str | None = None
    """The section's rules, as the page words them."""
    candidates: tuple[str, ...] = ()
    """The genres that it could be, the likeliest first, where the genre is not clear."""
    transcription: dict[str, Any] | None = None
    """The marks as seen, whatever the genre: `rows`, `cols`, and fields that puzzle files have."""
    entered: tuple[str, ...] | None = None
    """A player's work, in the solution's tokens, with `.` where nothing is sure."""
    mistakes: tuple[tuple[int, int], ...] = ()
    unclear: tuple[tuple[int, int], ...] = ()
    """The cells in which the player's writing could not be read."""
    hint: Hint | None = None
    usual_code: str | None = None
    """The genre's usual code, in place of `answer`, where no Answer paragraph was found. The page may want another."""
    conflicting_rules: tuple[str, ...] = ()
    """For a contradiction, the sentences of the rules that the clues of `conflict` can't all obey."""
    key: dict[str, int] | None = None
    """For a coded puzzle, what each letter stands for."""
    steps: tuple[Step, ...] | None = None
    """From the player's right entries to the solution, where a walk-through was asked for and could be made."""
    known: tuple[Fact, ...] = ()
    """Those entries, as the facts that the steps start from."""
    audit: Audit | None = None
    no_code: NoCode | None = None
    """Why a solved puzzle has no `answer`."""
    unchecked: tuple[str, ...] = ()
    """What was assumed of a solved puzzle, or could not be compared, in words."""
    placement: Placement | None = None

    def to_json(self) -> dict[str, Any]:
        """The entry as `solve --json` prints it: every field but the placement, in dicts and lists."""
        entry: dict[str, Any] = json.loads(json.dumps(asdict(replace(self, placement=None))))
        del entry["placement"]
        return entry

    def _with_genres_in_use(self) -> Self:
        """Remembers the user's genre files, so that a notebook can draw the result later. They are kept out of the
        fields, which a web page may send."""
        if files := in_use():
            vars(self)["_genre_files"] = files
        return self

    def _repr_png_(self) -> bytes | None:
        """How a notebook shows it: the puzzle drawn afresh, with its solution and code."""
        from puzzlelens.draw.notebook import puzzle_png
        from puzzlelens.solve.files.puzzle_file import parse_puzzle

        if self.puzzle is None:
            return None
        solution = split_grid(self.solution or ()) if self.status == "solved" else None
        with using(vars(self).get("_genre_files", ())):
            return puzzle_png(parse_puzzle(self.puzzle), solution, self.answer or self.status)

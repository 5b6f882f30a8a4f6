"""Why a label was missed: the stage that failed, and the cells that differ."""

from collections.abc import Sequence

from puzzlelens.regress.labels import Label
from puzzlelens.regress.readings import SIDES, gives_clues, is_about_code, reading_differences, solution_differences
from puzzlelens.results import Result

MOST_DIFFERENCES = 12
MOST_CLUE_BANDS = 4
"""The most extra rows, or columns, of clues that a lattice may have: two on each side."""

Sizes = Sequence[tuple[int, int]]


def has_lattice(label: Label, sizes: Sizes) -> bool:
    spare = range(MOST_CLUE_BANDS + 1 if _may_have_bands(label) else 1)
    rows, cols = label.fields["rows"], label.fields["cols"]
    return any(a - rows in spare and b - cols in spare for size in sizes for a, b in (size, size[::-1]))


def _may_have_bands(label: Label) -> bool:
    """Whether clues or a part of the solution may stand in ruled cells round the grid."""
    has_outside_clues = any(name.startswith(SIDES) for name in label.fields)
    return label.located or has_outside_clues or len(label.fields["solution"]) > label.fields["rows"]


def shares_heading(label: Label, result: Result) -> bool:
    if result.number is not None and "number" in label.fields:
        return result.number == str(label.fields["number"])
    return result.title is not None and result.title.casefold() in str(label.fields.get("title", "")).casefold()


def likeness(label: Label, result: Result) -> float:
    """How alike an entry and a label are. Above 0 if the entry could be a reading of the label."""
    title = str(label.fields.get("title") or "").casefold()
    kinship = (
        4 * (result.genre is not None and result.genre == label.genre)
        + 3 * (result.number is not None and result.number == label.fields.get("number"))
        + 1 * (result.title is not None and result.title.casefold() in title)
        + 0.5 * (result.genre is None and (result.status != "unsupported" or result.title is None))
    )
    if result.puzzle is None:
        return kinship
    same_size = all(result.puzzle.get(name) == label.fields.get(name) for name in ("rows", "cols"))
    return kinship + same_size * (1 + 2 / (1 + len(reading_differences(label, result.puzzle))))


def nearest_entry(label: Label, results: Sequence[Result]) -> Result | None:
    result = max(results, key=lambda result: likeness(label, result), default=None)
    return result if result and likeness(label, result) else None


def explain_miss(label: Label, result: Result | None, sizes: Sizes, error: str | None) -> tuple[str, ...]:
    """Why a label was missed: the stage that failed, and the details. `result` is the entry most like it."""
    if error:
        return (f"file: {error}",)
    if label.size and not has_lattice(label, sizes):
        found = ", ".join(f"{rows}x{cols}" for rows, cols in sizes) or "none"
        return (f"lattice: none is {label.fields['rows']}x{label.fields['cols']} (found {found}); {_said(result)}",)
    return explain_entry(label, result) if result else ("pairing: no entry was made for it",)


def explain_entry(label: Label, result: Result) -> tuple[str, ...]:
    """The first stage at which the entry differs from the label, and then the differences."""
    said = _said(result)
    if result.status == "unsupported" or result.genre not in (None, label.genre):
        name = result.genre or result.title
        return (f"genre: {f'taken for {name}' if name else 'not known'}; {said}",)
    if result.puzzle is None:
        return (f"reading: {said}",)
    is_comparable = result.status == "solved" and not label.located
    unlike = _listed(solution_differences(label, result.solution or ())) if is_comparable else ()
    if differences := reading_differences(label, result.puzzle):
        same = "; the solution is the label's all the same" * (is_comparable and not unlike)
        return (f"reading: {said}{same}", *_listed(differences), *unlike)
    has_right_clues = gives_clues(label, result.puzzle)
    if result.status != "solved":
        is_the_solvers = result.status == "timeout" or (has_right_clues and result.status != "unreadable")
        return (f"{'solver' if is_the_solvers else 'reading'}: {'the clues are right, but ' * has_right_clues}{said}",)
    if unlike:
        cause = "solver: the clues are right" if has_right_clues else "reading: the label has no clues to compare"
        return (f"{cause}, but the solution differs", *unlike)
    if label.located and any(check.against == "printed solution" and not check.agrees for check in result.checks):
        return (f"reading: it differs from its printed solution; {said}",)
    if is_misnumbered(label, result):
        return (f"pairing: its code stands under number {result.number}, and the label's is {label.fields['number']}",)
    marks = [
        f"{name}: read {result.puzzle.get(name)}, labelled {label.fields.get(name)}"
        for name in sorted(result.puzzle.keys() | label.fields.keys())
        if is_about_code(name) and result.puzzle.get(name) != label.fields.get(name)
    ]
    ours, theirs = (
        repr(x) if x else "no code" for x in (result.answer or result.usual_code, label.fields.get("answer"))
    )
    return (f"answer: {ours}, and the label has {theirs}; {said}", *marks)


def is_misnumbered(label: Label, result: Result) -> bool:
    """Whether a user would enter its code for another puzzle."""
    has_numbers = result.number is not None and "number" in label.fields
    return bool(result.answer) and has_numbers and not shares_heading(label, result)


def _said(result: Result | None) -> str:
    return f"{result.status}{f' ({result.message})' if result.message else ''}" if result else "no entry"


def _listed(lines: Sequence[str]) -> tuple[str, ...]:
    more = len(lines) - MOST_DIFFERENCES
    return (*lines[:MOST_DIFFERENCES], *[f"and {more} more"] * (more > 0))

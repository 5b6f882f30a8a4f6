"""Why a label was missed: the stage that failed, and the cells that differ."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from puzzlelens.regress.labels import Label
from puzzlelens.results import Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzles.validation import PuzzleError

MOST_DIFFERENCES = 12
MOST_CLUE_BANDS = 4
"""Two on each side."""
_SIDES = ("top", "bottom", "left", "right")
_GRID_FIELDS = ("cells", "givens", "shaded", "corners")

Sizes = Sequence[tuple[int, int]]


def has_lattice(label: Label, sizes: Sizes) -> bool:
    spare = range(MOST_CLUE_BANDS + 1 if _may_have_bands(label) else 1)
    rows, cols = label.fields["rows"], label.fields["cols"]
    return any(a - rows in spare and b - cols in spare for size in sizes for a, b in (size, size[::-1]))


def _may_have_bands(label: Label) -> bool:
    """Whether clues or a part of the solution may stand in ruled cells round the grid."""
    has_outside_clues = any(name.startswith(_SIDES) for name in label.fields)
    return label.located or has_outside_clues or len(label.fields["solution"]) > label.fields["rows"]


def constraints_of(puzzle: Mapping[str, Any]) -> set[str]:
    return set(parse_puzzle(puzzle).constraint_names)


def shares_heading(label: Label, result: Result) -> bool:
    if result.number is not None and "number" in label.fields:
        return result.number == str(label.fields["number"])
    return result.title is not None and result.title.casefold() in str(label.fields.get("title", "")).casefold()


def likeness(label: Label, result: Result) -> float:
    """Above 0 if the entry could be a reading of the label."""
    title = str(label.fields.get("title") or "").casefold()
    kinship = (
        4 * (result.genre is not None and result.genre == label.genre)
        + 3 * (result.number is not None and result.number == label.fields.get("number"))
        + 1 * (result.title is not None and result.title.casefold() in title)
        + 0.5 * (result.genre is None and result.status != "unsupported")
    )
    if result.puzzle is None:
        return kinship
    same_size = all(result.puzzle.get(name) == label.fields.get(name) for name in ("rows", "cols"))
    return kinship + same_size * (1 + 2 / (1 + len(_differences(label, result.puzzle))))


def explain_miss(label: Label, results: Sequence[Result], sizes: Sizes, error: str | None) -> tuple[str, ...]:
    if error:
        return (f"file: {error}",)
    result = max(results, key=lambda result: likeness(label, result), default=None)
    if result is not None and likeness(label, result) == 0:
        result = None
    said = f"{result.status}{f' ({result.message})' if result.message else ''}" if result else "no entry"
    if label.size and not has_lattice(label, sizes):
        found = ", ".join(f"{rows}x{cols}" for rows, cols in sizes) or "none"
        return (f"lattice: none is {label.fields['rows']}x{label.fields['cols']} (found {found}); {said}",)
    if result is None:
        return ("pairing: no entry was made for it",)
    if result.status == "unsupported" or result.genre not in (None, label.genre):
        return (f"genre: taken for {result.genre or result.title}; {said}",)
    if result.puzzle is None:
        return (f"reading: {said}",)
    if differences := _differences(label, result.puzzle):
        more = len(differences) - MOST_DIFFERENCES
        return (f"reading: {said}", *differences[:MOST_DIFFERENCES], *([f"and {more} more"] if more > 0 else []))
    if result.status != "solved" and label.located:
        return (f"{'solver' if result.status == 'timeout' else 'reading'}: {said}",)
    if result.status != "solved":
        return (f"{'reading' if result.status == 'unreadable' else 'solver'}: the clues are right, but {said}",)
    if label.located and any(check.against == "printed solution" and not check.agrees for check in result.checks):
        return (f"reading: it differs from its printed solution; {said}",)
    marks = [
        f"{name}: read {result.puzzle.get(name)}, labelled {label.fields.get(name)}"
        for name in sorted(result.puzzle.keys() | label.fields.keys())
        if _is_about_code(name) and result.puzzle.get(name) != label.fields.get(name)
    ]
    return (f"answer: {result.answer or result.usual_code!r}, not {label.fields.get('answer')!r}; {said}", *marks)


def _is_about_code(field: str) -> bool:
    return field.startswith("answer_")


def _spelt_as_read(label: Label) -> dict[str, Any]:
    """The label's puzzle as the product would write it, so that defaults and region names don't count."""
    try:
        return puzzle_to_json(parse_puzzle({**label.fields, "entered": None}))
    except PuzzleError:
        return {}


def _differences(label: Label, read: dict[str, Any]) -> list[str]:
    if label.located:
        return _located_differences(label, read)
    true = _spelt_as_read(label)
    if not true:
        return ["the label holds no puzzle to compare"]
    size, true_size = (f"{puzzle.get('rows')}x{puzzle.get('cols')}" for puzzle in (read, true))
    if size != true_size:
        return [f"size: read {size}, labelled {true_size}"]
    lines = []
    for name in sorted(read.keys() | true.keys()):
        ours, theirs = read.get(name), true.get(name)
        if ours == theirs or _is_about_code(name):
            continue
        if name in _GRID_FIELDS:
            lines += _cell_differences(name, ours or [], theirs or [])
        elif name == "regions" and ours and theirs:
            lines += _border_differences(ours, theirs)
        elif not name.startswith(_SIDES) and (items := _item_differences(name, ours or [], theirs or [])):
            lines += items
        else:
            lines.append(f"{name}: read {ours}, labelled {theirs}")
    return lines


def _located_differences(label: Label, read: dict[str, Any]) -> list[str]:
    if label.size not in (None, (read.get("rows"), read.get("cols"))):
        return [
            f"size: read {read.get('rows')}x{read.get('cols')}, labelled {label.fields['rows']}x{label.fields['cols']}"
        ]
    if "constraints" in label.fields and (found := constraints_of(read)) != label.fields["constraints"]:
        return [f"constraints: read {sorted(found)}, labelled {sorted(label.fields['constraints'])}"]
    return []


def _cell_differences(name: str, ours: list[str], theirs: list[str]) -> list[str]:
    return [
        f"{name}, row {row}, column {col}: read {read}, labelled {true}"
        for row, (our_row, their_row) in enumerate(zip_longest(ours, theirs, fillvalue=""), 1)
        for col, (read, true) in enumerate(zip_longest(our_row.split(), their_row.split(), fillvalue="."), 1)
        if read != true
    ]


def _borders(regions: list[str]) -> set[tuple[int, int, str]]:
    names = {(row, col): name for row, line in enumerate(regions, 1) for col, name in enumerate(line.split(), 1)}
    return {
        (row, col, side)
        for (row, col), name in names.items()
        for side, neighbour in (("right of", (row, col + 1)), ("below", (row + 1, col)))
        if names.get(neighbour, name) != name
    }


def _border_differences(ours: list[str], theirs: list[str]) -> list[str]:
    read, true = _borders(ours), _borders(theirs)
    return [
        f"border {side} row {row}, column {col}: {'extra' if (row, col, side) in read else 'missing'}"
        for row, col, side in sorted(read ^ true)
    ]


def _item_differences(name: str, ours: Any, theirs: Any) -> list[str]:
    if not (isinstance(ours, list) and isinstance(theirs, list)):
        return []
    extra, theirs = [], list(theirs)
    for item in ours:
        if item in theirs:
            theirs.remove(item)
        else:
            extra.append(item)
    return [f"{name}: extra {item}" for item in extra] + [f"{name}: missing {item}" for item in theirs]

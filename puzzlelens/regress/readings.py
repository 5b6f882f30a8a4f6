"""Compares the puzzle that was read with a label's, mark by mark."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from puzzlelens.regress.labels import Label
from puzzlelens.solve.files.fields import split_row
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.grid.geometry import Cell, where
from puzzlelens.solve.layers import InCells, Look, Outside, Regions
from puzzlelens.solve.puzzles.validation import PuzzleError

SIDES = ("top", "bottom", "left", "right")
_NO_MARKS = {"format", "genre", "rows", "cols", "entered", "unread", "alphabet"}


@dataclass(frozen=True)
class Mark:
    kind: str = field(compare=False)
    """Such as "number", "white circle", "border" or "cages"."""
    place: str
    value: str
    is_one_of_many: bool = False
    """Whether it is an item of a list or a border. These are reported as extra or missing, not as a changed value."""


Marks = Counter[Mark]


def is_about_code(name: str) -> bool:
    return name.startswith("answer_")


def gives_clues(label: Label, read: Mapping[str, Any]) -> bool:
    """Whether the label has a solution, and any of the clue fields of the puzzle that was read."""
    return not label.located and any(name in label.fields for name in _clue_fields(read))


def _clue_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: x for name, x in fields.items() if name not in _NO_MARKS and not is_about_code(name)}


def marks_of(fields: Mapping[str, Any]) -> Marks:
    """A puzzle's marks, normalised so that defaults and the names of regions don't count. Raises PuzzleError."""
    puzzle = parse_puzzle({**fields, "entered": None})
    layers = {getattr(layer, "field", None): layer for layer, _ in puzzle.layers()}
    has_sides = any(isinstance(layer, Outside) for layer, _ in puzzle.layers())
    marks = Marks()
    for name, value in _clue_fields(puzzle_to_json(puzzle)).items():
        if isinstance(layers.get(name), Regions):
            marks.update(_borders(name, value))
        elif has_sides and name.startswith(SIDES):
            clues = enumerate(value.split() if isinstance(value, str) else value, 1)
            marks.update(Mark("outside clue", f"{name}, clue {n}", str(clue)) for n, clue in clues if clue != ".")
        elif name == "cells" or isinstance(layers.get(name), InCells):
            marks.update(Mark(_kind(puzzle.looks.get(at)), f"{name}, {where(at)}", x) for at, x in _tokens(value))
        elif isinstance(value, list):
            marks.update(Mark(name, name, str(item), True) for item in value)
        else:
            marks[Mark("parameter", name, str(value))] += 1
    return marks


def _tokens(rows: Sequence[str]) -> Iterator[tuple[Cell, str]]:
    for row, line in enumerate(rows):
        yield from ((Cell(row, col), token) for col, token in enumerate(line.split()) if token != ".")


def _kind(look: Look | None) -> str:
    if look is None or not (look.sign or look.arrows or look.text):
        return "small number"
    return str(look.sign or ("arrow" if look.arrows else "letter" if look.text.isalpha() else "number"))


def _borders(layer: str, rows: Sequence[str]) -> Iterator[Mark]:
    names = dict(_tokens(rows))
    for (row, col), name in names.items():
        for side, other in (("right of", Cell(row, col + 1)), ("below", Cell(row + 1, col))):
            if names.get(other, name) != name:
                yield Mark("border", f"{layer}, border {side} {where(Cell(row, col))}", "", True)


def is_comparable(label: Label, read: Mapping[str, Any]) -> bool:
    size = read.get("rows"), read.get("cols")
    return gives_clues(label, read) and read["genre"] == label.genre and label.size in (None, size)


def reading_differences(label: Label, read: Mapping[str, Any]) -> list[str]:
    """A line for each difference between the puzzle that was read and the label. Empty if the label has no clues."""
    if label.size not in (None, (read.get("rows"), read.get("cols"))):
        return [f"size: read {read.get('rows')}x{read.get('cols')}, labelled {'x'.join(map(str, label.size or ()))}"]
    if label.located and "constraints" in label.fields and constraints_of(read) != label.fields["constraints"]:
        return [f"constraints: read {sorted(constraints_of(read))}, labelled {sorted(label.fields['constraints'])}"]
    try:
        return _mark_differences(marks_of(read), marks_of(label.fields)) if is_comparable(label, read) else []
    except PuzzleError as error:
        return [f"the clues can't be compared: {error}"]


def _mark_differences(ours: Marks, theirs: Marks) -> list[str]:
    extra, missing = list((ours - theirs).elements()), list((theirs - ours).elements())
    was_read, labelled = ({x.place: x.value for x in marks if not x.is_one_of_many} for marks in (extra, missing))
    lines = [f"{at}: read {was_read.get(at, '.')}, labelled {labelled.get(at, '.')}" for at in labelled | was_read]
    for word, marks in (("extra", extra), ("missing", missing)):
        lines += (f"{mark.place}: {word} {mark.value}".strip() for mark in marks if mark.is_one_of_many)
    return lines


def constraints_of(puzzle: Mapping[str, Any]) -> set[str]:
    return set(parse_puzzle(puzzle).constraint_names)


def solution_differences(label: Label, solution: Sequence[str]) -> list[str]:
    """A line for each cell in which the solution differs from the label's, whose rows may be typed without spaces."""
    lines: list[str] = []
    for row, (ours, theirs) in enumerate(zip_longest(solution, label.fields["solution"], fillvalue="")):
        tokens, typed = ours.split(), split_row(theirs)
        if typed != ["".join(tokens)]:
            labelled = list(typed[0]) if len(typed) == 1 and len(typed[0]) == len(tokens) else typed
            pairs = enumerate(zip_longest(tokens, labelled, fillvalue="nothing"))
            lines += (f"solution, {where(Cell(row, col))}: {a}, labelled {b}" for col, (a, b) in pairs if a != b)
    return lines

"""What the page lets a player write, and where a tap lands. It goes by the type of the answer layer."""

from collections.abc import Iterable, Iterator
from typing import Any

from puzzlelens.draw.catalogue import slots
from puzzlelens.draw.marks import Point
from puzzlelens.results import counted_from_one
from puzzlelens.solve.explain.facts import BORDER, CROSS, JOINED, LINE, UNVISITED, VISITED, Place
from puzzlelens.solve.layers import Areas, Bridges, CellAnswer, Objects, Passages, Slots, TwoStates
from puzzlelens.solve.play.marking import Marking, is_written_in_text
from puzzlelens.solve.puzzles.puzzle import Puzzle

MOST_KEYS = 20
"""With more values than this, they are typed."""
_LABELS = {LINE: "Line", BORDER: "Border", CROSS: "Cross", JOINED: "No border", VISITED: "Dot", UNVISITED: "Empty"}


def pad_of(marking: Marking) -> dict[str, Any]:
    """The player's input pad: its pens, and the places to tap. A pen is chosen first, and writes at each tap. Numbers
    and letters have keys instead, pressed after the tap."""
    puzzle = marking.puzzle
    has_keys = is_written_in_text(puzzle)
    offered = {(size, value) for size, value in marking.offered if " " not in value}
    is_typed = has_keys and (len(offered) > MOST_KEYS or isinstance(puzzle.answer, Areas))
    pens = [
        {"label": _label(puzzle, value), "value": value, "size": size}
        for size, value in sorted(offered, key=lambda pen: (-pen[0], _rank(puzzle, pen[1])))
        if not (has_keys and len(offered) > MOST_KEYS and value.isalnum())
    ]
    places = [
        {"cells": list(map(counted_from_one, place)), "points": list(_points(puzzle, place))}
        for place in sorted(marking.options)
    ]
    return {"pens": pens, "places": places, "has_keys": has_keys, "is_typed": is_typed}


def _rank(puzzle: Puzzle, value: str) -> tuple[int, int, str]:
    """A sort key for pens: what is drawn comes before the dots and crosses, and numbers come in order."""
    answer = puzzle.answer
    if value in _LABELS:
        return [*_LABELS].index(value), 0, ""
    blank = answer.tokens[1] if isinstance(answer, TwoStates) else "0" if isinstance(answer, Bridges) else "."
    return value == blank, len(value), value


def _label(puzzle: Puzzle, value: str) -> str:
    answer = puzzle.answer
    if value == UNVISITED and answer.states.get("#") == "shaded":
        return "Shade"
    if isinstance(answer, Passages):
        return "Wall" if value == BORDER else "Open"
    if isinstance(answer, Bridges):
        return {"0": "No bridge", "1": "1 bridge"}.get(value, f"{value} bridges")
    if value in _LABELS or not isinstance(answer, CellAnswer):
        return _LABELS[value]
    look = answer.look(value)
    if look.sign is None:
        return puzzle.printed(look.text) or "Dot"
    word = answer.states[value] if isinstance(answer, Objects) else str(look.sign)
    return "Shade" if word in ("black cell", "grey cell") else word[0].upper() + word[1:]


def middle_of(puzzle: Puzzle, place: Place) -> Point:
    """The centre of a place, in the units of the puzzle's drawing."""
    return next(_along(puzzle, place, [0.5]))


def _points(puzzle: Puzzle, place: Place) -> Iterator[Point]:
    """A place's tap targets; a tap goes to the nearest of all. They avoid the spots where two places cross."""
    down, across = (abs(one - other) for one, other in zip(place[0], place[-1], strict=True))
    steps = max(down, across, 1)
    return _along(puzzle, place, [0.3, 0.7] if down and across else [(step + 0.5) / steps for step in range(steps)])


def _along(puzzle: Puzzle, place: Place, fractions: Iterable[float]) -> Iterator[Point]:
    first, last, shift = place[0], place[-1], 0.5 - puzzle.answer.ring
    if isinstance(puzzle.answer, Slots):
        yield slots(puzzle)[first.col]
        return
    for fraction in fractions:
        y, x = (round(one + (other - one) * fraction + shift, 2) for one, other in zip(first, last, strict=True))
        yield x, y

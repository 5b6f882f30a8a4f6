"""Puts a puzzle's answer rule into plain words."""

from collections.abc import Sequence
from itertools import groupby

from puzzlelens.solve.answers.rule import KINDS_BY_CELL, KINDS_OF_ORDER, AnswerRule, Marker

_LISTS = {
    "contents": ("contents", "entry", "entries"),
    "runs": ("lengths of {} runs", "{} run", "{} runs"),
    "runs-in-turn": ("lengths of {} and other runs in turn", "run", "runs"),
    "positions": ("positions of {} cells", "{} cell's position", "{} cells"),
    "between": ("numbers of cells between {} cells", "gap between {} cells", "gaps between {} cells"),
    "widths": ("widths of the regions", "region width", "stretches of one region"),
    "regions": ("areas of the regions", "region area", "regions"),
    "areas": ("area of each cell's region", "area", "areas"),
    "shapes": ("letter of each cell's shape", "letter", "letters"),
    "segments": ("lengths of line segments", "line segment", "line segments"),
    "segment-cells": ("numbers of cells on line segments", "line segment, in cells,", "line segments"),
    "ends": ("clue of each cell's line", "clue", "clues"),
    "bridges": ("bridges of each connection", "connection", "connections"),
    "spans": ("bridges between neighbouring islands", "span", "spans"),
    "counts": ("count of {}", "count", "counts"),
    "clockwise": ("letters that the loop passes, clockwise from A", "letter", "letters"),
    "anticlockwise": ("letters that the loop passes, anticlockwise from A", "letter", "letters"),
}
"""The words for each kind of list: for the whole list, for one of its items, and for several."""
_PLACES = {
    "all": "in every row",
    "all-columns": "in every column",
    "grid": "in the whole grid",
    "dots": "at the marked cells, from left to right",
    "cells": "at the marked cells, in their order",
}


def describe(rule: AnswerRule, markers: Sequence[Marker]) -> str:
    """The rule in words, such as "lengths of shaded runs in rows 2 and 5"."""
    states = (", then of " if rule.kind == "counts" else " or ").join(rule.of)
    whole, one, several = (words.format(states) for words in _LISTS[rule.kind])
    what = {"all": whole, "count": f"number of {several}", "sum": f"sum of the {whole}"}.get(
        rule.take, f"{rule.take} {one}"
    )
    where = _PLACES.get(rule.at) or f"in {_lines(markers)}"
    if rule.kind in KINDS_OF_ORDER:
        return what
    named = [(state, symbol) for state, symbol in rule.symbols.items() if state != "blank" or not symbol or rule.of]
    formats = [f"{symbol} for {state}" if symbol else f"{state} cells left out" for state, symbol in named]
    formats += ["last digits only"] * rule.last_digit
    if what == "contents" and rule.kind in KINDS_BY_CELL:
        where = "of" + where[2:]
    return f"{what} {where}" + f" ({', '.join(formats)})" * bool(formats)


def _lines(markers: Sequence[Marker]) -> str:
    phrases = []
    for (start, is_grid_line), run in groupby(markers, lambda marker: (marker.start, marker.is_grid_line)):
        first, *rest = alike = list(run)
        if first.axis is None:
            phrases.append(f"the diagonal from the {start.replace('-', ' ')}")
            continue
        noun = f"{'the line' + 's' * bool(rest) + ' after ' if is_grid_line else ''}{first.axis}{'s' * bool(rest)}"
        numbers = _listed([str(int(marker.number)) for marker in alike])
        phrases.append(f"{noun} {numbers}" + f" from the {start}" * first.is_backwards)
    return ", then ".join(phrases) or "marked rows"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))

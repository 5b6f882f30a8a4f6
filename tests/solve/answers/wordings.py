"""Scores the reader of Answer paragraphs on a table of wordings.

A line is `genre | rule | paragraph`. The rule is `-` where none can be given. Otherwise it is a kind, perhaps with
`/take`; the states of `of`, where `on` and `off` are a two-state layer's; `state=symbol`; `e=` for the filler; `ld` for
the last digit; `back` for lines read backwards; and `at=`: marked rows R, columns C or grid lines G, allR, allC, grid,
named lines such as r2,c-1, a diagonal such as tl, or the marked cells as dots, cells or letters.
"""

import random
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzlelens.language.code_paragraphs import meaning_of
from puzzlelens.solve.answers.choice import ExampleAnswer, Marked, choose
from puzzlelens.solve.answers.codes import make_code
from puzzlelens.solve.answers.measures import Unmeasurable
from puzzlelens.solve.answers.offered_rules import offered_rules
from puzzlelens.solve.answers.offers import blank_state
from puzzlelens.solve.answers.paragraph import read_paragraph
from puzzlelens.solve.answers.rule import AnswerMarks, AnswerRule, Marker
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Entries

TABLE = Path(__file__).with_name("wordings.txt")
PLACES = {"allR": "all", "allC": "all-columns", "grid": "grid", "dots": "dots", "cells": "cells", "letters": "cells"}
CORNERS = {"tl": "top-left", "tr": "top-right", "bl": "bottom-left"}
KINDS = {"in-turn": "runs-in-turn", "joined": "ends"}


class Wording(NamedTuple):
    genre: str
    rule: str
    paragraph: str
    by_ocr: bool = False


def read_wordings(path=TABLE):
    lines = (line.split(" | ", 2) for line in path.read_text("utf-8").splitlines())
    return [Wording(genre, rule.removesuffix(" ocr"), text, rule.endswith(" ocr")) for genre, rule, text in lines]


def code_by_words(puzzle, solution, paragraph, printed="", by_ocr=False):
    """With the puzzle's own markers, and no solved example."""
    marks = AnswerMarks(lines=puzzle.markers, round=puzzle.answer_cells)
    candidates = read_paragraph(type(puzzle), paragraph, by_ocr).candidates
    return choose(candidates, Marked(puzzle, solution, marks), ExampleAnswer(printed, by_ocr=by_ocr), "").coded.code


def marked_with_code(wording, puzzle, solution, seed):
    """The puzzle with markers that suit the wording, and the code that its rule gives there, if any."""
    head, *parts = wording.rule.split()
    words = dict(zip(("on", "off"), getattr(puzzle.answer, "words", ()), strict=False))
    if isinstance(puzzle.answer, Entries):
        words = {"blank": blank_state(puzzle.answer)}
    settings = {words.get(name, name): text for name, _, text in (part.partition("=") for part in parts if "=" in part)}
    at, empty = settings.pop("at", "R"), settings.pop("e", None)
    if "blank" in words and head != "ends":  # Unless the rule says otherwise, a cell with no entry is passed over.
        settings.setdefault(words["blank"], "")
    of = [words.get(s, s) for part in parts if "=" not in part and part not in ("ld", "back") for s in part.split(",")]
    rng, (rows, cols) = random.Random(seed), puzzle.solution_size

    def some(side, count, many):
        return [Marker(side, number) for number in sorted(rng.sample(range(1, count + 1), min(many, count)))]

    marked = {
        "R": some("left", rows, 2),
        "C": some("top", cols, 2),
        "RC": some("left", rows, 1) + some("top", cols, 1),
        "CR": some("left", rows, 1) + some("top", cols, 1),
        "G": [Marker("left", line.number + 0.5) for line in some("left", rows, 2)],
    }.get(at, [])
    if (
        "columns" not in wording.paragraph
        and " column" not in wording.paragraph
        and "row" in wording.paragraph.replace("arrow", "")
    ):
        marked = some("left", rows, 2) if at == "RC" else marked
    dots = tuple(Cell(rng.randrange(rows), col) for col in range(min(cols, 4)))
    cells = dots if at == "letters" else tuple(sorted(dots))
    marks = AnswerMarks(
        lines=tuple(marked), round=cells * (at in ("dots", "cells")), lettered=cells * (at == "letters")
    )
    subject = Marked(puzzle, solution, marks)
    if head == "-":
        return subject, None
    lines = marked[::-1] if at == "CR" else marked
    if not marked and at not in PLACES:
        lines = [_named(name, rows, cols) for name in at.split(",")]
    if "back" in parts:
        lines = [Marker.along(line.axis, line.number, backwards=True) for line in lines]
    kind, _, take = head.partition("/")
    rule = AnswerRule(
        KINDS.get(kind, kind), PLACES.get(at, "marked"), take or "all", settings, tuple(of), "ld" in parts, empty
    )
    if rule.kind in ("shapes", "areas"):
        rule = replace(rule, of=())
    try:
        return subject, all(map(puzzle.has_line, lines)) and make_code(subject.sheet, rule, lines, cells)
    except Unmeasurable:
        return subject, None


def _named(name, rows, cols):
    if name in CORNERS:
        return Marker(CORNERS[name])
    side, count, number = ("left", rows, int(name[1:])) if name[0] == "r" else ("top", cols, int(name[1:]))
    return Marker(side, number if number > 0 else count + 1 + number)


class Outcome(NamedTuple):
    wanted: str | None
    by_words: str | None
    with_example: str | None


def outcomes(wording, puzzles):
    """The codes for each solved puzzle. The next puzzle serves as its example."""
    kind = type(puzzles[0][0])
    reading = meaning_of(kind, wording.paragraph, wording.by_ocr)
    guesses = [] if reading.is_plain or reading.is_vetoed else list(offered_rules(kind))
    cases = [marked_with_code(wording, *solved, seed) for seed, solved in enumerate(puzzles)]
    for index, (subject, wanted) in enumerate(cases):
        others = cases[index + 1 :] + cases[:index]
        example = next((ExampleAnswer(code, other, wording.by_ocr) for other, code in others if code), None)
        by_words = choose(reading.candidates, subject, ExampleAnswer(by_ocr=wording.by_ocr), "").coded.code
        with_example = choose([*reading.candidates, *guesses], subject, example, "").coded.code if example else by_words
        yield Outcome(wanted or None, by_words, with_example)

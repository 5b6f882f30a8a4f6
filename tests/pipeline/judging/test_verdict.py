"""The verdict, as a table: sound evidence with one thing changed. No page is drawn."""

from dataclasses import replace

import pytest

from puzzlelens.language.claims import Claim
from puzzlelens.pipeline.codes import own_choice
from puzzlelens.pipeline.judging import verdict
from puzzlelens.pipeline.judging.entry import Origin, entry_of
from puzzlelens.pipeline.judging.evidence import Code, Evidence, Guess, Reading
from puzzlelens.pipeline.judging.verdict import judge
from puzzlelens.solve.answers.choice import Marked
from puzzlelens.solve.answers.rule import AnswerMarks, Marker
from puzzlelens.solve.engine.prove import Outcome, prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.vision.answers.outcomes import Comparison, Work
from puzzlelens.vision.layers.choices import Choices, at
from puzzlelens.vision.ledger.book import Ledger, Mark, MarkKind, Owner

PUZZLE = parse_puzzle({"genre": "sudoku", "cells": ["1 2 3 4", "3 4 1 2", "2 1 4 3", ". . . ."], "answer_rows": [1, 4]})
PROOF, TEXT = prove(PUZZLE, 60), "1234, 4321"
MARKS = AnswerMarks(lines=(Marker("left", 1), Marker("left", 4)))
CODE = Code(own_choice(Marked(PUZZLE, PROOF.solution, MARKS)), MARKS)
SOUND = Evidence(
    kind=type(PUZZLE),
    claim=Claim("sudoku", "named", ""),
    reading=Reading(PUZZLE, proof=PROOF),
    code=CODE,
    is_picture=True,
)
CLUE, LAST_ROW = Cell(0, 0), [Cell(3, col) for col in range(4)]
WITH_A_HOLE = parse_puzzle({"genre": "fillomino", "cells": ["# . . .", *[". . . ."] * 3]})
AGREES = {"comparison": Comparison((), 0, True)}
CORRECTED = {"choices": Choices({at(CLUE): "1"}, {at(CLUE): {"7": 1, "1": 0.5}})}


def changed(**changes):
    own = {name: changes.pop(name) for name in list(changes) if name in Reading.__dataclass_fields__}
    return replace(SOUND, reading=replace(SOUND.reading, **own), **changes)


def marks(count, owner=Owner.UNEXPLAINED):
    return {"ledger": Ledger({Mark(MarkKind.SHAPE, n, CLUE): owner for n in range(count)})}


def claim(standing, is_variant=False):
    return {"claim": Claim("sudoku", standing, "it says more", is_variant)}


def guess(**facts):
    return {"claim": None, "guess": Guess((type(PUZZLE), catalogue()["futoshiki"]), **facts)}


def work(right, wrong):
    return {"work": Work(dict.fromkeys(LAST_ROW[: right + wrong], "1"), set(LAST_ROW[:wrong]), set())}


def differs(slips):
    return {"comparison": Comparison(tuple(LAST_ROW[:slips]), slips, False)}


# What is changed; the status and a part of its reason; and the status if a printed solution agrees.
WITHHELD = [
    ({"kind": None, "claim": None}, "unsupported", "not a supported genre", "unsupported"),
    ({"open_sides": ("bottom",)}, "unreadable", "cut off at the bottom", "unreadable"),
    (claim("named", is_variant=True), "unsupported", "it says more", "unsupported"),
    ({"sentences": ("One clue lies.",)}, "unsupported", "the text says 'One clue lies.'", "solved"),
    (claim("unconfirmed"), "unsupported", "it says more", "solved"),
    (claim("suspected") | CORRECTED, "unsupported", "it says more", "solved"),
    (marks(1) | {"is_picture": False}, "unsupported", "a variant of Sudoku?", "solved"),
    (marks(1), "unreadable", "a circle or other shape at row 1, column 1", "solved"),
    (marks(5), "unsupported", "and 4 more", "solved"),
    (marks(5) | {"is_blurred": True}, "unreadable", "take it again", "solved"),
    ({"puzzle": None, "proof": None, "fault": "no regions"}, "unreadable", "no regions", "unreadable"),
    ({"choices": Choices(holes=[at(CLUE)])}, "unreadable", "column 1 could not be read", "unreadable"),
    ({"puzzle": WITH_A_HOLE, "covered": {CLUE}}, "unreadable", "something lies on row 1", "solved"),
    ({"proof": Outcome("multiple", PROOF.solution)}, "multiple", "more than one solution", "multiple"),
    ({"proof": Outcome("contradiction")}, "contradiction", "no solution", "contradiction"),
    ({"proof": Outcome("timeout")}, "timeout", "--timeout", "timeout"),
    (differs(2), "unreadable", "differs in 2 cells", "solved"),
    (differs(1) | CORRECTED, "unreadable", "differs in 1 cells", "solved"),
    ({"rival": "1 or 7?"}, "unreadable", "1 or 7?", "unreadable"),
    (guess(is_rivalled=True, is_singled_out=True), "unreadable", "could be Sudoku or Futoshiki;", "unreadable"),
    (guess(), "unreadable", "could be Sudoku or Futoshiki;", "solved"),
    (guess(is_singled_out=True) | marks(1), "unreadable", "but as Sudoku, it has marks", "solved"),
    (marks(3, Owner.NEAT_PLAYER) | work(1, 2), "unreadable", "marks that the genre does not", "solved"),
    (CORRECTED | work(0, 3), "unreadable", "work does not fit", "unreadable"),
    (work(0, 3) | {"shaded_by_pen": {CLUE}}, "unreadable", "work does not fit", "unreadable"),
    (CORRECTED | work(3, 0) | {"shaded_by_pen": {CLUE}}, "unreadable", "the player has shaded it", "unreadable"),
]


@pytest.mark.parametrize(("changes", "status", "reason", "if_witnessed"), WITHHELD)
def test_what_withholds_an_entry(changes, status, reason, if_witnessed):
    found = judge(evidence := changed(**changes))
    assert (found.status, found.answer, found.usual_code, found.mistakes) == (status, None, None, frozenset())
    assert reason in found.reason
    entry = entry_of(evidence, found, Origin())
    assert (entry.answer, entry.row_codes, entry.entered, entry.mistakes) == (None, (), None, ())
    assert entry.solution is None or status == "multiple"
    assert judge(changed(**changes | AGREES)).status == if_witnessed


@pytest.mark.parametrize("objection", verdict.OBJECTIONS, ids=lambda objection: objection.raised.__name__)
def test_every_objection_decides_a_row_above(objection, monkeypatch):
    before = [judge(changed(**changes)) for changes, *_ in WITHHELD]
    monkeypatch.setattr(verdict, "OBJECTIONS", [each for each in verdict.OBJECTIONS if each != objection])
    assert [judge(changed(**changes)) for changes, *_ in WITHHELD] != before


@pytest.mark.parametrize(
    "changes",
    [
        {},
        CORRECTED,
        claim("suspected"),
        differs(1),
        {"covered": {CLUE}},
        guess(is_singled_out=True),
        *(marks(9, owner) for owner in Owner if owner is not Owner.UNEXPLAINED),
        marks(3, Owner.NEAT_PLAYER) | work(2, 1),
        CORRECTED | work(2, 2),
        CORRECTED | work(3, 0) | {"shaded_by_pen": {Cell(3, 0)}},
        work(0, 4),
        work(4, 0) | {"shaded_by_pen": {CLUE}},
    ],
)
def test_what_does_not(changes):
    found = judge(evidence := changed(**changes))
    assert (found.status, found.answer, found.usual_code) == ("solved", TEXT, None)
    assert found.mistakes == (evidence.work.wrong if evidence.work else set())


def with_marks(**facts):
    return {"marks": replace(MARKS, **facts)}


@pytest.mark.parametrize(
    ("changes", "answer", "usual_code"),
    [
        ({"is_stated": False}, None, TEXT),
        ({"example_answer": "2143, 3412"}, TEXT, None),
        ({"example_answer": "2143, 3412, 1234"}, None, None),
        ({"example_answer": "2143, 3412, 1234", "is_on_clean_page": True}, TEXT, None),
        (with_marks(hidden=("left",)), None, None),
        (with_marks(hidden=("left",)) | {"is_stated": False}, None, None),
        (with_marks(hidden=("right",)), TEXT, None),
        (with_marks(hidden=("left",), are_stated=True), TEXT, None),
        (with_marks(hidden=("left",)) | {"example_answer": "2143, 3412"}, TEXT, None),
    ],
)
def test_the_code(changes, answer, usual_code):
    found = judge(evidence := changed(code=replace(CODE, **changes)))
    assert (found.status, found.answer, found.usual_code) == ("solved", answer, usual_code)
    # Markers in doubt are not saved with the puzzle, or solving that would give their code.
    assert ("answer_rows" in entry_of(evidence, found, Origin()).puzzle) == bool(answer or usual_code)


@pytest.mark.parametrize(("corner", "status"), [("#", "unreadable"), ("1", "solved")])
def test_no_genre_is_guessed_from_black_cells_alone(corner, status):
    puzzle = parse_puzzle({"genre": "akari", "cells": [f"{corner} . . . . .", *[". . # . . ."] * 5]})
    reading = Reading(puzzle=puzzle, proof=Outcome("solved", puzzle.grid_of(lambda cell: ".")))
    guessed = Guess((type(puzzle),), is_singled_out=True)
    assert judge(Evidence(kind=type(puzzle), guess=guessed, reading=reading)).status == status

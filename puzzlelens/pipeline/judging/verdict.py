"""The verdict: the one place that grants `solved`, an answer code, or a player's mistake.

`OBJECTIONS` and `DOUBTS_OF_THE_CODE` are the whole of it. The first row that applies decides.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.pipeline.judging.evidence import Code, Evidence
from puzzlelens.results import Status
from puzzlelens.solve.answers.codes import rule_of
from puzzlelens.solve.answers.printed import parts_of
from puzzlelens.solve.grid.geometry import Cell, where
from puzzlelens.solve.layers import Look, Outside, Regions, Sign, Words
from puzzlelens.vision.ledger.book import Mark, MarkKind, Owner

MOST_STRAYS = 4  # Unexplained marks that may be slips of the press or of the nets. More make a variant.
MOST_MISPRINTS = 1  # Marks. A printed solution that differs in more solves other rules, or another reading.
MOST_SLIPS = 2  # A player's mistakes. More speak against a doubtful clue, as the player saw the paper itself.
TELLING_CELLS = 25  # A smaller grid may have one solution under the wrong rules by chance.
FEWEST_GUESSED = 16  # Cells. A smaller grid is rather a piece, or a picture of a rule.
TOO_BLURRED = "the picture is too blurred to read; take it again, closer and in more light"


@dataclass(frozen=True)
class Verdict:
    status: Status
    reason: str | None = None
    """Why it is not solved, or else why there is no code."""
    answer: str | None = None
    usual_code: str | None = None
    mistakes: frozenset[Cell] = frozenset()
    doubts_markers: bool = False


class Objection(NamedTuple):
    status: Status | None
    """The status that it gives. None takes the solver's status."""
    raised: Callable[[Evidence], str | None]
    """Gives the reason, if it applies."""
    yields_to_a_witness: bool = False


def judge(evidence: Evidence) -> Verdict:
    for status, raised, yields in OBJECTIONS:
        if not (yields and evidence.is_witnessed) and (reason := raised(evidence)):
            proof = evidence.reading.proof
            return _refusal(status or (proof.status if proof else "unreadable"), reason, evidence)
    mistakes, code = frozenset(evidence.work.wrong if evidence.work else ()), evidence.code
    if code is None or (text := code.choice.coded.code) is None:
        return Verdict("solved", code.choice.coded.why_not if code else None, mistakes=mistakes)
    if doubt := next(filter(None, (raised(code) for raised in DOUBTS_OF_THE_CODE)), None):
        return Verdict("solved", f"{doubt}; choose the lines with --rows and --cols", None, None, mistakes, True)
    return Verdict("solved", None, text if code.is_stated else None, None if code.is_stated else text, mistakes)


def _refusal(status: Status, reason: str, evidence: Evidence) -> Verdict:
    """The verdict for an objection. With a blurred picture or a guessed genre, a failure says nothing about the puzzle
    itself, so most become `unreadable`."""
    if evidence.is_blurred and status != "timeout" and not (evidence.sentences or evidence.open_sides):
        return Verdict("unreadable", TOO_BLURRED if evidence.guess else f"{TOO_BLURRED} ({reason})")
    if not evidence.guess or status == "timeout":
        return Verdict(status, reason)
    names = [kind.names[0] for kind in evidence.guess.candidates]
    if not names:
        return Verdict("unreadable", reason)
    why = "" if reason == _GENRE_IS_OPEN else f", but as {names[0]}, {reason}"
    return Verdict("unreadable", f"no heading names the genre; it could be {' or '.join(names)}{why}; pass --genre")


# The page and its text.


def _cut_off(evidence: Evidence) -> str | None:
    return f"the grid is cut off at the {evidence.open_sides[0]}" if evidence.open_sides else None


def _unknown_genre(evidence: Evidence) -> str | None:
    return None if evidence.kind or evidence.guess else "not a supported genre"


def _may_be_a_variant(evidence: Evidence) -> str | None:
    kind, claim = evidence.kind, evidence.claim
    return f"it may be a variant of {kind.names[0]}: {claim.reason}" if kind and claim else None


def _named_variant(evidence: Evidence) -> str | None:
    return _may_be_a_variant(evidence) if evidence.claim and evidence.claim.is_variant else None


def _unexplained_sentence(evidence: Evidence) -> str | None:
    if not (evidence.kind and evidence.sentences) or evidence.is_overruled:
        return None
    sentence, name = evidence.sentences[0], evidence.kind.names[0]
    return f"the text says '{sentence}', which is not known as a rule of {name}; if it changes nothing, pass --genre"


def _doubtful_text(evidence: Evidence) -> str | None:
    reading, standing = evidence.reading, evidence.claim.standing if evidence.claim else "named"
    is_flawless = reading.solution and not (reading.rival or reading.choices.corrected or reading.ledger.unexplained)
    is_flawless = is_flawless and all(check.agrees for check in evidence.checks())
    return None if standing == "named" or (standing == "suspected" and is_flawless) else _may_be_a_variant(evidence)


# The ledger.


def _variants_marks(evidence: Evidence) -> str | None:
    """Objects to unexplained marks that suggest a variant: any on a clean page, or over MOST_STRAYS in a picture."""
    marks = _strays(evidence)
    is_variant = evidence.kind and not evidence.guess and len(marks) > MOST_STRAYS * evidence.is_picture
    return f"a variant of {evidence.kind.names[0]}? It has {_listed(marks)}" if evidence.kind and is_variant else None


def _stray_marks(evidence: Evidence) -> str | None:
    return f"it has {_listed(marks)}" if (marks := _strays(evidence)) else None


def _strays(evidence: Evidence) -> list[Mark]:
    """The unexplained marks other than blots. A blot is a hole in the reading, and no sign of a variant."""
    return [mark for mark in evidence.reading.ledger.unexplained if mark.kind is not MarkKind.BLOT]


def _no_players_marks(evidence: Evidence) -> str | None:
    """Objects to marks as neat as print that were taken for a player's, if more moves are wrong than right."""
    neat, work = evidence.reading.ledger.marks_of(Owner.NEAT_PLAYER), evidence.work
    is_belied = neat and work and len(work.wrong) > len(work.entered.keys() - work.wrong)
    return f"it has {_listed(neat)}" if is_belied else None


def _listed(marks: Iterable[Mark]) -> str:
    by_kind = defaultdict(list)
    for mark in marks:
        by_kind[mark.kind].append(mark.cell)
    kinds = (f"{kind} at {where(min(x))}" + f" and {len(x) - 1} more" * (len(x) > 1) for kind, x in by_kind.items())
    return f"marks that the genre does not: {'; '.join(kinds)}"


def _no_puzzle(evidence: Evidence) -> str | None:
    return evidence.reading.fault


def _holes(evidence: Evidence) -> str | None:
    holes = evidence.reading.choices.holes
    more = f", nor could {len(holes) - 1} more" * (len(holes) > 1)
    return f"{holes[0].name} could not be read{more}" if holes else None


def _covered_clue(evidence: Evidence) -> str | None:
    """Objects to a sign that was read in a covered cell. A clue lost under a thumb only adds solutions, but a thumb
    read as a black cell changes them."""
    looks = evidence.reading.puzzle.looks if evidence.reading.puzzle else {}
    cells = sorted(cell for cell in evidence.covered if cell in looks and looks[cell].sign)
    return f"something lies on {where(cells[0])}" if cells else None


# The proof, and its rivals.


def _no_single_solution(evidence: Evidence) -> str | None:
    if (proof := evidence.reading.proof) is None:
        return "it was not solved"
    if proof.too_large or proof.out_of_work:
        return "the puzzle is too large, or too open, for the solver"
    if proof.is_each_impossible:
        return f"there is no solution, as {' and '.join(clue.description for clue in proof.conflict)} can't be"
    return {
        "multiple": "there is more than one solution; a clue may be missing",
        "contradiction": "there is no solution",
        "timeout": "the solver ran out of time; --timeout gives it longer",
    }.get(proof.status)


def _rival_reading(evidence: Evidence) -> str | None:
    return evidence.reading.rival


_GENRE_IS_OPEN = "the genre is open"


def _rival_genre(evidence: Evidence) -> str | None:
    return _GENRE_IS_OPEN if evidence.guess and evidence.guess.is_rivalled else None


def _chance_solution(evidence: Evidence) -> str | None:
    """Objects to a guess for a small grid, or for one with only black cells, as any crossword or ornament has."""
    guess, puzzle = evidence.guess, evidence.reading.puzzle
    if not (guess and puzzle):
        return None
    is_small = len(puzzle.frame.board()) < (FEWEST_GUESSED if guess.is_singled_out else TELLING_CELLS)
    are_all_black = bool(puzzle.looks) and all(look == Look(Sign.BLACK_CELL) for look in puzzle.looks.values())
    has_others = any(held for layer, held in puzzle.layers() if isinstance(layer, Outside | Regions))
    is_pattern = are_all_black and not has_others
    return _GENRE_IS_OPEN if is_small or is_pattern else None


# The printed solution and the player, who both had the true puzzle.


def _other_printed_solution(evidence: Evidence) -> str | None:
    """Objects to a printed solution that differs by more than a misprint. It must match exactly if a clue was
    corrected, or if a word list came from OCR, which may have dropped a word."""
    reading = evidence.reading
    has_words = reading.puzzle and any(isinstance(layer, Words) for layer, _ in reading.puzzle.layers())
    is_strict = reading.choices.forced or (evidence.is_picture and has_words)
    if not reading.comparison or reading.slips <= (0 if is_strict else MOST_MISPRINTS):
        return None
    cells = reading.comparison.differing
    return (
        f"the printed solution differs in {len(cells)} cells, the first at {where(cells[0])},"
        " so this is a variant, a misprint or was misread"
    )


def _players_objection(evidence: Evidence) -> str | None:
    """Objects to a corrected or shaded clue if the player has many mistakes, and to one that is both. Under a scribble,
    the true clue may be one that the net gave no odds at all."""
    work, reading, shaded = evidence.work, evidence.reading, evidence.shaded_by_pen
    if work is None or reading.puzzle is None:
        return None
    corrected = reading.choices.corrected
    covered = [cell for cell, look in reading.puzzle.looks.items() if look.text and cell in shaded]
    if len(work.wrong) > MOST_SLIPS and (shaky := [*corrected, *covered]):
        return f"{where(shaky[0])} is in doubt, and the player's work does not fit our reading"
    return next(
        (f"{where(cell)} is in doubt, as the player has shaded it" for cell in corrected if cell in shaded), None
    )


OBJECTIONS = (
    Objection("unsupported", _unknown_genre),
    Objection("unreadable", _cut_off),
    Objection("unsupported", _named_variant),
    Objection("unsupported", _unexplained_sentence, yields_to_a_witness=True),
    Objection("unsupported", _variants_marks, yields_to_a_witness=True),
    Objection("unsupported", _doubtful_text, yields_to_a_witness=True),
    Objection("unreadable", _no_puzzle),
    Objection("unreadable", _stray_marks, yields_to_a_witness=True),
    Objection("unreadable", _holes),
    Objection("unreadable", _covered_clue, yields_to_a_witness=True),
    Objection(None, _no_single_solution),
    Objection("unreadable", _other_printed_solution),
    Objection("unreadable", _rival_reading),
    Objection("unreadable", _rival_genre),
    Objection("unreadable", _chance_solution, yields_to_a_witness=True),
    Objection("unreadable", _no_players_marks, yields_to_a_witness=True),
    Objection("unreadable", _players_objection),
)


# The code. No solver can check a marker, so the page must.


def _rests_on_markers(code: Code) -> bool:
    is_named = any(each.selection.named for each in code.choice.kept)
    is_typed = code.marks.are_stated or code.marks.are_exact
    return rule_of(code.choice.coded.puzzle).at == "marked" and not is_named and not is_typed


def _hidden_marker(code: Code) -> str | None:
    """Doubts the code if a side is hidden where a marker could be: one that has other markers, the left for rows, or
    the top for columns."""
    axes = {axis for each in code.choice.kept for axis in each.selection.axes or ("row", "column")}
    usual = {"left" if axis == "row" else "top" for axis in axes}
    sides = [side for side in code.marks.hidden if side in {*usual, *(line.start for line in code.marks.lines or ())}]
    is_whole = _parts(code) == len(parts_of(code.example_answer)) > 1
    return f"a marker may be hidden at the {sides[0]}" if sides and _rests_on_markers(code) and not is_whole else None


def _other_number_of_parts(code: Code) -> str | None:
    """Doubts a code whose number of parts is not the Example Answer's.

    A puzzle may really have more markers than its example, or fewer. Labels that run from A on vouch for more, and a
    clean page vouches for either, unless it has just one marker.
    """
    found, printed = _parts(code), len(parts_of(code.example_answer))
    is_vouched_for = (found > printed and code.marks.is_ordered) or (found > 1 and code.is_on_clean_page)
    if printed < 2 or found == printed or is_vouched_for or not _rests_on_markers(code):
        return None
    return (
        f"{found} marked {'line was' if found == 1 else 'lines were'} found, and the Example Answer has {printed} parts"
    )


def _parts(code: Code) -> int:
    return len(parts_of(code.choice.coded.code or ""))


DOUBTS_OF_THE_CODE: tuple[Callable[[Code], str | None], ...] = (_hidden_marker, _other_number_of_parts)

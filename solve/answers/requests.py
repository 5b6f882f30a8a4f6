"""Reads what is to be measured from the notions that are left once a paragraph's other clauses are taken out.

They may come in any order. A measure needs some notions and explains others. One that it can't explain vetoes it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlelens.solve.answers.offers import CLUE, FILLED, has_regions, kinds_offered
from puzzlelens.solve.answers.rule import AT_CELLS, KINDS_BY_CELL, AnswerRule, ListKind, Take
from puzzlelens.solve.answers.selection import Selection
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.tallies import read_tally
from puzzlelens.solve.answers.vetoes import veto_other_requests
from puzzlelens.solve.answers.words import Notions, any_of, require
from puzzlelens.solve.layers import Bridges, Division, EdgeLoop, Entries, Lines, Slots, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle

_GLUE = any_of("enter and or for with as each cell lane then where one direction together lastdigit ? , .")
_TAKES: dict[str, Take] = {
    "longest": "largest", "shortest": "smallest", "count": "count", "sum": "sum", "total": "sum", "^1": "first",
    "leftmost": "first", "topmost": "first", "left": "first", "top": "first", "^2": "second", "last": "last",
    "rightmost": "last", "bottommost": "last", "right": "last", "bottom": "last",
}  # fmt: skip
_ALONG = {
    "row": {"horizontal", "leftmost", "rightmost", "left", "right"},
    "column": {"vertical", "topmost", "bottommost", "top", "bottom", "height"},
}
_VALUES = "contents digit number letter symbol"
_EXTENT = "length size height"
_RUN = "run group area unbroken"
_CLUE, _LINE = any_of("number letter digit clue"), any_of("loop lane")
_CLUE_OF_A_LINE = (
    rf"^(?!.*\?)(?=.*{_CLUE})(?=.*{_LINE})(?:{_GLUE}|{_CLUE}|{_LINE}|(?<=clue )outside |(?<=loop )run (?=cell ))*$"
)
_NUMBER_TAKES = "all first second last largest smallest sum"


class CodeRequest(NamedTuple):
    rule: AnswerRule
    is_plain: bool
    """Whether the words plainly ask for it. If not, they allow it, but only an Example Answer can choose it."""
    explains_all: bool


class _Measure(NamedTuple):
    kind: ListKind
    needs: str
    """Groups of notions, separated by commas. The request must have one notion of each group."""
    explains: str
    takes: str
    is_plain: bool = True


def read_requests(words: Notions, kind: type[Puzzle], terms: Terms, selection: Selection) -> list[CodeRequest]:
    veto_other_requests(words, terms, selection.at in AT_CELLS)
    is_along_bridges = isinstance(kind.answer, Bridges) and selection.at != "grid" and selection.axes
    if not (is_along_bridges and words.has("horizontal |vertical ")) and (tally := read_tally(words, kind, terms)):
        return [CodeRequest(tally, True, True)]
    if selection.at in AT_CELLS and "ends" in kinds_offered(kind.answer) and words.has(_CLUE_OF_A_LINE):
        return [CodeRequest(AnswerRule("ends"), True, True)]
    _tell_counts_from_lengths(words, kind, terms)
    entry = words.take(r"(?:digit |number |letter )?@(\w) ", "filled ") if isinstance(kind.answer, Entries) else []
    require(len({found[1] for found in entry}) <= 1)
    term = rf"(?:(?:not|none) (?:cell |with |each |run )*)?{terms.pattern}"
    found = words.take(rf"{term}(?:(?:cell |run |group |or |and )*{term})*(?:not )?", r"\g<0>")
    descriptions = {terms.meant(each[0]) for each in found}
    cues = set(re.sub(rf"(?<!\S)(?:{term}(?:not )?|{_GLUE})", "", words.text).split())
    states = frozenset.intersection(*descriptions) if descriptions else None
    if "between" in cues and len(descriptions) == 2:  # The empty cells between the stars.
        states = terms.meant(found[-1][0])
        require(terms.meant(found[0][0]) == terms.states - states)
    require(states is None or states)
    if entry:
        states = frozenset({entry[0][1]})
    other_axis = set() if len(selection.axes) != 1 else _ALONG["column" if selection.axes == ("row",) else "row"]
    other_axis = other_axis - {"height"} if isinstance(kind.answer, Entries) else other_axis
    require(not cues.intersection(other_axis) and not (cues & {*_TAKES} - {"count"} and _is_backwards(selection, cues)))
    takes = {_TAKES[cue] for cue in cues if cue in _TAKES}
    takes -= {"sum"} if "count" in takes and "sum" not in cues else set()
    require(len(takes) <= 1)
    take = takes.pop() if takes else "all"
    is_totalled = words.has("together ") or ("total" in cues and not words.has("each "))
    may_be_one_total = take in ("count", "sum") and selection.at != "grid" and is_totalled and selection.axes != ()
    require(take == "all" or not words.has("enter lane (?:with )?(?:longest|shortest) "))
    harmless = () if FILLED in terms.states else ("digit", "placed")
    require(take != "all" or not words.has("together (?:length|size) "))
    require(take in ("all", "count") or not words.has(r"\^[12] #\d "))
    requests = []
    for measure, of in _measures(kind, terms, states, selection, words):
        needs = [set(group.split()) for group in measure.needs.split(",") if group]
        explained = {*measure.explains.split(), *_TAKES, *(() if measure.kind in KINDS_BY_CELL else harmless)}.union(
            *needs
        )
        is_allowed = measure.kind in kinds_offered(kind.answer) and take in measure.takes.split()
        if is_allowed and all(cues & group for group in needs):
            rule = AnswerRule(measure.kind, take=take, of=tuple(sorted(of)))
            requests.append(CodeRequest(rule, measure.is_plain and not may_be_one_total, cues <= explained))
    return requests


def _is_backwards(selection: Selection, cues: set[str]) -> bool:
    """Whether "first", "last" or the like is asked of a line that is read backwards, leaving its end in doubt."""
    return "backwards" in (selection.across, selection.down) and bool(cues - {"longest", "shortest"} & {*_TAKES})


def _tell_counts_from_lengths(words: Notions, kind: type[Puzzle], terms: Terms) -> None:
    """Rewrites "count" as "length" where it means one.

    "The number of cells in each group" is a length, and "the number of cell groups" a count.
    """
    if has_regions(kind.answer):
        words.take(r"between (?:each |#2 |unbroken |region )*border ", "border unbroken ")
        words.take("distance (?=border)", "length ")
    words.take(rf"({terms.pattern})region |region (?=(?:unbroken |cell )*{terms.pattern})", r"\1group ")
    words.take(r"(?<=count )(?:separate|distinct(?! (?:region|shape|digit|number|letter))) ")
    words.take(rf"(?<=length )separate (?=(?:{terms.pattern}|cell )*(?:run|group) )")
    words.take(r"count (?=(?:horizontal |vertical )?bridge each (?:horizontal |vertical )?run )")
    if words.has("between "):
        return
    require(not words.has(f"count cell each {terms.pattern}(?!run|group|region|area|unbroken)"))
    quality = rf"(?:{terms.pattern}|unbroken |horizontal |vertical |each |and |or |not )"
    words.take(rf"(?<=count )({quality}+)cell (?=run |group )", r"\1")
    if words.has("length |size |run |group |unbroken |region " + "|shape " * has_regions(kind.answer)):
        words.take(rf"count (?={quality}*cell )", "length cellwise ")
    words.take(r"(?<=length )(?=cell )|(?<=size )(?=cell )")
    if has_regions(kind.answer):
        words.take(r"#2 (?=border)")
    words.take(r"(?:(?<=each )|(?<=enter ))#[4-9] (?=digit |number |letter )(?<!enter #[45] )")


def _measures(
    kind: type[Puzzle], terms: Terms, states: frozenset[str] | None, selection: Selection, words: Notions
) -> Iterator[tuple[_Measure, frozenset[str]]]:
    """The measures that suit the answer layer and the named states, each with the states for its `of`."""
    answer, none = kind.answer, frozenset[str]()
    is_by_cell = selection.at in AT_CELLS or words.has("each cell |cell (?:each )?lane ")
    is_line = (
        isinstance(answer, Lines) and states is not None and states <= terms.meanings["loop"] and "straight" in states
    )
    if states is None or not isinstance(answer, TwoStates) or states == terms.states:
        yield from ((measure, none) for measure in _of_contents(kind, terms, states, is_by_cell))
    if has_regions(answer) and states is None:
        yield from ((measure, none) for measure in _of_regions(kind, is_by_cell, selection.at in AT_CELLS, words))
    if isinstance(answer, TwoStates) and states != terms.states:
        yield _Measure("shapes", "letter", "contents", "all", words.has("shape ")), none
        if selection.at in AT_CELLS:
            yield _Measure("areas", "size area length", "run group region unbroken cellwise", "all"), none
    if selection.at in AT_CELLS:
        return
    if states is None or is_line:
        line = f"horizontal vertical loop straight unit {_RUN}"
        yield _Measure("segments", f"{_EXTENT} longest shortest", line, _NUMBER_TAKES), none
        yield _Measure("segments", "run", line, "count"), none
        if isinstance(answer, Lines):
            yield _Measure("segment-cells", f"{_EXTENT} longest", line, _NUMBER_TAKES, is_plain=False), none
            for name in ("segments", "segment-cells"):
                yield _Measure(name, "cellwise", f"length {line}", _NUMBER_TAKES), none
            yield _Measure("ends", "number letter digit", "contents", "all", is_line), none
    bridges = "bridge horizontal vertical"
    yield _Measure("spans", "spans", f"{bridges} run contents", "all"), none
    yield _Measure("bridges", "run", "horizontal vertical", "count"), none
    yield _Measure("bridges", "bridge", f"{bridges} run contents", "all"), none
    if states is None and isinstance(answer, TwoStates):
        yield (
            _Measure("runs-in-turn", f"onecolour alternating,{_EXTENT}", f"{_RUN} cellwise", "all"),
            frozenset(answer.words[:1]),
        )
    if states is None and FILLED in terms.states and not isinstance(answer, Slots):
        yield _Measure("positions", "letter digit number", "", "count"), frozenset({FILLED})
    if states is not None:
        yield from _of_states(kind, terms, states, is_line, words)


def _of_contents(
    kind: type[Puzzle], terms: Terms, states: frozenset[str] | None, is_by_cell: bool
) -> Iterator[_Measure]:
    answer, needed = kind.answer, kind.code_word or ""
    if isinstance(answer, Division):
        if not needed:
            yield _Measure("contents", "", "contents region", "all")
        else:
            yield _Measure("contents", f"{needed},area size length", "onecolour cellwise", "all", is_by_cell)
        return
    if states is not None and not states >= terms.meanings.get("filled", terms.meanings.get("loop", terms.states)):
        return
    extras = "secret run weight attached item" if isinstance(answer, Slots) else "height building"
    extras += " shape region run" * (has_regions(answer) and is_by_cell) + " arrow" * answer.ring
    extras += " colour" * isinstance(answer, TwoStates)
    yield _Measure("contents", needed, f"{_VALUES} {extras}", "all")
    yield _Measure("contents", f"{needed},sum", f"{_VALUES} {extras}", "sum")
    if has_regions(answer):
        yield _Measure("contents", "contents letter number", f"{_VALUES} shape region run", "all", is_plain=False)
    if isinstance(answer, Entries) and not needed:  # With the givens or without?
        yield _Measure("contents", "placed", _VALUES, "all", is_plain=False)


def _of_regions(kind: type[Puzzle], is_by_cell: bool, is_at_cells: bool, words: Notions) -> Iterator[_Measure]:
    region = "region shape run area border" + " group" * (kind.code_word != "group")
    along = f"{region} group unbroken cellwise horizontal vertical between distinct separate"
    along += " alike number digit letter" * words.has("alike ")
    is_by_cell = is_by_cell and not words.has("for each region ")
    yield _Measure("areas", f"area size{' length' * is_at_cells},{region}", "cellwise colour number", "all", is_by_cell)
    yield _Measure("shapes", "letter", f"contents {region}", "all", is_by_cell and isinstance(kind.answer, Division))
    if is_at_cells:
        return
    # A region's size, or its number of cells, may take in those beyond the line.
    is_along = words.has("run |unbroken |border |group |horizontal |vertical |alike ")
    is_whole = not is_along and (words.has("size |area ") or words.has("cellwise (?:cell )?region "))
    is_width = not is_whole and not (is_by_cell and words.has("cellwise "))
    yield _Measure("widths", "length height longest shortest", f"size {along}", _NUMBER_TAKES, is_width)
    yield _Measure("widths", "size,run unbroken", along, _NUMBER_TAKES, not is_by_cell)
    yield _Measure("widths", "size", along, _NUMBER_TAKES, is_plain=False)
    yield _Measure("regions", "area size cellwise", f"length {region}", _NUMBER_TAKES, is_plain=False)
    for name in ("widths", "regions"):
        yield _Measure(name, region, "", "count")
    yield _Measure("regions", "region", "distinct", "count")


def _of_states(
    kind: type[Puzzle], terms: Terms, states: frozenset[str], is_line: bool, words: Notions
) -> Iterator[tuple[_Measure, frozenset[str]]]:
    answer = kind.answer
    runs = f"{_RUN} horizontal vertical cellwise" + " loop" * isinstance(answer, EdgeLoop)
    if states == terms.states and isinstance(answer, TwoStates):
        in_turn = _Measure("runs-in-turn", f"{_EXTENT} longest", f"{runs} alternating onecolour", "all largest")
        yield in_turn, frozenset(answer.words[:1])
        return
    loop = "loop" * isinstance(answer, EdgeLoop)
    # Where lines run through the cells, a "run" is more likely a piece of line, with turns only at its ends.
    if not is_line and ("turn" not in states or not isinstance(answer, Lines) or words.has("unbroken ")):
        is_plain = states != {CLUE} or FILLED not in terms.states  # "Numbered cells" may be all the filled ones.
        yield _Measure("runs", f"{_EXTENT} longest shortest", runs, _NUMBER_TAKES, is_plain), states
        yield _Measure("runs", _RUN, runs, "all", is_plain=False), states
        # A ship's "segment" is one cell.
        is_clear = not isinstance(answer, TwoStates) or "ship" not in answer.words
        yield _Measure("runs", "run group area", f"{loop} unbroken horizontal vertical", "count", is_clear), states
    if not is_line or "turn" not in states or words.has("cell "):
        yield _Measure("positions", "", f"{loop} grid number", "count"), states
    yield _Measure("positions", "total", f"{loop} grid", "count"), states
    yield (
        _Measure(
            "positions", "position", f"{loop} number #2 {'run' * ('ship' in terms.meanings)}", "all first second last"
        ),
        states,
    )
    yield _Measure("between", "between", "#2 size length distance", "count all", not isinstance(answer, Lines)), states

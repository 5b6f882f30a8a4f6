"""What each type of answer layer offers to answer codes: its states, its measures and its default rule."""

from typing import Any

from puzzlelens.solve.answers.rule import KINDS_OF_ORDER, KINDS_OF_STATES, AnswerRule, ListKind
from puzzlelens.solve.layers import (
    Answer,
    Bridges,
    CellLoop,
    Division,
    Drawn,
    EdgeLoop,
    Entries,
    Lines,
    Objects,
    Slots,
    TwoStates,
)

CLUE, BLANK, FILLED = "clue", "blank", "filled"


def own_states(answer: Answer[Any, Any]) -> frozenset[str]:
    """The answer layer's basic states. Every cell of a solution is in one of them."""
    if isinstance(answer, Entries):
        is_worded = isinstance(answer, Drawn) and answer.signs.keys() <= answer.words.keys()
        blanks = () if answer.ring or (is_worded and answer.blank not in answer.words) else [blank_state(answer)]
        return frozenset({*answer.words.values(), *blanks, *([] if is_worded else [FILLED])})
    return frozenset(answer.states.values())


def blank_state(answer: Entries[Any]) -> str:
    return answer.words.get(answer.blank, BLANK)


def all_states(answer: Answer[Any, Any]) -> frozenset[str]:
    """The basic states, and the finer ones, such as "clue", that count only if a rule names them."""
    return own_states(answer) | {CLUE} | ways_of(answer)


def ways_of(answer: Answer[Any, Any]) -> frozenset[str]:
    """The states that tell how a line, a narrow region, a bridge or an arrow lies."""
    if isinstance(answer, Bridges):
        return frozenset({"horizontal", "vertical", "single", "double"})
    if answer.ring:
        return frozenset({"horizontal", "vertical", "diagonal"})
    return frozenset({"horizontal", "vertical"} if isinstance(answer, Lines | Division) else ())


def has_rays(answer: Answer[Any, Any]) -> bool:
    """Whether each entry is the direction in which a straight line from a clue passes through its cell."""
    return isinstance(answer, Drawn) and answer.signs.keys() == set("NESW")


def has_regions(answer: Answer[Any, Any]) -> bool:
    return isinstance(answer, Division) or (isinstance(answer, Entries) and answer.divides)


def kinds_offered(answer: Answer[Any, Any]) -> frozenset[ListKind]:
    offers: list[tuple[bool, tuple[ListKind, ...]]] = [
        (not isinstance(answer, Bridges), ("contents",)),
        (not isinstance(answer, Bridges | Division | Slots), KINDS_OF_STATES),
        (has_regions(answer), ("widths", "regions")),
        (has_regions(answer) or isinstance(answer, TwoStates), ("areas", "shapes")),
        (isinstance(answer, Lines | EdgeLoop), ("segments",)),
        (isinstance(answer, Lines), ("segment-cells",)),
        (isinstance(answer, Lines) or has_rays(answer), ("ends",)),
        (isinstance(answer, CellLoop), KINDS_OF_ORDER),
        (isinstance(answer, Bridges), ("bridges", "spans")),
        (not isinstance(answer, Slots), ("counts",)),
        (True, ("none",)),
    ]
    return frozenset(kind for is_offered, kinds in offers if is_offered for kind in kinds)


def own_symbols(answer: Answer[Any, Any]) -> dict[str, str]:
    """The token of each state that just one token of the solution spells, such as `+` for "plus"."""
    words = dict(answer.words) if isinstance(answer, Drawn) else {}
    return {state: token for token, state in words.items() if [*words.values()].count(state) == 1 and token != "."}


def default_rule_for(answer: Answer[Any, Any]) -> AnswerRule:
    """The answer rule of a genre that declares none."""
    if isinstance(answer, Objects | EdgeLoop):
        return AnswerRule("contents", symbols=dict(zip(answer.words, "OX", strict=True)))
    if isinstance(answer, TwoStates):
        return AnswerRule("runs", of=answer.words[:1], last_digit=True, empty="0")
    if isinstance(answer, Lines):
        letters = {"turn": "L", "straight": "I", "end": "O"}
        return AnswerRule("contents", symbols={state: letters.get(state, "X") for state in answer.states.values()})
    if isinstance(answer, Division):
        return AnswerRule("widths", last_digit=True)
    if isinstance(answer, Bridges):
        return AnswerRule("bridges", empty="0")
    if isinstance(answer, Slots):
        return AnswerRule("contents", "all")
    if isinstance(answer, Entries):
        initials = {state: state[0].upper() for state in answer.words.values()}
        blank = dict.fromkeys(own_states(answer) & {blank_state(answer)}, "X")
        return AnswerRule("contents", symbols=initials | own_symbols(answer) | blank)
    raise TypeError(f"{type(answer).__name__} has no default answer code")

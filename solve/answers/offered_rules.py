"""Every rule that a genre offers, for an Example Answer to choose from where the words are not understood."""

from collections.abc import Iterator
from itertools import product

from puzzlelens.solve.answers.offers import kinds_offered, own_states
from puzzlelens.solve.answers.paragraph import RuleCandidate, Support
from puzzlelens.solve.answers.rule import KINDS_BY_CELL, KINDS_OF_ORDER, KINDS_OF_STATES, AnswerRule, Take
from puzzlelens.solve.answers.selection import Named, Selection
from puzzlelens.solve.puzzles.puzzle import Puzzle

_TAKES: tuple[Take, ...] = ("all", "first", "last", "largest", "count")
_LINES = (Selection(), Selection(at="all"), Selection(at="all-columns"), Selection(named=(Named("top-left"),)))
_CELLS = (Selection(at="dots"), Selection(at="cells"))


def offered_rules(kind: type[Puzzle]) -> Iterator[RuleCandidate]:
    """Every rule that the genre offers, as a candidate with no support from the words.

    Each comes with and without `last_digit` and a filler, so a code that depends on those needs the example to show
    them.
    """
    for measure in sorted(kinds_offered(kind.answer) - {"none", "counts", *KINDS_OF_ORDER}):
        is_by_cell = measure in KINDS_BY_CELL
        states = [(state,) for state in sorted(own_states(kind.answer))] if measure in KINDS_OF_STATES else [()]
        selections = _LINES + _CELLS * is_by_cell
        formats = product((False, True), (None,) if is_by_cell else (None, "0"))
        for selection, of, take, (last_digit, empty) in product(
            selections, states, _TAKES[: 1 if is_by_cell else None], formats
        ):
            rule = AnswerRule(measure, selection.at, take, of=of, last_digit=last_digit, empty=empty)
            yield RuleCandidate(rule, selection, Support.NONE)

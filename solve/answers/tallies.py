"""Reads a request for the counts of some kinds in turn: "the horizontal arrows, then the vertical ones"."""

import re

from puzzlelens.solve.answers.offers import CLUE, own_states, ways_of
from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import Notions, any_of
from puzzlelens.solve.layers import Lines
from puzzlelens.solve.puzzles.puzzle import Puzzle

_GLUE = any_of("enter for with each lane total cell one ^1 , .")
_NOUNS = any_of("region bridge arrow") + "|(?<=les )run "


def read_tally(words: Notions, kind: type[Puzzle], terms: Terms) -> AnswerRule | None:
    """The rule of such a request, or None unless the words ask for just that.

    "The number of A and B" may be one total, so it is not read.
    """
    text = re.sub(rf"(?<!\S){_GLUE}", "", words.text)
    if not text.startswith("count ") or words.has(r"(?:then|and) total (?!count )|each (?:cell|region) "):
        return None
    things = re.split(r"(?:and )?then (?:count )?|(?:and )?count ", text)[1:]
    named = [re.sub(rf"{_NOUNS}|(?<=gle)s|(?<=ble)s", "", thing).strip() for thing in things]
    if isinstance(kind.answer, Lines) or not ways_of(kind.answer).issuperset(named):
        # Where lines run through the cells, to count the lines is not to count the cells.
        is_plain = all(re.fullmatch(f"{terms.pattern}+", thing) for thing in things)
        meant = [terms.meant(thing) for thing in things if is_plain and "vertical" not in own_states(kind.answer)]
        named = [min(states) for states in meant if len(states) == 1 and CLUE not in states and len(things) > 1]
    return AnswerRule("counts", of=tuple(named)) if len(set(named)) == len(things) else None

"""The states of cells that a paragraph's words name. Which word names which state goes by the answer layer."""

import re
from collections.abc import Mapping
from functools import cache

from puzzlelens.solve.answers.lexicon import NOTIONS
from puzzlelens.solve.answers.offers import CLUE, FILLED, blank_state, own_states
from puzzlelens.solve.layers import Drawn, EdgeLoop, Entries, Lines, Objects, Shading, Sign, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle

States = frozenset[str]
_COLOURS = ("unshaded", "grey", "empty")


def _meaning(words: str, *states: str) -> dict[str, States]:
    return dict.fromkeys(words.split(), frozenset(states))


def _layer_terms(kind: type[Puzzle]) -> dict[str, States]:
    answer, states = kind.answer, own_states(kind.answer)
    if isinstance(answer, TwoStates):
        on, off = answer.words
        if isinstance(answer, EdgeLoop):
            return {}
        if isinstance(answer, Objects) and answer.sign not in (Sign.BLACK_CELL, Sign.BLACK_SQUARE, Sign.MINE):
            return _meaning("empty unshaded gap", off) | _meaning("shaded tree", CLUE)
        names = " ".join(word.removesuffix("s") for word in kind.names[0].lower().split() if word not in NOTIONS)
        scenery = _meaning("wall mercury shape", on) if isinstance(answer, Shading) else {}
        return _meaning(f"shaded filled {names}", on) | _meaning("unshaded empty gap", off) | scenery
    if isinstance(answer, Lines):
        loop = states & {"turn", "straight", "end"}
        return _meaning("loop", *loop) | _meaning("empty", *states - loop) | _meaning("grey shaded", CLUE)
    if isinstance(answer, Entries):
        blank = states & {blank_state(answer)} or states & {"empty"}
        terms = _meaning("empty gap shaded neutral grey", *blank) | _meaning("filled", *states - blank)
        if blank & {"shaded", "blocked"}:  # Elsewhere, white cells may be only some of the filled ones.
            terms |= _meaning("unshaded", *states - blank)
        if "blocked" in blank:  # The clues stand in those cells, so a given entry is not meant.
            return terms | _meaning("clue", *blank)
        if isinstance(answer, Drawn):
            return terms | _meaning("symbol" + " pole magnet" * (Sign.PLUS in _signs(answer)), *states - blank)
        return terms
    return {}


def _signs(answer: Drawn) -> set[Sign]:
    return {sign for signs in answer.signs.values() for sign in signs}


class Terms:
    """A genre's words for states."""

    def __init__(self, kind: type[Puzzle]) -> None:
        self.states = own_states(kind.answer)
        named = {NOTIONS.get(state) or state: frozenset({state}) for state in self.states - {FILLED}}
        declared = {word: frozenset({state}) for word, state in kind.state_words.items()}
        terms = _meaning("clue givens", CLUE) | _layer_terms(kind) | named | declared
        self.meanings: Mapping[str, States] = {word: states for word, states in terms.items() if states}
        self.own_words = {form: word for word in self.meanings.keys() - NOTIONS.values() for form in (word, f"{word}s")}
        names = (word for name in kind.names for word in re.findall(r"[a-z]{3,}", name.lower()) if word not in NOTIONS)
        self.own_words = dict.fromkeys(names, "puzzle") | self.own_words
        self.pattern = f"(?:(?:{'|'.join(map(re.escape, self.meanings))}) )"

    def within(self, description: str) -> list[str]:
        return [word for word in description.split() if word in self.meanings]

    def meant(self, description: str) -> States:
        """The states that a description means, or none if it is unclear.

        Adjacent terms narrow, and "or" or "and" adds.
        """
        meant: States = frozenset()
        alternatives = [words for words in re.split(r"\b(?:or|and) |, ", description) if self.within(words)]
        for words in alternatives:
            # "A cell that the loop does not visit", and "not black or grey", which can be read in two ways.
            words = re.sub(rf"({self.pattern})not (?:cell |lane |one |enter |\? )*$", r"not \1", words)
            found = re.findall(rf"\b((?:not|none) (?:cell |with |each |run |\? )*)?({self.pattern})", words)
            negations = sum(bool(negated) for negated, _ in found)
            if negations != len(re.findall(r"\b(?:not|none) ", words)):
                return frozenset()
            if negations and words is not alternatives[-1] and len(alternatives) > 1 and not meant:
                return frozenset()
            if not (narrowed := self._narrowed([(bool(negated), term.strip()) for negated, term in found])):
                return frozenset()
            meant |= narrowed
        return meant

    def _narrowed(self, terms: list[tuple[bool, str]]) -> States:
        """The states that fit all these (is negated, term) pairs.

        A clue cell has a state of its own too, so "black clue cells" and "white clue cells" are both just clues.
        """
        if any(self.meanings[term] == {CLUE} and not is_negated for is_negated, term in terms):
            is_one_thing = all(
                is_negated or term in _COLOURS or self.meanings[term] == {CLUE} for is_negated, term in terms
            )
            return frozenset({CLUE} if is_one_thing else ())
        narrowed = self.states
        for is_negated, term in terms:
            narrowed = narrowed - self.meanings[term] if is_negated else narrowed & self.meanings[term]
        return narrowed


@cache
def terms_of(kind: type[Puzzle]) -> Terms:
    return Terms(kind)

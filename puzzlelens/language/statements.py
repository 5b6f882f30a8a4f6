"""Which constraints and optional rules a title and its sentences state, and which sentences are left unexplained.

Nothing here looks at the figure, or solves anything.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from puzzlelens.language.modifiers import topics_of
from puzzlelens.language.own_words import further_sentences, makeup_of, own_words
from puzzlelens.language.sentences import LIKELY, SURE, Sentence, said
from puzzlelens.solve.layers import AllMarked, Flag
from puzzlelens.solve.puzzles.names import name_key, split_name
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle

ConstraintKind = type[Constraint]

_SURELY_FALSE = 0.01
_FULL_STATEMENT = 2  # Rules. A text that states so many would not leave out a further one.
_SIZE_OR_NUMBER = r"\d+ ?[x×] ?\d+|(?<![-–] )(?<![-–])(?<!and )\d+(?! ?[-–]| and 9)"


@dataclass(frozen=True)
class Statement:
    """One way to take the text."""

    constraints: tuple[ConstraintKind, ...]
    values: Mapping[str, object]
    """The optional rules, by field."""
    topics: tuple[str, ...]
    """The scorer's topics: the genre or its base, then each constraint that is surely stated, and each modifier."""
    own_words: frozenset[str] = frozenset()
    """The genre's own description, as `name_key`s. These sentences fit even if the scorer does not know the genre."""
    dropped: frozenset[str] = frozenset()
    """The names of the base genre's rules that do not hold."""

    def unexplained(self, sentences: Sequence[Sentence], least_fit: float = LIKELY) -> tuple[str, ...]:
        """The sentences that may change a rule, or add one."""
        doubted = (x for x in sentences if x.fit(self.topics) < least_fit or x.rules_of(self.topics[0]) & self.dropped)
        return tuple(each.text for each in doubted if name_key(each.text) not in self.own_words)

    def contradicted(self, sentences: Sequence[Sentence]) -> tuple[str, ...]:
        """The sentences that speak of one of its constraints, and are surely false of it."""
        return self.unexplained([each for each in sentences if each.rules_of(*self.topics[1:])], _SURELY_FALSE)

    def rules_in(self, sentences: Sequence[Sentence]) -> set[str]:
        """The names of its rules that the sentences speak of."""
        return {rule for sentence in sentences for rule in sentence.rules_of(*self.topics)}


def statements(kind: type[Puzzle], title: str, sentences: Sequence[Sentence]) -> list[Statement]:
    """One statement, or one for each way to settle what the text leaves open. Those that claim less come first."""
    parts = split_name(kind, re.sub(rf"\b(?:{_SIZE_OR_NUMBER})\b", " ", title)).parts
    named = [part.constraint for part in parts]
    spoken_of: list[tuple[ConstraintKind | None, Sentence]] = []
    for sentence in further_sentences(kind, sentences):
        # "Digits can repeat along an arrow" goes on about the rule before it, and starts no Little Killer.
        earlier = [each for each, _ in spoken_of if each and sentence.fit([_topic(kind, each)]) > SURE]
        spoken_of.append((earlier[-1] if earlier else _constraint_in(sentence, kind, named), sentence))
    stated = {*named, *(each for each, _ in spoken_of if each)}
    sure = {*named, *(each for each, sentence in spoken_of if each and _odds_of(kind, each, sentence) > SURE)}
    held = [
        c for c in kind.constraint_kinds if c in stated and not any(o is not c and issubclass(o, c) for o in stated)
    ]
    topics = (makeup_of(kind).base, *(_topic(kind, each) for each in kind.constraint_kinds if each in sure))
    topics += topics_of(kind.modifiers)
    options = dict(_genres_flags(kind, sentences))
    for constraint in held:
        own_topics = [_topic(kind, other) for other in stated if issubclass(constraint, other)]
        own = [sentence for sentence in sentences if sentence.fit(own_topics) > LIKELY]
        implied = {
            field: value for part in parts if part.constraint is constraint for field, value in part.values.items()
        }
        for field, values in _parameters(constraint, own, implied):
            # Constraints that share a field, as marks between cells do, each add their own part to it.
            options[field] = [a + b for a, b in product(options[field], values)] if field in options else values  # type: ignore[operator]
    settings = (dict(zip(options, values, strict=True)) for values in product(*options.values()))
    return [Statement(tuple(held), values, topics, own_words(kind), makeup_of(kind).dropped) for values in settings]


def _topic(kind: type[Puzzle], constraint: ConstraintKind) -> str:
    return f"{makeup_of(kind).base}+{constraint.name}"


def _odds_of(kind: type[Puzzle], constraint: ConstraintKind, sentence: Sentence) -> float:
    """The odds that the sentence speaks of the constraint, and is true of it."""
    topic = _topic(kind, constraint)
    return sentence.about.get((topic, "rule"), 0) * sentence.fit([topic])


def _constraint_in(sentence: Sentence, kind: type[Puzzle], named: Sequence[ConstraintKind]) -> ConstraintKind | None:
    """The constraint that the sentence speaks of, unless the genre or the title accounts for the sentence."""
    spoken_of = [each for each in kind.constraint_kinds if sentence.rules_of(_topic(kind, each))]
    best = max(spoken_of, key=lambda each: (sentence.fit([_topic(kind, each)]), each in named), default=None)
    if best is None or sentence.fit([makeup_of(kind).base]) > LIKELY:
        return None
    # Beside the title's own, one that is in doubt is more likely a variant that we lack.
    is_clear = _odds_of(kind, best, sentence) > SURE > sentence.fit(_topic(kind, each) for each in named)
    return best if is_clear or not named else None


def _genres_flags(kind: type[Puzzle], sentences: Sequence[Sentence]) -> Iterator[tuple[str, list[object]]]:
    base = makeup_of(kind).base
    is_full = len({rule for sentence in sentences for rule in sentence.rules_of(base)}) >= _FULL_STATEMENT
    texts = {name_key(sentence.text) for sentence in sentences}
    for name, flag in ((name, layer) for name, layer in kind.declared().items() if isinstance(layer, Flag)):
        quoted = [holds for holds, text in ((True, flag.label), (False, flag.denial)) if name_key(text) in texts - {""}]
        value = quoted[0] if len(quoted) == 1 else said(flag.field, sentences)
        if value is not None or (flag.lapses and is_full):
            yield flag.field, [bool(value)]
        elif name in kind.added_layers and flag.when_unsaid is None and sentences:
            yield flag.field, [flag.loosens, not flag.loosens]


def _parameters(
    constraint: ConstraintKind, sentences: Sequence[Sentence], implied: Mapping[str, object]
) -> Iterator[tuple[str, list[object]]]:
    """For each field, the values that the text allows."""
    for layer in constraint.declared().values():
        if layer.field in constraint.switched_on():
            yield layer.field, [True]
        elif isinstance(layer, Flag | AllMarked):
            values: list[object] = [False, True] if isinstance(layer, Flag) else [(), layer.marks]
            if (holds := said(layer.field, sentences)) is not None:
                values = [values[holds]]
            elif layer.field in implied:
                values = [implied[layer.field]]
            elif isinstance(layer, Flag) and layer.when_unsaid is not None:
                values = [layer.when_unsaid]
            yield layer.field, values

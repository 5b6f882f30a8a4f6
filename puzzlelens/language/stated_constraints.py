"""Which constraints a puzzle's title and rules state. Nothing here looks at the figure, or solves anything."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from puzzlelens.language.rule_words import Gist, gist, lowered, sentences
from puzzlelens.solve.layers import AllMarked, Flag
from puzzlelens.solve.puzzles.names import Name, split_name
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle

ConstraintKind = type[Constraint]

_PLAIN = frozenset({"row", "column", "box", "region", "all", "one", "or", "marked", "distinct", "line", "orthogonal"})
"""The notions of the genre's own rule."""
_HARMLESS = _PLAIN - {"distinct", "box"} | {"two", "adjacent", "direction"}
"""Those that the sentence of any constraint may have."""
_STRAY_WORDS = 1
"""The unknown words that a sentence may have. A cue allows one more, and so does the title."""
_SIZE_OR_NUMBER = r"\d+ ?[x×] ?\d+|(?<![-–] )(?<![-–])(?<!and )\d+(?! ?[-–]| and 9)"
_DECORATION = re.compile(
    rf"(?i)\b({_SIZE_OR_NUMBER}|classics?|standard|regular|plain|normal|original|mini|giant|super|mega|daily|very|easy"
    r"|medium|moderate|hard|difficult|tough|fiendish|expert|puzzles?|example|the)\b"
)
_NOT_ALL_MARKED = re.compile(
    r"\bnot (necessarily )?(all|every)\b|\bnot necessarily\b|\bno (negative|restriction|information|constraint)"
    r"|\bmay or may not\b|\b(may|can) (also|still)\b|\bonly some\b|\bconverse\b.*\bnot\b"
)
_ALL_MARKED = re.compile(r"\ball\b(?! (the )?(dots|bars|circles))|\bwhe(n|r)ever\b|\bevery (pair|time)|\bonly if\b")


@dataclass(frozen=True)
class Statement:
    """One way to take the text."""

    constraints: tuple[ConstraintKind, ...]
    values: Mapping[str, object]
    """The constraints' parameters, by field."""
    unexplained: tuple[str, ...] = ()
    """Sentences, or words of the title, that seem to state a rule which we don't have."""


def stated_constraints(kind: type[Puzzle], title: str, rules: str) -> list[Statement]:
    """One statement, or one for each way to settle what the text leaves open. Those that claim less come first."""
    if not kind.constraint_kinds:
        return [Statement((), {})]
    name = split_name(kind, _DECORATION.sub(" ", title))
    named = [part.constraint for part in name.parts]
    said: dict[ConstraintKind, list[str]] = {constraint: [] for constraint in named}
    unexplained = []
    # A sentence with a cue goes first, since one without may only add to it.
    for sentence in sorted(
        sentences(rules), key=lambda each: not any(_cued(c, gist(each)) for c in kind.constraint_kinds)
    ):
        if (explaining := _explanation(kind, gist(sentence), lowered(sentence), named, list(said))) is None:
            unexplained.append(sentence)
        for constraint in explaining or ():
            said.setdefault(constraint, []).append(lowered(sentence))
    held = [c for c in kind.constraint_kinds if c in said and not any(o is not c and issubclass(o, c) for o in said)]
    if name.rest and not _is_mere_name(name, rules, bool(held)):
        unexplained.insert(0, " ".join(name.rest))
    options: dict[str, list[object]] = {}
    for constraint in held:
        own = [sentence for other in said if issubclass(constraint, other) for sentence in said[other]]
        implied = {field: v for part in name.parts if part.constraint is constraint for field, v in part.values.items()}
        for field, values in _parameters(constraint, own, implied):
            # Constraints that share a field, as marks between cells do, each add their own part to it.
            options[field] = [a + b for a, b in product(options[field], values)] if field in options else values  # type: ignore[operator]
    return [
        Statement(tuple(held), dict(zip(options, values, strict=True)), tuple(unexplained))
        for values in product(*options.values())
    ]


@cache
def _cues(constraint: ConstraintKind) -> list[frozenset[str]]:
    return [gist(cue).notions for cue in constraint.cues]


@cache
def _vocabulary(constraint: ConstraintKind) -> frozenset[str]:
    texts = [*sentences(constraint.__doc__ or ""), *constraint.cues, *constraint.also_says]
    return _HARMLESS.union(*(gist(text).notions for text in texts))


def _cued(constraint: ConstraintKind, sentence: Gist) -> bool:
    return any(cue <= sentence.notions for cue in _cues(constraint))


def _explanation(
    kind: type[Puzzle], sentence: Gist, text: str, named: Sequence[ConstraintKind], held: Sequence[ConstraintKind]
) -> tuple[ConstraintKind, ...] | None:
    """The fewest constraints that account for all that a sentence says. None if there are none."""
    notions = sentence.notions
    if not sentence.has_subject and all(notion.isdigit() or notion in _HARMLESS for notion in notions):
        return ()
    is_of_houses = bool(notions & {"row", "column"})
    if notions <= (_PLAIN if is_of_houses else {"all", "one", "or"}) and len(sentence.unknown) <= _STRAY_WORDS:
        return ()
    cued = [constraint for constraint in kind.constraint_kinds if _cued(constraint, sentence)]
    for group in [*((each,) for each in (*held, *cued)), *combinations(cued, 2)]:
        known = frozenset().union(*map(_vocabulary, group), _PLAIN if is_of_houses else ())
        support = all(each in cued for each in group) + all(each in named for each in group)
        is_contrary = any(each.contrary and re.search(each.contrary, text) for each in group)
        if notions <= known and len(sentence.unknown) <= _STRAY_WORDS + support and not is_contrary:
            return group
    return None


def _is_mere_name(name: Name, rules: str, has_constraints: bool) -> bool:
    """Authors and publishers name their puzzles freely. But a word beside a constraint's name changes it, and so may
    one over rules that are neither plain nor spelt out."""
    said = gist(rules)
    is_clear = (has_constraints or {"row", "column"} <= said.notions or not said.notions) and not said.unknown
    return is_clear and not name.parts and gist(" ".join(name.rest)).notions <= _HARMLESS


def _parameters(
    constraint: ConstraintKind, said: list[str], implied: Mapping[str, object]
) -> Iterator[tuple[str, list[object]]]:
    """For each field, the values that the text allows."""
    for layer in constraint.declared().values():
        if layer.field in constraint.switched_on():
            yield layer.field, [True]
        elif isinstance(layer, Flag | AllMarked):
            values = _flag(layer, said) if isinstance(layer, Flag) else _all_marked(layer, said)
            is_stated = len(values) == 1 and values != [False]
            yield layer.field, [implied[layer.field]] if layer.field in implied and not is_stated else values


def _flag(layer: Flag, said: list[str]) -> list[object]:
    """One that has a pattern for each answer is open until just one of them fits."""
    stated, denied = (
        any(pattern and re.search(pattern, each) for each in said) for pattern in (layer.stated, layer.denied)
    )
    return [False, True] if layer.denied and stated == denied else [stated]


def _all_marked(layer: AllMarked, said: list[str]) -> list[object]:
    if any(_NOT_ALL_MARKED.search(sentence) for sentence in said):
        return [()]
    complete: set[str] = set()
    for sentence in said:
        if (notions := gist(sentence).notions) & {"not", "complete"} or _ALL_MARKED.search(sentence):
            complete |= notions.intersection(layer.marks) or set(layer.marks)
    return list(dict.fromkeys([tuple(mark for mark in layer.marks if mark in complete), layer.marks]))

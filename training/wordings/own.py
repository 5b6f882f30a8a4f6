"""What the genres say of themselves: their docstrings and their rules' sentences, as one more voice."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from inspect import getdoc

from fixtures.pool import read_kinds
from puzzlelens.ingest.text.sentences import split_sentences
from puzzlelens.language.modifiers import topics_of
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.layers import Flag
from puzzlelens.solve.modifiers import MODIFIERS
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle
from training.wordings.templates import Template

UNTAGGED = "untagged"
"""For a true sentence of which it is not known what it states."""


@cache
def rule_sentences() -> dict[str, dict[str, set[str]]]:
    """By genre and the rule's name, from the fixtures' puzzles."""
    found: dict[str, dict[str, set[str]]] = {genre: defaultdict(set) for genre in catalogue()}
    for genre, puzzles in read_kinds().items():
        for rule in (rule for fields in puzzles if genre in catalogue() for rule in parse_puzzle(fields).all_rules):
            found[genre][rule.name].add(rule.sentence)
    return {genre: dict(rules) for genre, rules in found.items()}


def own_templates() -> Iterator[Template]:
    for genre, kind in catalogue().items():
        yield from _said_by(genre, kind)
        for name, sentences in rule_sentences()[genre].items():
            yield from (Template(genre, (name, UNTAGGED), sentence) for sentence in sorted(sentences))
        for constraint in kind.constraint_kinds:
            yield from _said_by(f"{genre}+{constraint.name}", constraint)
    for topic, modifier in zip(topics_of(MODIFIERS), MODIFIERS.values(), strict=True):
        yield from _said_by(topic, modifier)


def _said_by(topic: str, kind: type[Puzzle | Constraint]) -> Iterator[Template]:
    for sentence in split_sentences((getdoc(kind) or "").split("\n\n")[0]):
        yield Template(topic, (UNTAGGED,), sentence)
    for flag in (layer for layer in kind.declared().values() if isinstance(layer, Flag)):
        yield Template(topic, (f"+{flag.field}", UNTAGGED), f"{flag.label}.")
        yield from [Template(topic, (f"-{flag.field}", UNTAGGED), f"{flag.denial}.")] * bool(flag.denial)

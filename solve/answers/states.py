"""Which states of a cell a description means: "a shaded cell that is not in the cave", "grey or black"."""

import re
from collections.abc import Mapping

_CAVE = {
    "outside cave": "outside", "outside": "outside", "shaded": "outside", "wall": "outside",
    "inside": "inside", "cave": "inside", "unshaded": "inside",
}  # fmt: skip
_YAJILIN = {
    "right angle": "turn", "turn": "turn", "straight": "straight", "loop": "turn straight",
    "shaded": "shaded", "grey": "clue", "clue": "clue",
}  # fmt: skip

# Plain words, longer phrases first. A word that could mean two things in a genre is left out of it.
_TERMS: dict[str, Mapping[str, str]] = {
    "akari": {"light bulb": "bulb", "bulb": "bulb", "light": "bulb"},
    "arrows": {
        "diagonal left": "left", "diagonal right": "right",
        "straight": "straight", "arrow": "left straight right",
    },
    "cave": _CAVE,
    "cave-inside-outside": _CAVE,
    "magnets": {
        "plus": "plus", "minus": "minus", "symbol": "plus minus", "empty": "blank", "neutral": "blank",
        "shaded": "blank",
    },
    "pentominous": {"shaded": "hole"},
    "scrabble": {"empty": "blank"},
    "scrabble-akari": {"empty": "blank"},
    "slitherlink": {"inside loop": "inside", "outside loop": "outside", "inside": "inside", "outside": "outside"},
    "star-battle": {"star": "star", "empty": "empty"},
    "tapa": {"shaded": "shaded", "wall": "shaded", "tapa": "shaded", "unshaded": "unshaded"},
    "yajilin": _YAJILIN,
    "yajilin-shapes": _YAJILIN,
}  # fmt: skip


def description_pattern(genre: str) -> str:
    """Matches a run of the words that can describe a cell of this genre."""
    return f"(?:(?:{'|'.join([*_TERMS.get(genre, {}), 'cell', 'not', 'with', 'or', 'and', 'each', 'other'])}) )+"


def states_meant(genre: str, description: str, states: frozenset[str]) -> frozenset[str]:
    """Terms side by side narrow each other, and "or" or "and" adds. Empty if the description is not clear."""
    terms = _TERMS.get(genre, {})
    meant: frozenset[str] = frozenset()
    alternatives = re.split(r"\b(?:or|and) ", re.sub(r"(?:\b(?:or|and) )+$", "", description))
    for alternative in alternatives:
        found = re.findall(rf"\b(not (?:cell |with )*)?({'|'.join(terms) or '@'}) ", alternative)
        negations = sum(bool(negated) for negated, _ in found)
        # "Not black or grey" can be read in two ways.
        if not found or negations != alternative.split().count("not") or (negations and len(alternatives) > 1):
            return frozenset()
        narrowed = states
        for negated, term in found:
            named = frozenset(terms[term].split())
            narrowed = narrowed - named if negated else narrowed & named
        if not narrowed or "other" in alternative:
            return frozenset()
        meant |= narrowed
    return meant

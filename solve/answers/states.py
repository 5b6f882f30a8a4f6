"""Which states of a cell a description means: "a shaded cell that is not in the cave", "grey or black"."""

import re

from puzzlelens.solve.catalogue import GENRES

_CAVE = {"outside cave|outside|shaded|wall": "outside", "inside|cave|unshaded": "inside"}
_YAJILIN = {
    "right angle|turn": "turn", "straight line|straight": "straight", "loop": "turn straight",
    "shaded": "shaded", "grey|clue": "clue",
}  # fmt: skip

# Plain words, longer phrases first. A word that could mean two things in a genre is left out of it.
_TERMS = {
    "akari": {"light bulb|bulb|light": "bulb"},
    "arrows": {
        "diagonal left": "left", "diagonal right": "right", "straight": "straight", "arrow": "left straight right",
    },
    "cave": _CAVE,
    "cave-inside-outside": _CAVE,
    "magnets": {"plus": "plus", "minus": "minus", "symbol|magnet": "plus minus", "empty|neutral|shaded": "blank"},
    "pentominous": {"shaded": "hole"},
    "scrabble": {"empty": "blank"},
    "scrabble-akari": {"empty": "blank"},
    "slitherlink": {"inside loop|loop inside|inside": "inside", "outside loop|loop outside|outside": "outside"},
    "star-battle": {"star": "star", "empty": "empty"},
    "tapa": {"shaded|wall|tapa": "shaded", "unshaded": "unshaded"},
    "yajilin": _YAJILIN,
    "yajilin-shapes": _YAJILIN,
}  # fmt: skip


def term_pattern(genre: str) -> str:
    return f"(?:{'|'.join(_TERMS.get(genre, ['@@']))}) "


def states_meant(genre: str, description: str) -> frozenset[str]:
    """Terms side by side narrow each other, and "or" or "and" adds. Empty if the description is not clear."""
    terms = {term: states for terms, states in _TERMS.get(genre, {}).items() for term in terms.split("|")}
    meant: frozenset[str] = frozenset()
    alternatives = re.split(r"\b(?:or|and) ", re.sub(r"^(?:(?:or|and) )+|(?:\b(?:or|and) )+$", "", description))
    for alternative in alternatives:
        alternative = re.sub(r"\bloop not (?:cell |\? )*$", "not loop ", alternative)
        found = re.findall(rf"\b(not (?:cell |with |\? )*)?({term_pattern(genre)})", alternative)
        negations = sum(bool(negated) for negated, _ in found)
        # "Not black or grey" can be read in two ways.
        if not found or negations != alternative.split().count("not") or (negations and len(alternatives) > 1):
            return frozenset()
        narrowed = frozenset(GENRES[genre].answer.states.values())
        for negated, term in found:
            named = frozenset(terms[term.strip()].split())
            narrowed = narrowed - named if negated else narrowed & named
        if not narrowed or "other" in alternative:
            return frozenset()
        meant |= narrowed
    return meant

"""How much a text of rules resembles each genre's own, by the telling words that they share."""

import math
import re
from collections import Counter
from functools import cache, lru_cache

from puzzlelens.solve.puzzles.catalogue import GENRES

_STOP_WORDS = re.compile(
    r"a|an|the|and|or|of|to|in|into|on|at|by|for|from|with|as|so|such|that|this|these|those|it|its|is|are|be|been|has|"
    r"have|must|may|can|should|will|do|does|not|no|cannot|each|every|all|some|any|other|which|there|their|they|them|"
    r"you|your|if|when|where|how|than|then|also|only|but|either|both|given|grid|diagram|puzzle|rules?|example|cells?|"
    r"squares?|fields?|corresponding|respective|s|t|e|g|i|way|one|exactly|necessarily|well|need|always|even|"
    r"never|within|inside|used?|using|make|makes|form|forms|following|part|possible|located|consists?|more|many|"
    r"itself|themselves|another|while|via|per|etc|doesn|don|means?|called|whose|what|out|up|were|was|would|empty"
)
_SYNONYMS = {
    "shade": "black blacken paint colour color dark darken",
    "white": "unshaded",
    "number": "digit figure clue value numeral integer",
    "count": "indicate show tell represent reveal give denote say",
    "place": "put fill enter write insert locate find",
    "region": "area room box boxes cage",
    "divide": "split cut dissect partition",
    "connect": "link join interconnect contiguous",
    "adjacent": "neighbour neighbor beside next",
    "loop": "circuit",
    "path": "route",
    "pass": "go goe travel visit run",
    "hold": "contain appear occur",
    "see": "seen visible sight",
    "sum": "total add",
    "same": "identical equal",
    "outline": "bold",
    "turn": "bend rotate",
    "cross": "intersect overlap",
    "horizontal": "orthogonal vertical",
    "circle": "pearl stone",
    "length": "long size",
    "bulb": "lightbulb lamp",
    "light": "lit illuminate",
    "side": "edge",
    "touch": "share",
    "outside": "border",
    "once": "repeat twice",
}
"""Words that booklets use for one thing."""


def _stem(word: str) -> str:
    return re.sub(r"(?<=...)(?:ing|ed|ly|(?<!s)s)$", "", word).removesuffix("e")


_MEANINGS = {_stem(word): _stem(meaning) for meaning, words in _SYNONYMS.items() for word in words.split()}


def terms(text: str) -> list[str]:
    words = re.findall(r"\dx\d|[^\W\d_]+", re.sub(r"(?<=\d)\s?[x×]\s?(?=\d)", "x", text.lower()))
    stems = (_stem(word) for word in words if not _STOP_WORDS.fullmatch(word))
    return [_MEANINGS.get(stem, stem) for stem in stems]


@cache
def rules_of(genre: str) -> str:
    """With those of the genres that it builds on, which its own only name."""
    own = " ".join((GENRES[genre].__doc__ or "").split())
    bases = [kind for other, kind in GENRES.items() if other != genre and own.startswith(f"A {kind.names[0]} ")]
    return " ".join([own, *(rules_of(base.genre) for base in bases)])


@lru_cache(maxsize=64)
def resemblances(rules: str) -> dict[str, float]:
    """From 0 to 1, the likest first: the cosine of their TF-IDF vectors."""
    vector = _vector(rules)
    scores = {genre: sum(w * own.get(term, 0) for term, w in vector.items()) for genre, own in _vectors().items()}
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def coverage(rules: str, genre: str) -> float:
    """The share of the genre's own telling words that the rules have."""
    own = set(terms(rules_of(genre)))
    return len(own.intersection(terms(rules))) / len(own)


@cache
def genres_with_term() -> Counter[str]:
    return Counter(term for genre in GENRES for term in set(terms(rules_of(genre))))


@cache
def _vectors() -> dict[str, dict[str, float]]:
    return {genre: _vector(rules_of(genre)) for genre in GENRES}


def _vector(text: str) -> dict[str, float]:
    weights = {
        term: (1 + math.log(count)) * math.log(1 + len(GENRES) / (2 + genres_with_term()[term]))
        for term, count in Counter(terms(text)).items()
    }
    length = math.hypot(*weights.values())
    return {term: weight / length for term, weight in weights.items()}

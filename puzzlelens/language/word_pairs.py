"""Scores a sentence by the pairs of words that it has, with a weight for each pair in each topic.

Each word gets the weights of its pairs, and a sentence is as true as its weakest word: one "not" spoils any length of
true text. This learns every detail of the wordings, and little beyond them. The sentence net does the opposite, so the
two add up.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from snowballstemmer import stemmer

from puzzlelens.language.net import Floats
from puzzlelens.language.tokens import folded

Hashes = NDArray[np.int64]
TABLE_SIZE = 1 << 23

_NEGATIONS = re.compile(r"not?|never|neither|nor|none|without|noth|nowher|forbid\w*|prohibit|avoid|exclud")
_GLUE = re.compile(r"of|is|are|be|to|that|which|it|in|by|with|as|has|have|there|this|for|on|will|into|such|doe?s?|-")
_CLAUSE_END = re.compile(r"[,;:()]|but|and|while|so")
_NEARNESS = {1: 1, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3, 7: 3}
"""A bucket for each distance between two words. Pairs in the same bucket share their weights."""
_NEGATIONS_REACH = 4
_PRIOR = 2  # The log-odds of a word of which nothing is known.


class Features(NamedTuple):
    hashes: Hashes
    words: Floats
    """For each feature, the share of its weight that each word of the sentence gets."""

    def paired(self, distance: int, salt: int, later: "Features | None" = None) -> "Features":
        """Pairs each feature with the one `distance` further on, in `later` or else in these."""
        hashes, words = (each[distance:] for each in later or self)
        count = len(hashes)
        return Features(
            (self.hashes[:count] * 1_000_003 + hashes * 7919 + salt) % (1 << 40), (self.words[:count] + words) / 2
        )


def features_of(sentence: str) -> Features:
    """Its words, and their pairs and triples, each with and without whether its clause is negated."""
    text = re.sub(r"\bcan(?:no|')t\b", "can not", folded(sentence)).replace("n't", " not")
    words = [_stem(word) for word in re.findall(r"\w+|[^\w\s.'\"]", text) if word not in ("the", "a", "an")]
    every = Features(_hashes([*words, "."]), np.eye(len(words) + 1, dtype=np.float32))
    telling = [index for index, word in enumerate(words) if not _GLUE.fullmatch(word)]
    content = Features(every.hashes[telling] + 1, every.words[telling])
    signed = content._replace(hashes=3 * content.hashes + _negated(words)[telling])
    parts = [every, content, signed, every.paired(1, 0), content.paired(1, 0).paired(2, 0, content)]
    parts += [content.paired(distance, nearness) for distance, nearness in _NEARNESS.items()]
    parts += [signed.paired(distance, 0) for distance in range(1, _NEGATIONS_REACH + 1)]
    return Features(np.concatenate([part.hashes for part in parts]), np.concatenate([part.words for part in parts]))


@lru_cache(1 << 16)
def _stem(word: str) -> str:
    return str(stemmer("english").stemWord(word))  # A new one each time, since threads can't share one.


def _hashes(words: Sequence[str]) -> Hashes:
    return np.array([zlib.crc32(word.encode()) for word in words], np.int64)


def _negated(words: Sequence[str]) -> Hashes:
    """For each word, 1 if its clause has an odd number of negations."""
    clauses = np.cumsum([bool(_CLAUSE_END.fullmatch(word)) for word in words], dtype=np.int64)
    negations = np.bincount(clauses, [bool(_NEGATIONS.fullmatch(word)) for word in words])
    return negations[clauses].astype(np.int64) % 2


def places_of(hashes: Hashes, groups: Hashes) -> Hashes:
    """Where the weights of the features are in the table, for each group of outputs."""
    return (31 * hashes + groups[..., None]) % TABLE_SIZE


def weakest(scores: Floats) -> Floats:
    """The log-odds of a sentence, from the scores of its words: their soft minimum."""
    return np.asarray(_PRIOR - np.logaddexp.reduce(-scores, -1))


class WordPairs:
    def __init__(self, stored: Mapping[str, NDArray[np.generic]]) -> None:
        """Loads the weights. Each output adds up those of some `groups`. Its sign is -1 if a single word can make it
        true, and +1 if a single word can make it false."""
        self._table, self._step = stored["table"], float(stored["step"].item())
        self._outputs, self._groups = stored["outputs"].tolist(), stored["groups"].astype(np.int64)
        self._signs = stored["signs"].astype(np.float32)

    def logits(self, sentence: str) -> dict[str, float]:
        """The log-odds of the sentence net's outputs for the fits and for the optional rules."""
        hashes, words = features_of(sentence)
        weights = self._table[places_of(hashes, self._groups)].sum(1, np.float32) * self._step
        return dict(zip(self._outputs, (self._signs * weakest(weights @ words)).tolist(), strict=True))


@cache
def shipped_pairs() -> WordPairs:
    with files(__package__).joinpath("weights", "word_pairs.npz").open("rb") as file:
        return WordPairs(dict(np.load(file)))

"""What the sentence net and the word pairs make of a text, as plain data.

A *topic* is a genre, a genre with one constraint, such as `sudoku+killer`, or a modifier, such as `modifier+coded`.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from statistics import median

from puzzlelens.ingest.text.sentences import split_sentences
from puzzlelens.language.net import shipped_net
from puzzlelens.language.word_pairs import shipped_pairs

CODE_TOPIC = "code"
"""The topic of the answer code. A sentence fits it if the code is the same without that sentence."""
LIKELY = 0.5
"""The odds at which an output is taken to hold, and a sentence to be true of a topic."""
SURE = 0.8
"""The odds needed for a constraint or modifier that the title lacks. There are so many that one of them fits almost any
sentence a little."""
_BIAS = 0.4  # Added to the log-odds of a fit: most sentences in booklets are true, but only half in training.
# Caps the net's log-odds so that the word pairs can outvote it: it can be sure of a sentence in which two things are
# swapped.
_NET_AT_MOST = 3
_NEGLIGIBLE = 0.005
_MOST_WORDS = 70  # The net takes a longer sentence in parts.
_AT_ONCE, _MOST_REMEMBERED = 16, 4096  # Sentences.
_LONG_LIST = re.compile(r"\b(\w)(?:, \w){8,},? (?:and )?(\w)\b")
"""Ten symbols or more, which are scored as a range. Each item of a list is one more chance of a weak word."""
_REMEMBERED: dict[str, "Sentence"] = {}
"""A cache of scored sentences, as a booklet repeats many."""


@dataclass(frozen=True)
class Sentence:
    text: str
    fits: Mapping[str, float] = field(default_factory=dict)
    """For each topic, the odds that it changes nothing: that it states its rules, or is a remark."""
    about: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """The rules that it likely speaks of, rightly or wrongly, by topic and name."""
    says: frozenset[str] = frozenset()
    """`+field` or `-field` for a rule that is optional, `code` if it is about the answer code, and `foreign`."""
    remark: float = 0
    """The odds that it changes nothing, whatever the genre."""

    def fit(self, topics: Iterable[str]) -> float:
        """The odds that the sentence changes nothing, for whichever of the topics it fits best."""
        return max((self.fits.get(topic, self.remark * (topic != CODE_TOPIC)) for topic in topics), default=0)

    def rules_of(self, *topics: str) -> set[str]:
        return {rule for topic, rule in self.about if topic in topics}


def said(field: str, sentences: Iterable[Sentence]) -> bool | None:
    """Whether an optional rule holds. None if they don't say, or say both."""
    values = {sign == "+" for sentence in sentences for sign in "+-" if sign + field in sentence.says}
    return values.pop() if len(values) == 1 else None


def load_scorers() -> None:
    """Loads both scorers early, in a process that would otherwise be idle. It takes a quarter of a second."""
    shipped_net()
    shipped_pairs()


def read_sentences(text: str) -> tuple[Sentence, ...]:
    every = [sentence.split() for sentence in split_sentences(text)]
    parts = (words[start : start + _MOST_WORDS] for words in every for start in range(0, len(words), _MOST_WORDS))
    texts = [" ".join(words) for words in parts]
    known = {each: sentence for each in texts if (sentence := _REMEMBERED.get(each))}
    new = [each for each in dict.fromkeys(texts) if each not in known]
    for batch in (new[start : start + _AT_ONCE] for start in range(0, len(new), _AT_ONCE)):
        short = [_LONG_LIST.sub(r"\1-\2", each) for each in batch]
        known |= zip(batch, map(_read, batch, short, shipped_net().logits(short)), strict=True)
    if len(_REMEMBERED) > _MOST_REMEMBERED:
        _REMEMBERED.clear()
    _REMEMBERED.update(known)
    return tuple(known[each] for each in texts)


def _read(text: str, short: str, logits: dict[str, float]) -> Sentence:
    for name, by_pairs in shipped_pairs().logits(short).items():
        logits[name] = min(logits[name], _NET_AT_MOST) + by_pairs + _BIAS * name.startswith("fits:")
    odds = {tuple(name.split(":")): _odds(logit) for name, logit in logits.items()}
    fits = {name[1]: each for name, each in odds.items() if name[0] == "fits"}
    # What fits most genres is a remark, and so fits the rest.
    remark = median(fits.values())
    fits = {topic: each if topic == CODE_TOPIC else max(each, remark) for topic, each in fits.items()}
    likely = {name: each for name, each in odds.items() if each > LIKELY}
    return Sentence(
        text,
        {topic: each for topic, each in fits.items() if each > _NEGLIGIBLE},
        {name[1].partition("/")[::2]: each for name, each in likely.items() if name[0] == "about"},
        frozenset(name[0] for name in likely if len(name) == 1),
        remark,
    )


def _odds(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)

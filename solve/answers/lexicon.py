"""Looks up the notion that a word or an idiom stands for. A notion is one name for a set of synonyms."""

import re
from collections.abc import Iterator, Sequence

from puzzlelens.solve.answers.vocabulary import HARMLESS, MEANINGS, STRUCTURAL, TOPICS, VETOES

VETO = "!"
"""The notion of any word that asks for something that no answer rule gives."""
_ARTICLES = ("a", "an", "the")


def _forms(word: str) -> Iterator[str]:
    """A word's regular inflections. For an idiom, those of its first word, and its plural."""
    word, joint, rest = word.partition("_")
    if len(word) < 3 and word != "go":
        return
    stem, doubled = word.removesuffix("e"), word + word[-1]
    forms = [f"{word}s", f"{word}es", f"{stem}ed", f"{stem}ing", f"{word}ly", f"{doubled}ing", f"{doubled}ed"]
    if word.endswith("y"):
        forms += [f"{word[:-1]}ies", f"{word[:-1]}ied"]
    yield from (form + joint + rest for form in forms)
    yield from (f"{word}_{rest}{ending}" for ending in ("s", "es") if rest)


def _listed() -> dict[str, str]:
    listed = dict.fromkeys(HARMLESS.split(), "") | dict.fromkeys(VETOES.split(), VETO)
    for notion, words in re.findall(r"(\S+): ([^;\n]+)", STRUCTURAL + TOPICS + MEANINGS):
        listed |= dict.fromkeys(words.split(), notion)
    return listed


_LISTED = _listed()
_ENTRIES = {form: notion for word, notion in _LISTED.items() for form in _forms(word)} | _LISTED
_LONGEST_IDIOM = 1 + max(entry.count("_") for entry in _LISTED)
NOTIONS = {word: "?" for entry in _LISTED for word in entry.split("_")} | {
    word: notion for word, notion in _ENTRIES.items() if "_" not in word
}
"""The notion of each single word. It is "" for a word that changes no code, and "?" for one known only in idioms."""
LISTED = [word for word in _LISTED if "_" not in word]


def notions_of(words: Sequence[str]) -> Iterator[str]:
    """The words' notions, matching the longest idiom first. An unlisted word, such as a symbol, stands for itself."""
    words = [word for word in words if word not in _ARTICLES]
    while words:
        sizes = range(min(_LONGEST_IDIOM, len(words)), 1, -1)
        size = next((size for size in sizes if "_".join(words[:size]) in _ENTRIES), 1)
        entry, words = "_".join(words[:size]), words[size:]
        if notion := _ENTRIES.get(entry, NOTIONS.get(entry, entry)):
            yield notion

"""Cuts a sentence into the word pieces that the sentence net knows, as BERT's tokeniser does."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

START, END, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"
MOST_TOKENS = 128
_LONGEST_PIECE = 20  # Letters.
_PLAIN_SIGNS = str.maketrans("‘’“”–—−×", "''\"\"---x")


def folded(text: str) -> str:
    """In small letters with no accents, and with plain quotes and dashes."""
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower().translate(_PLAIN_SIGNS)))


def token_ids(sentence: str, vocabulary: Mapping[str, int]) -> list[int]:
    """The ids of the sentence's pieces. Any beyond `MOST_TOKENS` are lost, so split a long sentence first."""
    pieces = [piece for word in re.findall(r"[^\W_]+|\S", folded(sentence)) for piece in _pieces(word, vocabulary)]
    return [vocabulary[piece] for piece in (START, *pieces[: MOST_TOKENS - 2], END)]


def _pieces(word: str, vocabulary: Mapping[str, int]) -> Iterator[str]:
    """Splits a word, taking the longest known piece each time. All but the first begin with ##."""
    prefix = ""
    while word:
        sizes = range(min(len(word), _LONGEST_PIECE), 0, -1)
        if not (size := next((size for size in sizes if prefix + word[:size] in vocabulary), 0)):
            yield UNKNOWN
            return
        yield prefix + word[:size]
        prefix, word = "##", word[size:]

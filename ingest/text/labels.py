"""What a label such as "Answer key 2:" or "Rules" says of the text after it."""

import re
from typing import Literal

LabelKind = Literal["answer", "example", "other"]

# _ANSWER also matches the usual OCR misreadings.
_ANSWER = re.compile(
    r"[aà4][nmr]{1,2}s[wvu]{1,2}[eao]rs?|keys?|codes?|submi(?:t|tting|ssions?)|entry|response"
    r"|\w*(?:code|schlüssel)|antwort\w*|réponse|respuesta|risposta|antwoord|clé|clave|chiave|código|codice|cevap|kód"
)
_EXAMPLE = re.compile(r"ex\w{1,3}p[l1i]es?|ex|samples?|eg|beispiel\w*|ejemplo|esempio|voorbeeld|örnek")
_OTHER = re.compile(
    r"rules?|notes?|hints?|tips?|remarks?|attention|warning|instructions?|solutions?|words?|weights|shapes|fleet|"
    r"scoring|bonus|total|points?|time|author|contents|schedule|difficulty|name|regeln?|lösung|start"
)
_FILLER = re.compile(
    r"the|an?|your|to|for|of|in|this|how|what|is|s|part|format|string|form|online|grid|puzzle|above|below|list|"
    r"checking|final|correct|expected|partial|general|\d\w?|[a-c]|i+"
)


def label_kind(text: str) -> LabelKind | None:
    """The kind of label that a text is. None unless it has a label's words and no others."""
    words = [word for word in re.findall(r"[^\W_]+", text.lower().replace("e.g.", "eg")) if not _FILLER.fullmatch(word)]
    kinds = set(map(_kind_of, words))
    if not kinds or None in kinds:
        return None
    return "example" if "example" in kinds else "answer" if "answer" in kinds else "other"


def _kind_of(word: str) -> LabelKind | None:
    if _EXAMPLE.fullmatch(word):
        return "example"
    return "answer" if _ANSWER.fullmatch(word) else "other" if _OTHER.fullmatch(word) else None

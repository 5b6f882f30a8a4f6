"""The signs in a title and its rules that a puzzle is a variant of its genre."""

import re

from puzzlelens.ingest.text.genre_names import Naming, name_in
from puzzlelens.language.resemblance import genres_with_term, rules_of, terms
from puzzlelens.solve.puzzles.catalogue import NAMES

_CHANGING_WORDS = re.compile(
    r"toroid\w*|torus|cylind\w*|wrap\w*|liars?|lying|false|wrong|(?:en)?coded|crypt\w*|encrypted|c[iy]pher\w*|"
    r"hex\w*|tria|triang\w*|penta|pento\w*|cub(?:e|ic)|3d|knights?|diagonals?|anti\w*|non\w*|inver\w*|revers\w*|"
    r"double|triple|twins?|loops?|lines?|borders?|borderless|regions?|regional|irregular|transparent|crossing|"
    r"products?|multipl\w*|sums?|japanese|dotted|striped|numbered|colou?r\w*|hidden|missing|gapped|mirrors?|"
    r"varia\w*|odd|even|pairs?|signposts?"
)
"""In a title."""
_JOINING_WORDS = frozenset(("like", "with", "without", "in", "on", "and", "plus"))
_CHANGED_RULE = re.compile(
    r"\b(?:toroid\w*|torus|wraps? (?:a)?round|opposite (?:side|edge)s?(?: of the grid|\.)|liars?|lying|"
    r"(?:is|are) (?:false|wrong|incorrect|a lie)|off by|(?:en)?coded|encrypted|c[iy]pher\w*|"
    r"replaced (?:by|with) letters|(?:same|different) letters? (?:\w+ ){1,3}(?:the same|different) (?:digit|number)|"
    r"knight|hexagon\w*|instead|unlike (?:in )?(?:a )?(?:standard|classic|regular|normal))",
    re.IGNORECASE,
)
_ADDED_RULE = re.compile(
    r"\b(?:additional(?:ly| rule| constraint)|in addition|(?:extra|further|special) (?:rule|constraint|condition)|"
    r"with (?:a|one|the following) (?:twist|exception|change|difference)|vari(?:ant|ation))",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r"(?:standard|classic(?:al)?|regular|normal|usual|ordinary|apply|follow|use)\s+(?P<a>[^.,;]{3,30}?)\s+rules"
    r"|(?:^|\. )(?P<b>[^.,;]{3,30}?)\s+rules\s+(?:apply|hold)"
    r"|rules\s+(?:are\s+(?:those|the same)\s+)?(?:of|for|as in|as for)\s+(?P<c>[^.,;]{3,30}?)(?:\s+apply|[.,;])"
    r"|(?:this is|solve|known as|called|variant of|variation o[fn])\s+(?:(?:it|this|as|like|just)\s+)*"
    r"(?P<d>[^.,;]{3,30}?)"
    r"(?:\s+(?:with|in|where|on|but|under)\b|[.,;)])",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\b(?:answer|points for|competition|ignore|cosmetic|decorat|aesthetic|luck|enjoy|theme)", re.I)
_ASIDE = re.compile(r"\([^)]*\)")
_MOST_NEW_TERMS = 3  # In a sentence that only words the genre's rules in another way.
_COMMON_TERM = 0.1  # The share of genres whose rules have it.


def changing_word(naming: Naming, rules: str) -> str | None:
    """A word by a genre's name that stands for another rule: a known one, another genre, or one that the rules use."""
    words, genre = naming.others, naming.genre
    if not naming.is_set_off and (joining := _JOINING_WORDS.intersection(words)):
        return min(joining)
    other = name_in(" ".join(words), NAMES)
    if other and not other.is_misspelt and other.genre != genre:
        return NAMES[other.genre][0]
    new = set(terms(rules)) - set(terms(rules_of(genre)))
    return next((word for word in words if _CHANGING_WORDS.fullmatch(word) or new.intersection(terms(word))), None)


def genre_referred_to(rules: str) -> str | None:
    """As in "Standard Tapa rules apply"."""
    for reference in _REFERENCE.finditer(rules):
        naming = name_in(reference[reference.lastgroup or 0], NAMES)
        if naming and not naming.others and not naming.is_misspelt:
            return naming.genre
    return None


def stated_change(rules: str, genre: str) -> str | None:
    """The words with which the rules say that they are not the genre's own."""
    own = rules_of(genre).lower()
    for sentence in _sentences(rules):
        for found in (_CHANGED_RULE.search(sentence), _ADDED_RULE.search(sentence)):
            if found and found[0].lower() not in own and _new_terms(sentence, genre):
                return found[0]
    return None


def says_more(rules: str, genre: str) -> bool:
    """Whether the rules have a sentence that the genre's own do not account for."""
    sentences = [sentence for sentence in _sentences(rules) if not _REFERENCE.search(sentence)]
    if genre_referred_to(rules):  # The genre's own rules need no more words.
        return any(_new_terms(sentence, genre) for sentence in sentences) or bool(
            re.search(r"\b(?:but|except)\b", rules)
        )
    # Any sentence may word a rule in a new way, but a further rule comes last.
    return any(_is_foreign(sentence, genre) for sentence in sentences[-1:])


def _is_foreign(sentence: str, genre: str) -> bool:
    new, own = _new_terms(sentence, genre), set(terms(sentence)) & set(terms(rules_of(genre)))
    return len(new) > _MOST_NEW_TERMS or len(new) > max(1, len(own))


def _sentences(rules: str) -> list[str]:
    return [
        sentence
        for sentence in re.split(r"(?<=[.!?])\s+", _ASIDE.sub("", rules).strip())
        if not _REMARK.search(sentence)
    ]


def _new_terms(sentence: str, genre: str) -> set[str]:
    new = set(terms(sentence)) - set(terms(" ".join([rules_of(genre), *NAMES[genre]])))
    return {term for term in new if genres_with_term()[term] < _COMMON_TERM * len(NAMES)}

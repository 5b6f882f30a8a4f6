"""Which genres a section's text says it is of, and how surely."""

import re
from functools import cache
from itertools import islice

from puzzlelens.genres import NAMES
from puzzlelens.ingest.text.blocks import Section
from puzzlelens.ingest.text.genre_names import Naming, telling_words
from puzzlelens.pipeline.pages.resemblance import resemblances
from puzzlelens.pipeline.pages.task import Claim
from puzzlelens.pipeline.pages.variants import changing_word, genre_referred_to, says_more, stated_change
from puzzlelens.solve.catalogue import GENRES

_MOST_CLAIMS = 2
_ALIKE = 0.3  # The resemblance of rules that may be a genre's.
_RUNNER_UP = 0.8  # Of the best resemblance.
_UNLIKE = 0.4  # Of the best resemblance: rules that are rather another genre's.


def claims_of(section: Section) -> tuple[Claim, ...]:
    naming, rules = section.heading.naming, section.rules
    claims = [claim for genre in _constraint_words() if (claim := _by_constraints(section, genre))]
    if naming and not any(claim.standing == "named" for claim in claims):
        claims.insert(0, _by_name(naming, rules))
    if not claims or claims[0].standing != "named" or _is_unlike(rules, claims[0].genre):
        claims += _by_rules(rules)
    claims.sort(key=lambda claim: claim.standing == "unconfirmed")
    first = {claim.genre: claim for claim in reversed(claims)}
    return tuple(claim for claim in claims if first[claim.genre] is claim)[:_MOST_CLAIMS]


def claims_for(section: Section, genre: str | None) -> tuple[Claim, ...]:
    """With --genre, which picks a booklet's sections, and names those that have only a title that tells nothing."""
    claims = claims_of(section)
    if genre and not claims and not section.rules:
        return (given_claim(genre),)
    return tuple(claim for claim in claims if genre in (None, claim.genre))


def given_claim(genre: str) -> Claim:
    return Claim(genre, "named", "--genre names it")


def _by_name(naming: Naming, rules: str) -> Claim:
    genre, others = naming.genre, " ".join(naming.others)
    if word := changing_word(naming.others, rules, genre):
        return Claim(genre, "unconfirmed", f"the heading has the word '{word}'")
    if words := stated_change(rules, genre):
        return Claim(genre, "unconfirmed", f"the rules have the words '{words}'")
    if (others or naming.is_misspelt or genre_referred_to(rules)) and says_more(rules, genre):
        return Claim(genre, "unconfirmed", "the rules say more than the genre's own")
    if others and not naming.is_set_off and rules and not genre_referred_to(rules) and genre not in _likest(rules):
        return Claim(genre, "unconfirmed", "the rules are unlike the genre's own")
    if naming.is_misspelt:
        reason = f"the heading is spelt nearly as {NAMES[genre][0]}"
        return Claim(genre, "suspected" if genre in _likest(rules) else "unconfirmed", reason)
    if not naming.is_plain:
        return Claim(genre, "suspected", f"the heading also says '{others}'")
    return Claim(genre, "named", "the heading names it")


def _by_rules(rules: str) -> list[Claim]:
    if genre := genre_referred_to(rules):
        if stated_change(rules, genre) or says_more(rules, genre):
            return [Claim(genre, "unconfirmed", "the rules name it, and say more")]
        return [Claim(genre, "suspected", "the rules name it")]
    return [Claim(genre, "unconfirmed", "the rules resemble its own") for genre in _likest(rules)]


def _likest(rules: str) -> list[str]:
    scores = resemblances(rules)
    least = max(_ALIKE, _RUNNER_UP * max(scores.values()))
    return [genre for genre, score in islice(scores.items(), _MOST_CLAIMS) if score >= least]


def _is_unlike(rules: str, genre: str) -> bool:
    """Booklets use one name for two genres."""
    scores = resemblances(rules)
    return scores[genre] < _UNLIKE * max(scores.values())


def _by_constraints(section: Section, genre: str) -> Claim | None:
    """For a genre that takes further rules by name, as in "Killer Sudoku", or in "Killer" over a Sudoku's rules."""
    heading, rules = section.heading, section.rules
    words, count = _constraint_words()[genre].subn(" ", " ".join(telling_words(heading.title)))
    if not count or words.strip():
        return None
    is_in_title = any(name.lower() in heading.title.lower() for name in NAMES[genre])
    is_in_rules = genre == genre_referred_to(rules) or genre in _likest(rules)
    if is_in_title or is_in_rules or not (heading.naming or _likest(rules)):
        return Claim(genre, "named", "the heading names it and its constraints")
    return None


@cache
def _constraint_words() -> dict[str, re.Pattern[str]]:
    """For each genre with constraints, a pattern for their names and its own, whatever the spaces in them."""
    patterns = {}
    for genre, kind in GENRES.items():
        if constraints := getattr(kind, "constraint_kinds", ()):
            names = [*kind.names, *(name for constraint in constraints for name in constraint.names)]
            spellings = sorted({"".join(telling_words(name)) for name in names} - {""}, key=len, reverse=True)
            patterns[genre] = re.compile(
                rf"(?<!\S)(?:{'|'.join(' ?'.join(map(re.escape, s)) for s in spellings)})s?(?!\S)"
            )
    return patterns

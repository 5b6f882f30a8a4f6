"""Which genres a section's text says it is of, and how surely."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Literal, get_args

from puzzlelens.ingest.text.blocks import Section
from puzzlelens.ingest.text.genre_names import Naming, telling_words, without_remarks
from puzzlelens.language.resemblance import coverage, genres_with_term, resemblances, rules_of, terms
from puzzlelens.language.variants import changing_word, genre_referred_to, says_more, stated_change
from puzzlelens.solve.puzzles.catalogue import GENRES, NAMES
from puzzlelens.solve.puzzles.names import split_name
from puzzlelens.solve.puzzles.puzzle import Puzzle

_FEWER_CLUES = re.compile(r"\b(?:no|without|missing) (?:hint|clue|number|given)|question|unknown")
"""To hold clues back changes no rule."""
_MOST_CLAIMS = 2
_ALL_BUT_A_WORD = 0.85  # Of the telling words in a genre's rules.
_UNMISTAKABLE = 9  # Letters: a near miss of so long a name is seldom another word.
_ALIKE = 0.25  # The resemblance of rules that may be a genre's.
_RUNNER_UP = 0.8  # Of the best resemblance.
_UNLIKE = 0.4  # Of the best resemblance: rules that are rather another genre's.

Standing = Literal["named", "suspected", "unconfirmed"]


@dataclass(frozen=True)
class Claim:
    """A genre that the text says a section is of."""

    genre: str
    standing: Standing
    """How much the figure must add. "named": nothing. "suspected": a unique solution with no correction.
    "unconfirmed": a witness."""
    reason: str
    """For the user: "the heading has the word 'Toroidal'"."""
    is_variant: bool = False
    """Whether the heading itself says so. Then nothing confirms it: a variant's example may solve as plain."""
    is_given: bool = False
    """Whether the user named the genre, which overrules the text."""


def claims_of(section: Section) -> tuple[Claim, ...]:
    naming, rules = section.heading.naming, section.rules
    claims = [claim for kind in GENRES.values() if kind.constraint_kinds and (claim := _by_constraints(section, kind))]
    if naming and not any(claim.standing == "named" for claim in claims):
        claims.insert(0, _by_name(naming, rules))
    if not claims or genre_referred_to(rules) or _is_unlike(rules, claims[0].genre):
        claims += _by_rules(rules)
    claims.sort(key=lambda claim: get_args(Standing).index(claim.standing))
    first = {claim.genre: claim for claim in reversed(claims)}
    return tuple(claim for claim in claims if first[claim.genre] is claim)[:_MOST_CLAIMS]


def claims_for(section: Section, genre: str | None) -> tuple[Claim, ...]:
    """With --genre, which picks a booklet's sections, and names those that have only a title that tells nothing."""
    claims = claims_of(section)
    if genre and not claims and not section.rules:
        return (given_claim(genre),)
    return tuple(claim for claim in claims if genre in (None, claim.genre))


def given_claim(genre: str) -> Claim:
    return Claim(genre, "named", "--genre names it", is_given=True)


def _by_name(naming: Naming, rules: str) -> Claim:
    genre, others = naming.genre, " ".join(naming.others)
    is_referred_to = genre_referred_to(rules) == genre
    is_stated = is_referred_to or genre in _likest(rules)
    if word := changing_word(naming, rules):
        return Claim(
            genre, "unconfirmed", f"the heading has the word '{word}'", is_variant=not _FEWER_CLUES.search(others)
        )
    if words := stated_change(rules, genre):
        return Claim(genre, "unconfirmed", f"the rules have the words '{words}'")
    if naming.is_misspelt:
        is_likely = is_stated if rules else len(NAMES[genre][0]) >= _UNMISTAKABLE
        reason = f"the heading is spelt nearly as {NAMES[genre][0]}"
        return Claim(genre, "suspected" if is_likely and not others else "unconfirmed", reason)
    differs = bool(rules) and (not is_stated or says_more(rules, genre))
    if rules and not naming.is_plain and (says_more(rules, genre) or _are_puzzle_terms(others, genre)):
        return Claim(genre, "unconfirmed", f"the heading also says '{others}'", is_variant=True)
    if differs and (is_referred_to or not naming.is_plain):
        return Claim(genre, "unconfirmed", "the rules say more than the genre's own")
    if others and (differs or not naming.is_plain):
        return Claim(genre, "suspected", f"the heading also says '{others}'")
    return Claim(genre, "named", "the heading names it")


def _are_puzzle_terms(words: str, genre: str) -> bool:
    """As "island" is, and a sponsor's name is not."""
    return any(genres_with_term()[term] for term in set(terms(words)) - set(terms(rules_of(genre))))


def _by_rules(rules: str) -> list[Claim]:
    if genre := genre_referred_to(rules):
        if stated_change(rules, genre) or says_more(rules, genre):
            return [Claim(genre, "unconfirmed", "the rules name it, and say more")]
        return [Claim(genre, "suspected", "the rules name it")]
    # A genre that takes further rules is stated in full, and then more is said.
    stated = [g for g, kind in GENRES.items() if kind.constraint_kinds and coverage(rules, g) >= _ALL_BUT_A_WORD]
    return [
        Claim(genre, "unconfirmed", "the rules resemble its own")
        for genre in (*_likest(rules)[:1], *stated, *_likest(rules))
    ]


def _likest(rules: str) -> list[str]:
    scores = resemblances(rules)
    least = max(_ALIKE, _RUNNER_UP * max(scores.values()))
    return [genre for genre, score in islice(scores.items(), _MOST_CLAIMS) if score >= least]


def _is_unlike(rules: str, genre: str) -> bool:
    """Booklets use one name for two genres."""
    scores = resemblances(rules)
    return scores[genre] < _UNLIKE * max(scores.values())


def _by_constraints(section: Section, kind: type[Puzzle]) -> Claim | None:
    """For a genre that takes further rules by name, as in "Killer Sudoku", or in "Killer" over a Sudoku's rules."""
    rules, name = section.rules, split_name(kind, without_remarks(section.heading.title).rstrip("#0123456789 "))
    if telling_words(" ".join(name.rest)) or any(map(str.isdigit, name.rest)):
        return None
    # A title that is another genre's name may have rules that lack only a word.
    least_coverage = 1 if section.heading.naming else _ALL_BUT_A_WORD
    if name.has_genre:
        is_named = bool(name.parts)
    elif kind.genre == genre_referred_to(rules) or coverage(rules, kind.genre) >= least_coverage:
        is_named = bool(name.parts) or not says_more(rules, kind.genre)
    else:
        is_named = any(part.stands_alone for part in name.parts) and not (section.heading.naming or _likest(rules))
    return Claim(kind.genre, "named", "the heading names it and its constraints") if is_named else None

"""Which genres a section's text says it is of, and how surely."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from puzzlelens.ingest.text.blocks import Heading, Section
from puzzlelens.ingest.text.genre_names import Naming, name_in, telling_words, without_remarks
from puzzlelens.language.modifiers import MODIFIER, in_heading, in_sentences
from puzzlelens.language.references import genre_referred_to
from puzzlelens.language.sentences import LIKELY, Sentence, read_sentences
from puzzlelens.language.statements import statements
from puzzlelens.solve.modifiers import modified
from puzzlelens.solve.puzzles.catalogue import built_in, catalogue
from puzzlelens.solve.puzzles.names import Twists, split_name, twists_named
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

_CHANGING_WORDS = re.compile(
    r"toroid\w*|torus|cylind\w*|wrap\w*|liars?|lying|false|wrong|(?:en)?coded|crypt\w*|encrypted|c[iy]pher\w*|"
    r"hex\w*|tria|triang\w*|penta|pento\w*|cub(?:e|ic)|3d|knights?|diagonals?|anti\w*|non\w*|inver\w*|revers\w*|"
    r"double|triple|twins?|loops?|lines?|borders?|borderless|regions?|regional|irregular|transparent|crossing|"
    r"products?|multipli\w*|sums?|japanese|dotted|striped|numbered|colou?r\w*|hidden|missing|gapped|mirrors?|"
    r"varia\w*|odd|even|pairs?|signposts?"
)
"""Words that mean a changed rule when they stand beside a genre's name in a title."""
_JOINING_WORDS = frozenset(("like", "with", "without", "in", "on", "and", "plus"))
_FEWER_CLUES = re.compile(r"\b(?:no|without|missing) (?:hint|clue|number|given)|question|unknown")
"""Words in a title that only say that clues are held back, which changes no rule."""
_FROM_ZERO = re.compile(r"\b0 ?[-–] ?\d")
_MOST_CLAIMS = 2
_UNMISTAKABLE = 9  # Letters: a near miss of so long a name is seldom another word.
_CLEARLY_FITTING = 0.85  # The fit that each sentence needs under a heading that hints at a variant.

Standing = Literal["named", "suspected", "unconfirmed"]


@dataclass(frozen=True)
class Claim:
    """A genre that the text says a section is of."""

    genre: str
    standing: Standing
    """What the figure must show to confirm it. "named": nothing. "suspected": a unique solution with no correction.
    "unconfirmed": a witness."""
    reason: str
    """For the user: "the heading has the word 'Toroidal'"."""
    is_variant: bool = False
    """Whether the heading names a variant, or the rules contradict its constraint. Nothing can then confirm the claim,
    as a variant's example may solve under the plain rules."""
    is_thin: bool = False
    """Whether nothing names the genre, so that the user hears of it only if it is confirmed."""
    modifiers: tuple[str, ...] = ()
    """The modifiers that the heading names."""


def claims_of(section: Section) -> tuple[Claim, ...]:
    heading = section.heading
    if heading.naming and _FROM_ZERO.search(without_remarks(heading.title)):
        return (Claim(heading.naming.genre, "unconfirmed", "the heading has digits from 0"),)
    sentences, referred = read_sentences(section.rules), genre_referred_to(section.rules)
    if (naming := heading.naming) and naming.genre in catalogue().own:
        twists = twists_named(catalogue()[naming.genre], " ".join(naming.others))
        return (_by_modifiers(naming.genre, twists, sentences) if twists.modifiers else _plainly(naming.genre),)
    if twisted := in_heading(heading):
        return (_by_modifiers(*twisted, sentences),)
    with_constraints = (kind for kind in built_in().values() if kind.constraint_kinds)
    claims = [claim for kind in with_constraints if (claim := _by_constraints(heading, kind, sentences, referred))]
    if heading.naming and not any(claim.standing == "named" or claim.is_variant for claim in claims):
        claims.insert(0, _by_name(heading.naming, sentences, referred))
    if referred:
        is_all = not statements(catalogue()[referred], "", sentences)[0].unexplained(sentences, _CLEARLY_FITTING)
        claims.append(Claim(referred, "suspected" if is_all else "unconfirmed", "only the rules name it"))
    # Booklets use one name for two genres.
    if not claims or statements(catalogue()[claims[0].genre], heading.title, sentences)[0].unexplained(sentences):
        claims += _by_rules(heading.title, sentences)
    first = {claim.genre: claim for claim in reversed(claims)}
    ranked = sorted((x for x in claims if first[x.genre] is x), key=lambda x: get_args(Standing).index(x.standing))
    return tuple(ranked[:_MOST_CLAIMS])


def claims_for(section: Section, genre: str | None) -> tuple[Claim, ...]:
    """The section's claims, narrowed to --genre if that is given. A section with no claim and no rules is then taken to
    be of that genre."""
    claims = claims_of(section)
    if genre and not claims and not section.rules:
        return (given_claim(genre),)
    return tuple(claim for claim in claims if genre in (None, claim.genre))


def given_claim(genre: str) -> Claim:
    return Claim(genre, "named", "--genre names it")


def _plainly(genre: str) -> Claim:
    return Claim(genre, "named", "the heading names it")


def _by_name(naming: Naming, sentences: Sequence[Sentence], referred: str | None) -> Claim:
    genre, others = naming.genre, " ".join(naming.others)
    if word := _changing_word(naming):
        is_variant = not _FEWER_CLUES.search(others)
        return Claim(genre, "unconfirmed", f"the heading has the word '{word}'", is_variant)
    statement = statements(catalogue()[genre], others, sentences)[0]
    is_clear = not statement.unexplained(sentences, _CLEARLY_FITTING)
    is_stated = is_clear and bool(statement.rules_in(sentences))
    if naming.is_misspelt:
        is_likely = is_stated or genre == referred if sentences else len(built_in().names[genre][0]) >= _UNMISTAKABLE
        reason = f"the heading is spelt nearly as {built_in().names[genre][0]}"
        return Claim(genre, "suspected" if is_likely and not others else "unconfirmed", reason, is_thin=not is_likely)
    if naming.is_plain:
        return _plainly(genre)
    # A word beside the name of a constraint changes that.
    is_doubted = not is_clear or (bool(split_name(catalogue()[genre], others).parts) and not is_stated)
    is_variant = bool(statement.unexplained(sentences))
    return Claim(genre, "unconfirmed" if is_doubted else "suspected", f"the heading also says '{others}'", is_variant)


def _by_modifiers(genre: str, twists: Twists, sentences: Sequence[Sentence]) -> Claim:
    try:
        modified(catalogue()[genre], twists.modifiers)
    except PuzzleError:
        return Claim(genre, "unconfirmed", "the heading has twists that don't go together", is_variant=True)
    if doubted := set(twists.hinted).difference(in_sentences(catalogue()[genre], sentences)):
        reason = f"the heading may mean the modifier {min(doubted)}, or another twist"
        return Claim(genre, "unconfirmed", reason, modifiers=twists.modifiers)
    return Claim(genre, "named", "the heading names it and its modifiers", modifiers=twists.modifiers)


def _changing_word(naming: Naming) -> str | None:
    """A word by a genre's name that stands for another rule: a known one, or another genre."""
    words = naming.others
    if not naming.is_set_off and (joining := _JOINING_WORDS.intersection(words)):
        return min(joining)
    other = name_in(" ".join(words), built_in().names)
    if other and not other.is_misspelt and other.genre != naming.genre:
        return built_in().names[other.genre][0]
    return next(filter(_CHANGING_WORDS.fullmatch, words), None)


def _by_rules(title: str, sentences: Sequence[Sentence]) -> list[Claim]:
    """The genres whose rules the text states, with one sentence unexplained at most. The fullest comes first."""
    scores, sentences = {}, [each for each in sentences if "foreign" not in each.says]
    for genre in sorted(
        {topic.partition("+")[0] for sentence in sentences for topic, _ in sentence.about} - {MODIFIER}
    ):
        statement = statements(catalogue()[genre], title, sentences)[0]
        stating = [each.fit(statement.topics) for each in sentences if each.rules_of(*statement.topics)]
        doubts = statement.unexplained(sentences)
        if len(doubts) <= 1 and sum(stating) > (_CLEARLY_FITTING if doubts else LIKELY):
            scores[genre] = sum(stating) - len(doubts)
    best = sorted(scores, key=lambda genre: -scores[genre])
    return [Claim(genre, "unconfirmed", "the rules resemble its own", is_thin=True) for genre in best]


def _by_constraints(
    heading: Heading, kind: type[Puzzle], sentences: Sequence[Sentence], referred: str | None
) -> Claim | None:
    """The claim for a genre with named constraints, as in "Killer Sudoku", or "Killer" over a Sudoku's rules."""
    name = split_name(kind, without_remarks(heading.title).rstrip("#0123456789 "))
    if telling_words(" ".join(name.rest)) or any(map(str.isdigit, name.rest)):
        return None
    claim = Claim(kind.genre, "named", "the heading names it and its constraints")
    statement = statements(kind, heading.title, sentences)[0]
    if name.has_genre and name.parts and (contrary := statement.contradicted(sentences)):
        return Claim(kind.genre, "unconfirmed", f"the text says '{contrary[0]}'", is_variant=True)
    if name.has_genre:
        return claim if name.parts else None
    # The title may be another genre's name, so only a sentence that is not true of that one counts.
    rival = [heading.naming.genre] if heading.naming else []
    telling = [each for each in sentences if each.fit(rival) < LIKELY]
    if referred == kind.genre or any(x.rules_of(kind.genre) and x.fit(statement.topics) > LIKELY for x in telling):
        return claim if name.parts or not statement.unexplained(sentences) else None
    if not name.parts:
        return None
    if rival or (sentences and not statement.rules_in(sentences) and statement.unexplained(sentences)):
        is_possible = not statement.unexplained(sentences)
        return Claim(kind.genre, "unconfirmed", claim.reason, is_thin=True) if is_possible else None
    is_named = statement.rules_in(sentences) or any(part.stands_alone for part in name.parts)
    return claim if is_named else Claim(kind.genre, "suspected", "the heading names only a constraint", is_thin=True)

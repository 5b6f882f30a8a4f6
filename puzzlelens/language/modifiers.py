"""Which modifiers a heading or some sentences state. None is ever tried unless the page states it."""

import re
from collections.abc import Iterable, Sequence

from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.ingest.text.genre_names import telling_words
from puzzlelens.language.own_words import further_sentences, makeup_of
from puzzlelens.language.sentences import SURE, Sentence
from puzzlelens.solve.modifiers import MODIFIERS, offered_to
from puzzlelens.solve.puzzles.catalogue import built_in
from puzzlelens.solve.puzzles.names import Twists, twists_named
from puzzlelens.solve.puzzles.puzzle import Puzzle

MODIFIER = "modifier"
"""Stands for the genre in a modifier's topic, as in `modifier+coded`."""


def topics_of(modifiers: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"{MODIFIER}+{modifier}" for modifier in modifiers)


def in_heading(heading: Heading) -> tuple[str, Twists] | None:
    """One of our genres and its modifiers, if they are all that the title says."""
    for title in (heading.title, " ".join(telling_words(heading.title))):
        if genre := built_in().named(title):
            twists = built_in().twists_in(title)
            return (genre, twists) if twists.modifiers else None
    if not heading.naming:
        return None
    twists = twists_named(built_in()[heading.naming.genre], " ".join(heading.naming.others))
    return (heading.naming.genre, twists) if twists.modifiers and not twists.rest else None


def stated_by(sentence: Sentence) -> list[str]:
    """The modifiers that the sentence surely states."""
    spoken_of = {topic: odds for (topic, _), odds in sentence.about.items() if topic.startswith(f"{MODIFIER}+")}
    sure = (topic.partition("+")[2] for topic, odds in spoken_of.items() if odds * sentence.fit([topic]) > SURE)
    return [name for name in sure if re.search(MODIFIERS[name].stated_with, sentence.text)]


def in_sentences(kind: type[Puzzle], sentences: Sequence[Sentence]) -> list[str]:
    """The modifiers that the genre can take, stated by sentences that are surely not true of the plain genre."""
    changing = (each for each in further_sentences(kind, sentences) if each.fit([makeup_of(kind).base]) < 1 - SURE)
    return [modifier for sentence in changing for modifier in stated_by(sentence) if modifier in offered_to(kind)]

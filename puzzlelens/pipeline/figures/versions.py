"""The sets of rules that a section's text may mean."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzlelens.language.claims import Claim
from puzzlelens.language.modifiers import in_sentences
from puzzlelens.language.statements import statements
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import SectionText
from puzzlelens.solve.modifiers import MODIFIERS, modified
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.vision.layers.reading import Rules


class Version(NamedTuple):
    rules: Rules
    parameters: Mapping[str, object] = {}


def versions_of(claim: Claim, text: SectionText, options: Options) -> tuple[list[Version], tuple[str, ...]]:
    """The possible sets of rules, and the sentences of the section or its round's cover that none of them explains."""
    kind, on_cover = catalogue()[claim.genre], text.cover.about(claim.genre)
    named = options.modifiers or claim.modifiers
    # A modifier that is a layout, as overlapping grids are, belongs to one puzzle and not to a round.
    of_round = (name for name in in_sentences(kind, on_cover) if not MODIFIERS[name].implied_by)
    for modifiers in (named, (*named, *in_sentences(kind, text.sentences), *of_round)):
        with suppress(PuzzleError):  # Their sentences then stay unexplained.
            kind = modified(catalogue()[claim.genre], modifiers)
    stated = statements(kind, options.genre_as_typed if options.constraints else text.title, text.sentences)
    unexplained = stated[0].unexplained([*text.sentences, *on_cover])
    return [Version(Rules(kind, each.constraints), each.values) for each in stated], unexplained


def difference(versions: Sequence[Version]) -> str:
    """In words, the parameters in which the versions differ."""
    first, *others = (version.parameters for version in versions)
    fields = (name for name in first if any(other[name] != first[name] for other in others))
    return f"what {' and '.join(sorted(fields))} should be"

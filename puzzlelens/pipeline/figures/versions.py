"""The sets of rules that a section's text may mean."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlelens.language.claims import Claim
from puzzlelens.language.rule_words import lowered
from puzzlelens.language.stated_constraints import stated_constraints
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import SectionText
from puzzlelens.solve.puzzles.catalogue import GENRES
from puzzlelens.vision.layers.reading import Rules


class Version(NamedTuple):
    rules: Rules
    parameters: Mapping[str, object] = {}
    unexplained: tuple[str, ...] = ()
    """What the text says besides, which may be a rule that we don't have."""


def versions_of(claim: Claim, text: SectionText, options: Options) -> tuple[Claim, list[Version]]:
    """Also the claim, weakened if the text says more than any version."""
    kind = GENRES[claim.genre]
    statements = stated_constraints(kind, options.genre_as_typed if options.constraints else text.title, text.rules)
    if (unexplained := statements[0].unexplained) and not options.constraints and not claim.is_given:
        # Under its bare name, most such text is chatter, and a further rule leaves the plain puzzle open.
        is_bare = claim.standing == "named" and text.heading and text.heading.naming and text.heading.naming.is_plain
        denials = [each.contrary for each in statements[0].constraints if each.contrary]
        is_variant = claim.is_variant or any(re.search(denial, lowered(x)) for denial in denials for x in unexplained)
        reason = f"the text says '{unexplained[0]}'"
        claim = Claim(claim.genre, "suspected" if is_bare else "unconfirmed", reason, is_variant)
    return claim, [Version(Rules(kind, each.constraints), each.values, each.unexplained) for each in statements]


def difference(versions: Sequence[Version]) -> str:
    names = [" and ".join(kind.name for kind in version.rules.constraints) for version in versions]
    if len(set(names)) > 1:
        return f"whether it is {' or '.join(dict.fromkeys(names))}"
    first, *others = (version.parameters for version in versions)
    fields = {name for each in (first, *others) for name in each if any(x.get(name) != first.get(name) for x in others)}
    return f"what {' and '.join(sorted(fields))} should be"

"""A baseline lists the labels that were right, by set."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from puzzlelens.errors import InputError
from puzzlelens.output_files import write_whole
from puzzlelens.regress.matching import CONTRADICTED, UNDER_A_VARIANTS_HEADING, printed_solution_agrees
from puzzlelens.regress.readings import constraints_of
from puzzlelens.regress.runner import SetOutcome
from puzzlelens.regress.scoring import Score

Keys = dict[str, list[str]]


@dataclass(frozen=True)
class Baseline:
    right: Keys = field(default_factory=dict)
    misprinted: Keys = field(default_factory=dict)
    """Entries that count as wrong only because their page misprints the solution. A person lists them."""
    variants: Keys = field(default_factory=dict)
    """Entries whose label forbids the plain genre, but that are solved by their own rules. A person lists them."""


def read_baseline(path: Path) -> Baseline:
    try:
        stored = json.loads(path.read_text("utf-8"))
        parts = stored["right"], stored.get("misprinted", {}), stored.get("variants", {})
        return Baseline(*({name: [str(key) for key in keys] for name, keys in part.items()} for part in parts))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; --update makes a baseline") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise InputError(f"{path}: is not a baseline") from error


def regressions(baseline: Baseline, outcome: SetOutcome) -> list[str]:
    """The labels that were right and no longer are."""
    fine = {*outcome.tally.keys("right"), *outcome.left_out}
    return [key for key in baseline.right.get(outcome.name, []) if key not in fine]


def gains(baseline: Baseline, outcome: SetOutcome) -> list[str]:
    """The labels that are right, and were not."""
    before = set(baseline.right.get(outcome.name, []))
    return [key for key in outcome.tally.keys("right") if key not in before]


def has_wrong(baseline: Baseline, outcome: SetOutcome) -> bool:
    """Whether any entry is wrong. One that the baseline lists is excused only for the cause that it is listed for."""
    misprinted, variants = (listed.get(outcome.name, []) for listed in (baseline.misprinted, baseline.variants))
    return any(
        not (score.key in misprinted and CONTRADICTED in score.detail[0])
        and not (score.key in variants and _is_solved_as_a_variant(score))
        for score in outcome.tally.scores
        if score.verdict == "wrong"
    )


def _is_solved_as_a_variant(score: Score) -> bool:
    result = score.result
    if not (result and result.puzzle and UNDER_A_VARIANTS_HEADING in score.detail[0]):
        return False
    has_own_rules = result.puzzle.get("modifiers") or constraints_of(result.puzzle)
    return bool(has_own_rules) and printed_solution_agrees(result) is not False


def write_baseline(path: Path, old: Baseline, outcomes: Sequence[SetOutcome]) -> None:
    """Writes the labels that are right. Those that this run skipped keep their old standing."""
    right = dict(old.right)
    for outcome in outcomes:
        kept = outcome.left_out.intersection(old.right.get(outcome.name, []))
        right[outcome.name] = sorted(kept.union(outcome.tally.keys("right")))
    listed = {"misprinted": old.misprinted, "variants": old.variants}
    stored = {"format": 1, "right": right} | {name: keys for name, keys in listed.items() if keys}
    write_whole(path, (json.dumps(stored, indent=1, sort_keys=True) + "\n").encode())

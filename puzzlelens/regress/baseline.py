"""A baseline lists the labels that were right, by set."""

import json
from collections.abc import Sequence
from pathlib import Path

from puzzlelens.errors import InputError
from puzzlelens.output_files import write_whole
from puzzlelens.regress.runner import SetOutcome

Baseline = dict[str, list[str]]


def read_baseline(path: Path) -> Baseline:
    try:
        right = json.loads(path.read_text("utf-8"))["right"]
        return {name: [str(key) for key in keys] for name, keys in right.items()}
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; --update makes a baseline") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise InputError(f"{path}: is not a baseline") from error


def regressions(baseline: Baseline, outcome: SetOutcome) -> list[str]:
    """The labels that were right and no longer are."""
    fine = {*outcome.tally.keys("right"), *outcome.left_out}
    return [key for key in baseline.get(outcome.name, []) if key not in fine]


def write_baseline(path: Path, old: Baseline, outcomes: Sequence[SetOutcome]) -> None:
    """What this run passed over keeps its old standing."""
    right = dict(old)
    for outcome in outcomes:
        kept = outcome.left_out.intersection(old.get(outcome.name, []))
        right[outcome.name] = sorted(kept.union(outcome.tally.keys("right")))
    write_whole(path, (json.dumps({"format": 1, "right": right}, indent=1, sort_keys=True) + "\n").encode())

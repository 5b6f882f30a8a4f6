"""Scores the reading of rules on model-written paragraphs, of which half are plain and half have a changed rule."""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from puzzlelens.language.sentences import read_sentences
from puzzlelens.language.statements import statements
from puzzlelens.solve.puzzles.catalogue import catalogue


def fault_in(paragraph: dict[str, Any]) -> str | None:
    """None if a changed paragraph is withheld, or a plain one is read with its own constraint and options."""
    genre, _, added = paragraph["topic"].partition("+")
    kind, sentences = catalogue()[genre], read_sentences(paragraph["rules"])
    title = next((each.names[0] for each in kind.constraint_kinds if each.name == added), kind.names[0])
    stated = statements(kind, title, sentences)
    unexplained, usual = stated[0].unexplained(sentences), statements(kind, title, ())[0]
    has_other_constraints = stated[0].constraints != usual.constraints
    if paragraph["changed"]:
        # A Sudoku's added rule may be a constraint that we have.
        return None if unexplained or has_other_constraints else f"passed: {paragraph['change']}"
    if unexplained or has_other_constraints:
        return f"withheld: {unexplained[0]}" if unexplained else f"read as {stated[0].topics}"
    unsaid = {layer.field: getattr(layer, "when_unsaid", None) for layer in kind.declared().values()}
    for field, value in paragraph.get("options", {}).items():
        if {bool((unsaid | dict(each.values)).get(field)) for each in stated} != {value}:
            return f"{field} is not read as {value}: {paragraph['rules']}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.wordings", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path("fixtures/wordings/tuning.jsonl"))
    parser.add_argument("--faults", action="store_true", help="list them")
    options, tally = parser.parse_args(), Counter[tuple[bool, bool]]()
    for paragraph in map(json.loads, options.file.read_text("utf-8").splitlines()):
        fault = fault_in(paragraph)
        tally[paragraph["changed"], fault is None] += 1
        if fault and options.faults:
            print(f"{paragraph['topic']}: {fault}")
    for is_changed, label in ((False, "plain, and passed"), (True, "changed, and withheld")):
        print(f"{label}: {tally[is_changed, True]} of {tally[is_changed, True] + tally[is_changed, False]}")


if __name__ == "__main__":
    main()

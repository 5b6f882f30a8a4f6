"""A result as the player of its puzzle may see it: a verdict on their work, and nothing that gives the answer away."""

from collections.abc import Iterable
from dataclasses import fields, replace

from puzzlelens.results import Hint, Result, Step

_SAFE_FIELDS = {
    *("file", "page", "number", "title", "points", "role", "genre", "candidates", "rules", "status", "placement"),
    *("puzzle", "transcription", "corrections", "doubts", "conflict", "conflicting_rules", "url", "message"),
    *("entered", "mistakes", "unclear", "hint", "known"),
}
"""The fields that a player may see. Any other is withheld, so that a new one is safe until it is listed."""


def for_player(result: Result, hint_stage: int = 3) -> Result:
    if result.hint and hint_stage < 3:
        result = replace(result, hint=_half_told(result.hint.steps[0], with_rule=hint_stage == 2))
    safe = Result(**{field.name: getattr(result, field.name) for field in fields(result) if field.name in _SAFE_FIELDS})
    return replace(safe, message=_verdict(result)) if result.status == "solved" else safe


def _half_told(step: Step, *, with_rule: bool) -> Hint:
    """A partial hint: where to look, and perhaps the rule, but nothing of what the step deduces."""
    rule = step.rule * with_rule
    text = f"Look at {step.where}. {rule}".strip()
    return Hint(None, "", (), text, (Step(text, step.where, rule, (), ()),))


def _verdict(result: Result) -> str:
    from puzzlelens.pipeline.progress import progress_of

    unclear = f"; can't read {listed_cells(result.unclear)}" * bool(result.unclear)
    if result.mistakes:
        return f"{counted(len(result.mistakes), 'mistake')}: {listed_cells(result.mistakes)}{unclear}"
    to_go = len(progress_of(result).to_go)
    if not any(token != "." for row in result.entered or () for token in row.split()) and to_go:
        return f"no entry was read, {counted(to_go, 'cell')} to go{unclear}"
    if to_go:
        return f"right so far, {counted(to_go, 'cell')} to go{unclear}"
    return f"finished, and right as far as it can be read{unclear}" if unclear else "finished and right"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def listed_cells(cells: Iterable[tuple[int, int]]) -> str:
    return " and ".join(f"row {row}, column {col}" for row, col in cells)

"""Which entry meets which label of a page, and what is wrong with a solved entry that meets none."""

from collections.abc import Sequence

from puzzlelens.regress.diagnosis import is_misnumbered, likeness, shares_heading
from puzzlelens.regress.labels import Label
from puzzlelens.regress.readings import constraints_of, reading_differences, solution_differences
from puzzlelens.results import Result

CONTRADICTED = ", and its printed solution differs"
UNDER_A_VARIANTS_HEADING = ", but its heading is that of"


def match(labels: Sequence[Label], results: Sequence[Result]) -> tuple[dict[Label, Result], list[Result]]:
    """The labels that are right, each with its own entry, and the entries that are left."""
    spare = list(results)
    right: dict[Label, Result] = {}
    # A page may print several puzzles of a kind, so the labels that ask for most choose first.
    for label in sorted(labels, key=_laxness):
        if fitting := [result for result in spare if _meets(result, label, labels)]:
            right[label] = min(
                fitting, key=lambda result: (len(disagreements(result, label)), not shares_heading(label, result))
            )
            spare.remove(right[label])
    return right, spare


def fault(result: Result, labels: Sequence[Label]) -> str | None:
    """Why a solved entry that met no label is wrong, if it is."""
    own = [label for label in labels if _has_solution(result, label)]
    if not own:
        return _fault_of_unlabelled(result, labels)
    if result.answer and any(label.fields.get("no_code") for label in own):
        return f"its code is {result.answer!r}, and the label says that there must be none"
    if all(is_misnumbered(label, result) for label in own):
        return f"its code stands under number {result.number}, and the label's is {own[0].fields['number']}"
    answers = [label.fields.get("answer") for label in own]
    if result.answer is None or None in answers or result.answer in answers:
        return None
    return f"its code is {result.answer!r}, and the label's is {answers[0]!r}"


def nearest_label(result: Result, labels: Sequence[Label]) -> Label | None:
    return max(labels, key=lambda label: likeness(label, result), default=None)


def printed_solution_agrees(result: Result) -> bool | None:
    """Whether every printed solution agrees with ours. None if none was compared."""
    verdicts = [check.agrees for check in result.checks if check.against == "printed solution"]
    return all(verdicts) if verdicts else None


def is_unlabelled(result: Result, labels: Sequence[Label]) -> bool:
    return not any(_has_solution(result, label) for label in labels)


def disagreements(result: Result, label: Label) -> list[str]:
    found = {"number": result.number, "points": result.points, "role": result.role}
    return [
        f"{label.key}: {name} is {value!r}, not {label.fields[name]!r}"
        for name, value in found.items()
        if label.fields.get(name) is not None and str(value) != str(label.fields[name])
    ]


def _laxness(label: Label) -> tuple[bool, ...]:
    return label.located, label.located and not label.size, label.optional, label.fields.get("answer") is None


def _has_solution(result: Result, label: Label) -> bool:
    return bool(label.genre and not label.located and not solution_differences(label, result.solution or ()))


def _meets(result: Result, label: Label, labels: Sequence[Label]) -> bool:
    return (
        result.status == "solved"
        and result.genre == label.genre
        and (
            _is_there(result, label) and is_unlabelled(result, labels)
            if label.located
            else _has_solution(result, label) and not reading_differences(label, result.puzzle or {})
        )
        and not is_misnumbered(label, result)
        and label.fields.get("answer") in (None, result.answer or result.usual_code)
        and not (label.fields.get("no_code") and result.answer)
    )


def _is_there(result: Result, label: Label) -> bool:
    """Whether the entry fits a label with no solution: size, constraints and modifiers match, and no printed solution
    differs."""
    puzzle = result.puzzle or {}
    return (
        label.size in (None, (puzzle.get("rows"), puzzle.get("cols")))
        and ("constraints" not in label.fields or label.fields["constraints"] == constraints_of(puzzle))
        and set(label.fields.get("modifiers", ())) == set(puzzle.get("modifiers", ()))
        and printed_solution_agrees(result) is not False
    )


def _fault_of_unlabelled(result: Result, labels: Sequence[Label]) -> str | None:
    named = [label for label in labels if shares_heading(label, result)]
    if named and all(label.genre is None for label in named):
        return f"solved as {result.genre}{UNDER_A_VARIANTS_HEADING} {named[0].key}"
    agrees = printed_solution_agrees(result)
    if agrees and result.answer is None:
        return None
    nearest = nearest_label(result, labels)
    contradicted = CONTRADICTED * (agrees is False)
    hint = f"; the nearest is {nearest.key}" if nearest else ""
    return f"solved as {result.genre}, but it meets no label of the page{contradicted}{hint}"

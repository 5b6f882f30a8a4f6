"""Why a solved puzzle has no code, and what could not be confirmed. A proofreader needs the two kept apart."""

from collections.abc import Iterator

from puzzlelens.pipeline.judging.evidence import Code, Evidence
from puzzlelens.pipeline.judging.verdict import Verdict
from puzzlelens.results import NoCode
from puzzlelens.solve.answers.codes import rule_of
from puzzlelens.solve.answers.rule import AT_CELLS


def no_code(code: Code, verdict: Verdict) -> NoCode:
    """Why there is no answer code. "unclear" is about our reading, and every other value is about the page."""
    marks = (code.marks.lines, code.marks.round, code.marks.lettered)
    if code.choice.agrees is False or verdict.doubts_markers:
        return "mismatch" if code.is_on_clean_page and not code.marks.hidden else "unclear"
    if not code.is_stated and not code.example_answer:
        return "no rule" if code.marks.lines else "unasked"
    rules = [each.rule for each in code.choice.kept] or [rule_of(code.choice.coded.puzzle)]
    needs_marks = any(rule.kind != "none" and rule.at in ("marked", *AT_CELLS) for rule in rules)
    return "no marks" if needs_marks and not any(marks) and None not in marks else "unclear"


def assumed_rules(evidence: Evidence) -> Iterator[str]:
    """A remark for each assumption about the rules that neither the text nor a witness confirms."""
    if not evidence.is_witnessed:
        yield from (f"'{sentence}' was not taken for a rule" for sentence in evidence.sentences)
        if evidence.has_foreign_text:
            yield "the text is not in English, so the standard rules were assumed"


def unchecked(evidence: Evidence) -> Iterator[str]:
    yield from assumed_rules(evidence)
    if evidence.guess and not evidence.is_witnessed:
        yield "no heading names the genre, so its standard rules were assumed"
    if evidence.is_example and not (evidence.reading.is_confirmed or evidence.reading.slips):
        yield "no printed solution was found by the example, or it could not be read"
    if (code := evidence.code) and code.example_answer and code.choice.agrees is None:
        yield f"the Example Answer, {code.example_answer}, could not be compared"

"""Answer codes: the rule that a booklet's Answer paragraph states, and the code that it gives."""

from puzzlelens.solve.answer_rule import NO_CODE, AnswerRule
from puzzlelens.solve.answers.codes import answer_code, needs_rows, row_codes, same_code
from puzzlelens.solve.answers.paragraph import rule_from_paragraph

__all__ = ["NO_CODE", "AnswerRule", "answer_code", "needs_rows", "row_codes", "rule_from_paragraph", "same_code"]

"""Answer codes: the rules that an Answer paragraph allows, the choice among them, and the code that a rule gives."""

from puzzlelens.solve.answer_rule import NO_CODE, AnswerRule
from puzzlelens.solve.answers.codes import answer_code, needs_lines, row_codes
from puzzlelens.solve.answers.printed import same_code

__all__ = ["NO_CODE", "AnswerRule", "answer_code", "needs_lines", "row_codes", "same_code"]

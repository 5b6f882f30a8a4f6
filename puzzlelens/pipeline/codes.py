"""Answer codes by the user's rule or the genre's default, for typed puzzles and figures alike."""

from dataclasses import replace

from puzzlelens.pipeline.options import Options
from puzzlelens.solve.answers.choice import CodeChoice, Coded, ExampleAnswer, Marked, choose, refusal
from puzzlelens.solve.answers.codes import make_code, rule_of
from puzzlelens.solve.answers.measures import Unmeasurable
from puzzlelens.solve.answers.paragraph import RuleCandidate, Support, read_paragraph
from puzzlelens.solve.answers.rule import AnswerRule, Marker
from puzzlelens.solve.answers.selection import Selection
from puzzlelens.solve.puzzles.validation import PuzzleError

AS_STATED, BY_DEFAULT = "as stated", "the genre's default code"


def stated_lines(options: Options) -> tuple[Marker, ...]:
    """The rows and columns that the user chose, as markers."""
    return *(Marker("left", row) for row in options.rows or ()), *(Marker("top", col) for col in options.cols or ())


def own_choice(subject: Marked) -> CodeChoice:
    """Makes the code from the answer rule and markers that the puzzle itself holds."""
    puzzle, source = subject.puzzle, AS_STATED if subject.puzzle.answer_rule else BY_DEFAULT
    try:
        code = (
            make_code(sheet, rule_of(puzzle), puzzle.markers, puzzle.answer_cells) if (sheet := subject.sheet) else None
        )
    except Unmeasurable as want:
        return CodeChoice(Coded(puzzle, None, str(want)))
    return CodeChoice(Coded(puzzle, code), source)


def stated_choice(rule: AnswerRule | str | None, subject: Marked, witness: ExampleAnswer) -> CodeChoice:
    """Makes the code by a rule that the user states. None or "default" means the genre's default rule."""
    puzzle = subject.puzzle
    if isinstance(rule, str) and rule.strip().lower() != "default":
        # A user who names no lines means the marked ones.
        read = read_paragraph(type(puzzle), rule).candidates
        candidates = [each._replace(support=Support.PLAIN) for each in read if each.support <= Support.UNPLACED]
        choice = choose(candidates, subject, witness, AS_STATED)
        return choice if choice.kept else CodeChoice(refusal(subject, "the answer rule was not understood"))
    parts = rule if isinstance(rule, AnswerRule) else puzzle.default_rule
    try:
        replace(puzzle, answer_rule=parts)
    except PuzzleError as error:
        return CodeChoice(refusal(subject, f"the rule does not suit the genre ({error})"))
    candidate = RuleCandidate(parts, Selection(at=parts.at), Support.PLAIN)
    if parts is rule:
        return choose([candidate], subject, witness, AS_STATED)
    choice = choose([candidate], subject, witness, BY_DEFAULT)
    coded = choice.coded
    return choice._replace(coded=coded._replace(puzzle=replace(coded.puzzle, answer_rule=None)))

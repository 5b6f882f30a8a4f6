"""Works out the answer code of a puzzle that was read from a page."""

from dataclasses import dataclass, replace

from puzzlelens.ingest.ocr.rereading import reread
from puzzlelens.ingest.text.paragraphs import worded_lines
from puzzlelens.language.code_paragraphs import meaning_of
from puzzlelens.pipeline.codes import stated_choice, stated_lines
from puzzlelens.pipeline.judging.evidence import Code
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import PagePart, Task
from puzzlelens.solve.answers.choice import CodeChoice, ExampleAnswer, Marked, choose, refusal
from puzzlelens.solve.answers.offered_rules import offered_rules
from puzzlelens.solve.answers.paragraph import ParagraphMeaning, RuleCandidate, Support, read_paragraph
from puzzlelens.solve.answers.rule import AT_CELLS, AnswerRule, CellMark
from puzzlelens.solve.answers.selection import Selection
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.printing import has_arrows_outside
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.marks.answer_marks import marks_of
from puzzlelens.vision.marks.figure import Figure


@dataclass(frozen=True)
class CodeWords:
    """What the page or the user says about the codes of a section, read as one genre."""

    meaning: ParagraphMeaning | None
    """What the Answer paragraph means. None if the page has none."""
    is_in_doubt: bool
    """Whether the page may have an Answer paragraph that was not recognised."""
    example_answer: str
    by_ocr: bool
    cell_marks: frozenset[CellMark]
    """The cell marks that the words or the genre's default code ask for. Any others must be explained as clues."""
    backward_ways: frozenset[str] = frozenset()
    """The unusual directions in which the round's cover says that codes are typed, such as `leftward`."""


def code_words(kind: type[Puzzle], task: Task, options: Options) -> CodeWords:
    """Reads the section's Answer paragraph for a genre. If OCR's text makes no plain sense, OCR is run again."""
    part, stated = task.part, options.answer_rule
    paragraph, printed = task.text.words.answer_paragraph, task.text.words.example_answer or ""
    meaning = meaning_of(kind, paragraph, part.is_picture) if paragraph else None
    if paragraph and meaning and part.is_picture and not meaning.is_plain and not stated:
        again = reread(part.page, list(filter(part.holds, part.prose)), paragraph)
        if again and (second := read_paragraph(kind, again.answer_paragraph or "", by_ocr=True)).is_plain:
            meaning, printed = second, again.example_answer or printed
    meanings = filter(None, (meaning, read_paragraph(kind, stated) if isinstance(stated, str) else None))
    marks = {x.selection.cell_mark for each in meanings for x in each.candidates if x.rule.at in AT_CELLS}
    if any(isinstance(rule, AnswerRule) and rule.at in AT_CELLS for rule in (stated, kind.default_rule)):
        marks.add("round")
    is_in_doubt, ways = task.text.words.answer_in_doubt, task.text.cover.backward_ways
    return CodeWords(meaning, is_in_doubt, printed, part.is_picture, frozenset(marks), ways)


def marked(puzzle: Puzzle, solution: Grid | None, figure: Figure, part: PagePart, words: CodeWords) -> Marked:
    """The puzzle and its solution, with the markers that are found by its figure."""
    typeset = () if part.is_picture else part.page.words
    marks = marks_of(figure, type(puzzle), words.cell_marks, typeset, worded_lines(part.page.words))
    if has_arrows_outside(kind for kind, _ in puzzle.layers()):
        marks = replace(marks, lines=None)
    return Marked(puzzle, solution, marks)


def code_of(subject: Marked, words: CodeWords, example: Marked | None, options: Options) -> Code:
    """Chooses the rule and makes the code. `example` is the section's solved one, and may be the subject itself."""
    witness = ExampleAnswer(words.example_answer, example, words.by_ocr)
    if lines := stated_lines(options):
        subject = replace(subject, marks=replace(subject.marks, lines=lines, are_stated=True))
    if options.answer_rule:
        return Code(stated_choice(options.answer_rule, subject, ExampleAnswer()), subject.marks)
    choice = _by_the_page(words, subject, witness)
    is_stated = bool(words.meaning or lines or choice.agrees)
    return Code(choice, subject.marks, is_stated, words.example_answer, is_on_clean_page=not words.by_ocr)


def _by_the_page(words: CodeWords, subject: Marked, witness: ExampleAnswer) -> CodeChoice:
    """Chooses the rule from the page's text. Where that is unclear or missing, the Example Answer may choose among all
    the genre's rules."""
    offered = offered_rules(type(subject.puzzle))
    if words.backward_ways:
        return _by_the_cover(words, subject, witness)
    if meaning := words.meaning:
        is_open = witness.example and not meaning.is_plain and not meaning.is_vetoed
        candidates = [*meaning.candidates, *(offered if is_open else ())]
        return choose(candidates, subject, witness, "as the Answer paragraph says")
    usual = stated_choice(None, subject, witness)
    if usual.agrees or not (witness.printed or words.is_in_doubt):
        return usual
    other = choose([*offered], subject, witness, "")
    return other if other.agrees else CodeChoice(refusal(subject, "the Answer paragraph was not found"))


def _by_the_cover(words: CodeWords, subject: Marked, witness: ExampleAnswer) -> CodeChoice:
    """Reads the marked rows from right to left, as the round's cover asks. Any other kind of code is refused, as it is
    not clear how to reverse it."""
    usual = RuleCandidate(rule := subject.puzzle.default_rule, Selection(at=rule.at), Support.PLAIN)
    candidates = words.meaning.candidates if words.meaning else [usual] * (not words.is_in_doubt)
    turned = [
        each._replace(selection=replace(each.selection, across="backwards", axes=("row",)))
        for each in candidates
        if each.selection.at == "marked" and each.selection.across != "forwards" and each.rule.take == "all"
    ]
    if not turned or not words.backward_ways <= {"leftward", "fromright", "backward"}:
        return CodeChoice(refusal(subject, "the round's cover turns the codes round, and it is not clear how"))
    return choose(turned, subject, witness, "from right to left, as the round's cover says")

"""Reads the figures of a section whose text claims a genre. Its example goes first, as it may vouch for the others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzlelens.language.claims import Claim
from puzzlelens.language.references import is_beyond_the_example
from puzzlelens.pipeline.figures.answer_code import CodeWords, code_words, marked
from puzzlelens.pipeline.figures.attempts import attempt, first_reading
from puzzlelens.pipeline.figures.context import context_of
from puzzlelens.pipeline.figures.exhibits import Exhibit, exhibits, without_bands
from puzzlelens.pipeline.figures.gathering import Case, cut_sides, gathered, is_filled_in
from puzzlelens.pipeline.figures.grids import grid_figures, unruled_figures
from puzzlelens.pipeline.figures.readings import TRIAL_WORK, Effort
from puzzlelens.pipeline.figures.versions import Version, difference, versions_of
from puzzlelens.pipeline.judging.evidence import Evidence, Reading
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.drawings import has_drawing
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.solve.answers.choice import Marked
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.vision.answers.printed import compare
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.observing import observe

ONLY_SOLVED = "only a grid that is already solved was found under the heading"
FILLED_IN = "the grid is already solved, or has been written on so that print can't be told from writing"


@dataclass(frozen=True)
class _Precedent:
    """What the section's text and its earlier figures have settled."""

    claim: Claim
    versions: Sequence[Version]
    sentences: tuple[str, ...]
    """The sentences that are unexplained, and that no witness has cleared."""
    example: Marked | None = None


def claimed_cases(
    task: Task, claim: Claim, grids: Sequence[GridFigure], options: Options, instructions: Task | None
) -> list[Case]:
    precedent = _Precedent(claim, *versions_of(claim, task.text, options))
    if instructions:
        precedent = _cases(instructions, grid_figures(instructions.part), options, precedent)[1]
    return _cases(task, grids, options, precedent)[0]


def _cases(
    task: Task, grids: Sequence[GridFigure], options: Options, precedent: _Precedent
) -> tuple[list[Case], _Precedent]:
    rules, part = precedent.versions[0].rules, task.part
    words = code_words(rules.kind, task, options)
    figures: Sequence[Figure]
    if rules.freeform:
        figures = rules.freeform.find(part.page, part.holds)
    else:
        figures = unruled_figures(part, rules) or without_bands(grids, rules)
    found, lone_solutions = exhibits(task, figures, rules)
    if words.example_answer and not precedent.example and not any(each.role == "example" for each in found):
        # Where a solution leaves many cells empty it looks like a puzzle, but it is printed smaller.
        by_size = sorted((each.figure for each in found), key=lambda figure: figure.box.width)
        for figure in lone_solutions or by_size[: len(by_size) > 1]:
            if example := _solved_example(figure, task, precedent.versions[0], words, options):
                precedent, found = replace(precedent, example=example), [x for x in found if x.figure is not figure]
                break
    cases: dict[Exhibit, Case] = {}
    for exhibit in sorted(found, key=lambda each: each.role != "example"):
        cases[exhibit], precedent = _case(exhibit, task, words, options, precedent)
    kept: list[Case] = []
    for case in map(cases.__getitem__, found):
        if not is_filled_in(case.evidence.reading) and not any(_repeats(case, earlier) for earlier in kept):
            kept.append(case)
    if not kept and precedent.claim.standing != "unconfirmed" and (fault := _why_no_puzzle(task, figures)):
        is_placed = fault in (ONLY_SOLVED, FILLED_IN)
        kept = [
            Case(Exhibit(figures[0]) if is_placed else None, Evidence(kind=rules.kind, reading=Reading(fault=fault)))
        ]
    return kept, precedent


def _case(
    exhibit: Exhibit, task: Task, words: CodeWords, options: Options, precedent: _Precedent
) -> tuple[Case, _Precedent]:
    claim, versions, sentences, example = precedent.claim, precedent.versions, precedent.sentences, precedent.example
    kind = versions[0].rules.kind
    evidence = Evidence(
        kind=kind,
        claim=claim,
        open_sides=cut_sides(exhibit.figure, kind),
        sentences=sentences,
        is_overruled=options.genre is not None,
        has_foreign_text=any("foreign" in sentence.says for sentence in task.text.sentences),
    )
    has_witness = bool(exhibit.copy or (exhibit.role == "example" and words.example_answer))
    needs_witness = claim.standing == "unconfirmed" or bool(sentences and not evidence.is_overruled)
    if evidence.open_sides or claim.is_variant or (needs_witness and not has_witness):
        return Case(exhibit, evidence), precedent  # No reading could change the verdict.
    effort = Effort(options.timeout, explains=claim.standing == "named" and not needs_witness, has_witness=has_witness)
    effort = replace(effort, work=TRIAL_WORK) if claim.standing == "unconfirmed" else effort
    readings = [attempt(exhibit, version, task, words, options, effort) for version in versions]
    confirmed = [(version, x) for version, x in zip(versions, readings, strict=True) if x.is_confirmed]
    reading = confirmed[0][1] if confirmed else _of_open_text(readings, versions)
    case = Case(exhibit, gathered(replace(evidence, reading=reading), exhibit, task.part, words, options, example))
    if case.verdict.status == "solved" and reading.puzzle and case.evidence.code and not is_filled_in(reading):
        if exhibit.role == "example":
            example = example or Marked(reading.puzzle, reading.solution, case.evidence.code.marks)
        if case.evidence.is_witnessed:
            claim = replace(claim, standing="named") if claim.standing == "suspected" else claim
            sentences = tuple(filter(is_beyond_the_example, sentences))
    return case, _Precedent(claim, [version for version, _ in confirmed] or versions, sentences, example)


def _of_open_text(readings: Sequence[Reading], versions: Sequence[Version]) -> Reading:
    """Picks a reading when no printed solution chooses among the versions of the rules. It is marked as having a rival
    unless the first version, which claims least, solves and no other has a different solution."""
    best = next((reading for reading in readings if reading.solution), readings[0])
    if best is readings[0] and len({reading.solution for reading in readings if reading.solution}) <= 1:
        return best
    return replace(best, rival=f"the text leaves open {difference(versions)}, and no printed solution tells")


def _solved_example(figure: Figure, task: Task, version: Version, words: CodeWords, options: Options) -> Marked | None:
    """Solves an example that is printed only once, with its solution drawn in. None unless ours agrees with that."""
    context = context_of(Exhibit(figure, role="example"), version, task, words, options)
    puzzle = first_reading(version.rules, figure, replace(context, is_lone_picture=True)).puzzle
    proof = puzzle and not puzzle.unread and prove(puzzle, options.timeout, work=TRIAL_WORK, explain=False)
    if not (puzzle and proof and proof.status == "solved" and proof.solution):
        return None
    comparison = compare(puzzle, proof.solution, observe(figure)) if isinstance(figure, GridFigure) else None
    agrees = comparison.confirms if comparison else not cells_to_write(puzzle, proof.solution)
    return marked(puzzle, proof.solution, figure, task.part, words) if agrees else None


def _why_no_puzzle(task: Task, figures: Sequence[Figure]) -> str | None:
    """The message for a section with no puzzle. None if that is no fault: it has only rules, or a solved example whose
    puzzle follows on the next page."""
    part, has_example_answer = task.part, bool(task.text.words.example_answer)
    if figures and not has_example_answer and (part.is_picture or (part.heading and task.text.rules)):
        return FILLED_IN if part.is_picture else ONLY_SOLVED
    is_unseen = has_drawing(part, [figure.box for figure in figures]) or (has_example_answer and not figures)
    return "no puzzle of this genre was found under the heading" if part.heading and is_unseen else None


def _repeats(case: Case, earlier: Case) -> bool:
    """Whether `case` is the `earlier` puzzle again. A solution in faint lines reads as its puzzle, with at most a few
    of those lines taken for clues."""
    one, other = case.evidence.reading, earlier.evidence.reading
    if not (one.puzzle and other.puzzle and one.solution and one.solution == other.solution):
        return False
    codes = [each.verdict.answer or each.verdict.usual_code for each in (case, earlier)]
    return other.puzzle.looks.items() <= one.puzzle.looks.items() and codes[0] in (None, codes[1])

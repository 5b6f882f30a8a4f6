"""Solves the figures of a section whose text claims a genre, and decides whether the figures bear the claim out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puzzlelens.pipeline.figures.answer_code import SolvedExample
from puzzlelens.pipeline.figures.attempts import Version, attempt, first_reading
from puzzlelens.pipeline.figures.context import context_of
from puzzlelens.pipeline.figures.entry import entry_of, joined, placed, withheld
from puzzlelens.pipeline.figures.exhibits import Exhibit, exhibits, without_bands
from puzzlelens.pipeline.figures.grids import box_figures, grid_figures, has_drawing, island_figures
from puzzlelens.pipeline.figures.rival_readings import Effort, Reading
from puzzlelens.pipeline.figures.rule_words import lowered
from puzzlelens.pipeline.figures.stated_constraints import stated_constraints
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Claim, Standing, Task
from puzzlelens.result_puzzles import puzzle_of
from puzzlelens.results import Result
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.layers import Bridges, EdgeSign, OnEdges
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.catalogue import GENRES
from puzzlelens.vision.answers.printed import compare
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.margins import cut_side

TRIAL_SECONDS = 3.0
"""For a figure that is probably of some other genre."""
ONLY_SOLVED = "only a grid that is already solved was found under the heading"
FILLED_IN = "the grid is already solved, or has been written on so that print can't be told from writing"


class ClaimedSection:
    def __init__(self, task: Task, claim: Claim, grids: Sequence[GridFigure], options: Options) -> None:
        self._task, self._kind, self._options = task, GENRES[claim.genre], options
        self._versions, self._claim = _versions(task, claim, options)
        rules = self._versions[0].rules
        self._figures: Sequence[Figure]
        if rules.freeform:
            self._figures = rules.freeform.find(task.picture, task.holds)
        else:
            self._figures = _unruled_figures(task, rules) or without_bands(grids, rules)
        self._exhibits, self._lone_solutions = exhibits(task, self._figures, rules)
        self.example: SolvedExample | None = None
        self._is_borne_out = False

    def results(self) -> list[Result]:
        """Each is `unsupported` where the figure does not bear the claim out."""
        task = self._task
        if task.instructions:
            instructed = ClaimedSection(task.instructions, self._claim, grid_figures(task.instructions), self._options)
            instructed.results()
            self._learn_from(instructed)
        examples_first = sorted(self._exhibits, key=lambda exhibit: exhibit.role != "example")
        if task.text.example_answer and not any(exhibit.role == "example" for exhibit in self._exhibits):
            # Where a solution leaves many cells empty it looks like a puzzle, but it is printed smaller.
            by_size = sorted((exhibit.figure for exhibit in self._exhibits), key=lambda figure: figure.box.width)
            likely = self._lone_solutions or by_size[: len(by_size) > 1]
            self.example = self.example or next(filter(None, map(self._solved_already, likely)), None)
        solved = self.example and self.example.figure
        found = {each: self._entry(each) if each.figure is not solved else None for each in examples_first}
        kept: dict[Exhibit, Result] = {}
        for exhibit in self._exhibits:
            if (result := found[exhibit]) and not any(_repeats(result, earlier) for earlier in kept.values()):
                kept[exhibit] = result
        return [placed(result, exhibit, task) for exhibit, result in kept.items()] or self._for_want_of_puzzles()

    def _learn_from(self, other: "ClaimedSection") -> None:
        self.example, self._is_borne_out, self._versions = other.example, other._is_borne_out, other._versions

    def _for_want_of_puzzles(self) -> list[Result]:
        task, missing = self._task, Result(status="unreadable", genre=self._kind.genre)
        if self._claim.standing == "unconfirmed":
            return []
        if self._figures and task.is_picture and not task.text.example_answer:
            return [placed(replace(missing, message=FILLED_IN), Exhibit(self._figures[0]), task)]
        if self._figures and task.starts_here and task.text.rules and not task.text.example_answer:
            return [placed(replace(missing, message=ONLY_SOLVED), Exhibit(self._figures[0]), task)]
        if not self._figures and task.starts_here and (has_drawing(task) or task.text.example_answer):
            return [replace(missing, message="no figure of this genre was found under the heading")]
        return []

    def _entry(self, exhibit: Exhibit) -> Result | None:
        """None for a figure that turns out to be solved already."""
        task, kind, figure = self._task, self._kind, exhibit.figure
        if (
            isinstance(figure, GridFigure)
            and not kind.answer.ring
            and (side := cut_side(figure, task.picture.pixels.shape))
        ):
            return Result(status="unreadable", genre=kind.genre, message=f"the grid is cut off at the {side}")
        standing = "named" if self._is_borne_out else self._claim.standing
        unproved = Result(status="unsupported", message=f"it may be a variant of {kind.names[0]}: {self._claim.reason}")
        has_witness = exhibit.copy or (exhibit.role == "example" and task.text.example_answer)
        if self._claim.is_variant or (standing == "unconfirmed" and not has_witness):
            return unproved
        reading, is_open = self._reading(exhibit, standing)
        if reading.puzzle and reading.solution and not cells_to_write(reading.puzzle, reading.solution):
            return None
        result = entry_of(reading, kind, exhibit, task, self._options, self.example)
        is_confirmed = (
            result.status == "solved" and bool(result.checks) and all(check.agrees for check in result.checks)
        )
        if result.status == "solved" and reading.puzzle and reading.solution and exhibit.role == "example":
            self.example = self.example or SolvedExample(reading.puzzle, reading.solution, figure)
        self._is_borne_out |= is_confirmed and standing == "suspected"
        if is_confirmed:
            return result
        if is_open:
            return withheld(
                result, f"the text leaves open {_difference(self._versions)}, and no printed solution tells"
            )
        is_plain = result.status == "solved" and not reading.choices.oddities
        is_plain = is_plain and not any(fix.cell for fix in result.corrections) and all(c.agrees for c in result.checks)
        if standing == "named" or (standing == "suspected" and is_plain) or result.status == "unsupported":
            passed_over = (f"'{text}' was not taken for a rule" for text in self._versions[0].unexplained)
            return replace(result, message=joined(result.message, *passed_over))
        return unproved

    def _reading(self, exhibit: Exhibit, standing: Standing) -> tuple[Reading, bool]:
        """Also whether the text allows other rules, which give another outcome."""
        options = self._options
        if standing == "unconfirmed":
            options = replace(options, timeout=min(options.timeout, TRIAL_SECONDS))
        effort: Effort = "explain" if standing == "named" else "correct"
        readings = [attempt(exhibit, each, self._task, options, effort) for each in self._versions]
        if confirmed := [index for index, reading in enumerate(readings) if reading.is_confirmed]:
            self._versions = [self._versions[index] for index in confirmed]
            return readings[confirmed[0]], False
        best = next((reading for reading in readings if reading.is_solved), readings[0])
        return best, len({reading.solution for reading in readings if reading.is_solved}) > 1 or best is not readings[0]

    def _solved_already(self, figure: Figure) -> SolvedExample | None:
        """An example that is printed only once, with its solution drawn in. That is still computed, and compared."""
        version = self._versions[0]
        context = context_of(
            Exhibit(figure, role="example"), version.rules, version.parameters, self._task, self._options
        )
        puzzle = first_reading(version.rules, figure, replace(context, is_lone_picture=True)).puzzle
        outcome = puzzle and not puzzle.unread and prove(puzzle, TRIAL_SECONDS, explain=False)
        if not (puzzle and outcome and outcome.status == "solved" and outcome.solution):
            return None
        comparison = compare(puzzle, outcome.solution, figure) if isinstance(figure, GridFigure) else None
        agrees = comparison.confirms if comparison else not cells_to_write(puzzle, outcome.solution)
        return SolvedExample(puzzle, outcome.solution, figure) if agrees else None


def _unruled_figures(task: Task, rules: Rules) -> list[GridFigure]:
    """A genre with signs between its cells may print the cells apart."""
    if isinstance(rules.kind.answer, Bridges):
        return island_figures(task)
    signs = (each for layer in rules.layers if isinstance(layer, OnEdges) for each in layer.signs.values())
    return box_figures(task) if any(EdgeSign.FIRST_GREATER in each for each in signs) else []


def _repeats(result: Result, earlier: Result) -> bool:
    """A solution in faint lines reads as its puzzle again, with a few of those lines for clues at most."""
    if not (result.puzzle and earlier.puzzle and result.solution and result.solution == earlier.solution):
        return False
    clues, earlier_clues = (puzzle_of(fields).looks.items() for fields in (result.puzzle, earlier.puzzle))
    return earlier_clues <= clues and result.answer in (None, earlier.answer)


def _versions(task: Task, claim: Claim, options: Options) -> tuple[list[Version], Claim]:
    kind, section = GENRES[claim.genre], task.section
    if not kind.constraint_kinds:
        return [Version(Rules(kind))], claim
    title, rules = (section.heading.title, section.rules) if section else ("", "")
    statements = stated_constraints(kind, options.genre_as_typed if options.constraints else title, rules)
    if (unexplained := statements[0].unexplained) and not options.constraints and not claim.is_given:
        # Under its bare name, most such text is chatter, and a further rule leaves the plain puzzle open.
        is_bare = claim.standing == "named" and section and section.heading.naming and section.heading.naming.is_plain
        standing: Standing = "suspected" if is_bare else "unconfirmed"
        denials = [each.contrary for each in statements[0].constraints if each.contrary]
        is_variant = claim.is_variant or any(re.search(denial, lowered(x)) for denial in denials for x in unexplained)
        claim = Claim(claim.genre, standing, f"the text says '{unexplained[0]}'", is_variant)
    return [Version(Rules(kind, each.constraints), each.values, each.unexplained) for each in statements], claim


def _difference(versions: Sequence[Version]) -> str:
    names = [" and ".join(kind.name for kind in version.rules.constraints) for version in versions]
    if len(set(names)) > 1:
        return f"whether it is {' or '.join(dict.fromkeys(names))}"
    first, *others = (version.parameters for version in versions)
    fields = {
        field for each in (first, *others) for field in each if any(x.get(field) != first.get(field) for x in others)
    }
    return f"what {' and '.join(sorted(fields))} should be"

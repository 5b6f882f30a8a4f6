"""Pairs each page's lattices with their sections, which may have begun on an earlier page."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlelens.ingest.text.blocks import Role, Section
from puzzlelens.ingest.text.columns import Territory
from puzzlelens.language.claims import claims_for, given_claim
from puzzlelens.language.sentences import read_sentences
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.excerpt import Excerpt
from puzzlelens.pipeline.pages.instructions import instructed, instruction_for
from puzzlelens.pipeline.pages.memory import Memory
from puzzlelens.pipeline.pages.survey import LONGEST_RUN_ON, Survey, lone_picture_survey
from puzzlelens.pipeline.pages.task import PagePart, SectionText, Task


class Pairing:
    """Takes one document's surveys in page order."""

    def __init__(self, options: Options, instructions: Sequence[Section] | None = None) -> None:
        self._instructions = instructions
        self._genre, self._debug = options.genre, options.debug
        self._open: Section | None = None
        self._last_page = 0
        self._role: Role | None = None
        self._memory = Memory()
        self._first_pages: dict[tuple[str, tuple[str, ...]], int] = {}
        self._in_solutions = self._is_imposed = False

    def add(self, survey: Survey) -> list[Task]:
        running = self._run_on(survey)
        is_skipped = self._in_solutions and not survey.is_alone
        self._memory.turn_to(survey, is_in_a_section=running is not None)
        layout = survey.layout
        own = [section for index, section in enumerate(layout.sections) if index not in layout.shared]
        sections = [running and self._memory.completed(running), *map(self._memory.completed, own)]
        tasks = [] if survey.picture is None or is_skipped else self._tasks(survey, sections, [None, *own])
        if self._debug:
            from puzzlelens.pipeline.pages.report import save_page_report

            save_page_report(self._debug, survey, tasks)
        return tasks

    def _run_on(self, survey: Survey) -> Section | None:
        """Returns the section that runs on into this page, and updates the state for the pages after it."""
        layout = survey.layout
        if survey.page != self._last_page + 1:  # A page could not be read.
            self._open, self._in_solutions = None, False
        ends_a_round = self._memory.round and layout.round not in (None, self._memory.round)
        if self._open and (ends_a_round or survey.page - self._open.page > LONGEST_RUN_ON):
            self._open = None
        self._is_imposed |= layout.is_imposed
        if self._is_imposed and layout.folios:
            self._open = survey.earlier.get(layout.folios[0])
        running = self._open and self._open.continued(layout.lead)
        self._open, self._last_page = layout.sections[-1] if layout.sections else running, survey.page
        self._in_solutions = layout.role == "solution" or self._repeats_puzzles(survey)
        if self._in_solutions:
            self._open = None
        elif layout.role != "solution":
            self._role = layout.role or self._role
        return running

    def _repeats_puzzles(self, survey: Survey) -> bool:
        """Whether this is a page of solutions or hints, which repeats titles from several pages without their rules."""
        sections = survey.layout.sections
        keys = [(section.heading.title.lower(), section.heading.numbers) for section in sections]
        pages = {self._first_pages.setdefault(key, survey.page) for key in keys}
        is_bare = all(section.heading.numbers and not section.rules for section in sections)
        return bool(sections) and is_bare and survey.page not in pages and (self._in_solutions or len(pages) > 1)

    def _tasks(
        self, survey: Survey, sections: Sequence[Section | None], printed: Sequence[Section | None]
    ) -> list[Task]:
        """The page's tasks. `sections` starts with the one that runs on into the page. `printed` has the same sections
        as the layout found them."""
        layout = survey.layout
        lead, *headed = (self._task(survey, *each) for each in zip(sections, printed, strict=True))
        if layout.folios and layout.is_imposed:
            after_fold = self._task(survey, survey.earlier.get(layout.folios[1]), None)
            headed.append(_over(after_fold, layout.territory_after_fold(), survey))
        is_lead_free = not sections[0] and not layout.folios
        if headed and is_lead_free and lead.part.lattices and not headed[0].part.lattices and headed[0].text.claims:
            # The heading stands under its grid, or low beside it.
            headed[0] = _over(headed[0], replace(headed[0].part.territory, start=None), survey)
            lead = Task(replace(lead.part, lattices=()), replace(lead.text, claims=()))
        if self._genre and survey.is_only_choice:
            return [_given(task, self._genre) for task in _overruled(lead, headed, survey)]
        if survey.is_alone and not any(_heads_a_puzzle(task) and not _is_foreign(task) for task in headed):
            return [_whole_page(lead, survey)]
        tasks = [task for task in (lead, *headed) if task.text.claims or not self._genre]
        return [task for task in tasks if _is_worth_doing(task, survey)]

    def _task(self, survey: Survey, section: Section | None, here: Section | None) -> Task:
        layout, instruction = survey.layout, None
        assert survey.picture
        if section and self._instructions is not None:
            instruction = instruction_for(section.heading, self._instructions)
            section = instructed(section, instruction)
        part = PagePart(
            excerpt=Excerpt(survey.picture),
            heading=here.heading.box if here else None,
            prose=layout.prose,
            captions=layout.captions_of(here),
            is_alone=survey.is_alone,
            is_picture=survey.is_picture,
            is_upright=not survey.is_picture or bool(layout.sections),
        )
        words = section or layout.lead
        # Its Answer paragraph may have been missed if others have one, or if it began on a page that we lack.
        has_others = layout.lead.answer_is_labelled or any(each.answer_paragraph for each in layout.sections)
        if has_others or (not section and (self._instructions or layout.sections)):
            words = replace(words, answer_in_doubt=True)
        given = (given_claim(self._genre),) if self._genre else ()
        claims = claims_for(section, self._genre) if section else given
        text = SectionText(
            heading=section.heading if section else None,
            words=words,
            claims=claims,
            sentences=read_sentences(section.rules) if section and claims else (),
            cover=self._memory.cover,
            role=self._role,
        )
        return _over(Task(part, text, instruction, survey.awaits_ocr), layout.territory(here), survey)


def tasks_after_ocr(task: Task, options: Options, label: str) -> list[Task]:
    """The headed sections of a picture whose OCR was put off."""
    return [each for each in Pairing(options).add(lone_picture_survey(task.part.page, label)) if each.text.heading]


def _overruled(lead: Task, headed: list[Task], survey: Survey) -> list[Task]:
    """What --genre picks on a single page: the sections that name it, else those that hint at it, else the page."""
    hinting = [x for x in (lead, *headed) if x.text.heading and x.text.claims and _is_worth_doing(x, survey)]
    named = [task for task in hinting if task.text.claims[0].standing == "named"]
    unheaded = [lead] if lead.text.heading is None and lead.part.lattices else []
    return [*unheaded, *(named or hinting)] if hinting else [_whole_page(lead, survey)]


def _given(task: Task, genre: str) -> Task:
    return replace(task, text=replace(task.text, claims=(given_claim(genre),)))


def _over(task: Task, territory: Territory, survey: Survey) -> Task:
    """The task with its part of the page set to a territory, and the lattices in that."""
    own = tuple(lattice for lattice in survey.lattices if territory.holds(lattice.box))
    others = tuple(lattice.box for lattice in survey.lattices if lattice not in own)
    assert survey.picture
    excerpt = Excerpt.of(survey.picture, territory, own)
    return replace(
        task, part=replace(task.part, excerpt=excerpt, territory=territory, lattices=own, other_grids=others)
    )


def _whole_page(lead: Task, survey: Survey) -> Task:
    """One task for the whole page, with no heading. If the page has just one section, it may supply the text."""
    words, sections = survey.layout.lead, survey.layout.sections
    text = replace(
        lead.text,
        heading=None,
        sentences=(),
        words=sections[0] if len(sections) == 1 and not words.answer_paragraph else words,
    )
    part = replace(_over(lead, Territory(), survey).part, captions=survey.layout.captions)
    return replace(lead, part=part, text=text)


def _heads_a_puzzle(task: Task) -> bool:
    is_claimed = any(claim.standing != "unconfirmed" for claim in task.text.claims)
    return is_claimed or bool(task.text.heading and task.text.heading.is_puzzle)


def _is_foreign(task: Task) -> bool:
    """Whether an unknown title heads text in a language that we lack. It may be a newspaper's column title just as well
    as another genre."""
    is_unknown = all(claim.is_thin for claim in task.text.claims)
    return is_unknown and any("foreign" in sentence.says for sentence in read_sentences(task.text.rules))


def _is_worth_doing(task: Task, survey: Survey) -> bool:
    """Whether the task has a grid or heads a puzzle, as a mere chapter does not. A named genre needs no grid, as its
    figures may be of another kind."""
    if task.part.lattices or (task.part.heading and _heads_a_puzzle(task)):
        return True
    claims = task.text.claims
    return survey.layout.has_lead_figure and bool(claims) and claims[0].standing != "unconfirmed"

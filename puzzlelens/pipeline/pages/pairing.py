"""Pairs each page's lattices with their sections, which may have begun on an earlier page."""

from dataclasses import replace

from puzzlelens.ingest.page import Page
from puzzlelens.ingest.text.blocks import Role, Section
from puzzlelens.ingest.text.columns import Territory
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.claims import claims_of
from puzzlelens.pipeline.pages.survey import LONGEST_RUN_ON, Survey
from puzzlelens.pipeline.pages.task import Claim, Task


class Pairing:
    """Takes one document's surveys in page order."""

    def __init__(self, options: Options) -> None:
        self._given: tuple[Claim, ...] = (Claim(options.genre, "named", "--genre names it"),) if options.genre else ()
        self._open: Section | None = None
        self._last_page = 0
        self._role: Role | None = None

    def add(self, survey: Survey) -> list[Task]:
        layout, running = survey.layout, self._run_on(survey)
        if survey.picture is None or (layout.role == "solution" and not survey.is_alone):
            return []
        own = [section for index, section in enumerate(layout.sections) if index not in layout.shared]
        tasks = [self._task(survey, survey.picture, section) for section in (running, *own)]
        if survey.is_alone and not self._given and not any(section.heading.is_puzzle for section in own):
            return [_whole_page(tasks[0], survey)]
        if self._given:
            tasks = self._of_given_genre(tasks, survey)
        return [task for task in tasks if _is_worth_doing(task)]

    def _run_on(self, survey: Survey) -> Section | None:
        """The section that runs on into this page. Notes the one that runs out of it."""
        layout = survey.layout
        if survey.page != self._last_page + 1:
            self._open = survey.earlier
        if self._open and survey.page - self._open.page > LONGEST_RUN_ON:
            self._open = None
        running = self._open and self._open.continued(layout.lead)
        self._open, self._last_page = layout.sections[-1] if layout.sections else running, survey.page
        if layout.role == "solution":
            self._open = None
        else:
            self._role = layout.role or self._role
        return running

    def _task(self, survey: Survey, picture: Page, section: Section | None) -> Task:
        layout = survey.layout
        here = section if section and section.page == survey.page else None
        territory = layout.territory(here)
        return Task(
            picture=picture,
            section=section,
            claims=claims_of(section) if section else self._given,
            lattices=tuple(lattice for lattice in survey.lattices if territory.holds(lattice.box)),
            other_grids=tuple(lattice.box for lattice in survey.lattices if not territory.holds(lattice.box)),
            territory=territory,
            lead=layout.lead,
            prose=layout.prose,
            captions=layout.captions_of(here),
            role=self._role,
            label=survey.label,
            is_alone=survey.is_alone,
            is_picture=survey.is_picture,
            text_was_read=survey.text_was_read,
            is_upright=not survey.is_picture or bool(layout.sections),
            answers_elsewhere=any([layout.lead.answer_paragraph, *(s.answer_paragraph for s in layout.sections)]),
        )

    def _of_given_genre(self, tasks: list[Task], survey: Survey) -> list[Task]:
        """In a booklet, --genre picks sections. On a lone page it overrules the headings, if none agrees with it."""
        genre = self._given[0].genre
        picked = [replace(task, claims=(claim,)) for task in tasks for claim in task.claims if claim.genre == genre]
        headed = [task for task in picked if task.section]
        if not survey.is_alone or any(task.claims[0].standing == "named" for task in headed):
            return picked
        return [replace(task, claims=self._given) for task in headed] or [_whole_page(tasks[0], survey)]


def _whole_page(task: Task, survey: Survey) -> Task:
    captions = survey.layout.captions
    return replace(task, lattices=survey.lattices, other_grids=(), territory=Territory(), captions=captions)


def _is_worth_doing(task: Task) -> bool:
    if task.is_unsupported:
        return task.starts_here and task.section is not None and task.section.heading.is_puzzle
    return bool(task.claims or task.lattices)

"""Pairs each page's lattices with their sections, which may have begun on an earlier page."""

from dataclasses import dataclass

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.blocks import Role, Section
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.survey import LONGEST_RUN_ON, Survey
from puzzlelens.vision.lattice.mesh import Lattice


@dataclass(frozen=True)
class Task:
    """The part of one section that stands on one page."""

    survey: Survey
    section: Section | None
    """None for figures under no heading."""
    genre: str | None
    """None where the marks must tell, or the heading names no genre of ours."""
    role: Role | None = None
    """What the booklet says of all its puzzles."""
    takes_page: bool = False
    """Whether all the page's figures are this task's, whatever they stand under."""

    @property
    def starts_here(self) -> bool:
        return self.section is not None and self.section.page == self.survey.page

    @property
    def is_unsupported(self) -> bool:
        return self.genre is None and self.section is not None

    def holds(self, box: Box) -> bool:
        return self.takes_page or self.survey.layout.section_of(box) == (self.section if self.starts_here else None)

    @property
    def lattices(self) -> list[Lattice]:
        return [lattice for lattice in self.survey.lattices if self.holds(lattice.box)]

    @property
    def figure_count(self) -> int:
        """How many puzzles may have to be solved; none if the heading settles it."""
        return 0 if self.is_unsupported else max(2, len(self.lattices))


class Pairing:
    """Takes one document's surveys in page order."""

    def __init__(self, options: Options) -> None:
        self._genre = options.genre
        self._open: Section | None = None
        self._last_page = 0
        self._role: Role | None = None

    def add(self, survey: Survey) -> list[Task]:
        layout = survey.layout
        if survey.page != self._last_page + 1:
            self._open = survey.earlier
        if self._open and survey.page - self._open.page > LONGEST_RUN_ON:
            self._open = None
        running = self._open and self._open.continued(layout.lead)
        self._open, self._last_page = layout.sections[-1] if layout.sections else running, survey.page
        if layout.role == "solution":
            self._open = None
            if not survey.is_alone:
                return []
        else:
            self._role = layout.role or self._role

        named = {section.heading.genre or section.heading.variant_of for section in layout.sections}
        has_puzzle_heading = any(section.heading.is_puzzle for section in layout.sections)
        if survey.is_alone and (self._genre not in named if self._genre else not has_puzzle_heading):
            return [Task(survey, None, self._genre, self._role, takes_page=True)]
        own = [section for index, section in enumerate(layout.sections) if index not in layout.shared]
        tasks = [Task(survey, s, s.heading.genre if s else self._genre, self._role) for s in (running, *own)]
        return [task for task in tasks if self._is_worth_doing(task)]

    def _is_worth_doing(self, task: Task) -> bool:
        variant_of = task.section and task.section.heading.variant_of
        if self._genre and self._genre not in (task.genre, variant_of):
            return False
        if task.is_unsupported:
            return task.starts_here and task.section is not None and task.section.heading.is_puzzle
        return task.survey.picture is not None and bool(task.genre or task.lattices)

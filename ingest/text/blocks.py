"""What the text of a page says, as blocks."""

from dataclasses import dataclass
from typing import Literal

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.genre_names import Naming

Role = Literal["example", "competition"]


@dataclass(frozen=True)
class Heading:
    title: str
    """As printed, without its number, author and points."""
    box: Box
    naming: Naming | None = None
    numbers: tuple[str, ...] = ()
    points: tuple[int, ...] = ()
    author: str | None = None
    is_puzzle: bool = True
    """False for a bare, unknown title over prose, which may as well head a chapter."""
    label: str | None = None
    """The numbers as printed: "13-14" where `numbers` is 13 and 14."""


@dataclass(frozen=True)
class Passage:
    """Rules, Answer paragraph and Example Answer without a heading, such as the text before a page's first one."""

    rules: str = ""
    answer_paragraph: str | None = None
    example_answer: str | None = None
    answer_in_doubt: bool = False
    """Whether some of `rules` may be an Answer paragraph that was not recognised as one."""
    answer_is_labelled: bool = False


@dataclass(frozen=True)
class Section:
    """A heading and the text under it."""

    heading: Heading
    page: int
    rules: str = ""
    answer_paragraph: str | None = None
    example_answer: str | None = None
    answer_in_doubt: bool = False
    """Whether some of `rules` may be an Answer paragraph that was not recognised as one."""

    def continued(self, lead: Passage) -> "Section":
        """This section with `lead` appended: the text that the next page has before its first heading."""
        rules, answer = self.rules, self.answer_paragraph
        if answer is not None and self.example_answer is None and (lead.example_answer or not answer.endswith(".")):
            answer = f"{answer} {lead.rules}".strip()
        else:
            rules = f"{rules} {lead.rules}".strip()
        example = self.example_answer or lead.example_answer
        in_doubt = self.answer_in_doubt or lead.answer_in_doubt
        return Section(self.heading, self.page, rules, answer or lead.answer_paragraph, example, in_doubt)


@dataclass(frozen=True)
class Caption:
    """A short label by one figure: "Puzzle 1.2 (5 points)", "Example", "Solution"."""

    box: Box
    number: str | None = None
    points: int | None = None
    role: Role | Literal["solution"] | None = None

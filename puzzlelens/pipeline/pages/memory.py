"""What a booklet's earlier pages say that holds for later sections: a round's cover, and rules stated once."""

import re
from dataclasses import replace

from puzzlelens.ingest.text.blocks import Section
from puzzlelens.ingest.text.sentences import split_sentences
from puzzlelens.language.covers import Cover
from puzzlelens.language.references import is_about_all_puzzles
from puzzlelens.pipeline.pages.survey import Survey

_LOOKS_BACK = re.compile(
    r"\b(?:previous|preceding|last|earlier) (?:page|puzzle)|\b(?:as|see) (?:above|before)|\b(?:see|on|to) page \d",
    re.IGNORECASE,
)


class Memory:
    def __init__(self) -> None:
        self.cover = Cover()
        self.round: str | None = None
        self._common_answer: str | None = None
        self._has_puzzles = False
        self._by_title: dict[str, Section] = {}
        self._last_title = ""

    def turn_to(self, survey: Survey, is_in_a_section: bool) -> None:
        """Notes what a page says of its whole round. `is_in_a_section` is whether one runs on into it."""
        layout = survey.layout
        if is_new_round := layout.round not in (None, self.round):
            # A booklet's own cover holds for its first round.
            self.cover = Cover() if self._has_puzzles else self.cover
            self.round, self._has_puzzles, self._last_title = layout.round, False, ""
        if not is_in_a_section and is_about_all_puzzles(layout.lead.answer_paragraph or ""):
            self._common_answer = layout.lead.answer_paragraph
        has_own_grid = any(layout.territory(None).holds(lattice.box) for lattice in survey.lattices)
        is_photo = survey.is_alone and survey.is_picture  # What stands round its grid is mostly a newspaper's.
        if not is_photo and (is_new_round or not self._has_puzzles):
            chapters = (each for each in layout.sections if not _is_puzzle(each, survey))
            texts = [f"{each.rules} {each.answer_paragraph or ''}" for each in chapters]
            general = [
                sentence for text in texts for sentence in split_sentences(text) if is_about_all_puzzles(sentence)
            ]
            lead = [] if has_own_grid else [layout.lead.rules, layout.lead.answer_paragraph or ""]
            self.cover = self.cover.continued([*lead, *general])
        self._has_puzzles |= bool(survey.lattices) or any(_is_puzzle(each, survey) for each in layout.sections)

    def completed(self, section: Section) -> Section:
        """The section with the rules and Answer paragraph of an earlier one of the same title, if it refers back, or
        directly follows that and has no rules."""
        title = section.heading.title.lower()
        earlier = self._by_title.get(title)
        goes_on = title == self._last_title and not section.rules
        is_same = earlier and (earlier.page, earlier.heading) == (section.page, section.heading)
        if earlier and not is_same and (goes_on or _LOOKS_BACK.search(section.rules)):
            rules, paragraph = f"{earlier.rules} {section.rules}".strip(), section.answer_paragraph
            section = replace(section, rules=rules, answer_paragraph=paragraph or earlier.answer_paragraph)
        elif earlier and is_same and len(earlier.rules) > len(section.rules):
            section = replace(section, rules=earlier.rules, answer_paragraph=earlier.answer_paragraph)
        self._by_title[title], self._last_title = section, title
        return replace(section, answer_paragraph=section.answer_paragraph or self._common_answer)


def _is_puzzle(section: Section, survey: Survey) -> bool:
    """Whether the section is a puzzle's. A genre's name is not enough, as a cover may have one for its title."""
    heading = section.heading
    return heading.is_puzzle and bool(heading.numbers or heading.points or survey.lattices)

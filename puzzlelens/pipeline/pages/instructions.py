"""Joins a round's sections to those of its instruction booklet, which has their rules, codes and examples."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from puzzlelens.ingest.files.document import Document
from puzzlelens.ingest.ocr.recognition import recognise
from puzzlelens.ingest.text.blocks import Heading, Section
from puzzlelens.ingest.text.genre_names import telling_words
from puzzlelens.ingest.text.layout import lay_out
from puzzlelens.solve.puzzles.catalogue import catalogue

_SAME_TITLE = 88  # Per cent of the letters.


def instruction_sections(document: Document) -> tuple[Section, ...]:
    """All the booklet's sections, each with any text that runs on to the next page."""
    sections: list[Section] = []
    for number in range(1, document.page_count + 1):
        layout = document.skim(number, catalogue().names) or lay_out(
            recognise(document.page(number)), catalogue().names
        )
        if sections and sections[-1].page == number - 1:
            sections[-1] = sections[-1].continued(layout.lead)
        sections += layout.sections
    return tuple(sections)


def instruction_for(heading: Heading, sections: Sequence[Section]) -> Section | None:
    """The instruction booklet's section for a heading. None if none fits, or several that differ fit equally."""
    found = [section for section in sections if _is_same_title(section.heading, heading)]
    clues: list[Callable[[Heading], object]] = [
        lambda other: set(other.numbers) & set(heading.numbers),
        # A round may print as 4 what the booklet has as 2.4.
        lambda other: {number.rpartition(".")[2] for number in other.numbers} & set(heading.numbers),
        lambda other: set(other.points) & set(heading.points),
    ]
    for agrees in clues:
        found = [section for section in found if agrees(section.heading)] or found
    if not found and heading.naming is None:  # The round may give a puzzle a name of its own.
        found = [section for section in sections if set(section.heading.numbers) & set(heading.numbers)]
    is_clear = len({(section.rules, section.answer_paragraph) for section in found}) == 1
    return found[0] if is_clear else None


def instructed(section: Section, instruction: Section | None) -> Section:
    """The section, filled in from its instructions; its own words take priority. With no instructions, its answer code
    is in doubt."""
    if instruction is None:
        return replace(section, answer_in_doubt=True)
    heading = section.heading
    if heading.naming is None and instruction.heading.naming:
        heading = replace(heading, naming=instruction.heading.naming)
    rules = section.rules if instruction.rules in section.rules else f"{section.rules} {instruction.rules}".strip()
    joined = replace(section, heading=heading, rules=rules)
    if section.answer_paragraph not in (None, instruction.answer_paragraph):
        return joined  # The booklet's Example Answer is of another code.
    return replace(
        joined,
        answer_paragraph=instruction.answer_paragraph,
        example_answer=section.example_answer or instruction.example_answer,
        answer_in_doubt=section.answer_in_doubt or instruction.answer_in_doubt,
    )


def _is_same_title(one: Heading, other: Heading) -> bool:
    if one.naming and other.naming:
        return one.naming.genre == other.naming.genre and _is_alike(one.naming.others, other.naming.others)
    return _is_alike(telling_words(one.title), telling_words(other.title))


def _is_alike(words: Sequence[str], others: Sequence[str]) -> bool:
    return fuzz.ratio("".join(words), "".join(others)) >= _SAME_TITLE

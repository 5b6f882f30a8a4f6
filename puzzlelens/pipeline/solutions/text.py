"""What the words on a page of solutions say of its figures: whose they are, and their answer codes."""

import re
from collections.abc import Iterator, Sequence

from puzzlelens.ingest.page import Box, Word
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.ingest.text.captions import nearest_caption
from puzzlelens.ingest.text.layout import Layout
from puzzlelens.ingest.text.paragraphs import TextLine, find_lines, follows
from puzzlelens.ingest.text.passages import read_passage
from puzzlelens.results import Result
from puzzlelens.solve.answers.printed import bare, is_near, parts_of

REACH = 0.6  # Of a figure's longer side: how far off its code may stand.
SHORTEST_BARE_CODE = 5  # Symbols. A shorter line with no label may be clues, or a number.
_CODE_LABEL = re.compile(r"(?i)\b(?:answer|key|code|solution)(?: key| code| string)? ?[:=]")


class SolutionsText:
    def __init__(self, layout: Layout, words: Sequence[Word], figures: Sequence[Box]) -> None:
        self._layout, self._figures = layout, figures
        self._lines = find_lines(word for word in words if not any(box.contains(*word.box.centre) for box in figures))

    def names(self, figure: Box, result: Result) -> bool:
        """Whether the figure stands under the puzzle's number, and under no other genre's name."""
        caption = nearest_caption(self._layout.captions, figure, self._others(figure))
        if caption and caption.number:
            return caption.number == result.number
        section = self._layout.section_of(figure)
        return section is not None and _is_heading_of(section.heading, result)

    def codes_by(self, figure: Box, ours: str | None) -> tuple[str, ...]:
        """The codes that are nearer to this figure than to any other. One with no label must be much like `ours`."""
        own = (line for line in self._lines if self._belongs(line.box, figure))
        found = (self._labelled_code(line) or _bare_code(line, ours) for line in own)
        return tuple(filter(None, found))

    def listed_codes(self, result: Result) -> Iterator[tuple[Box, str]]:
        """The codes under the puzzle's number and name, which need no figure. Each comes with its heading's place."""
        for section in self._layout.sections:
            heading = section.heading
            is_own = heading.naming and len(heading.numbers) == 1 and _is_heading_of(heading, result)
            if is_own and section.example_answer:
                yield heading.box, section.example_answer

    def _others(self, figure: Box) -> list[Box]:
        """The other figures' boxes. Those that overlap this one are left out, as it may be found twice, or in part."""
        return [box for box in self._figures if not (box.contains(*figure.centre) or figure.contains(*box.centre))]

    def _belongs(self, line: Box, figure: Box) -> bool:
        """Whether the line is this figure's. It goes to the nearest figure under its heading or, failing that, to the
        nearest of all if that is close."""
        section = self._layout.section_of(line)
        rivals = [figure, *self._others(figure)]
        under_one_heading = [box for box in rivals if section and self._layout.section_of(box) == section]
        is_near_by = line.distance(figure) < REACH * max(figure.width, figure.height)
        return min(under_one_heading or rivals, key=line.distance) == figure and bool(under_one_heading or is_near_by)

    def _labelled_code(self, line: TextLine) -> str | None:
        """The code after a label such as "Answer:". It may stand on the next line, or run on to it."""
        if not (label := _CODE_LABEL.search(line.text)):
            return None
        text = line.text[label.end() :].strip()
        after = next((other for other in self._lines if other is not line and follows(line, other)), None)
        if after and (not text or text.endswith(",")):
            text = f"{text} {after.text}"
        return read_passage([[TextLine((Word(f"Answer: {text}", line.box),))]]).example_answer


def _bare_code(line: TextLine, ours: str | None) -> str | None:
    is_one_code = len(line.words) <= len(parts_of(line.text)) and len(bare(line.text)) >= SHORTEST_BARE_CODE
    return line.text if ours and is_one_code and is_near(ours, line.text) else None


def _is_heading_of(heading: Heading, result: Result) -> bool:
    return result.number in heading.numbers and (heading.naming is None or heading.naming.genre == result.genre)

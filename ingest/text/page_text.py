"""A page's lines, and how each relates to the running text in type and position."""

import re
from collections.abc import Sequence
from statistics import median

from puzzlelens.ingest.text.paragraphs import TextLine, alike, drop, follows, level
from puzzlelens.ingest.tolerances import NEAR, SAME_SIZE, SIMILAR_SIZE, TAB


class PageText:
    def __init__(self, lines: Sequence[TextLine]) -> None:
        self.lines = lines
        self.worded = dict.fromkeys(line for line in lines if re.search(r"[^\W\d_]{2}", line.text))
        self.sentences = [line for line in self.worded if line.is_sentence]
        words = [word for line in self.sentences for word in line.words]
        self.size = median(word.box.height for word in words) if words else None
        self.bold = sum(word.bold for word in words) > len(words) / 2

    def stands_out(self, line: TextLine) -> bool:
        """Whether a line is larger or bolder than the running text."""
        if self.size is None:
            return False
        is_bolder = line.bold and not self.bold and alike(line.size, self.size, SIMILAR_SIZE)
        return is_bolder or line.size > SAME_SIZE * self.size

    def below(self, upper: TextLine, reach: float) -> TextLine | None:
        """The next line of words under one, within a reach in heights of its type."""
        reach *= upper.size
        near = (line for line in self.worded if line.box.top - upper.box.bottom < reach)
        return next((line for line in near if (gap := drop(upper, line)) is not None and gap < reach), None)

    def leads_prose(self, parts: Sequence[TextLine]) -> bool:
        """Whether a sentence starts under these lines."""
        lines = (self.below(part, NEAR) for part in parts)
        line = next((line for line in lines if line is not None and line not in parts), None)
        if line is None or not re.match(r"\W*[A-Z]", line.text):
            return False
        second = self.below(line, 1)
        is_short_sentence = bool(re.search(r"\w+ \w+ [a-z]+\.$", line.text))
        return line.is_sentence or is_short_sentence or bool(second and TextLine(line.words + second.words).is_sentence)

    def is_body(self, line: TextLine) -> bool:
        """Whether a line is running text: it is in plain type, and it or the next line starts in lower case."""
        if self.stands_out(line):
            return False
        if re.match(r"[a-z](?! [A-Z\d])", line.text):
            return True
        following = self.below(line, 1)
        return following is not None and bool(re.match(r"[a-z]+(?![)\w])", following.text)) and follows(line, following)

    def is_inside_prose(self, line: TextLine) -> bool:
        return not self.stands_out(line) and any(follows(s, line) for s in self.sentences)

    def follows_a_figure(self, line: TextLine) -> bool:
        """Whether there is room for a figure between the line and the last sentence above it."""
        above = [other.box.bottom for other in self.sentences if drop(other, line) is not None]
        return bool(above) and line.box.top - max(above) > NEAR * line.size

    def right_of(self, first: TextLine, last: TextLine) -> list[TextLine]:
        """The lines to the right of a heading, level with its first line or with the middle of its lines."""
        middle = first.box._replace(top=first.box.centre[1], bottom=last.box.centre[1]) if last != first else first.box
        beyond = (other for other in self.lines if other.box.left > first.box.right)
        row = (other for other in beyond if level(other.box, first.box) or level(other.box, middle))
        return sorted(row, key=lambda other: other.box.left)

    def number_before(self, line: TextLine) -> TextLine | None:
        """The heading's number, such as "12.", if it stands a tab's width or less to the left of the line."""
        for other in self.lines:
            near = 0 < line.box.left - other.box.right < TAB * line.size and level(other.box, line.box)
            if (
                near
                and alike(other.size, line.size, SIMILAR_SIZE)
                and re.fullmatch(r"[A-Z]?\d[\d.,-]*[.)]|\d+\.\d+", other.text)
            ):
                return other
        return None

"""Words to lines, and lines to paragraphs. Distances are in heights of the type."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from puzzlelens.ingest.page import Box, Word, bounds
from puzzlelens.ingest.text.labels import label_kind
from puzzlelens.ingest.tolerances import FLUSH, LEADING, LEVEL, MIXED_SIZE, SIMILAR_SIZE, SURE_WORD, WIDE_GAP, WORD_GAP

_SMALL_WORD = re.compile(r"\b[a-z]{2,}\b")
_ANY_WORD = re.compile(r"[a-z]{2}")
_LONG_WORD = re.compile(r"[a-z]{4}|[A-Z]{5}")
_PROSE_WORDS, _SENTENCE_WORDS = 3, 4  # The fewest words in prose: those in lower case, and in all.


@dataclass(frozen=True, eq=False)
class TextLine:
    """Words that follow each other closely. Two columns make two lines."""

    words: tuple[Word, ...]

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def box(self) -> Box:
        return bounds(word.box for word in self.words)

    @cached_property
    def size(self) -> float:
        return median(word.box.height for word in self.words)

    @cached_property
    def bold(self) -> bool:
        return sum(len(word.text) * (1 if word.bold else -1) for word in self.words) > 0

    @cached_property
    def is_sentence(self) -> bool:
        return len(_SMALL_WORD.findall(self.text)) >= _PROSE_WORDS and len(self.words) >= _SENTENCE_WORDS

    def at(self, x: float) -> Box:
        """The line's box, with the top and bottom of the word nearest to x.

        On bent paper a long line rises and falls.
        """
        word = min(self.words, key=lambda word: abs(word.box.centre[0] - x)).box
        return Box(self.box.left, word.top, self.box.right, word.bottom)

    @property
    def is_ocr(self) -> bool:
        return any(word.confidence < 1 for word in self.words)


def level(a: Box, b: Box) -> bool:
    """Whether two boxes overlap enough in height to be on one line."""
    return -a.gaps(b)[1] > LEVEL * min(a.height, b.height)


def alike(a: float, b: float, ratio: float) -> bool:
    return max(a, b) <= ratio * min(a, b)


def find_lines(words: Iterable[Word]) -> list[TextLine]:
    """Joins words into lines, and lists them from the top down."""
    lines = [TextLine(tuple(run)) for run in runs(words, WORD_GAP)]
    return sorted(_mend_justified(lines), key=lambda line: (line.words[0].box.top, line.box.left))


def worded_lines(words: Iterable[Word]) -> list[Box]:
    """The boxes of the lines that surely hold a word, and so are neither clues nor labels."""
    return [bounds(word.box for word in run) for run in runs(words, WORD_GAP) if has_sure_word(run)]


def has_sure_word(words: Iterable[Word]) -> bool:
    """Whether one of them was read with confidence, and is too long to be a scrap of a figure."""
    return any(word.confidence > SURE_WORD and _LONG_WORD.search(word.text) for word in words)


def runs(words: Iterable[Word], widest_gap: float) -> list[list[Word]]:
    """Groups words into rows, by joining each to a level word of like size within `widest_gap` on its left."""
    found: list[list[Word]] = []
    growing: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.box.left):
        box = word.box
        growing = [run for run in growing if box.left - run[-1].box.right <= widest_gap * run[-1].box.height]
        for run in growing:
            last = run[-1].box
            if last.top < box.bottom and box.top < last.bottom and level(last, box) and _same_type(last, box):
                run.append(word)
                break
        else:
            found.append([word])
            growing.append(found[-1])
    return found


def _same_type(a: Box, b: Box) -> bool:
    return alike(a.height, b.height, MIXED_SIZE)


def _mend_justified(lines: list[TextLine]) -> list[TextLine]:
    """Joins the pieces of a widely spaced line, where the line above or below it bridges their gap."""
    texts = sorted((line for line in lines if _SMALL_WORD.search(line.text)), key=lambda line: line.box.left)
    bridges = [line for line in texts if line.is_sentence]
    others = [line for line in lines if not _SMALL_WORD.search(line.text)]
    waiting = sorted(texts + [line for line in others if any(_touches(line, b) for b in bridges)], key=_left)
    mended = [line for line in others if line not in waiting]
    while waiting:
        line = waiting.pop(0)
        for piece in [piece for piece in waiting if level(line.words[-1].box, piece.words[0].box)]:
            start, end = line.box.right, piece.box.left
            if not (0 < end - start < WIDE_GAP * line.size and alike(line.size, piece.size, SIMILAR_SIZE)):
                continue
            if any(b.box.left < start and end < b.box.right and _touches(line, b) for b in bridges):
                line = TextLine(line.words + piece.words)
                waiting.remove(piece)
        mended.append(line)
    return mended


def _left(line: TextLine) -> float:
    return line.box.left


def drop(upper: TextLine, lower: TextLine) -> float | None:
    """The clear space from one line down to another; None unless the second is under the first."""
    left, right = max(upper.box.left, lower.box.left), min(upper.box.right, lower.box.right)
    if left >= right or lower.box.bottom < upper.box.top:
        return None
    above, below = upper.at((left + right) / 2), lower.at((left + right) / 2)
    return None if below.top < above.top or level(above, below) else below.top - above.bottom


def follows(upper: TextLine, lower: TextLine) -> bool:
    """Whether a line could be the next in a paragraph."""
    reach = LEADING * min(upper.size, lower.size)
    if lower.box.top - upper.box.bottom > reach or not alike(upper.size, lower.size, SIMILAR_SIZE):
        return False
    gap = drop(upper, lower)
    return gap is not None and gap < reach


def _touches(a: TextLine, b: TextLine) -> bool:
    return follows(a, b) or follows(b, a)


def find_paragraphs(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    """Stacks lines into paragraphs, and keeps those that are prose or have a label.

    A line without words joins a paragraph only if it is flush with the line above.
    """
    stacks: list[list[TextLine]] = []
    for line in lines:
        worded = bool(_ANY_WORD.search(line.text))
        for stack in stacks:
            last = stack[-1]
            if follows(last, line) and (worded or abs(line.box.left - last.box.left) < FLUSH * line.size):
                stack.append(line)
                break
        else:
            if worded:
                stacks.append([line])
    return [stack for stack in stacks if _is_prose(" ".join(line.text for line in stack)) or _is_labelled(stack)]


def _is_prose(text: str) -> bool:
    return len(_SMALL_WORD.findall(text)) >= _PROSE_WORDS - bool(re.search(r"[A-Za-z]{3}\.$", text))


def _is_labelled(stack: Sequence[TextLine]) -> bool:
    starts = (re.match(r"([^\W\d][^:;]{2,30})[:;] ?(\S?)", line.text) for line in stack)
    return any(start and (start[2] or label_kind(start[1]) == "answer") for start in starts) or any(
        len(line.words) > 1 and label_kind(" ".join(word.text for word in line.words[:2])) in ("answer", "example")
        for line in stack
    )

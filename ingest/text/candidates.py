"""Gathers the lines that could be headings, each with its number, its points and the line that it wraps to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from puzzlelens.ingest.page import Box, bounds
from puzzlelens.ingest.text.genre_names import Names, Naming, name_in
from puzzlelens.ingest.text.labels import label_kind
from puzzlelens.ingest.text.page_text import PageText
from puzzlelens.ingest.text.paragraphs import TextLine, alike, follows
from puzzlelens.ingest.text.titles import Title, parse_title
from puzzlelens.ingest.tolerances import MIXED_SIZE, SAME_SIZE, TITLE_WORDS, WORD_LETTERS

_FURNITURE = re.compile(
    r"^(?:round|part|page|section|chapter)\s+(?:\d|[IVX]+\b|[A-Z]\b)"
    r"|\b(?:booklet|world (?:sudoku|puzzle)|championships?|volume"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|^\d+ min"
    r"|^(?:individual|team|puzzles?)(?:\s*[:;]|\W*$)|^(?:examples?|puzzles?|round) (?:by|from)\b"
    r"|www\.|\.(?:com|org|net)\b|©|\bcopyright\b|\d\d:\d\d",
    re.IGNORECASE,
)
_LEADER = re.compile(r"(?:\. ?){6}|…{2}")
_FORMULA = re.compile(r"\d+(?: ?[x×+=–-] ?\d+)+")
_CLOSED = re.compile(r"(?:[^\W\d]{2}|[)\]])[:.]$|[^\W\d]{2}.* \S+:$|\s[-–—]$|ts\)$|\d ?(?i:points|pts)$")
_OPENING = re.compile(r"(?:[-–—:] )?[A-Z][a-z]*,? (?:[a-z\d]|\w+ (?:\w+ )?rules)")
_MOST_PIECES = 4  # The most lines that a heading may wrap to, and the most that are looked at beside it.
_MOST_SMALL_WORDS = 4  # The most words in lower case that a name may have.


class Type(NamedTuple):
    size: float
    bold: bool

    def is_like(self, other: "Type") -> bool:
        return alike(self.size, other.size, SAME_SIZE) and self.bold == other.bold


@dataclass(frozen=True, eq=False)
class PossibleHeading:
    lines: tuple[TextLine, ...]
    title: Title
    naming: Naming | None
    leads_prose: bool
    run_in: tuple[TextLine, TextLine] | None = None
    """For a run-in heading, one that starts a line of prose: that whole line, and the part after the heading."""

    @property
    def box(self) -> Box:
        return bounds(line.box for line in self.lines)

    @property
    def first(self) -> TextLine:
        return self.lines[0]

    @property
    def type(self) -> Type:
        return Type(self.first.size, self.first.bold)

    @property
    def is_marked(self) -> bool:
        """Whether it has a number or points."""
        return bool(self.title.label or self.title.points)


def is_furniture(text: str) -> bool:
    """Whether it has the words of a running head, a round's title or a credit."""
    return bool(_FURNITURE.search(text))


def find_candidates(page: PageText, names: Names) -> list[PossibleHeading]:
    candidates = []
    taken: set[TextLine] = set()
    # "Puzzle 3" comes first, so that it can claim a title across the page from it.
    for line in sorted(page.lines, key=lambda line: not re.match(r"(?i)puzzle\s*\d", line.text)):
        if line in taken or not (line in page.worded or _FORMULA.fullmatch(line.text)) or _LEADER.search(line.text):
            continue
        if candidate := _run_in(line, page, names) or (None if page.is_body(line) else _set_apart(line, page, names)):
            candidates.append(candidate)
            taken.update(candidate.lines)
    return candidates


def _run_in(line: TextLine, page: PageText, names: Names) -> PossibleHeading | None:
    """A heading that starts a line of prose: "15. Kropki: Fill in...". It ends at a stop or with its bold type."""
    words = line.words
    if line.text[0].islower() or re.match(r"[^.:]* rules\.", line.text, re.IGNORECASE):  # "Follow Sudoku Rules."
        return None
    bold = len(list(takewhile(lambda word: word.bold, words)))
    for end in range(1, min(len(words) - 1, 2 * TITLE_WORDS)):
        head, rest = TextLine(words[:end]), TextLine(words[end:])
        is_closed = end == bold or (end > bold and _CLOSED.search(head.text))
        is_numbered = end == bold and re.match(r"\d+[.)] ", head.text)
        if is_numbered or (is_closed and _OPENING.match(rest.text)):
            title = parse_title(head.text.rstrip(".:"), line.is_ocr)
            following = page.below(line, 1)
            if _is_name(title) and TextLine(rest.words + (following.words if following else ())).is_sentence:
                return PossibleHeading((head,), title, name_in(title.name, names, line.is_ocr), True, (line, rest))
    return None


def _set_apart(line: TextLine, page: PageText, names: Names) -> PossibleHeading | None:
    """A heading on a line of its own, with the lines that it wraps to and the points or title beside it."""
    lines = [number, line] if (number := page.number_before(line)) else [line]
    last = line
    while (
        len(lines) < _MOST_PIECES
        and not is_furniture(line.text)
        and (below := page.below(last, 1))
        and _wraps(lines, below, page)
    ):
        lines.append(last := below)
    title = _parse(lines)
    is_named = bool(title.name)
    for other in page.right_of(line, last)[:_MOST_PIECES]:
        beside = _parse([other])
        is_other_title = beside.name and not beside.leads_with_number and page.stands_out(other)
        if beside.points and not beside.name and not beside.label and not title.points:
            title = replace(title, points=beside.points)
        elif title.label and not title.name and is_other_title:
            rest = page.below(other, 1)
            if rest and _wraps([other], rest, page):
                beside = _parse([other, rest])
                lines.append(rest)
            title = replace(title, name=beside.name, author=beside.author, points=title.points or beside.points)
        elif beside.leads_with_number and beside.name:
            break  # The next column's heading.
        else:
            continue
        lines.append(other)
    if _FORMULA.fullmatch(line.text) and title.points:
        title = replace(title, name=line.text, label=None)  # Such as "12 x 12", with its points beside it.
    elif not _is_name(title):
        return None
    candidate = PossibleHeading(tuple(lines), title, name_in(title.name, names, line.is_ocr), page.leads_prose(lines))
    # A caption, "Puzzle 3", may stand across from any word at all.
    return candidate if is_named or candidate.naming or candidate.leads_prose else None


def _parse(lines: Sequence[TextLine]) -> Title:
    return parse_title(" ".join(line.text for line in lines), lines[0].is_ocr)


def _wraps(lines: Sequence[TextLine], line: TextLine, page: PageText) -> bool:
    """Whether a line is the rest of the heading above it."""
    text = " ".join(each.text for each in lines)
    if not alike(lines[-1].size, line.size, MIXED_SIZE) or line.is_sentence:
        return False
    if len(re.findall(r"[(\[{]", text)) > len(re.findall(r"[)\]}]", text)):
        return bool(re.search(r"[)\]}]", line.text))
    if text[-1].isdigit() and re.match(r"(?i)(?:points?|pts)\b", line.text):
        return True
    own = parse_title(line.text)
    if (not own.name and not own.label) or (line.text.startswith("(") and not _parse(lines).points):
        return True
    same_type = page.stands_out(line) and line.bold == lines[-1].bold and alike(lines[-1].size, line.size, SAME_SIZE)
    so_far = _parse(lines)
    unfinished = not (
        so_far.points or so_far.author or own.leads_with_number or is_furniture(line.text) or label_kind(line.text)
    )
    return same_type and unfinished and follows(lines[-1], line)


def _is_name(title: Title) -> bool:
    """Whether a title could be a puzzle's name: short, and neither a sentence nor a label."""
    name, scored = title.name, bool(title.points)
    letters = re.findall(r"[^\W\d_]", name)
    small_words = re.findall(r"\b[a-z]{2,}\b", re.sub(r"\(.*?\)", "", name))
    return (
        len(letters) >= WORD_LETTERS - scored
        and len(name.split()) <= TITLE_WORDS
        and len(small_words) <= _MOST_SMALL_WORDS + 2 * scored
        and not re.search(r"[a-z]{3}[.,;]$|[a-z]{3}\. [A-Z]|[:;] [a-z]", name)
        and (title.leads_with_number or not _is_label(name))
        and not re.match(r"(?i)puzzle [a-z]?\d+ puzzle", name)  # Two captions that have run together.
    )


def _is_label(name: str) -> bool:
    return bool(label_kind(re.split(r"[:;]|\s(?:to|for|of)\s", name)[0]))

"""Tells a puzzle's heading from a running head, a row of a table and a line of prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from puzzlelens.ingest.page import Box, bounds
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.ingest.text.genre_names import Names, is_other_genre, match_genre
from puzzlelens.ingest.text.paragraphs import Line, alike, drop, follows, level
from puzzlelens.ingest.text.titles import Title, parse_title

FURNITURE = re.compile(
    r"^(?:round|part|page|section|chapter)\s+(?:\d|[IVX]+\b|[A-Z]\b)"
    r"|\b(?:booklet|world (?:sudoku|puzzle)|championships?|minutes|volume|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
    r"|^(?:examples?|solutions?|answers?|rules?|notes?|points?|total|contents|instructions?|individual|team|puzzles?|"
    r"bonus|scoring|schedule|hints?|key)\b(?:\s*[:;]|\W*$|\s+(?:by|from|answer|solution|to|for|key)\b)|www\.|\.com\b|©"
    r"|\d\d:\d\d|\.{6}",
    re.IGNORECASE,
)
"""Running heads, round titles and labels."""
_MOST_WORDS = 7
_LARGER = 1.15


@dataclass(frozen=True)
class _Candidate:
    lines: tuple[Line, ...]
    title: Title
    genre: str | None
    variant_of: str | None

    @property
    def box(self) -> Box:
        return bounds(line.box for line in self.lines)

    @property
    def is_marked(self) -> bool:
        return bool(self.title.label or self.title.points)

    @property
    def first(self) -> Line:
        return self.lines[0]


def find_headings(lines: Sequence[Line], names: Names) -> list[tuple[Heading, tuple[Line, ...]]]:
    """Each heading with the lines that it is printed in."""
    page = _Text(lines)
    candidates: list[_Candidate] = []
    taken: set[Line] = set()
    # "Puzzle 3" comes first, so that it can claim a title across the page from it.
    for line in sorted(page.worded, key=lambda line: not re.match(r"(?i)puzzle\s*\d", line.text)):
        if line not in taken and not page.is_body(line) and (candidate := _candidate(line, page, names)):
            candidates.append(candidate)
            taken.update(candidate.lines)
    listed = _table_rows(candidates, page)
    candidates = [candidate for candidate in candidates if candidate not in listed]
    sure = [candidate for candidate in candidates if _is_heading(candidate, page)]
    if any(candidate.is_marked and page.leads_prose(candidate) for candidate in sure):
        # Where headings have numbers or points, a name without them may be a logo or a label.
        sure = [c for c in sure if c.is_marked or page.leads_prose(c) or c.first.size > _LARGER * (page.size or 0)]
    alike_sure = [c for c in candidates if c not in sure and _is_set_like(c, sure, page)]
    numbered = any(candidate.title.leads_with_number for candidate in sure)
    bare = [c for c in candidates if c not in sure + alike_sure and not numbered and _heads_prose(c, page)]
    return [(_heading(c, is_puzzle=c not in bare), c.lines) for c in sure + alike_sure + bare]


class _Text:
    """A page's lines, and how its running text is set."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.worded = [line for line in lines if re.search(r"[^\W\d_]{2}", line.text)]
        self.sentences = [line for line in self.worded if line.is_sentence]
        words = [word for line in self.sentences for word in line.words]
        self.size = median(word.box.height for word in words) if words else None
        self.bold = sum(word.bold for word in words) > len(words) / 2

    def stands_out(self, line: Line) -> bool:
        if self.size is None:
            return False
        return line.size > _LARGER * self.size or (line.bold and not self.bold and line.size > 0.85 * self.size)

    def below(self, upper: Line, reach: float) -> Line | None:
        """The next line of words under one, within a reach in heights of its type."""
        reach *= upper.size
        near = (line for line in self.worded if line.box.top - upper.box.bottom < reach)
        return next((line for line in near if (gap := drop(upper, line)) is not None and gap < reach), None)

    def leads_prose(self, candidate: _Candidate) -> bool:
        lines = (self.below(part, 4) for part in candidate.lines)
        line = next((line for line in lines if line is not None and line not in candidate.lines), None)
        if line is None or not re.match(r"\W*[A-Z]", line.text):
            return False
        second = self.below(line, 1)
        return line.is_sentence or (second is not None and Line(line.words + second.words).is_sentence)

    def is_body(self, line: Line) -> bool:
        """Plainly running text: it starts in lower case, or it is a plain line that runs on into one that does."""
        if self.stands_out(line):
            return False
        if re.match(r"[a-z](?! [A-Z\d])", line.text):
            return True
        following = self.below(line, 1)
        return following is not None and bool(re.match(r"[a-z]+(?![)\w])", following.text)) and follows(line, following)

    def is_inside_prose(self, line: Line) -> bool:
        return not self.stands_out(line) and any(follows(s, line) for s in self.sentences)

    def right_of(self, first: Line, last: Line) -> list[Line]:
        """Level with a heading's first line, or between the two that it wraps to."""
        middle = first.box._replace(top=first.box.centre[1], bottom=last.box.centre[1]) if last != first else first.box
        beyond = (other for other in self.lines if other.box.left > first.box.right)
        row = (other for other in beyond if level(other.box, first.box) or level(other.box, middle))
        return sorted(row, key=lambda other: other.box.left)

    def number_before(self, line: Line) -> Line | None:
        """A number that a tab sets off from its title."""
        for other in self.lines:
            near = 0 < line.box.left - other.box.right < 3 * line.size and level(other.box, line.box)
            if (
                near
                and alike(other.size, line.size, 1.2)
                and re.fullmatch(r"[A-Z]?\d[\d.,-]*[.)]|\d+\.\d+", other.text)
            ):
                return other
        return None


def _candidate(line: Line, page: _Text, names: Names) -> _Candidate | None:
    if len(line.words) > 3 * _MOST_WORDS or FURNITURE.search(line.text):
        return None
    lines = [number, line] if (number := page.number_before(line)) else [line]
    last = line
    while len(lines) < 4 and (wrapped := page.below(last, 1)) and _wraps(lines, wrapped, page):
        lines.append(last := wrapped)
    title = _parse(lines)
    is_named = bool(title.name)
    for other in page.right_of(line, last)[:3]:
        beside = _parse([other])
        if beside.points and not beside.name and not beside.label and not title.points:
            title = replace(title, points=beside.points)
        elif title.label and not title.name and beside.name and not beside.label and page.stands_out(other):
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
    if not _is_name(title.name, scored=bool(title.points)):
        return None
    candidate = _Candidate(tuple(lines), title, *match_genre(title.name, names, line.is_ocr))
    # A caption, "Puzzle 3", may stand across from any word at all.
    return candidate if is_named or candidate.genre or page.leads_prose(candidate) else None


def _parse(lines: Sequence[Line]) -> Title:
    return parse_title(" ".join(line.text for line in lines), lines[0].is_ocr)


def _wraps(lines: Sequence[Line], line: Line, page: _Text) -> bool:
    """Whether a line is the rest of the heading above it."""
    text = " ".join(each.text for each in lines)
    if not alike(lines[-1].size, line.size, 1.4) or line.is_sentence:
        return False
    if len(re.findall(r"[(\[{]", text)) > len(re.findall(r"[)\]}]", text)):
        return bool(re.search(r"[)\]}]", line.text))
    if text[-1].isdigit() and re.match(r"(?i)(?:points?|pts)\b", line.text):
        return True
    own = parse_title(line.text)
    if (not own.name and not own.label) or (line.text.startswith("(") and not _parse(lines).points):
        return True
    same_type = page.stands_out(line) and line.bold == lines[-1].bold and alike(lines[-1].size, line.size, 1.1)
    so_far = _parse(lines)
    unfinished = not (so_far.points or so_far.author or own.leads_with_number or FURNITURE.search(line.text))
    return same_type and unfinished and follows(lines[-1], line)


def _is_name(name: str, scored: bool) -> bool:
    """Short, capitalised, and no sentence."""
    letters = re.findall(r"[^\W\d_]", name)
    small_words = re.findall(r"\b[a-z]{2,}\b", re.sub(r"\(.*?\)", "", name))
    return (
        len(letters) >= 3 - scored
        and len(name.split()) <= _MOST_WORDS
        and len(small_words) <= 4 + 2 * scored
        and not re.search(r"[a-z]{3}[.,;]$|[a-z]{3}\. [A-Z]|[:;] [a-z]", name)
        and not FURNITURE.search(name)
        and not re.match(r"(?i)puzzle [a-z]?\d", name)  # Two captions that have run together.
    )


def _table_rows(candidates: Sequence[_Candidate], page: _Text) -> list[_Candidate]:
    """A close stack of titles is a table or a list, unless it is a few headings over one set of rules."""
    stacks: list[list[_Candidate]] = []
    for candidate in sorted(candidates, key=lambda candidate: candidate.box.top):
        for stack in stacks:
            if _is_next_row(stack[-1], candidate, page):
                stack.append(candidate)
                break
        else:
            stacks.append([candidate])
    for stack in stacks:
        # The first heading may stand right under a table.
        if page.leads_prose(stack[-1]) and len(stack) > 2 and not _is_set_alike(stack[-2], stack[-1]):
            stack.pop()
    long = [stack for stack in stacks if len(stack) >= 3]
    tables = [s for s in long if len({row.title.name for row in s}) > 1 or not page.leads_prose(s[-1])]
    rows = [row for table in tables for row in table]
    # OCR loses a row at times, which cuts its neighbours off from the rest.
    strays = [stack for stack in stacks if len(stack) < 3 and not page.leads_prose(stack[-1])]
    return rows + [row for stack in strays for row in stack if any(_is_near_row(row, other) for other in rows)]


def _is_near_row(candidate: _Candidate, row: _Candidate) -> bool:
    across, down = candidate.box.gaps(row.box)
    return across < 0 and down < 6 * row.first.size and row.first.is_ocr and _is_set_alike(candidate, row)


def _is_set_alike(a: _Candidate, b: _Candidate) -> bool:
    return alike(a.first.size, b.first.size, 1.1) and a.first.bold == b.first.bold


def _is_next_row(upper: _Candidate, lower: _Candidate, page: _Text) -> bool:
    across, down = upper.box.gaps(lower.box)
    if across > 0 or down > 1.8 * lower.first.size or not alike(upper.first.size, lower.first.size, 1.35):
        return False
    same_form = upper.title.leads_with_number == lower.title.leads_with_number or upper.first.bold == lower.first.bold
    between = page.below(upper.first, 2)
    return same_form and (between is None or not between.is_sentence or between in lower.lines)


def _is_heading(candidate: _Candidate, page: _Text) -> bool:
    title, line = candidate.title, candidate.first
    known = candidate.genre is not None or is_other_genre(title.name)
    if not title.name[0].isupper() and not title.name[0].isdigit() and not (known and page.stands_out(line)):
        return False
    if page.is_inside_prose(line) and not (title.leads_with_number and (known or title.points)):
        return False
    if known:
        return True
    marks = title.leads_with_number + bool(title.points) + (candidate.variant_of is not None)
    looks = page.stands_out(line) + page.leads_prose(candidate)
    if candidate.variant_of and len(title.name.split()) <= 3 and page.size is None:
        return True
    return marks >= 1 and marks + looks >= 2


def _is_set_like(candidate: _Candidate, sure: Sequence[_Candidate], page: _Text) -> bool:
    """Whether an unknown title is printed the way that a sure heading on its page is."""
    line, numbered = candidate.first, candidate.title.label is not None
    if page.is_inside_prose(line) or not _is_capitalised_word(candidate.title.name):
        return False
    peers = [other for other in sure if _is_set_alike(other, candidate)]
    if _heads_prose(candidate, page):
        return bool(peers)
    same_form = any((other.title.label is not None) == numbered for other in peers)
    return same_form and (numbered or page.size is None or page.stands_out(line))


def _is_capitalised_word(name: str) -> bool:
    """Letters in a figure, such as "AB CD" or "XXXX", are not."""
    return name[0].isupper() and any(len(set(word)) >= 3 for word in re.findall(r"[^\W\d_]+", name))


def _heads_prose(candidate: _Candidate, page: _Text) -> bool:
    return candidate.title.name[0].isupper() and page.stands_out(candidate.first) and page.leads_prose(candidate)


def _heading(candidate: _Candidate, is_puzzle: bool) -> Heading:
    title = candidate.title
    named = candidate.genre, candidate.variant_of
    return Heading(title.name, candidate.box, *named, title.numbers, title.points, title.author, is_puzzle, title.label)

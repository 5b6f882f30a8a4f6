"""Tells a heading from a running head, a row of a table and a line of prose, by weighing the evidence."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.ingest.text.candidates import PossibleHeading, Type, find_candidates, is_furniture
from puzzlelens.ingest.text.genre_names import Names, telling_words
from puzzlelens.ingest.text.labels import label_kind
from puzzlelens.ingest.text.page_text import PageText
from puzzlelens.ingest.text.paragraphs import TextLine
from puzzlelens.ingest.text.title_lists import table_rows
from puzzlelens.ingest.tolerances import SAME_SIZE, WORD_LETTERS

MARGIN = 0.085
"""The share of a page's height, at its top and foot, where running heads are."""
TITLE_ZONE = 0.16  # Of a page's height, from its top: where the page's own title is.
_SIGN, _STRONG, _DECISIVE = 1, 2, 4  # Weights of evidence for a heading, or against.
_ENOUGH, _SURE = 2, 4  # The total weight needed to be a heading, and to have the style learned from it.
_LEAST_REPEATS = 3  # The fewest pages that a running head is on, and the fewest headings that make a style.


@dataclass(frozen=True)
class HouseStyle:
    """How a document sets its headings and its running heads."""

    headings: tuple[Type, ...] = ()
    running: frozenset[str] = frozenset()


def learn_style(pages: Sequence[tuple[Sequence[TextLine], Box]], names: Names) -> HouseStyle:
    """Learns a document's style from the lines and the boxes of some of its pages."""
    types: list[Type] = []
    in_margins: Counter[str] = Counter()
    for lines, sheet in pages:
        page = PageText(lines)
        types += [c.type for c in _unlisted(page, names) if _weight(c, page, sheet, HouseStyle()) >= _SURE]
        in_margins.update({_wording(line) for line in page.worded if in_margin(line.box, sheet)})
    usual = {each for each in types if sum(map(each.is_like, types)) >= _LEAST_REPEATS}
    return HouseStyle(tuple(usual), frozenset(text for text, count in in_margins.items() if count >= _LEAST_REPEATS))


def in_margin(box: Box, sheet: Box) -> bool:
    return not MARGIN < box.centre[1] / sheet.height < 1 - MARGIN


def find_headings(
    lines: Sequence[TextLine], sheet: Box, names: Names, style: HouseStyle
) -> list[tuple[Heading, PossibleHeading]]:
    page = PageText(lines)
    candidates = _unlisted(page, names)
    weights = {candidate: _weight(candidate, page, sheet, style) for candidate in candidates}
    models = [c for c in candidates if weights[c] >= _ENOUGH and (c.is_marked or c.naming)]
    found = []
    for candidate in candidates:
        peers = [model for model in models if model is not candidate]
        if weights[candidate] + _weight_among(candidate, peers, page) >= _ENOUGH:
            found.append((_heading(candidate, any(candidate.type.is_like(peer.type) for peer in peers)), candidate))
    return found or ([] if style.headings else _page_title(candidates, sheet))


def _unlisted(page: PageText, names: Names) -> list[PossibleHeading]:
    """The possible headings, without those that are rows of a table of contents or of points."""
    candidates = find_candidates(page, names)
    listed = table_rows([c for c in candidates if not c.run_in and not is_furniture(c.first.text)], page)
    return [candidate for candidate in candidates if candidate not in listed]


def _weight(candidate: PossibleHeading, page: PageText, sheet: Box, style: HouseStyle) -> float:
    title, naming = candidate.title, candidate.naming
    line = candidate.run_in[0] if candidate.run_in else candidate.first
    is_known = naming is not None and naming.is_plain
    stands_out = page.stands_out(candidate.first)
    is_in_style = any(map(candidate.type.is_like, style.headings))
    is_numbered_title = title.leads_with_number and bool(naming or title.points)
    is_furnished = is_furniture(line.text if not candidate.run_in else title.name) and not is_numbered_title
    evidence = (
        (_SIGN, naming is not None and (stands_out or not naming.is_misspelt)),
        (_SIGN, is_known or (naming is not None and page.size is None and len(naming.others) <= 2)),
        (_SIGN, title.leads_with_number),
        (_SIGN, bool(title.points)),
        (_SIGN, stands_out or (page.size is None and title.leads_with_number and _is_worded(title.name))),
        (_SIGN, candidate.leads_prose),
        (_SIGN, is_in_style and stands_out),
        (-_SIGN, bool(style.headings) and not is_in_style and not (is_known and candidate.leads_prose)),
        (-_SIGN, candidate.run_in is not None and not is_numbered_title),
        (_SIGN, candidate.run_in is not None and bool(naming or candidate.is_marked) and page.follows_a_figure(line)),
        (
            -_STRONG,
            candidate.run_in is not None and not candidate.is_marked and bool(style.headings) and not is_in_style,
        ),
        (-_DECISIVE, is_furnished and not (is_known and is_in_style)),
        (-_STRONG, _wording(line) in style.running and in_margin(line.box, sheet) and not (is_known and stands_out)),
        (
            -_STRONG,
            line.box.centre[1] > (1 - MARGIN) * sheet.height and not candidate.leads_prose and page.size is not None,
        ),
        (-_DECISIVE, page.is_inside_prose(line) and not is_numbered_title),
        (-_DECISIVE, title.name[0].islower() and not (is_known and stands_out)),
        (-_DECISIVE, not (naming or candidate.is_marked) and "example" in map(label_kind, title.name.split())),
        (-_DECISIVE, not (naming or candidate.is_marked or _is_worded(title.name))),
        (-_DECISIVE, not (naming or title.points or title.leads_with_number or telling_words(title.name))),
    )
    return sum(weight for weight, holds in evidence if holds)


def _weight_among(candidate: PossibleHeading, peers: Sequence[PossibleHeading], page: PageText) -> float:
    """The evidence for a candidate from how it compares with the page's surer headings."""
    alike = [peer for peer in peers if peer.type.is_like(candidate.type)]
    is_numbered = candidate.title.label is not None
    has_their_form = any((peer.title.label is not None) == is_numbered for peer in alike)
    is_bare = not (candidate.is_marked or candidate.leads_prose) and candidate.first.size <= SAME_SIZE * (
        page.size or 0
    )
    is_chapter = not (alike or candidate.is_marked or candidate.naming)
    evidence = (
        (_SIGN, has_their_form and not candidate.run_in and (is_numbered or not candidate.leads_prose)),
        (_SIGN, has_their_form and page.size is None and _is_worded(candidate.title.name)),
        # Where headings have numbers or points, a name without them may be a logo or a label.
        (-_DECISIVE, is_bare and any(peer.is_marked and peer.leads_prose for peer in peers)),
        (-_DECISIVE, not candidate.is_marked and any(_is_under(candidate, peer, page) for peer in peers)),
        (-_SIGN, is_chapter and any(peer.title.leads_with_number for peer in peers)),
    )
    return sum(weight for weight, holds in evidence if holds)


def _is_under(candidate: PossibleHeading, peer: PossibleHeading, page: PageText) -> bool:
    """Whether a candidate is a subheading of the peer, as where a variant's section recalls the plain genre's rules."""
    if peer.run_in or peer.box.top > candidate.box.top or not (peer.is_marked and peer.leads_prose):
        return False
    may_be_recalled = not candidate.naming or (candidate.naming.is_plain and not (peer.naming and peer.naming.is_plain))
    if candidate.run_in and not may_be_recalled and page.follows_a_figure(candidate.first):
        return False
    return candidate.run_in is not None or (
        peer.naming is not None and peer.first.size > SAME_SIZE * candidate.first.size
    )


def _page_title(candidates: Sequence[PossibleHeading], sheet: Box) -> list[tuple[Heading, PossibleHeading]]:
    """The fallback for a page with no heading: a title at the top that names a genre, such as "Round 2: Tapa"."""
    for candidate in candidates:
        is_title = is_furniture(candidate.first.text) and candidate.box.top < TITLE_ZONE * sheet.height
        if is_title and candidate.naming and candidate.naming.is_plain:
            return [(_heading(candidate, True), candidate)]
    return []


def _wording(line: TextLine) -> str:
    return re.sub(r"[\W\d_]", "", line.text).lower()


def _is_worded(name: str) -> bool:
    """Whether a name has a real word, unlike the letters in a figure, such as "AB CD" or "XXXX"."""
    return any(len(set(word)) >= WORD_LETTERS for word in re.findall(r"[^\W\d_]+", name))


def _heading(candidate: PossibleHeading, is_set_like_puzzles: bool) -> Heading:
    title, naming = candidate.title, candidate.naming
    is_puzzle = bool(
        title.leads_with_number or title.points or (naming and not naming.is_misspelt) or is_set_like_puzzles
    )
    return Heading(title.name, candidate.box, naming, title.numbers, title.points, title.author, is_puzzle, title.label)

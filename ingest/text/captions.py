"""The short labels that stand by one figure."""

import re
from collections.abc import Sequence
from math import inf

from puzzlelens.ingest.page import Box, bounds
from puzzlelens.ingest.text.blocks import Caption
from puzzlelens.ingest.text.labels import label_kind
from puzzlelens.ingest.text.paragraphs import TextLine, follows
from puzzlelens.ingest.text.titles import parse_title
from puzzlelens.ingest.tolerances import NEAR, TITLE_WORDS

_EXAMPLE = re.compile(r"(?:example|sample)(?: puzzle| grid)?", re.IGNORECASE)
_SOLUTION = re.compile(r"(?:example |sample )?solution(?: (?:to|of|for)\b.{0,20})?|answer|solved", re.IGNORECASE)
_COMPETITION = re.compile(r"(?:competition|contest)(?: puzzle| grid)?", re.IGNORECASE)
_SHARE_OF_FIGURE = 0.1  # A caption may be further than NEAR from a figure by this share of the figure's width.
_SHORTEST = 4  # Heights of a line. A caption narrower than this must be nearer to its figure.


def find_captions(lines: Sequence[TextLine]) -> list[tuple[Caption, tuple[TextLine, ...]]]:
    """Each caption with the lines that it is printed in."""
    found: list[tuple[Caption, tuple[TextLine, ...]]] = []
    for line in lines:
        if len(line.words) > TITLE_WORDS or (caption := _caption([line])) is None:
            continue
        if label_kind(line.text) == "answer" and any(other.is_sentence and follows(line, other) for other in lines):
            continue  # It is the label of an Answer paragraph.
        for index, (above, parts) in enumerate(found):
            if (
                caption.points is not None
                and caption.number is None
                and above.points is None
                and follows(parts[-1], line)
            ):
                found[index] = (_caption([*parts, line]) or above, (*parts, line))
                break
        else:
            found.append((caption, (line,)))
    return found


def nearest_caption(captions: Sequence[Caption], figure: Box, others: Sequence[Box] = ()) -> Caption | None:
    """The nearest caption to a figure, among those that are no nearer to one of the other figures."""
    own = [
        caption
        for caption in captions
        if _remoteness(caption.box, figure) < min((_remoteness(caption.box, other) for other in others), default=inf)
    ]
    return min(own, key=lambda caption: _remoteness(caption.box, figure), default=None)


def _remoteness(caption: Box, figure: Box) -> float:
    """The distance from a caption to a figure; infinite if it is too far, diagonally off, or on the figure.

    It is doubled beside or below the figure, where a neighbour's caption may be.
    """
    across, down = caption.gaps(figure)
    over_or_under, beside = across < -0.5 * min(caption.width, figure.width), down < -0.5 * caption.height
    distance = caption.distance(figure)
    if (
        over_or_under == beside
        or distance >= NEAR * min(caption.height, caption.width / _SHORTEST) + _SHARE_OF_FIGURE * figure.width
    ):
        return inf
    return (distance + caption.height) * (1 if over_or_under and caption.top < figure.top else 2)


def _caption(lines: Sequence[TextLine]) -> Caption | None:
    text = " ".join(line.text for line in lines)
    if not re.search(r"[A-Za-z]{2}|^#\d", text):
        return None
    box, title = bounds(line.box for line in lines), parse_title(text)
    points = title.points[0] if len(title.points) == 1 else None
    if _SOLUTION.fullmatch(title.name):
        return Caption(box, title.label, role="solution")
    if _EXAMPLE.fullmatch(title.name):
        return Caption(box, role="example")
    if _COMPETITION.fullmatch(title.name):
        return Caption(box, title.label, points, "competition")
    if title.name.lower() in ("", "puzzle") and (title.label or title.name or points is not None):
        return Caption(box, title.label, points, "competition" if title.label and points is not None else None)
    return None

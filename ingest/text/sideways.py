"""Headings that run up or down the page, as on a tab beside their section."""

from collections.abc import Sequence
from statistics import median

from puzzlelens.ingest.page import Box, Word, bounds
from puzzlelens.ingest.text.blocks import Heading
from puzzlelens.ingest.text.candidates import is_furniture
from puzzlelens.ingest.text.genre_names import Names, name_in
from puzzlelens.ingest.text.paragraphs import TextLine
from puzzlelens.ingest.text.titles import parse_title
from puzzlelens.ingest.tolerances import NEAR, SAME_SIZE, TITLE_WORDS


def sideways_headings(phrases: Sequence[Word], paragraphs: Sequence[Sequence[TextLine]], names: Names) -> list[Heading]:
    """The large sideways lines as headings, each placed over the text beside it. Empty unless one names a genre."""
    body = median(line.size for lines in paragraphs for line in lines) if paragraphs else 0.0
    texts = [bounds(line.box for line in lines) for lines in paragraphs if any(line.is_sentence for line in lines)]
    found = []
    ranked = sorted(phrases, key=lambda each: (name_in(each.text, names, True) is None, -each.confidence))
    for index, phrase in enumerate(ranked):
        if any(not phrase.box.distance(better.box) for better in ranked[:index]):
            continue  # OCR reads each line both ways up, and this is the worse reading.
        box, is_ocr = phrase.box, phrase.confidence < 1
        title = parse_title(phrase.text, is_ocr)
        if box.width < SAME_SIZE * body or is_furniture(phrase.text) or not 0 < len(title.name.split()) <= TITLE_WORDS:
            continue
        nearest = min(texts, key=box.distance, default=None)
        if nearest and nearest.distance(box) < NEAR * box.width:
            box = Box(nearest.left, nearest.top - body, nearest.right, nearest.top)
        else:
            box = box._replace(bottom=box.top + box.width)
        naming = name_in(title.name, names, is_ocr)
        found.append(Heading(title.name, box, naming, title.numbers, title.points, title.author, label=title.label))
    return found if any(heading.naming for heading in found) else []

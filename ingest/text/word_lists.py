"""The list of words or numbers that belongs to a grid."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from puzzlelens.ingest.ocr.recognition import read_words
from puzzlelens.ingest.page import Box, Page, Word, bounds
from puzzlelens.ingest.text.candidates import is_furniture
from puzzlelens.ingest.text.labels import label_kind
from puzzlelens.ingest.text.paragraphs import TextLine, alike, find_lines, find_paragraphs, level, runs
from puzzlelens.ingest.tolerances import BLANK_LINE, FLUSH, MIXED_SIZE, SIMILAR_SIZE, SPACED_OUT, WIDE_GAP, WORD_GAP

_LABEL = re.compile(r"(?i)(?:examples?|solutions?|answers?|puzzle|words?|word list|list|points?)[:;]?")
_LOOKALIKES = str.maketrans("l|!10", "IIIIO")
_FURTHEST = 1.2
"""How far from its grid a list may be, in sides of the grid."""
_FEWEST_NUMBERS = 5  # In a list of numbers. Fewer are points or page numbers.
_LONG_ROW = 0.25  # The area that is OCRed grows by this share of the page's width, to take in long rows.
_SPACE, _SLACK = 0.55, 0.1  # Heights of the type: the widest space in an entry, and the play in a gap between letters.


def word_list(page: Page, grid: Box, obstacles: Sequence[Box], within: Callable[[Box], bool]) -> tuple[Word, ...]:
    """Finds a grid's list, and gives each entry in capitals, without spaces.

    `obstacles` are the other grids; `within` bounds the grid's section.
    Where the page has no list as text, this runs OCR, and can raise OcrError.
    """
    others = [other for other in obstacles if other != grid and within(other)]

    def is_free(box: Box) -> bool:
        return not any(figure.contains(*box.centre) for figure in (grid, *obstacles)) and within(box)

    words = [word for word in page.words if is_free(word.box)]
    lines = find_lines(words)
    prose = _prose(lines)
    has_layer = any(word.confidence == 1 for word in page.words)
    found = _choose(_entries([w for line in lines if line not in prose for w in line.words]), grid, others)
    if has_layer and any(word.box.bottom > grid.top for word in found):  # One above may be a running head.
        return found
    known = [word.box for word in page.words] if has_layer else [word.box for line in prose for word in line.words]
    reach = _FURTHEST * max(grid.width, grid.height) + _LONG_ROW * page.pixels.shape[1]
    around = Box(grid.left - reach, grid.top - reach, grid.right + reach, grid.bottom + reach)
    read = read_words(
        page.pixels,
        around,
        lambda box: is_free(box) and not any(box.gaps(word)[0] < 0 and level(box, word) for word in known),
    )
    # The page's own OCR and this closer one each lose a row at times.
    found = max(_choose(_entries(read), grid, others), found, key=len)
    return () if found and _leaves_out_a_word(found, read) else found


def _leaves_out_a_word(entries: Sequence[Word], read: Sequence[Word]) -> bool:
    """Whether OCR saw letters in or next to the list that became no entry.

    A list that lacks a word must be refused, since the puzzle may still solve.
    """
    area = bounds(entry.box for entry in entries)
    for word in read:
        across, down = word.box.gaps(area)
        is_in_list = across < -entries[0].box.height and down < entries[0].box.height
        is_taken = any(entry.box.contains(*word.box.centre) for entry in entries)
        if is_in_list and not is_taken and re.search(r"[A-Za-z]{2}", word.text) and not _LABEL.match(word.text):
            return True
    return False


def _prose(lines: Sequence[TextLine]) -> set[TextLine]:
    """The lines that are in no list: sentences, headings, running heads, labelled codes and short last lines."""
    found = {
        line for line in lines if re.search(r"(?i)answer|\d.*\bpoints?\b|^\W*(?:puzzle )?\d[\d.]*\W* \w", line.text)
    }
    found |= {line for line in lines if len(line.words) > 2 and "," not in line.text and is_furniture(line.text)}
    found |= {line for line in lines if _is_labelled_code(line)}
    for paragraph in find_paragraphs(lines):
        for above, line in zip([None, *paragraph], paragraph, strict=False):
            is_list = line.text.count(",") >= len(line.words) / 2
            runs_on = (
                above in found and above is not None and not re.search(r"[.:)]$", above.text) and line.text[0].islower()
            )
            if (line.is_sentence and not is_list) or runs_on:
                found.add(line)
    return found


def _is_labelled_code(line: TextLine) -> bool:
    label, colon, rest = line.text.partition(":")
    return bool(colon and rest) and label_kind(label) in ("answer", "example") and "word" not in label.lower()


def _entries(words: Sequence[Word]) -> list[Word]:
    """A list's entries: what stands between commas or wide gaps."""
    entries = []
    for run in runs(words, WORD_GAP):
        if len(run) > 1 and _LABEL.fullmatch(run[0].text) and run[0].text[-1] in ":;":
            run = run[1:]
        for parts in _split(run):
            text = "".join(part.text for part in parts)
            if entry := _spelling(text, is_ocr=parts[0].confidence < 1):
                box, confidence = bounds(part.box for part in parts), min(part.confidence for part in parts)
                entries.append(Word(entry, box, parts[0].bold, parts[0].italic, confidence))
    return entries


def _split(run: Sequence[Word]) -> list[list[Word]]:
    run = [replace(word, text=text) for word in run for text in re.findall(r"[^,;]+[,;]?|[,;]", word.text)]
    gaps = [after.box.left - before.box.right for before, after in pairwise(run)]
    spaced = len(run) > 1 and median(len(word.text) for word in run) < 2
    has_commas = any(word.text[-1] in ",;" for word in run)
    # With no commas to go by, "NEW YORK" is one entry, but three words in a row are three.
    space = 0.0 if len(run) > 2 else _SPACE * run[0].box.height if run else 0.0
    widest = SPACED_OUT * median(gaps) + _SLACK * run[0].box.height if spaced else float("inf") if has_commas else space
    groups = [[word] for word in run[:1]]
    for gap, (before, word) in zip(gaps, pairwise(run), strict=True):
        if before.text[-1] in ",;." or gap > widest:
            groups.append([])
        groups[-1].append(word)
    return groups


def _spelling(text: str, is_ocr: bool) -> str | None:
    """An entry's text in capitals, without punctuation. None for what can't be an entry."""
    if _LABEL.fullmatch(text) and not (text.isupper() and text.isalpha()):
        return None
    text = re.sub(r"\(\d+\)$", "", text.strip(",;.:•·*-–_‘’'\" "))
    if is_ocr and sum(map(str.isupper, text)) > len(text) / 2:
        text = text.translate(_LOOKALIKES)
    # A tick box before a word comes through as a small letter, from a font of ornaments.
    text = re.sub(r"[-'’.]|^[a-z](?=[A-Z]{3,}$)", "", text)
    return text.upper() if len(text) >= 2 and (text.isalpha() or text.isdigit()) else None


def _choose(entries: Sequence[Word], grid: Box, others: Sequence[Box]) -> tuple[Word, ...]:
    """Groups the entries into lists, and returns the nearest to the grid that no other grid has a better claim to."""
    numbers = [entry for entry in entries if entry.text.isdigit()]
    found = _lists([entry for entry in entries if entry not in numbers])
    found += [each for each in _lists(numbers) if len(each) >= _FEWEST_NUMBERS]
    lists = [words for words in found if len(words) >= 2 and any(len(word.text) > 2 for word in words)]
    reach = _FURTHEST * max(grid.width, grid.height)
    lists = [words for words in lists if any(word.box.distance(grid) < reach for word in words)]
    if not lists:
        return ()
    # Closest pairs first. A lone list serves both a puzzle and its solution.
    pairs = sorted(
        (_distance(words, figure), i, j) for i, figure in enumerate((grid, *others)) for j, words in enumerate(lists)
    )
    owners: dict[int, int] = {}
    for _, figure, words in pairs:
        if figure not in owners and words not in owners.values():
            owners[figure] = words
    chosen = lists[owners[0]] if 0 in owners else min(lists, key=lambda words: _distance(words, grid))
    # Italic words among upright ones are decoration.
    upright = [word for word in chosen if not word.italic]
    return tuple(upright if len(upright) > len(chosen) / 2 else chosen)


def _distance(words: Sequence[Word], figure: Box) -> float:
    """The distance from a list to a figure. It counts for more unless the list is squarely beside or under it."""
    box = bounds(word.box for word in words)
    across, down = box.gaps(figure)
    askew = min(across / min(box.width, figure.width), down / min(box.height, figure.height)) > -0.5
    above = box.bottom < figure.top
    return (box.distance(figure) + words[0].box.height) * (1 + askew + above)


def _lists(entries: Sequence[Word]) -> list[list[Word]]:
    """Entries of one size that stand together, in rows or columns."""
    lists: list[list[Word]] = []
    for entry in sorted(entries, key=lambda word: (word.box.left, word.box.top)):
        near = [words for words in lists if any(_adjacent(entry.box, word.box) for word in words)]
        lists = [words for words in lists if words not in near]
        lists.append([word for words in near for word in words] + [entry])
    return lists


def _adjacent(a: Box, b: Box) -> bool:
    across, down = a.gaps(b)
    size = min(a.height, b.height)
    is_in_column = abs(a.left - b.left) < FLUSH * size  # OCR's heights are rough for a short word.
    return alike(a.height, b.height, MIXED_SIZE if is_in_column else SIMILAR_SIZE) and (
        (across < 0 and down < BLANK_LINE * size) or (down < 0 and across < WIDE_GAP * size)
    )

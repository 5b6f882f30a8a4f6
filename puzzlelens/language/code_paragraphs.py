"""Reads an Answer paragraph, with the sentence net's help where a side remark is not understood."""

from puzzlelens.language.sentences import CODE_TOPIC, read_sentences
from puzzlelens.solve.answers.paragraph import ParagraphMeaning, read_paragraph
from puzzlelens.solve.answers.remarks import may_shorten_runs
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import Puzzle

_IDLE = 0.98
"""How sure the net must be that a later sentence changes nothing, to drop it. A mistake would give a wrong code."""


def meaning_of(kind: type[Puzzle], paragraph: str, by_ocr: bool = False) -> ParagraphMeaning:
    whole = read_paragraph(kind, paragraph, by_ocr)
    if whole.is_plain or len(paragraph) > limits.MAX_PARAGRAPH:
        return whole
    sentences = read_sentences(paragraph)
    kept = [
        each.text
        for index, each in enumerate(sentences)
        if not index or each.fit([CODE_TOPIC]) < _IDLE or may_shorten_runs(each.text)
    ]
    shorter = read_paragraph(kind, " ".join(kept), by_ocr) if len(kept) < len(sentences) else whole
    return shorter if shorter.is_plain else whole

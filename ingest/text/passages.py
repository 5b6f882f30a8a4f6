"""Splits the text under a heading into its rules, Answer paragraph and Example Answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from puzzlelens.ingest.text.blocks import Passage
from puzzlelens.ingest.text.labels import LabelKind, label_kind
from puzzlelens.ingest.text.paragraphs import TextLine
from puzzlelens.ingest.text.sentences import split_sentences
from puzzlelens.ingest.tolerances import TITLE_WORDS

_LINES = r"(?:rows?|col(?:umn)?s?|lines?|diagonals?|cells?|squares?|circles?)"
_MARKED = r"(?:marked|indicated|designated|highlighted|arrowed|labell?ed|lettered|chosen|selected|specified|circled)"
_ORDER = (
    r"(?:^|[,:;] |\b(?:must|should|please|to|and|then|you) )"
    r"(?:enter|write|type|give|list|report|record|send|copy|provide|input|state|read|note|count)\b"
)
_CUES = {
    r"\bsubmit|\byour (?:answer|code|key)\b|\bthe (?:answer|key)\b|\bthe code (?:is|consists)"
    r"|\bas (?:an?|the) (?:answer|code)|\b(?:answer|solution) (?:key|code|string)": 2,
    _ORDER: 1,
    rf"{_ORDER} (?:\w+ )?(?:the|its|their|how)\b.{{0,16}}\b(?:contents?|lengths?|sizes?|positions?|number of|many)": 1,
    rf"\b{_MARKED} {_LINES}|\b{_LINES} (?:that (?:is|are) )?(?:{_MARKED}|with an arrow|pointed)": 1,
    rf"\b{_MARKED} (?:rows?|columns?)|^(?:for|in|along) (?:each|every) (?:row|column)\b.{{0,30}}{_ORDER}": 1,
    r"\bleft to right|\btop to bottom|\breading order|\bcommas?\b|\b(?:last|units?) digit|\bif there (?:is|are) no": 1,
    rf"^(?!.*{_MARKED}).*\b(?:enter|write)\b.{{0,50}}\b(?:in|into) (?:\w+ ){{1,4}}(?:cell|square|grid|diagram)": -2,
    r"\bpurposes? only|\bonly (?:used |there )?for\b|\bignore|\bunique\b|\bpages?\b": -2,
}
"""Patterns that suggest a sentence tells how to make the answer code, with their weights.

Negative ones speak against.
"""
_SURE, _POSSIBLE = 3, 2
_NUMBER_WORDS = re.compile(r"(?<=\S)\s+(?:and|then)\s+")
_STATED_EXAMPLE = re.compile(
    r"(?i:[^.]*\b(?:(?:the|this|our) (?:example|sample)|example(?:['’]s)?,? (?:the )?(?:answer|key|code))\b[^.]*?"
    r"(?:\b(?:is|be|gives?|reads|yields|enter|submit)\b:?|[:=]))\s*(?P<code>[^a-z]+(?:(?:and|then)[^a-z]+)?)$"
)
_LABEL = re.compile(r"(?P<label>[^:;–—=]{2,40}?)(?:\s?[:;=]|\s-\s|\s?[–—]|$)\s*")
_INNER_LABEL = re.compile(r"(?<=[.)!’'])\s+(?=[A-Z][\w'’ ]{2,30}[:;])")


@dataclass
class _Block:
    """A paragraph, or the part of one from a label on."""

    kind: LabelKind | None
    label: str
    lines: list[str]

    @property
    def text(self) -> str:
        return " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", "\n".join(self.lines)).split())


def read_passage(paragraphs: Sequence[Sequence[TextLine]]) -> Passage:
    blocks = _blocks([[line.text for line in lines] for lines in paragraphs])
    rules: list[str] = []
    answers: list[str] = []
    examples: list[str] = []
    is_open = False
    is_labelled = any(block.kind == "answer" and not _is_code(block.text) for block in blocks)
    for index, block in enumerate(blocks):
        if block.kind in ("answer", "example") and (code := _take_code(block)):
            examples.append(code)
            block.kind, block.label, is_open = None, "", False
        if block.kind is None:
            after = next((each.kind for each in blocks[index:] if each.kind), None)
            is_unfinished = not answers or not answers[-1].endswith((".", ")"))
            is_open = is_open and (after == "example" or is_unfinished or _weight(block.text) > 0)
        else:
            is_open = block.kind == "answer" or (is_open and block.kind == "example")
        for sentence in split_sentences(block.text if block.kind == "answer" else block.label + block.text):
            stated = _STATED_EXAMPLE.match(sentence)
            if stated and _is_code(stated["code"]) and (answers or _weight(sentence) >= _POSSIBLE):
                examples.append(_tidy(stated["code"]))
                continue
            is_open = is_open or (not is_labelled and _weight(sentence) >= _SURE)
            (answers if is_open else rules).append(sentence)
    return Passage(
        " ".join(rules),
        " ".join(answers) or None,
        ", ".join(examples) or None,
        not answers and (any(_weight(each) >= _POSSIBLE for each in rules) or _has_lost_label(rules, paragraphs)),
        is_labelled,
    )


def _weight(sentence: str) -> int:
    return sum(weight for cue, weight in _CUES.items() if re.search(cue, sentence, re.IGNORECASE))


def _has_lost_label(rules: Sequence[str], paragraphs: Sequence[Sequence[TextLine]]) -> bool:
    """Whether OCR may have garbled an "Answer" label, which left the word among the rules."""
    is_ocr = any(line.is_ocr for lines in paragraphs for line in lines)
    return is_ocr and any(re.search(r"\bAnsw[ec]r\b", sentence) for sentence in rules)


def _blocks(paragraphs: Sequence[Sequence[str]]) -> list[_Block]:
    blocks = []
    for lines in paragraphs:
        blocks.append(_Block(None, "", []))
        for piece in (piece for line in lines for piece in _pieces(line)):
            previous = blocks[-1].lines[-1] if blocks[-1].lines else "."
            if labelled := _labelled(piece, starts_sentence=not re.search(r"[a-z]{2}$", previous)):
                blocks.append(labelled)
            else:
                blocks[-1].lines.append(piece)
    joined: list[_Block] = []
    for block in blocks:
        if joined and joined[-1].kind and not joined[-1].text and block.kind is None:
            joined[-1].lines = block.lines  # The label stands on a line of its own.
        elif block.kind or block.text:
            joined.append(block)
    return joined


def _pieces(line: str) -> Iterator[str]:
    """A line, cut before each label in it."""
    start = 0
    for gap in _INNER_LABEL.finditer(line):
        if _labelled(line[gap.end() :], starts_sentence=True):
            yield line[start : gap.start()]
            start = gap.end()
    yield line[start:]


def _labelled(text: str, starts_sentence: bool) -> _Block | None:
    """A block for the longest label that a text starts with, if any. OCR may lose a colon, or read it as a stop."""
    if text[0].islower() and not starts_sentence:
        return None
    found = _LABEL.match(text)
    if found and (kind := label_kind(found["label"])) and (found["label"] != text or text.replace(" ", "").isalpha()):
        return _Block(kind, found[0], [text[found.end() :]])
    words = text.split()
    for length in range(min(len(words) - 1, TITLE_WORDS), 0, -1):
        label, rest = " ".join(words[:length]), " ".join(words[length:])
        kind = label_kind(label) if text[0].isupper() and not re.search(r"\d|\b(?:[A-C]|[Tt]he|is)\b", label) else None
        if kind and (_is_code(rest) and length > 1 if kind == "example" else re.match(r"[A-Z][a-z]+ ", rest)):
            return _Block(kind, f"{label} ", [rest])
    return None


def _take_code(block: _Block) -> str | None:
    """Removes an answer code from the start of a block, and returns it.

    A code wraps only after its label or a comma.
    """
    lines = [line for line in block.lines if line.strip()]
    count = 1 + len(list(takewhile(lambda line: line.endswith(","), lines[:-1])))
    code = re.sub(r"\s*\([a-z][^)]*\)?\.?$", "", " ".join(lines[:count]))
    names_an_answer = block.kind == "example" and label_kind(re.sub(r"^\S+", "", block.label)) == "answer"
    if not _is_code(code) and not (names_an_answer and code and not re.search(r"\b[a-z]{2,} [a-z]{2,}\b", code)):
        return None
    block.lines = lines[count:]
    return _tidy(code)


def _is_code(text: str) -> bool:
    has_words = re.search(r"[A-Za-z][a-z]{2}|\b[a-z]{2}\b", re.sub(r"\b[ox]+\b", "", _NUMBER_WORDS.sub(" ", text)))
    return bool(re.search(r"[\w+-]", text)) and not has_words


def _tidy(code: str) -> str:
    code = _NUMBER_WORDS.sub(", ", re.sub("[\"“”‘’']", "", code)).replace("|", "I").replace(",,", ",")
    return re.sub(r"(?<=\w)\)?\.\)?$", "", code.strip())

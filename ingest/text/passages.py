"""Splits the text under a heading into its rules, Answer paragraph and Example Answer."""

import re
from collections.abc import Sequence

from puzzlelens.ingest.text.blocks import Passage
from puzzlelens.ingest.text.paragraphs import Line

# Both forgive the usual slips of OCR, and a lost colon at the start of a line.
_ANSWER_WORD = r"(?:[AÀ4]\s?[nmr]{1,2}s[wvu]{1,2}[eao]r)"
_EXAMPLE = re.compile(
    rf"(?:(?:Ex\w{{3,6}}|Sample)(?:['’]s|[.,](?= ?A))?\s*(?i:{_ANSWER_WORD}(?:\s(?:key|code))?|solution\scode)"
    rf"|{_ANSWER_WORD}\s(?:for|to|in|of)\sthe\s[Ee]xample)\s?[:;.]?[ ]*"
)
_ANSWER = re.compile(
    rf"(?:{_ANSWER_WORD}|ANSWER)(?i:\s(?:key|code|format|entry|string))?\s?[:;]\s*"
    rf"|Solution\s[Cc]ode\s?[:;]\s*|^{_ANSWER_WORD}[.,]?\s(?=[A-Z])",
    re.MULTILINE,
)
_NEW_PARAGRAPH = "\n\n"


def read_passage(paragraphs: Sequence[Sequence[Line]]) -> Passage:
    text = _NEW_PARAGRAPH.join("\n".join(line.text for line in lines) for lines in paragraphs)
    answer = example = None
    after = ""
    if label := _EXAMPLE.search(text):
        # A code wraps only after its label or a comma.
        code = re.match(r"\n?(?:.*,\n(?!\n))*.*", text[label.end() :])
        assert code is not None
        example = _flow(code[0]).replace("|", "I") or None
        text, after = text[: label.start()], text[label.end() + code.end() :]
    ends_at_example = label is not None
    if not (label := _ANSWER.search(text)) and (label := _ANSWER.search(after)):
        text, after, ends_at_example = f"{text}{_NEW_PARAGRAPH}{after}", "", False
        label = _ANSWER.search(text)
    if label:
        text, answer = text[: label.start()], text[label.end() :]
        if not ends_at_example and (end := re.search(rf"(?<=[.)]){_NEW_PARAGRAPH}", answer)):
            answer, after = answer[: end.start()], answer[end.start() :] + after
        answer = _flow(answer)
    rules = _flow(f"{text} {after}")
    is_ocr = any(line.is_ocr for lines in paragraphs for line in lines)
    return Passage(rules, answer, example, is_ocr and bool(re.search(r"\bAnsw[ec]r\b", rules)))


def _flow(text: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text).split())

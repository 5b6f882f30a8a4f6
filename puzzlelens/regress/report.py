"""A run as one static web page. It is built as a tree, so that text from the files stays text."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from puzzlelens.plain_text import plain
from puzzlelens.regress.baseline import Baseline, gains, regressions
from puzzlelens.regress.marks import marks_by_kind
from puzzlelens.regress.runner import SetOutcome
from puzzlelens.regress.scoring import Score

REPORT_FILE = "index.html"
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { font: 15px/1.4 sans-serif; margin: 1.5em; }
td, th { padding: 0 0.8em; text-align: right; }
td:first-child, th:first-child { text-align: left; }
article { border-left: 5px solid #999; margin: 1.5em 0; padding-left: 1em; }
.wrong { border-color: #d0202e; }
.missed { border-color: #c96a00; }
figure { display: inline-block; margin: 0 1em 0 0; vertical-align: top; }
img { width: 24em; max-width: 100%; }
pre { white-space: pre-wrap; }
"""
Pictures = Callable[[SetOutcome, Sequence[Score]], Iterable[Mapping[str, str]]]
"""For each score, data URLs by caption."""


def report_html(outcomes: Sequence[SetOutcome], baseline: Baseline, pictures: Pictures) -> bytes:
    root = Element("html", lang="en")
    head, body = SubElement(root, "head"), SubElement(root, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
    _add(head, "title", "puzzlelens regress")
    SubElement(head, "style").text = _STYLE
    for outcome in outcomes:
        _add_figures(body, outcome, baseline)
        scores = outcome.tally.scores
        lists = {
            "Wrong": [score for score in scores if score.verdict == "wrong"],
            "Missed": [score for score in scores if score.verdict == "missed"],
            "Right, but not yet reviewed": [x for x in scores if x.verdict == "right" and x.is_unreviewed],
        }
        for title, listed in lists.items():
            if listed:
                _add(body, "h2", f"{title}: {len(listed)}")
            for score, shown in zip(listed, pictures(outcome, listed), strict=True):
                _add_puzzle(body, score, shown)
    return b"<!doctype html>\n" + bytes(tostring(root, "utf-8", "html"))


def _add_figures(body: Element, outcome: SetOutcome, baseline: Baseline) -> None:
    scores = outcome.tally.scores
    _add(body, "h1", outcome.name)
    if outcome.name in baseline.right:
        _add(body, "h2", "Since the baseline")
        for title, keys in (
            ("No longer right", regressions(baseline, outcome)),
            ("Newly right", gains(baseline, outcome)),
        ):
            _add(body, "h3", f"{title}: {len(keys)}")
            _add_lines(body, keys)
    counts = Counter((name, score.verdict) for score in scores for name in (score.genre, "all"))
    genres = [*sorted({score.genre for score in scores}), "all"]
    rows = []
    for name in genres:
        right, missed, wrong = (counts[name, verdict] for verdict in ("right", "missed", "wrong"))
        rows.append((name, right, missed, wrong, _share(right, right + missed)))
    _add(body, "h2", "By genre")
    _add_table(body, ("genre", "right", "missed", "wrong", "share"), rows)
    if marks := marks_by_kind(scores):
        _add(body, "h2", "By kind of mark")
        _add(body, "p", "Of the grids that were read as their label's genre and size.")
        shares = [(kind, *count, _share(count.right, count.labelled)) for kind, count in marks.items()]
        _add_table(body, ("mark", "labelled", "read rightly", "not in the label", "share"), shares)


def _add_puzzle(body: Element, score: Score, pictures: Mapping[str, str]) -> None:
    article = SubElement(body, "article", {"class": score.verdict})
    _add(article, "h3", score.key + " (unreviewed)" * score.is_unreviewed)
    told = score.label.fields if score.label else {}
    fields = (f"labelled {name}: {told[name]}" for name in ("number", "title", "answer", "note") if name in told)
    _add_lines(article, [*score.detail, *fields])
    for caption, url in pictures.items():
        figure = SubElement(article, "figure")
        _add(figure, "figcaption", caption)
        SubElement(figure, "img", src=url, alt=caption)


def _add_table(parent: Element, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = SubElement(parent, "table")
    for index, cells in enumerate((heads, *rows)):
        line = SubElement(table, "tr")
        for cell in cells:
            _add(line, "td" if index else "th", str(cell))


def _add_lines(parent: Element, lines: Sequence[str]) -> None:
    SubElement(parent, "pre").text = "\n".join(map(plain, lines))


def _add(parent: Element, tag: str, text: str) -> None:
    SubElement(parent, tag).text = plain(text)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else ""

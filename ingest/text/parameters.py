"""What a section's rules say about its puzzles. Each function errs towards the reading that assumes least."""

import re
from string import ascii_uppercase

from puzzlelens.ingest.text.sentences import split_sentences

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {"a single": 1} | {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
_COUNT = rf"(?:[1-9]\d?|{'|'.join(_NUMBER_WORDS)})"
_IN_EXAMPLE = r"(?:in|for) (?:the |this )?(?:example|sample)"
_NOT_THE_COUNT = rf"\b(?:or|at most|than|up to|maximum of|only) $|\([^)]*$|{_IN_EXAMPLE}[^.)]*$|^the example"
_RANGE = r"(-?\d{1,3}) ?(?:-|~|\.{2,3}|…|to|through|thru) ?(-?\d{1,3})"
_LETTERS = (
    r"\b([A-Z]) ?(?:[-~–]|to|through) ?([A-Z])\b(?!-[A-Z])"
    r"|\b([A-Z\d](?:(?:, ?|,? and |-)[A-Z\d]\b)+)|\b([A-Z]{3,})\b"
)
_LONGEST_RANGE = 100


def stated_count(rules: str, plural: str, each_line: bool) -> int | None:
    """How many `plural` (say "stars") the rules give the contest puzzle. None unless exactly one count is stated.

    With `each_line` that is the count in each row and column, and otherwise the total.
    """
    counts = set()
    for sentence in (part for each in split_sentences(rules) for part in _plain(each).split("; ")):
        for match in re.finditer(rf"(?<![\w/-])({_COUNT})(?: ?\([^)]*\))?[ -]?(?:{plural}?\b|★)", sentence):
            before, after = sentence[: match.start()], sentence[match.end() :]
            is_of_a_part = re.match(rf" (?:(?:per|in each|in a|to a) (?:cell|square)|{_IN_EXAMPLE})", after)
            is_of_lines = bool(re.search(r"\b(?:rows?|columns?)\b", sentence))
            if not is_of_a_part and not re.search(_NOT_THE_COUNT, before) and each_line == is_of_lines:
                counts.add(_value(match[1]))
    return counts.pop() if len(counts) == 1 else None


def count_in_regions(rules: str) -> int | None:
    """How many things the rules put in each region. None unless exactly one count is stated."""
    each = r"(?:each|every|all)(?: [a-z-]+){0,2} (?:region|area|room|sector|cage)s?"
    patterns = (
        rf"\b{each}(?: [a-z]+){{0,5}}? (?:exactly |precisely |just )?({_COUNT})\b(?! ?x)",
        rf"\b({_COUNT})(?: [a-z]+){{1,4}}? (?:in|inside|of|per) {each}\b",
    )
    sentences = map(_plain, split_sentences(rules))
    counts = {_value(found[1]) for text in sentences for way in patterns if (found := re.search(way, text))}
    return counts.pop() if len(counts) == 1 else None


def example_count(rules: str, plural: str) -> int | None:
    """The count that the rules give for the example alone."""
    patterns = (
        rf"\b({_COUNT})(?: {plural}?)? {_IN_EXAMPLE}",
        rf"\b(?:example|sample)(?: puzzle)?[,:]?"
        rf"(?: it is| there (?:is|are)| has| uses| with| is)?(?: only)? ({_COUNT})\b",
    )
    found = (re.search(pattern, _plain(rules)) for pattern in patterns)
    return next((_value(match[1]) for match in found if match), None)


def number_range(text: str, example: bool = False) -> tuple[int, ...] | None:
    """The numbers of "{1-5}", "(1~5)", "1 through 11" or "{1, 2, 4}"; None if the text gives none, or several.

    With `example`, a range that is given for the example wins.
    """
    text = _plain(text)
    own = re.search(rf"{_RANGE} {_IN_EXAMPLE}|\bexample(?: with| uses|:)(?: \w+)? {_RANGE}", text)
    if own and example:
        return _span(*filter(None, own.groups()))
    text = text.replace(own[0], "") if own else text
    if listed := re.search(r"[{\[] ?(-?\d{1,3}(?: ?, ?-?\d{1,3})+) ?[}\]]", text):
        return tuple(int(number) for number in listed[1].split(","))
    found = re.finditer(rf"(?<![\w.-]){_RANGE}(?![\w-]|\.\d| ?=)|\bbetween (\d{{1,3}}) and (\d{{1,3}})\b", text)
    spans = {_span(*filter(None, match.groups())) for match in found} - {None}
    return spans.pop() if len(spans) == 1 else None


def number_ranges(text: str) -> list[tuple[int, ...]]:
    """The numbers of each range in the text, in the order that they appear."""
    spans = (_span(*match.groups()) for match in re.finditer(rf"(?<![\w.-]){_RANGE}(?![\w-])", _plain(text)))
    return [span for span in spans if span]


def letter_runs(text: str, example: bool = False) -> list[str]:
    """The letters of each "A to D", "A, B and C", "W-P-C" and "ABC". With `example`, the example's own come first."""
    found = []
    for match in re.finditer(_LETTERS, text):
        first, last, listed, word = match.groups(default="")
        span = ascii_uppercase[ascii_uppercase.find(first) : ascii_uppercase.find(last) + 1]
        before, after = text[: match.start()].lower(), text[match.end() :]
        is_for_example = re.match(rf"\)? ?{_IN_EXAMPLE}", after) or re.search(r"\bexample[^.)]*$", before)
        found.append((bool(is_for_example) != example, span if first else re.sub(r"[^A-Z\d]", "", listed or word)))
    return [letters for _, letters in sorted(found, key=lambda each: each[0]) if len(letters) > 1]


def zero_excluded(rules: str) -> bool:
    zero = r"(?:['\"]?\b[0o]\b['\"]?|\bzero(?:e?s)?\b)"
    pattern = (
        rf"{zero} (?:is|are|will|may|can|does|do|must) ?(?:not|never|n't|'t)(?: be)? "
        r"(?:used|allowed|appear|occur|included)"
        rf"|{zero} (?:is|are) (?:excluded|forbidden|unused)"
        rf"|\b(?:no|without|except|excluding)(?: the)?(?: digit)? {zero}"
        rf"|(?:not|n't|never) (?:contains?|uses?|includes?)(?: a| any| the)?(?: digit)? {zero}|\bnon-?zero\b"
    )
    return bool(re.search(pattern, _plain(rules)))


def _plain(text: str) -> str:
    return " ".join(text.lower().translate(str.maketrans("–—−‘’“”", "---''\"\"")).split())


def _value(count: str) -> int:
    return _NUMBER_WORDS.get(count) or int(count)


def _span(first: str, last: str) -> tuple[int, ...] | None:
    return tuple(range(int(first), int(last) + 1)) if 0 < int(last) - int(first) < _LONGEST_RANGE else None

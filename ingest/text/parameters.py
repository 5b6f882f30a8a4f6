"""What a section's rules say about its puzzles. Each function errs towards the reading that assumes least."""

import re

_NUMBER_WORDS = {"a single": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT = rf"(?:[1-9]|{'|'.join(_NUMBER_WORDS)})"
_IN_EXAMPLE = r"(?:in|for) (?:the |this )?(?:example|sample)"
_STARS = re.compile(rf"(?<![\w/-])({_COUNT})(?: ?\([^)]*\))?[ -]?(?:stars?\b|★)")
_RANGE = r"(-?\d{1,3}) ?(?:-|~|\.{2,3}|…|to|through|thru) ?(-?\d{1,3})"
_LONGEST_RANGE = 100
_NEGATION = r"(?:\bnot\b|\bno\b|\bnever\b|cannot|n't|\bwithout\b)"


def star_count(rules: str) -> int | None:
    """The stars in each row and column of the contest puzzle; None if no one count is stated."""
    counts = set()
    for sentence in _sentences(rules):
        for match in _STARS.finditer(sentence):
            before, after = sentence[: match.start()], sentence[match.end() :]
            if re.search(rf"\b(?:or|at most|than|up to) $|\([^)]*$|{_IN_EXAMPLE}[^.)]*$|^the example", before):
                continue
            per_cell = re.match(r" (?:per|in each|in a|to a) (?:cell|square)", after)
            if (
                not per_cell
                and not re.match(rf" {_IN_EXAMPLE}", after)
                and re.search(r"\b(?:rows?|columns?)\b", sentence)
            ):
                counts.add(_value(match[1]))
    return counts.pop() if len(counts) == 1 else None


def example_star_count(rules: str) -> int | None:
    """The count that the rules give for the example alone."""
    patterns = (
        rf"\b({_COUNT})(?: stars?)? {_IN_EXAMPLE}",
        rf"\b(?:example|sample)(?: puzzle)?[,:]?"
        rf"(?: it is| there (?:is|are)| has| uses| with| is)?(?: only)? ({_COUNT})\b",
    )
    found = (re.search(pattern, _plain(rules)) for pattern in patterns)
    return next((_value(match[1]) for match in found if match), None)


def all_given(rules: str) -> bool:
    """Whether every instance of a letter that is printed in the grid is printed."""
    pattern = (
        r"\b(?:all|every|each)(?: of)?(?: the| its| their)? (?:[io1l]\w{6,8}ces?|instances?|copies|copy|appearances?)\b"
        r".*\b(?:given|shown|marked|placed|printed|supplied|provided|revealed|filled)\b"
        r"|\b(?:given|shown|printed|placed)\b.*\b(?:nowhere else|wherever (?:it|they) (?:occurs?|appears?))"
    )
    return any(re.search(pattern, s) and not re.search(rf"{_NEGATION}|necessar", s) for s in _sentences(rules))


def repeats_allowed(rules: str) -> bool:
    """True unless the rules forbid a symbol to appear twice in the code."""
    symbols = r"(?:digits?|letters?|numbers?|symbols?|colou?rs?|characters?)"
    pattern = (
        rf"{_NEGATION}(?! necessarily)(?: \S+){{0,4}} (?:repeat|repetition|duplicate|twice|more than once)"
        r"|\b(?:repeats|repetitions?|duplicates) (?:is|are) (?:not|forbidden)"
        rf"|\b{symbols}(?: (?:in|of) the(?: \w+)? \w+)? "
        r"(?:are|must be|will be)(?: all)? (?:different|distinct|unique)\b"
        rf"|\b(?:of|has|contains|uses)(?: \w+)? (?:different|distinct) {symbols}"
        rf"|\b{symbols}(?: \w+){{1,4}} (?:at most once|only once|once at most)"
    )
    # "Each letter counts only once" is about the scoring of a guess.
    sentences = (
        s for s in _sentences(rules) if not re.search(r"\b(?:count\w*|scor\w+|dots?|pegs?|may or may not)\b", s)
    )
    return not any(re.search(pattern, sentence) for sentence in sentences)


def number_range(text: str, example: bool = False) -> tuple[int, ...] | None:
    """The numbers of "{1-5}", "(1~5)", "1 through 11" or "{1, 2, 4}"; None if the text gives none, or several.

    With `example`, a range that is given for the example wins.
    """
    text = _plain(text)
    own = re.search(rf"{_RANGE} {_IN_EXAMPLE}|\bexample(?: with| uses|:)(?: \w+)? {_RANGE}", text)
    if own and example:
        return _span(*filter(None, own.groups()))
    text = text.replace(own[0], "") if own else text
    if listed := re.search(r"\{ ?(-?\d{1,3}(?: ?, ?-?\d{1,3})+) ?\}", text):
        return tuple(int(number) for number in listed[1].split(","))
    found = re.finditer(rf"(?<![\w.-]){_RANGE}(?![\w-]|\.\d| ?=)|\bbetween (\d{{1,3}}) and (\d{{1,3}})\b", text)
    spans = {_span(*filter(None, match.groups())) for match in found} - {None}
    return spans.pop() if len(spans) == 1 else None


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


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.;!])\s", _plain(text))


def _value(count: str) -> int:
    return _NUMBER_WORDS.get(count) or int(count)


def _span(first: str, last: str) -> tuple[int, ...] | None:
    return tuple(range(int(first), int(last) + 1)) if 0 < int(last) - int(first) < _LONGEST_RANGE else None

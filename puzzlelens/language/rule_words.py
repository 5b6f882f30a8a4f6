"""What a sentence of a number puzzle's rules is about, whichever words it uses."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from puzzlelens.solve.files.fields import plain

# Words that any rule may have.
_NEUTRAL = """
    a about above absolute accordance according across addition additional additionally adhere after again agree allow
    along already also always among amongst amount an and any apart appear applicable apply are as associate at attach
    attention available away basic be because been before begin being belong below beside between big blank bold
    boldly both but by can case cell certain chain chess classic closer clue come complete condition connect consist
    constrain constraint contain content correct correctly correspond corresponding could cover define denote depict
    describe determine digit direct directly display do does down draw drawn due each eg either else emanate empty
    enclose end enter entry equal every everywhere exact exactly example exist extend extra field fill find follow for
    form found from front further furthermore get give given go goal grid has have head heavy here hint his hold honor
    honour horizontal how however i ie if immediately in include indicate inner insert inside instead integer interior
    internal into is it its itself join just keep kept kind label large lead least leave left letter lie like likewise
    link locate long look looking main make mathematical may mean mention mentioned middle might moreover most move
    must near necessarily need next no normal note number numeral obey object obscure observer obtain occur of off
    often on only onto optional ordinary original originate other our out outermost outline over own pair part
    particular pass per permit piece place please point possible possibly present print provide provided put puzzle re
    reach regular relation relationship relative remain represent require respect respective rest result right rule
    run s satisfy select separate set several shaft shall should show shown similarly simple single small so solution
    solve some sometimes space special specific specify square stand standard standing start state step still string
    sub such sudoku symbol take tell than that the their them then there therefore these they thick thickly thin this
    those though through throughout thus tip to together too top toward towards traditional travel true type under
    unique up upon upper us use usual usually valid value variant various vertical via viewer way we well were what
    when whenever where whereas wherever whether which whichever while whole whose will with within would write
    written you your
"""
_FOREIGN = """
    product multiply multiple multiplication divide divisible division subtract average prime parity decrease descend
    wrong false liar incorrect rotate mirror reflect transfer overlap substitute replace word spell second
    third fourth last multi mixed grids sudokus puzzles star triangle triangular hexagon cube domino ship snake loop
    distance length anti alternate arithmetic arithmetical operator operation fraction FOREIGN
"""
# Each notion with its words. Those in capitals are put in for phrases. No constraint speaks of what is foreign.
_NOTIONS = {
    "row": "row", "column": "column", "box": "box block subgrid nonet rectangle",
    "region": "region area shape group zone", "marked": "mark marker marking sign", "all": "all", "one": "one",
    "two": "two", "or": "or",
    "adjacent": "adjacent neighbour neighbor adjoin contiguous surround around nearest closest",
    "orthogonal": "orthogonal orthogonally horizontally vertically edge", "direction": "direction side",
    "grey": "grey gray shade colour color highlight tone", "line": "line path", "white": "white unshaded",
    "not": "not no none never cannot nor neither without absence absent unmarked lack forbid forbidden",
    "black": "black", "distinct": "distinct different once", "repeat": "repeat repetition duplicate",
    "same": "same identical", "sum": "sum summing total totalling add", "difference": "difference differ",
    "consecutive": "consecutive", "double": "double twice half", "ratio": "ratio quotient", "odd": "odd",
    "even": "even", "greater": "greater larger bigger higher taller more", "less": "less smaller lower shorter",
    "greatest": "greatest largest biggest highest maximum", "smallest": "smallest lowest minimum",
    "increase": "increase ascend rise grow strictly", "circle": "circle dot round rounded bulb", "bar": "bar border",
    "dotted": "dotted dashed", "cage": "cage", "corner": "corner",
    "intersection": "intersection vertex crossing junction", "diagonal": "diagonal", "outside": "outside outer frame",
    "arrow": "arrow", "first": "first", "X": "x n", "V": "v", "position": "position location",
    "between": "sandwich sandwiched", "order": "order sequence random",
    "visible": "visible see seen view hide hidden behind", "building": "building skyscraper tower height",
    "count": "count many", "knight": "knight", "king": "king", "touch": "touch", "thermometer": "thermometer thermo",
    "palindrome": "palindrome palindromic backward forward reverse", "reads": "read", "renban": "renban",
    "clone": "clone", "inequality": "inequality", "irregular": "irregular jigsaw", "wrap": "wrap toroidal bottom",
    "fortress": "fortress", "three": "three", "four": "four", "square": "SQUARE", "complete": "COMPLETE",
    "extra": "EXTRA", "main": "MAIN",
    "foreign": _FOREIGN,
}  # fmt: skip
_NOTION_OF = dict.fromkeys(_NEUTRAL.split(), "") | {
    word: notion for notion, words in _NOTIONS.items() for word in words.split()
}
_SUBJECT = r"\b(digit|number|cell|grid|square|clue|letter|row|region|area|sudoku)"
_PHRASES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\d+ points|points\W+\d+|\b(\d+|n)[ -]?(x|by)[ -]?(\d+|n)\b", " "),
    (r"\bbetween (?=(the )?(digits? |numbers? )?(1|smallest|lowest)\b.{0,30}\b(and|&)\b)", "sandwiched "),
    (r"\b(0 ?(-|to) ?9 and )?a ?(-|to|through) ?[d-p]\b|\b0 ?(-|to|through) ?f\b", " "),
    (r"\b1 ?(-|~|to|through|thru) ?(\d+|n)\b", " "),
    (r"\b(six|eight|nine|twelve|sixteen)\b", " "),
    (r"\bfirst (two|2|four|4)\b|\b(exactly|only) (two|three|four|\d) (different|distinct)\b", "FOREIGN"),
    (r"\bfirst 3\b", "first three"),
    (r"\b4 (?=[a-z]+ )(?=(\w+ )?(digits|numbers|cells))", "four "),
    (r"\b(such as|e\.g\.|for (example|instance)|like),? \d[\d\W]*((and|or) \d[\d\W]*)*", " "),
    (r"\b(provided|as long as|so long as|if|unless)\b[^,]*\b(other|sudoku|normal|usual) rules\b.*", " "),
    (r"\bten\b", "10"),
    (r"\bfive\b", "5"),
    (r"\b(by|of|is|equals?) one\b(?! (of|is|digit|cell|end))", r"\1 1"),
    (r"\b(not )?even(?= (diagonal|at|by|if|when|though|in a))|\bup to\b(?= four)", lambda found: found[1] or ""),
    (r"\bshar\w+ an? (common )?(edge|side|border)\b", "adjacent"),
    (r"\bshar\w+ an? (common )?corner\b", "touch"),
    (r"\b(appears?|occurs?|used|placed) twice\b", "repeat"),
    (r"\b(the same (goes|holds|applies)|(at|in) the same (time|way))\b", " "),
    (r"\btwo times\b", "twice"),
    (r"\bat least once\b|\bdivided (up )?into\b|\bin total\b|\btop\W+(left|right)\b|\bone (of|another)\b", " "),
    (r"\bmore than once\b|\bat most once\b", "once"),
    (r"\bsub\W?regions?\b", "cage"),
    (r"\b(same|equal|corresponding) (relative )?(place|spot|cell)s\b(?! (can|must|may|is|are) not)", "same position"),
    (r"\bsame (row|column|box|line|cage|region|diagonal|arrow|thermometer)", r"\1"),
    (r"\bone or more\b|\bblocks? (the|those|lower|smaller|shorter)\b", " "),
    (r"\bequal (?=digits|numbers)", "same "),
    (r"\bextra\W(?=region|area|group)", "EXTRA "),
    (r"\b(main|long|major) (?=diagonal)", "MAIN "),
    (r"\b(with|in|by) (a )?(gr[ae]y )?squares?\b", "SQUARE"),
    (r"\ball possible\b|\ball (\w+ ){0,4}(are|have been) (\w+ )?(given|shown|marked|indicated)\b", r"COMPLETE \g<0>"),
    (r"n't\b|\bnon-?(?=consec)", " not "),
)  # fmt: skip
_SUFFIXES = ("", "s", "es", "d", "ed", "ing", "ly", "ally")
_MISSPELT = 0.85
"""How like a known word a long one must be, to be taken for it."""
_LONG_WORD = 6
"""In letters."""


class Gist(NamedTuple):
    notions: frozenset[str]
    unknown: tuple[str, ...]
    """The words that are not in the vocabulary."""
    has_subject: bool
    """Whether it speaks of digits, cells or the like, as a rule must."""


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])(?<!e\.g\.)\s+(?=[A-Z(])|\s•\s", " ".join(text.split())) if part]


def lowered(sentence: str) -> str:
    return plain(sentence).lower().replace("’", "'")


@lru_cache(maxsize=4096)
def _notion(word: str) -> str | None:
    if word.isdigit():
        return word
    stems = [word.removesuffix(suffix) for suffix in _SUFFIXES]
    stems += [stem + "e" for stem in stems[1:]] + [re.sub("ie[sd]$", "y", word)]
    stems += get_close_matches(word, _NOTION_OF, 1, _MISSPELT) if len(word) >= _LONG_WORD else []
    return next((_NOTION_OF[stem] for stem in stems if stem in _NOTION_OF), None)


def gist(sentence: str) -> Gist:
    text = lowered(sentence)
    for pattern, replacement in _PHRASES:
        text = re.sub(pattern, replacement, text)
    words = re.findall(r"[a-zA-Z]+|[0-9]+", text)
    notions = {notion for word in words if (notion := _notion(word))}
    # Whether digits may repeat is what tells many variants apart, so it is one notion for each answer.
    if re.search(r"^(?!.*\b(no|none)\b.*\b(can|may)\b).*\b(can|may) (be )?repeat", text):
        notions -= {"not"}
    elif "not" in notions and notions & {"repeat", "same"}:
        notions = notions - {"not", "repeat", "same"} | {"distinct"}
    elif re.search(
        r"\b(need not|not (have|need) to|not necessarily)\b.*\b(different|distinct)|(can|may) be the same", text
    ):
        notions = notions - {"not", "distinct", "same"} | {"repeat"}
    elif "once" in words:
        notions -= {"not"}
    unknown = tuple(word for word in words if len(word) > 2 and _notion(word) is None)
    return Gist(frozenset(notions), unknown, bool(re.search(_SUBJECT, text)))

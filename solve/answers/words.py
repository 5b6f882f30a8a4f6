"""Boils an Answer paragraph down to a string of plain words, mending what OCR garbled.

Synonyms become one word, and filler is dropped. A symbol becomes "@X" ("@?" if illegible), a longer number "num", a
break in a sentence ",", a word that asks for what we can't give "!", and an unknown word "?".
"""

import re
import unicodedata

from rapidfuzz.distance import Levenshtein

_FILLER = """
    a an the its their it they them this that these those which whose who is are be was were been being has have had
    did do does please your you of in into on at by along across within there any only just single when where so also
    here appears appear appearing occurs occur stands sits lies lie lying located found contains contain containing
    belongs belong belonging occupied occupying part parts makes make goes go going passes pass passing through points
    pointing entering following according horizontal horizontally consecutive contiguous continuous connected unbroken
    order respectively both string key to should must will need then out holds hold holding seen shown corresponding
    associated adjacent take taking working moving simply instead such covered visit visits visited used forms form
    correct completed finished solved puzzle appearance encountered exist exists travels continues met note provide
"""
_SYNONYMS = """
    enter: write writing written list give type submit record report use using put reading read describe mark copy input
    enter: entered; each: every all entirely completely wholly; row: rows; column: columns; contents: content polarity
    marked: designated indicated arrowed highlighted specified pointed selected; cell: cells square squares space spaces
    length: lengths size sizes width widths; area: areas; group: groups; longest: largest biggest; first: leftmost
    run: runs segment segments stretch stretches block blocks sequence sequences section sections; digit: digits
    number: numbers value values; letter: letters; symbol: symbols character characters pole poles sign signs
    dot: dots dotted circle circles circled; including: include includes; one: ones; none: nothing; comma: commas
    ignore: ignoring skip skipping omit omitting excluding exclude disregard disregarding regardless whatever
    ignored: skipped omitted; not: no non without; other: others otherwise else remaining rest; may: can
    for: represents represent representing denotes denote denoting means indicates indicate; with: having
    distinct: different consistent consistently; separate: separated separating; given: givens supplied prefilled
    placed: place added add inserted wrote; weight: weights; item: items; position: positions; height: heights
    colour: colours color colors coloured colored shading; pentomino: pentominoes pentominos piece pieces shape shapes
    shaded: blackened black painted filled; unshaded: white; grey: gray; clue: clues; empty: blank blanks unused
    inside: interior enclosed; outside: exterior; wall: walls; loop: path fence; straight: orthogonal orthogonally
    turn: turns turning corner corners bend bends; diagonal: diagonally; arrow: arrows; star: stars; plus: positive
    bulb: bulbs lightbulb lightbulbs lamp lamps; minus: negative; answer: answers entry; code: codes solution
    magnet: magnets magnetic; direction: directions; start: starting beginning begin; down: downwards downward
    top: topmost
    !: count counts many sum total product times twice once except unless until between before after next than least
    !: most more fewer odd even second third three four five six seven eight nine ten half reverse reversed backwards
    !: opposite sorted ascending descending increasing decreasing shortest smallest rightmost alternating alternate
    !: unmarked lit unlit illuminated touching neighbour neighbours neighbor neighbors above below upwards outer inner
    !: edge edges border lower shared cage cages night eights coordinates swap but; line: lines
"""
_THEMSELVES = """
    and or if as from left right bottom eg multi alternatively attached vertical secret hidden region last grid cave
    tapa light angle neutral two included mobile long
"""
_PLAIN = dict.fromkeys(_FILLER.split(), "") | {word: word for word in _THEMSELVES.split()}
for _plain, _words in re.findall(r"(\S+): ([a-z ]+)", _SYNONYMS):
    _PLAIN |= dict.fromkeys([_plain, *_words.split()], _plain)

_QUOTE = "['\"`´‘’‚‛“”„«»‹›′″]"
_TOKEN = re.compile(
    rf"{_QUOTE}+(?![%¥&§€£®©°?])(?P<quoted>[^\s\w]|_){_QUOTE}+"
    rf"|{_QUOTE}+ ?(?P<twin>[Oo0]{{2}}|[Xx]{{2}}|[Cc]{{2}}|[aA]) ?{_QUOTE}+"
    rf"|(?P<junk>{_QUOTE}?[%¥&§€£®©°?]{_QUOTE}?|{_QUOTE}(?: ?|\w\w){_QUOTE})(?= ?(?:for|if)\b)"
    rf"|(?<![\w)])(?P<bare>[-+*#/|A])(?={_QUOTE}* ?(?:for|if|=)(?!\w))"
    r"|(?P<word>[\w|]+)|(?P<mark>[.,;:()=])"
)
_REWRITES = [
    (r"[‐‑‒–—−]", "-"),
    (r"×", "X"),
    (r"(?<=[a-z])-\s*\n\s*(?=[a-z])", ""),
    (rf"{_QUOTE}+(\w){_QUOTE}+", r"'\1'"),
    (rf"{_QUOTE}\S{_QUOTE}(?=[a-z]{{2}})|(?<=[a-z]{{2}}){_QUOTE}\S{_QUOTE}", r" \g<0> "),
    (r"\s+", " "),
    (rf"(?<=[a-z]{{2}}){_QUOTE}s\b|\(s\)|\b(?:every|any)thing (?=else)", ""),
    (rf"n{_QUOTE}t\b", " not"),
    (rf"(?<=[a-z])(?:{_QUOTE}|\*)(?=(?-i:[a-z]))|(?<=\bof){_QUOTE}|(?<=\bfor):", ""),
    (r"\bf[ir-]{1,3}om\b", "from"),
    (r"\bfora\b", "for a"),
    (r"(?<=[a-z]{2})\. ?(?=(?-i:[a-z]{2}))", " "),
    (r"\((\w+)\)", r" \1 "),
    (r"\be[.,] ?g\b[.,]*|\bfor (?:example|instance)\b,?", " eg "),
    (r"\b(?:two|2|double|multi)[- ]?digit\b|\b(?:10|ten) or (?:more|above|greater)|(?:more|greater) than 9", " multi "),
    (rf"\b(?:units?|ones|final|right-?most){_QUOTE}? (?=digit)", " last "),
    (r"(?<!row )\bnumbers of(?= (?:the|each) (?:\w+ )?rows?\b)", " digits "),
    (r"\bnumber of (?:cells|squares) in(?= (?:each|every|the longest) (?:\w+ ){0,2}(?:group|block|segment))", "size"),
    (r"\bleft-most\b|\bf[au]rthest (?:to the )?left\b", "leftmost"),
    (r"\b(?:without|with no) (?:any )?(?:spaces|separators)\b|\b(?:use|in) (?:capital|upper-? ?case)(?: letters)?", ""),
    (r"(?<=[hs]) \((?:the |in )?number of (?:cells|squares)\)", ""),
    (r"\bmay (?:reverse|switch|swap) the two \w+", "may use others"),
    (r"\((?:\w+ ){0,2}(?:gr[ae]y|clue) cells (?:do not count as|are not) (?:blackened|black|shaded)\.?\)", ""),
    (r"\bin case\b", "if"),
    (r"(?:(?<=ed )|(?<=each ))(?:(?:[tfn]|rr|[1i]-)?ow|r[ace0]w)(?=s?\b)", "row"),
    (r"(?<!column )\bnumbers? of\b(?! the (?:first |leftmost )?column)|\bsingle-digit", " count "),
    (r"\b(?:order of|by) (?:their )?(?:size|length|value|weight|number|digit|letter|height|column)", " sorted "),
    (r"\b(?:adjacent to|seen (?:by|from)|following (?:an?|each|the(?! code))|a \w+ from (?:each|every))\b", " next "),
    (r"\b(?:row|consecutive|adjacent) (?:number|digit)", " next "),
    (r"\b(row|column|cell)[- ]by[- ]\1", r"each \1"),
    (r"\b(?:all (?:six|eight|nine)|inside(?= (?:the|each) (?:\w+ )?rows?\b))", "all"),
    (rf"(?:(?<={_QUOTE}\S{_QUOTE} )|(?<= (?-i:[A-Z0-9]) ))when?(?:re|ever)?\b", "if"),
    (r"\b(?:write|note) down\b", "write"),
    (r"\b(an empty row) is\b", r"\1 as"),
    (r"\byou (?:have )?attached", "placed"),
    (r"\bhorizontal(?:ly)? or vertical(?:ly)?", "straight"),
    (r"\b(?:counts?|counted|treated) as\b", "as"),
    (rf"(?<={_QUOTE}\S{_QUOTE})(?: -|:) ", " = "),
    (rf"(?<=for )(?:a )?{_QUOTE}\+{_QUOTE}", "plus"),
    (rf"(?<=for )(?:a )?{_QUOTE}-{_QUOTE}", "minus"),
]


def plain_words(paragraph: str) -> str:
    """Each word is followed by one space."""
    text = unicodedata.normalize("NFKC", paragraph.replace("´", "'"))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    words = []
    for token in _TOKEN.finditer(text):
        word = token[token.lastgroup or 0]
        if token.lastgroup == "mark":
            words.append(word if word in ".=" else ",")
        elif token.lastgroup != "word" or (len(word) == 1 and word not in "aA"):
            words.append("@?" if token.lastgroup == "junk" else f"@{word[0]}")
        else:
            words += ["num"] if word.isdigit() else _mended(word.lower()).split()
    return "".join(f"{word} " for word in [*words, "."])


def _outline(word: str) -> str:
    """The same for words that OCR confuses."""
    return word.replace("rn", "m").translate(str.maketrans("01|i5c", "olllse"))


_BY_OUTLINE = {_outline(word): plain for word, plain in _PLAIN.items()}
_LONGEST = max(map(len, _PLAIN))


def _run_together(text: str) -> list[str] | None:
    """The fewest known words that spell it. Many short ones would spell anything."""
    spelled: dict[int, list[str]] = {0: []}
    for end in range(1, len(text) + 1):
        starts = (start for start in range(max(0, end - _LONGEST), end) if start in spelled)
        if ways := [[*spelled[start], text[start:end]] for start in starts if text[start:end] in _PLAIN]:
            spelled[end] = min(ways, key=len)
    parts = spelled.get(len(text))
    return parts if parts and parts[0] != "in" and len(parts) <= max(2, len(text) / 3) else None


def _mended(word: str) -> str:
    if word in _PLAIN:
        return _PLAIN[word]
    if (outline := _outline(word)) in _BY_OUTLINE:
        return _BY_OUTLINE[outline]
    if parts := _run_together(word):
        return " ".join(_PLAIN[part] for part in parts)
    # Never two letters longer or shorter: that is how "un" turns a word round.
    for slips, shortest in ((1, 5), (2, 8)):
        near = {
            plain
            for known, plain in _BY_OUTLINE.items()
            if len(known) >= shortest
            and abs(len(known) - len(outline)) <= 1
            and Levenshtein.distance(known, outline, score_cutoff=slips) <= slips
        }
        if near:
            return near.pop() if len(near) == 1 else "?"
    return "?"

"""Boils an Answer paragraph down to a string of notions, from which the readers of its clauses take what they know."""

import re
from collections.abc import Mapping

from puzzlelens.solve.answers.lexicon import NOTIONS
from puzzlelens.solve.answers.spelling import spelt_words

_THE = r"(?:(?:the|its|their|each|every|a|an|that|this) )"
_READING = r"(?:(?:start|begin|read|count|go|mov|work|number)\w* )"
_LANE = r"(?:rows?|columns?|lines?)"
# Phrases that mean more than their words. Each is replaced by notions, in capitals.
_PHRASES = [
    (
        r"\( (?:from )?[@#]\w+ (?:to|through) [@#]\w+ \)|(?:columns|rows) are numbered [^.,]*(?<!right )(?<!bottom )(?=[.,])",
        "",
    ),
    (
        r"(?:thick|bold|heavy)(?: (?:lines|edges))?(?<!thick)(?<!bold)(?<!heavy)|(?:thick|bold|heavy) (?=border|bound|region)",
        "BORDER",
    ),
    (r"(?:(?<=row )|(?<=rows )|(?<=column )|(?<=columns ))in turn", ""),
    (r"per (?=row|column|marked)", "EACH"),
    (r"(?:nearest|closest) (?:to )?the (left|right|top|bottom)(?: edge| side| border)?", r"\1most"),
    (r"(?:next to|beside) (?=(?:the|an) arrows?)", ""),
    (r"the number of (?:the|each) (?:marked|designated|indicated) (?:row|column)", "!"),
    (r"without (?=(?:any |the )?(?:cage|outside|inequality|clues))", "IGNORE"),
    (r"(?<=, )(?:the )?(?:given|original) (?:digits|numbers|letters|ones) (?:too|as well)", ""),
    (r"original (?=digits|numbers|letters|clues)", "given"),
    (r"(?:whichever|whatever) row", "IGNORE ROW"),
    (r"(?:horizontal|vertical) sizes?", "LENGTH"),
    (r"in the place of", "FOR"),
    (r"(?:in )?the direction (?:shown|indicated|given)(?! by)", "ARROWWISE"),
    (r"(?:do not|never) (?:enter|write|type) anything for|(?:enter|write|type) nothing for", "IGNORE"),
    (r"(?:columns|rows) are numbered from (?:@1 )?(?:left to right|top to bottom)", ""),
    (
        r"(?:the )?(?:numbers?|label) (?:printed |shown |written )?(?:above|over|on top of|at the top of|beside) (?=(?:the|that|its) (?:row|column))",
        "",
    ),
    (r"(?:^|(?<=[,.] )|(?<=enter ))first (?=the|for|those|enter|give|write|type|, )", ""),
    (
        r"(?:start|begin)\w* (?:with|at|from) the (?:first|leftmost|left)(?: one| cell| square| block| group| run| segment| column| row| arrow)?(?= [,.)])",
        "RIGHTWARD",
    ),
    (
        r"(?:start|begin)\w* (?:with|at|from) the rightmost(?: one| cell| square| digit| block| group| run| segment)?",
        "LEFTWARD",
    ),
    (r"left(?:most)? (?:one |column )?first", "RIGHTWARD"),
    (r"from the (?:first|top) row (?:down )?to the (?:last|bottom)(?: row| one)?", "EACH ROW DOWNWARD"),
    (r"from the (?:first|leftmost) column to the (?:last|rightmost)(?: column| one)?", "EACH COLUMN RIGHTWARD"),
    (r"one (?:cell|square|digit|letter|character|symbol) (?:at a time|per cell|per square|for each cell)", "EACH CELL"),
    (r"one (?:digit|number|entry) (?:per|for each|for every) (row|column)", r"FOR EACH \1"),
    (
        r"(?:in|as|using|with) (?:ones and zeros|zeros and ones)|(?:the )?(?:@\d|#\d+|six|nine) digit (?=numbers? (?:formed|in|of|from)|string|code)",
        "",
    ),
    (r"(?:keep |use |enter |write |give )?only the last one|only (?:its|the) units?(?= [,.)])", "LASTDIGIT"),
    (r"(?:these|those|the) (?:counts|results|figures)(?= from| in order| [,.])", ""),
    (r"(?:separate\w* )(?:\w+ ){0,4}(?:with|by) (?:a |single )?(?:spaces?|blanks?)", ""),
    (r"(?:with )?(?:a )?(?:comma|space) in between", ""),
    (r", whether \w+ or \w+|\( (?:whether )?\w+ or not \)|(?:end|wind)s? up", ""),
    (
        r"(?:above|below|beside|next to|around|(?:on|at|to) the (?:left|top|side) of) the (?:grid|diagram)",
        "OUTSIDE GRID",
    ),
    (r"the (two|three) (top|bottom|first|last)", r"\2 \1"),
    (r"(?:with )?no shading", "NOT SHADED"),
    (r"in (?:total|all)(?= [,.)])", "TOGETHER"),
    (r"total numbers? of", "TOTAL number of"),
    (r"for (?:example|instance)|such as|(?<=[,(] )(?:so|thus|like)(?= [^.]*[@#?])", "EG"),
    (r"(?:two|@2|double|multi|multiple|three|@3)(?: or more)? digit|more than one digit|double digits", "MULTI"),
    (r"(?:#10|ten) (?:or|and) (?:more|above|greater|larger|higher|longer|over|up)|at least (?:#10|ten)", "MULTI"),
    (r"(?:(?:more|greater|larger|longer|higher|bigger) than|above|over|exceed\w*) (?:@9|nine)", "MULTI"),
    (r"(?:two|@2|more) digits(?= [,.)]| (?:enter|use|write|give|only))", "MULTI"),
    (r"(?:units?|ones?|last|final|rightmost|least significant) (?:place )?(?:digits?|figures?)", "LASTDIGIT"),
    (r"mod(?:ulo)? (?:#10|ten)|(?:units|ones) place", "LASTDIGIT"),
    (
        r"(?:a )?single (?:digit|letter|character|number|string|line)|single(?= @)|(?:one|a) (?:long )?string(?: of(?= @))?",
        "",
    ),
    (r"(?:without|with no|no|do not (?:use|enter|type)) (?:any )?(?:spaces|separators)(?: between \w+(?: \w+)?)?", ""),
    (r"(?:use |in |using )?(?:capital|upper case|uppercase|lower case|lowercase)(?: letters?)?", ""),
    (
        r"(?:answer|solution|entry) (?:box|field|form)|fill in|key in|(?:write|note|jot|put) down|read (?:off|out)",
        "ENTER",
    ),
    (r"(?:reverse|switch|swap) the two \w+", "OTHER"),
    (rf"in {_THE}?order (?:in which|that|of) (?:they )?(?:appear|occur)\w*|in (?:that|this) order", ""),
    (r"in alphabetical order(?= [^.]*\.)|alphabetically", "ALPHABETICAL"),
    (r"(?:order of|by) (?:their )?(?:size|length|value|weight|number|digit|height|area)s?", "!"),
    (r"adjacent to|seen (?:by|from)|be seen|every (?:other|second) (?:digit|number|letter|row|column)", "!"),
    (rf"(?:in )?{_THE}?directions? (?:of|shown by|indicated by|given by) {_THE}?arrows?", "ARROWWISE"),
    (rf"(?:in )?{_THE}?(?:arrows?|marked|indicated) directions?|in (?:its|that) direction", "ARROWWISE"),
    (
        rf"(?:in )?{_THE}(?:direction|way) (?:that |in which )?{_THE}?(?:arrows?|it|they) (?:points?|shows?)",
        "ARROWWISE",
    ),
    (rf"(?:following|as shown by|{_READING}?(?:from|at)) {_THE}arrows?", "ARROWWISE"),
    (r"(?:top|upper) left(?: hand)?(?: corner)?|north ?west(?: corner)?", "TOPLEFT"),
    (r"(?:top|upper) right(?: hand)?(?: corner)?|north ?east(?: corner)?", "TOPRIGHT"),
    (r"(?:bottom|lower) left(?: hand)?(?: corner)?", "BOTTOMLEFT"),
    (r"(?:bottom|lower) right(?: hand)?(?: corner)?", "BOTTOMRIGHT"),
    (r"(?:in )?(?:normal |natural |the usual )?reading order", "ROWWISE"),
    (r"row (?:by|after) row|one row at a time", "EACH ROW ROWWISE"),
    (r"column (?:by|after) column|one column at a time", "EACH COLUMN"),
    (r"(cell|square|digit|letter) by \1|one by one|one after (?:the other|another)", "EACH CELL"),
    (r"(?:the )?left(?:most)? (?:column )?(?:to|towards?) (?:the )?right(?:most)?|links nach rechts", "RIGHTWARD"),
    (r"(?:the )?right(?:most)? (?:column )?(?:to|towards?) (?:the )?left(?:most)?|rechts nach links", "LEFTWARD"),
    (r"(?:the )?top(?:most)? (?:row )?(?:to (?:the )?bottom(?: row)?|down(?:wards?)?)|oben nach unten", "DOWNWARD"),
    (r"(?:the )?bottom (?:row )?(?:to (?:the )?top(?: row)?|up(?:wards?)?)|unten nach oben", "UPWARD"),
    (rf"{_READING}up", "UPWARD"),
    (rf"(?:start|begin)\w* (?:with|at|from|in) {_THE}?(?:top(?:most)?|upper(?:most)?)(?: row| one)?", "DOWNWARD"),
    (rf"{_READING}?from {_THE}?(left|right|top|bottom)(?: hand)?(?: side| edge| end)?(?! {_LANE})", r"FROM\1"),
    (rf"{_READING}(?:at|on) {_THE}?(left|right|top|bottom)(?: side| edge| end)?(?! {_LANE})", r"FROM\1"),
    (r"(?:upper|top|higher) (?:one |row )?first", "DOWNWARD"),
    (r"f[au]rthest (?:to the )?left", "LEFTMOST"),
    (r"f[au]rthest (?:to the )?right", "RIGHTMOST"),
    (r"(?:from )?(?:cell )?cent(?:re|er) to (?:cell )?cent(?:re|er)|in (?:units|steps|edges)", ""),
    (r"(?:a )?(?:#90 degrees?|#90|right angled?)(?= turn| bend| corner)|changes? (?:of )?direction", "TURN"),
    (r"horizontal(?:ly)? or vertical(?:ly)?", "STRAIGHT"),
    (r"how (?=long|wide|big|large|tall)", ""),
    (r"(?:are|is a|is) squares?", "!"),
    (r"(?:within|(?<=cell )in|(?<=cells )in|(?<=lie )in|(?<=lies )in)(?= the (?:loop|fence) )", "WITHIN"),
    (rf"inside(?= {_THE}(?:\w+ ){{0,2}}(?:{_LANE}|grid) )", ""),
    (r"diagonals", "EACH DIAGONAL"),
    (r"light bulbs?", "BULB"),
    (r"forward slash(?:es)?", "SLASH"),
    (r"grid lines?", "GRIDLINE"),
    (r"(?:row|column) (?:numbers?|index|indices|positions?)(?! [@#]\d)", "POSITION"),
    (rf"(?:number|index) of (?={_THE}(?:first |last |leftmost |rightmost |topmost )?(?:row|column) )", ""),
    (r"(?:numbers|digits) of(?= (?:the |each |both )?(?:\w+ ){0,2}(?:rows?|columns?|diagonal) )", "NUMBER"),
    (r"numbers? of(?! (?:the|its|each|that|every) )|how many|how often", "COUNT"),
    (r"COUNT times(?= (?:\w+ ){1,4}(?:turns?|bends?|TURN) )", "COUNT"),
    (r"(?:is |are )?(?:counts?|counted|treated|considered|regarded) as|(?:is|are) considered|becomes?", "AS"),
    (
        r"(?:stands?|standing) (?:in )?for|in place of|instead of(?= an? )|to (?:mark|show|represent|denote|indicate)",
        "FOR",
    ),
    (r"(?:do|does) not count(?= [,.)])", "IGNORED"),
    (r"(?:leave|leaving) out|do not (?:include|enter|count|write|type|list)|not (?:including|counting)", "IGNORE"),
    (r"(?:left out|not (?:be )?(?:entered|included|counted|written)|do(?:es)? not (?:count|matter))", "IGNORED"),
    (r"no matter|pay(?:ing)? no attention to|without regard (?:to|for)", "IGNORE"),
    (r"without (?:the )?(?=blanks|gaps|empty)", "IGNORE"),
    (r"as well as|along with|together with", "AND"),
    (r"followed by|after that|and then", "THEN"),
    (r"in case(?: of)?|should there be|in the event", "IF"),
    (r"(?:every|any)thing (?:else|other)|all others?", "OTHER"),
    (r"in turn(?= [,.)])|(?:of )?(?:the same|one|a single|either|each) colou?r(?= [^.]*\.)(?! group)", "ONECOLOUR"),
    (r"(?:single|one|same) colou?r(?:ed)?|(?:white or gr[ae]y|gr[ae]y or white)(?= group)", "ONECOLOUR"),
    (r"(?:the )?same (?=region|room|shape|pento|poly|piece|galaxy|rect|block|domino|area)", "UNBROKEN"),
    (r"(?<=cells )in a row(?= (?:that )?belong)", "UNBROKEN"),
    (r"blacked out|filled in(?= cell| square)", "SHADED"),
    (
        r"(?:an? |the )?triangles? (?:above|beside|next to|at) (?:them|it)|(?:(?<=by )|(?<=marked with ))(?:a |the )?(?:small |black )?triangles?",
        "ARROW",
    ),
    (r"(?<=arrow )(?:above|beside|next to) (?:them|it)|(?:shown|given) by(?= (?:an |the )?arrows?)", ""),
    (r"(?<=arrows )(?:above|beside|next to) them", ""),
    (r"(?:labell?ed|marked) (?:with|by) (?:a )?letters?", "LETTERED"),
    (r"(?:given|pre filled|pre printed|supplied) (?:digits?|numbers?|letters?|ones|cells?|clues?|circles?)", "GIVENS"),
    (r"you (?:have )?(?:attached|wrote|entered|filled in)", "PLACED"),
    (r"parts? of(?= (?:the|a|an|any) )(?<!parts of)(?<!each part of)(?<!horizontal part of)(?<!vertical part of)", ""),
    (r"on (?=the loop|the path)", ""),
    (r"off (?=the loop|the path)", "NOT"),
    (r"a \w+ from (?:each|every)|following (?:an?|each)", "!"),
]
_COMPILED = [(re.compile(rf"(?<!\S)(?:{phrase})(?:(?<= )|(?= ))"), notions) for phrase, notions in _PHRASES]


class NotUnderstood(Exception):
    """The words may ask for something that no rule gives."""


def require(condition: object) -> None:
    if not condition:
        raise NotUnderstood


def any_of(notions: str) -> str:
    """A pattern for one of them."""
    return f"(?:(?:{'|'.join(map(re.escape, notions.split()))}) )"


class Notions:
    """Each is followed by one space."""

    def __init__(self, paragraph: str, own_words: Mapping[str, str], by_ocr: bool) -> None:
        text = "".join(f"{word} " for word in [*spelt_words(paragraph, own_words, by_ocr), "."])
        for phrase, notions in _COMPILED:
            text = re.sub(" +", " ", phrase.sub(f"{notions} ", text))
        words = (
            word if word[0] == "@" else own_words.get(word) or NOTIONS.get(word, word.lower()) for word in text.split()
        )
        self.text = "".join(f"{word} " for word in words if word)

    def take(self, phrase: str, leaving: str = "") -> list[re.Match[str]]:
        """Takes each instance out."""
        pattern = re.compile(rf"(?<!\S)(?:{phrase})")
        found = list(pattern.finditer(self.text))
        self.text = pattern.sub(leaving, self.text)
        return found

    def has(self, phrase: str) -> bool:
        return bool(re.search(rf"(?<!\S)(?:{phrase})", self.text))

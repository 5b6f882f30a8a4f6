"""Takes out the remarks of a paragraph: examples, advice on typing, permissions, plain facts and the last digit.

A remark is judged by the notions that it holds, in any order. It goes only if none of them could change the code.
"""

import re

from puzzlelens.solve.answers.lexicon import VETO
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import Notions, any_of, require


def _set(notions: str) -> frozenset[str]:
    return frozenset(notions.split())


_BRACKETS = r"\( [^()]*\) "
_SENTENCE, _STATEMENT, _CLAUSE = (rf"(?<![^{ends}] )(?:[^\s{ends}]\S* )+" for ends in (".", ".;", ".;,()"))
_GRAMMAR = _set("is only answer aside typing enter and or for with as each one if where may , ; ( ) ie")
_BACKWARDS = _set("leftward upward fromright frombottom backward unlike")
_ONLY_IN_PHRASES = (
    "wholly single sort small start swap double more least above near far next once unlike clockwise anticlockwise"
)
_OPERATIVE = (
    _BACKWARDS
    | _set(_ONLY_IN_PHRASES)
    | _set(
        """! ignore ignored only not none count sum total together longest shortest last leftmost rightmost topmost
    bottommost as for if then marked lettered arrow arrowwise rightward downward fromleft fromtop rowwise lastdigit
    multi length size area distance between alphabetical alternating including included secret"""
    )
)
"""The notions with which a remark could ask for something."""
_AMOUNTS = _GRAMMAR | _set(
    """number digit length size area weight height position run group region count total sum column row cell multi minus
    lastdigit contents letter single then = unit #10"""
)
_TYPED = (
    "comma separate row column line contents number letter symbol between next other marked not run ? together cell"
)
_CELL_WORDS = _set("cell number digit letter contents run group row column position weight")
_ABOUT_TEN = any_of("number length size area weight height position run group region count column row cell")
_ABOUT_TEN = rf"(?:{_ABOUT_TEN}|{any_of('for if as enter with digit is answer , =')})*"


def take_last_digit(words: Notions) -> bool:
    """Takes out the remarks on numbers of several digits. Returns whether only their last digits are wanted."""
    words.take(r"(@[0O] for )\^10 (?:row |column )", r"\1#10 ")
    is_wanted = words.has(rf"lastdigit |@[0O] {_ABOUT_TEN}#10 |#10 {_ABOUT_TEN}@[0O] ")
    words.take(rf"eg (?:(?!leftward|upward|backward|then {VETO})[^\s.)]\S* )*", ", ")
    words.take(rf"@[0O] {_ABOUT_TEN}#10 |(?:(?:for|if|column|row|length) )*#10 {_ABOUT_TEN}@[0O] ", ", ")

    def without_condition(found: re.Match[str]) -> str:
        notions = {*found[0].split()}
        # "The last digit of each row" is one digit.
        is_of_line = re.search(r"lastdigit (?:each |for )*(?:marked |(?:row|column) (?:[,.]|$)|secret )", found[0])
        require(not is_of_line or "multi" in notions)
        is_about_it = "multi" in notions or (found.start() > 0 and notions - _GRAMMAR - {"number"} == {"lastdigit"})
        return "" if is_wanted and is_about_it and notions <= _AMOUNTS else found[0]

    for span in (_BRACKETS, _STATEMENT, _CLAUSE):
        words.take(span, without_condition)
    if is_wanted:
        words.take(r"(?:for|if|where) (?:(?:number|length|size|is|each) )*multi (?:number |length |size )?")
    return is_wanted


def take_remarks(words: Notions, terms: Terms) -> None:
    """Takes out the remarks that can't change the code.

    A leftover notion that belongs only in a remark or a phrase then becomes a veto or an unknown word, or is dropped if
    harmless.
    """
    words.take(
        rf"(?<![^,.;(] ){any_of('answer for is aside grid above')}*example (?:(?!unlike|\w+ward)[^\s.)]\S* )*", ", "
    )
    require(not words.has(r"then (?:, )?(?:enter aside enter|aside \? )|typing if .* typing if "))  # More is asked for.
    for span in (_BRACKETS, _SENTENCE, _STATEMENT, _CLAUSE):
        tests = _OF_CLAUSES if span == _CLAUSE else _OF_CLAUSES + _OF_STATEMENTS
        for found in reversed(words.take(span, r"\g<0>")):
            remark = _Remark(found[0].removeprefix("( ").removesuffix(") "), terms)
            if remark.notions.isdisjoint(_BACKWARDS - {"backward"}) and any(is_idle(remark) for is_idle in tests):
                words.text = words.text[: found.start()] + words.text[found.end() :]
    between = any_of("each row column line contents #2 marked between one number next other answer") + "*"
    words.take(rf"separate {between}(?:with )?comma |(?:with|enter|not|then|and) comma (?:between {between})?", ", ")
    words.take(any_of("is only answer aside typing stepwise"))
    words.take(any_of("( ) ;"), ", ")
    words.take("moot ", "ignored ")
    words.take(any_of(_ONLY_IN_PHRASES), f"{VETO} ")
    words.take(any_of("finish side thick example"), "? ")


class _Remark:
    def __init__(self, text: str, terms: Terms) -> None:
        self.text, self.notions = text, {word for word in text.split() if word[0] not in "@#^"}
        self.literals = {*text.split()} - self.notions
        self.cell_words = _CELL_WORDS | terms.meanings.keys()

    def has(self, notions: str) -> bool:
        return not _set(notions).isdisjoint(self.text.split())

    def is_within(self, notions: str) -> bool:
        return self.notions <= _GRAMMAR | _set(notions)

    @property
    def is_about_cells(self) -> bool:
        return not self.notions.isdisjoint(self.cell_words)


def _is_typing_advice(remark: _Remark) -> bool:
    """Whether it only advises the usual typing: commas between the lines, and none between their digits."""
    if not remark.has("comma separate typing") or remark.literals - {"#2"}:
        return False
    if remark.has("marked cell ignore ignored") and not re.match("(?:and )?separate ", remark.text):
        return remark.is_within("ignore ignored not cell comma between")
    return remark.is_within(_TYPED + " digit length" * remark.has("not typing"))


def _is_chat(remark: _Remark) -> bool:
    """Whether it is only about the contest or the solver: "Once you are done", "Wrong answers lose points"."""
    is_about_code = remark.is_about_cells or remark.has("! sort backward swap double secret lastdigit multi")
    has_symbols = any(not literal[1:].isdecimal() or remark.has("for if as") for literal in remark.literals)
    if is_about_code or has_symbols or remark.notions & _OPERATIVE - _set("for if then once not only as ignore"):
        return False
    return remark.has("aside") or (remark.has("once") and remark.is_within("once grid filled then"))


def _is_moot(remark: _Remark) -> bool:
    """Whether it only says that something, such as a colour, does not matter.

    Said of cells, such as the empty ones, that may mean that they are left out, so the remark stays.
    """
    if not remark.has("moot") or remark.literals or (remark.has("enter") and remark.is_about_cells):
        return False
    return remark.text.removeprefix("is ").split()[0] not in {*remark.cell_words, "enter", "for"}


def _is_permission(remark: _Remark) -> bool:
    """Whether it only permits something, which leaves our code right."""
    is_plain = not (remark.literals or remark.notions & _OPERATIVE)
    return remark.has("may") and (is_plain or remark.has("other distinct swap #2"))


def _is_size_of_code(remark: _Remark) -> bool:
    """Whether it only gives the code's length: "Nine digits in all", "The answer has one digit for each row"."""
    is_said = re.match(r"(?:answer |each (?:row |column ))+is |[#@]\d+ \w+ (?:together |each )?$", remark.text)
    is_sized = bool(remark.literals) or remark.has("one as")
    are_numbers = all(re.fullmatch(r"[#@]\d+", literal) for literal in remark.literals)
    within = "row column ? digit symbol letter grid length together total cell"
    return bool(is_said) and is_sized and are_numbers and remark.has("digit symbol letter") and remark.is_within(within)


def _is_convention(remark: _Remark) -> bool:
    """Whether it only says that lines are numbered, segments measured or long numbers written in the usual way."""
    if remark.has("stepwise") or re.search("#2 .*cell is length @1 ", remark.text):
        return not remark.has("enter") and remark.is_within(
            "stepwise length run loop line distance unit count cell unbroken ? !"
        )
    if remark.has("multi") and re.search("enter (?:each |answer |number )*(?:digit )?$", remark.text):
        return remark.is_within("multi run group length size number digit cell")
    line = r"(?:(?:top|topmost|left|leftmost|\^1) )?(?:row|column|cell) is (?:row |column |number |clue |position )?"
    return bool(re.fullmatch(rf"{line}(?:(?:start )?@1 |rightward |downward |fromleft |fromtop )+", remark.text))


def _is_fact(remark: _Remark) -> bool:
    """Whether it only describes the puzzle or the page, and asks for nothing."""
    if remark.literals or {"run", "clue"} <= remark.notions:
        return False
    if remark.has("aside"):
        is_order = remark.has("enter") and remark.is_about_cells
        return not is_order and remark.notions.isdisjoint(_OPERATIVE - _set("for only above"))
    is_clear = (
        not remark.is_about_cells
        or not remark.has("? clue digit number letter contents")
        or "outside grid" in remark.text
    )
    return remark.has("is") and is_clear and remark.notions.isdisjoint(_OPERATIVE | {"answer", "enter"})


_OF_CLAUSES = (_is_typing_advice, _is_chat, _is_moot)
_OF_STATEMENTS = (_is_permission, _is_size_of_code, _is_convention, _is_fact)
"""The tests for sentences and brackets only. A clause between commas may be a part of the request."""


def backward_ways(sentence: str) -> frozenset[str]:
    """The notions in a sentence that reverse a code's direction, such as "leftward"."""
    return (_BACKWARDS - {"unlike"}).intersection(Notions(sentence, {}, by_ocr=False).text.split())


def may_shorten_runs(sentence: str) -> bool:
    """Whether a sentence has "clue", "not" and "length", and so may take clue cells out of the runs' lengths.

    The sentence scorer would miss that, as it takes most remarks on clues for harmless.
    """
    return _set("clue not length") <= {*Notions(sentence, {}, by_ocr=False).text.split()}

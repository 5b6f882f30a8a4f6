"""Refuses requests that have the notions of a measure, in an order that asks for something else."""

from puzzlelens.solve.answers.offers import FILLED
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import Notions, any_of, require

_LISTS = any_of("length size digit number contents position letter")
_NO_TAKE = r"(?:(?!longest|shortest|count|sum|total)\S+ )*"
_SEVERAL = any_of("island ship shape cloud magnet")
_BODIES = rf"(?:{_SEVERAL}|{any_of('wall snake cave coral')})"
"""Things that reach beyond the line, so that one of them is neither a cell nor a run."""


def veto_other_requests(words: Notions, terms: Terms, is_at_cells: bool) -> None:
    term = terms.pattern
    vetoes = [
        # Two requests: "the digits, and then their sum".
        rf"enter {_NO_TAKE}(?<!count ){_LISTS}{_NO_TAKE}(?:and|then|\.) .*(?:longest|shortest|sum) ",
        r"count .*(?:and|then) (?:total (?!count )|sum )",
        r"count @\S .*then count ",
        # A part of the code for each thing, not for each line: "for each bulb, count".
        rf"each (?:{term}|region |shape )(?!cell |run |group )[^.]*count ",
        rf"count [^,.]*each {term}*cell (?!run |group )",
        # Only some of them: "one digit", "segments with a turn".
        rf"enter one (?:digit|letter|number) |run with {term}|count one cell run |cell length {term}",
        r"not clue (?:run|group) ",
        # Something else in a cell's place, or done to the result.
        r"cell enter as position |placed one each ",
        # A word that has lost what it speaks of.
        rf"between (?!(?:each |#2 |unbroken |region )*(?:{term}|border ))",
        r"(?:left|right|top|bottom|\^1|\^2|last) (?=[,.]|and |then )",
        # "The number of islands".
        rf"count (?={term}){_BODIES}(?!cell|run|group)|distinct (?={term}){_BODIES}(?!run|group)",
    ]
    if FILLED not in terms.states:  # "Shaded cells with a number".
        vetoes.append("with (?:digit|number) ")
    if not is_at_cells:  # "For each cell, the size of its island".
        vetoes.append(rf"for each {term}*cell [^.]*size {_BODIES}(?!run|group)")
    if not is_at_cells and not words.has("cell |run |group |unbroken "):  # "The length of the longest ship".
        vetoes.append(rf"(?:length|size|height) (?:\S+ )?(?={term}){_SEVERAL}")
    require(not any(map(words.has, vetoes)))

"""Takes out what a paragraph says of clues, borders and other print, where that changes no code."""

import re

from puzzlelens.solve.answers.offers import CLUE
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import CLAUSE_END, CLAUSE_START, Notions, any_of, require
from puzzlelens.solve.puzzles.puzzle import Puzzle

_FURNITURE = any_of("border cage inequality colour height position dot arrow shape direction")
_BEFORE_FURNITURE = any_of("each region symbol vertical horizontal item weight and or cell unshaded shaded")
_AFTER_FURNITURE = any_of("each region symbol item weight and or where enter")
_VALUES = any_of("each clue givens number digit letter sum total")
_OF_CLUES = any_of("cell each one with number digit letter attached for and or weight dot arrow placed end")
_CLUE_CELLS = r"(?:(?:grey |shaded )?clue|givens|grey|dot|tree|cell (?:with )?(?:clue|number|dot)) (?:cell )?"


def take_print_clauses(words: Notions, kind: type[Puzzle], terms: Terms) -> bool:
    """Takes out the clauses about printed things. Returns whether they say that clue cells count like any other."""
    words.take(rf"{CLAUSE_START}((?:[^\s,.!]+ )+?)ignored ", r"ignore \1")
    words.take(rf"{CLAUSE_START}((?:[^\s,.!]+ )+?)included ", r"including \1")
    _take_furniture(words, terms)
    are_included = kind.code_word != "placed" and _take_inclusions(words, terms)
    return _take_clue_states(words, terms) or are_included


def _take_furniture(words: Notions, terms: Terms) -> None:
    """Takes out "ignore ..." for what is in no code anyway, such as "the shape of a ship", but not "a circled cell"."""
    words.take(rf"ignore {_VALUES}*outside (?={_VALUES}|grid){_VALUES}*(?:grid )?", ", ")
    words.take("ignored (?:row|column|position|height) |ignore (?:symbol|inequality) between ", ", ")
    words.take("ignore clue (?:or|and) inequality ", ", ")
    words.take("(?<=arrow )outside grid ")
    owner = rf"(?:(?<=shape )|(?<=colour )|(?<=direction ))(?:{terms.pattern}|run |cell )+"
    more = rf"(?:{_FURNITURE}|{_AFTER_FURNITURE}|(?<!dot )(?<!shape )(?:{_VALUES}|cell ))*"
    words.take(rf"ignore {_BEFORE_FURNITURE}*{_FURNITURE}(?:{owner}|{more}){CLAUSE_END}", ", ")


def _take_inclusions(words: Notions, terms: Terms) -> bool:
    """Takes out "givens included", and the gloss in "X for any other cell, black or white". True if it found any."""
    words.take(r"including (?=@\S for )")
    gloss = rf", (?:including )?(?:{terms.pattern}|cell |or |and |one )+"
    found = words.take(rf"(other (?:cell )?){gloss}(?:, (?=enter as )|(?=[,.])(?!, @))", r"\1")
    for each in (included := words.take(rf"including ((?:{terms.pattern}|{_OF_CLUES})+)(?=[,.])", ", ")):
        require(terms.meant(each[1]) <= {CLUE} or words.has("other |not "))
    both = words.take(rf"{CLAUSE_START}givens (?:and|or) (?:placed |digit |number |one )*(?=[,.])", ", ")
    return bool(found or included or both)


def _take_clue_states(words: Notions, terms: Terms) -> bool:
    """Takes out "clue cells count as white" or "not as black", which is so anyway. True if it found any."""
    saying = rf"(?:{CLAUSE_START}(?:including )?{_CLUE_CELLS}(?:as |not |count )*|ignore {_CLUE_CELLS}as )"
    found = words.take(rf"{saying}({terms.pattern}+)(?:cell )?(?=[,.])", ", ")
    usual = terms.meanings.get("unshaded") or terms.states - terms.meanings.get("shaded", frozenset())
    for each in found:
        is_denied = bool(re.search("not|ignore", each[0]))
        named = terms.meant(each[1])
        require(named.isdisjoint(usual) if is_denied else named == terms.meanings.get("unshaded"))
    return bool(found)

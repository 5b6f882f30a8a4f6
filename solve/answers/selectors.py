"""Reads from a paragraph's notions which lines or cells it selects, and which way they are read.

Afterwards a mention of a selected line is "lane", and one of a line across it is "position".
"""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from puzzlelens.solve.answers.offers import own_states
from puzzlelens.solve.answers.rule import Axis, Corner
from puzzlelens.solve.answers.selection import MIDDLE, Named, Selection, Way
from puzzlelens.solve.answers.words import Notions, any_of, require
from puzzlelens.solve.layers import EdgeLoop, Lines, Sign, Slots, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle

_AXIS = r"(?:row |column |lane )"
_AXES = rf"{_AXIS}(?:(?:or |and |then |, |for |marked |each |\^\d )*{_AXIS})*"
_NUMBER = r"(?:[@#]\d+ (?!for |if |= |where |other ))"
_ORDINAL = r"(?:\^\d+ |last |top |bottom |middle |left |right |(?:left|right|top|bottom)most )"
_AND = r"(?:, |and |then )+"
_LABEL = r"(?:@[A-H] (?!for (?!row|column)|if |where ))"
_CORNERS: dict[str, Corner] = {
    "topleft": "top-left", "topright": "top-right", "bottomleft": "bottom-left", "bottomright": "bottom-right",
}  # fmt: skip
_FAR_ENDS = ("last", "bottom", "right", "rightmost", "bottommost")
_WAYS = "(?:right|left|down|up)ward |from(?:left|right|top|bottom) |rowwise |backward "


def read_selections(words: Notions, kind: type[Puzzle]) -> list[Selection]:
    """Takes out the words on where to look. Returns several selections if they are ambiguous, and none if absent."""
    _tell_lines_from_loops(words, kind)
    if isinstance(kind.answer, Slots):
        require(not words.has(_AXIS) and (words.has("rightward |fromleft ") or not words.has("weight ")))
        words.take("rightward |fromleft ")
        return [Selection(at="all")]
    if cells := _cells(words, kind):
        return cells
    arrows = "@@" if kind.answer.ring and words.has("marked |count ") else "arrow "
    if words.has("diagonal ") and not kind.answer.ring:
        require(not words.has(_AXIS))
        return [Selection(named=_diagonals(words))]
    is_marked = _take_labels(words) or words.has(f"marked |lettered |arrowwise |{arrows}")
    if is_marked:
        selection = _marked(words, arrows)
    elif each := words.take(rf"each (row|column) (?!(?:or|and) {_AXIS})", "each lane "):
        require(len({found[1] for found in each}) == 1)
        selection = Selection(at="all" if each[0][1] == "row" else "all-columns", axes=_axes(each[0][0]))
    elif named := _named(words):
        selection = Selection(named=named, axes=_axes(" ".join(line for line, _ in named)))
    elif words.has("downward ") and words.take("row ", "lane "):
        selection = Selection(at="all", axes=("row",))
    elif words.has("column rightward ") and words.take("column ", "lane "):
        selection = Selection(at="all-columns", axes=("column",))
    else:
        return []
    for axis in ("row", "column"):
        words.take(f"{axis} ", "lane " if axis in selection.axes or not selection.axes else "position ")
    words.take("grid ")
    selection = _with_ways(words, selection)
    if selection.at == "marked":
        return [selection]
    return [selection, replace(selection, at="marked", if_marked=True)]


def _tell_lines_from_loops(words: Notions, kind: type[Puzzle]) -> None:
    words.take("gridline ", "lane ")
    words.take("enclosedby ", "inside " if isinstance(kind.answer, EdgeLoop) else "")
    words.take(
        r"(?<=marked )line |(?<=lettered )line |line (?=(?:with )?(?:arrow|marked) (?!row|column|lane))", "lane "
    )
    words.take(r"(?<=straight )line (?=[^.]*(?:row|column))", "run " * words.has("length |longest "))
    words.take(r"(?<=straight )line |(?<=diagonal )line ")
    if "vertical" in own_states(kind.answer):
        words.take("(horizontal |vertical )line (?!marked)", r"\1")
    words.take("line ", "loop " if isinstance(kind.answer, Lines | EdgeLoop) else "lane ")


def _axes(text: str) -> tuple[Axis, ...]:
    found: Any = re.findall(r"\b(row|column)\b", text)
    return tuple(dict.fromkeys(found))


def _take_labels(words: Notions) -> bool:
    """Takes out labels, as in "row A, then column B", and returns whether there were any.

    The markers' own labels give the order, so the words must keep to it.
    """
    found = words.take(
        rf"({_AXIS}(?:marked |, (?=@\S , (?!@)))?|arrow |arrowwise , (?:\^1 )?)({_LABEL}(?:{_AND}{_LABEL})*)",
        r"marked \1",
    )
    words.take(r"(?<=arrowwise , )\^1 ")
    letters = re.findall("@(.)", "".join(each[2] for each in found))
    require(all(one <= other for one, other in pairwise(letters)))
    return bool(found)


def _marked(words: Notions, arrows: str) -> Selection:
    words.take(f"({arrows}|marked {_AXES}), alphabetical , ", r"\1, ")
    things = any_of("cell digit number letter run group region shape shaded unshaded")
    require(
        not words.has(
            f"(?<!row )(?<!column )(?:marked|lettered) {things}|(?:digit|number) (?:arrow|lane) marked {_AXIS}"
        )
    )
    words.take(rf"\^1 (marked {_AXIS}[^.]*(?:then|and) (?:number |contents )?)\^2 (?:one )?(?=[,.])", r"\1")
    counted = words.take(rf"\^[12] (?:{_AND}\^2 )?(?=marked {_AXIS})")
    require(
        not counted or (counted[0][0].startswith("^1") and ("^2" in counted[0][0] or words.has(f"{_AXIS}.*marked ")))
    )
    words.take(rf"(?<=marked )(?:#\d |each )+|#\d (?=marked |arrow |{_AXIS})")
    first = words.take(rf"({_AXIS})\^1 (?=[,.]|then |and )", r"\1")
    words.take(r"\^1 (?=(?:enter )?marked )")
    sign = rf"(?:marked |lettered |{arrows})"
    mentions = re.findall(
        rf"(?:marked |lettered |arrowwise )(?:each )?({_AXES})|({_AXES})(?=(?:with )?{sign})", words.text
    )
    text = " ".join(before or after for before, after in mentions) or " ".join(
        re.findall(f"each ({_AXES})", words.text)
    )
    axes = _axes(text or words.text) if "lane" not in text else ()
    # "The digit of the marked row in the marked column" is where they cross.
    joint = rf"(?:(?:.* )?(?:and|or|then|\.) (?:.* )?|(?:{_WAYS}|, )*, (?:marked )?)"
    require(len(axes) < 2 or first or words.has(f"row {joint}column |column {joint}row "))
    if first and len(axes) == 2:
        axes = _axes(first[0][1] + " ".join(axes))
    is_ordered = len(axes) == 2 and bool(first or words.has(rf"{_AXIS}[^.]*then [^.]*{_AXIS}"))
    if len(axes) == 2 and not is_ordered and axes[0] == "column":
        is_ordered = not words.has("column or ")
    words.take(rf"(?:with )?{sign}")
    return Selection(axes=axes, is_ordered=is_ordered)


def _named(words: Notions) -> tuple[Named, ...]:
    phrase = (
        rf"(?P<edge>\^1|top|last|bottom) #(?P<many>\d) (?P<of>row|column) "
        rf"|(?P<before>{_ORDINAL}(?:{_AND}{_ORDINAL})*)(?P<axis>row|column) (?P<end>from(?:left|right|top|bottom) )?"
        rf"|(?P<name>row|column) (?:number )?(?P<after>{_NUMBER}(?:{_AND}{_NUMBER})*)"
    )
    named = []
    for found in words.take(phrase, "lane "):
        (axis,) = _axes(found["of"] or found["axis"] or found["name"])
        if found["many"]:
            many = int(found["many"])
            numbers = [*(range(-many, 0) if found["edge"] in _FAR_ENDS else range(1, many + 1))]
        else:
            numbers = [_number(word) for word in re.sub(_AND, "", found["before"] or found["after"]).split()]
        end = (found["end"] or "").strip()
        require(end in ("", *(("fromtop", "frombottom") if axis == "row" else ("fromleft", "fromright"))))
        named += [Named(axis, -number if end in ("frombottom", "fromright") else number) for number in numbers]
    return tuple(named)


def _number(word: str) -> int:
    require(word[1:] != "0")
    return int(word[1:]) if word[1:].isdecimal() else -1 if word in _FAR_ENDS else MIDDLE if word == "middle" else 1


def _diagonals(words: Notions) -> tuple[Named, ...]:
    mentions = words.take("(?:main |anti |marked |length |longest (?=diagonal))*diagonal ", "lane ")
    words.take("(?<=lane )run |marked |(?:with )?arrow ")
    corners = [_CORNERS[found[0].strip()] for found in words.take(f"(?:{'|'.join(_CORNERS)}) ")]
    is_upward = bool(words.take("upward |frombottom "))
    is_rightward = bool(words.take("rightward |fromleft "))
    words.take("downward |fromtop |grid ")
    starts: list[Corner] = []
    for corner, earlier in zip(corners, [None, *corners], strict=False):
        is_end = earlier in starts[-1:] and not set(corner.split("-")) & set(str(earlier).split("-"))
        starts += [] if is_end else [corner]
    if not corners and "anti" not in mentions[0][0] and "main" in mentions[0][0]:
        starts = ["top-left"]
    # "Each" diagonal, from one corner only, would leave the other out.
    require(starts and (len(starts) > 1 or not words.has("each (?:[,.]|lane)")) and len(mentions) <= len(starts))
    require(all(start.startswith("bottom") for start in starts) or not is_upward)
    require(all(start.endswith("left") for start in starts) or not is_rightward)
    return tuple(map(Named, starts))


def _cells(words: Notions, kind: type[Puzzle]) -> list[Selection]:
    words.take(r"ignore (?:row |vertical |position |height )+(?:dot |cell )*(?=[,.]|and )", ", ")
    answer = kind.answer
    if isinstance(answer, TwoStates) and answer.sign == Sign.BLACK_CIRCLE:
        words.take("dot ", "cell ")
    if words.has(f"marked {_AXIS}|arrow |{_AXIS}[@#]|\\^\\d {_AXIS}") or words.has("each row (?!rowwise)"):
        return []
    letters = words.take(
        rf"(?:cell|dot) (?:marked |lettered )?(?:with )?(?:letter )?({_LABEL}(?:(?:{_AND})?{_LABEL})+)", "cell "
    )
    if letters or words.take("(?:lettered (?:cell|dot)|(?:cell|dot) (?:lettered|with letter)) ", "cell "):
        named = re.findall("@(.)", "".join(found[1] for found in letters))
        require(named == sorted(named) and (words.take("alphabetical ") or not words.has(_WAYS)))
        words.take("marked |dot |grid ")
        return [Selection(at="cells", cell_mark="lettered")]
    if not words.take("(?:marked )?(?:with )?dot |marked cell |cell marked ", "cell "):
        return []
    selection = Selection(at="cells")
    words.take("each row |grid |marked ")
    ways = {found[0].strip() for found in words.take(_WAYS)}
    require(ways <= {"rightward", "fromleft", "downward", "fromtop", "rowwise"})
    by_column = replace(selection, at="dots")
    return [selection] if ways - {"rightward", "fromleft"} else [by_column] if ways else [selection, by_column]


def _with_ways(words: Notions, selection: Selection) -> Selection:
    said = {found[0].strip() for found in words.take(f"{_WAYS}|arrowwise ")}

    def way(axis: Axis, forwards: set[str], backwards: set[str]) -> Way:
        is_back = bool(said & backwards)
        # Said of the other axis, it would turn the order of the lines round.
        require(not is_back or ((axis in selection.axes or not selection.axes) and not said & forwards))
        if is_back:
            return "backwards"
        return "arrow" if "arrowwise" in said and not said & forwards else "forwards" if said & forwards else "unsaid"

    across = way("row", {"rightward", "fromleft"}, {"leftward", "fromright"})
    down = way("column", {"downward", "fromtop"}, {"upward", "frombottom"})
    require("backward" not in said or "backwards" in (across, down))
    require(selection.at == "marked" or "backwards" not in (across, down))
    return replace(selection, across=across, down=down)

"""Tells a printed solution from a puzzle, and compares it with ours."""

from functools import singledispatch
from typing import Any

from puzzlelens.solve.grid.geometry import Cell, Grid, tokens_of
from puzzlelens.solve.layers import (
    GIVEN_LINES,
    Answer,
    Bridges,
    Division,
    Drawn,
    EdgeLoop,
    Entries,
    Letters,
    Lines,
    Numbers,
    Objects,
    Passages,
    Regions,
    Shading,
    Shapes,
    Sign,
    Text,
    Words,
)  # fmt: skip
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.answers.outcomes import Comparison
from puzzlelens.vision.answers.sightings import Hand, Manner, Sighting, manners
from puzzlelens.vision.answers.writing import entry_glyphs, entry_odds
from puzzlelens.vision.layers.cells import cell_tokens
from puzzlelens.vision.layers.paths import has_guide_lines
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.layers.regions import wandering
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.layers.spelling import backings_of
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import CERTAIN, LIKELY, POSSIBLE, SURE
from puzzlelens.vision.tolerances import NEARLY_ALL

LEAST_DRAWN = 0.6  # Of the marks that our solution has: with fewer, the page shows another manner, or only a part.
FULL_BUT_FOR_BLANKS, FULL_OF_GIVENS, FULL_OF_PICTURES, FULL_OF_SHIPS = 0.45, 0.59, 0.3, 0.17  # Of the cells.
LEAST_CONFIRMED = 0.8  # Of those marks.


def compare(puzzle: Puzzle, solution: Grid, copy: Observation) -> Comparison | None:
    """Compares our solution with a printed one, in the manner of drawing that fits best.

    None if the copy shows too little in any manner.
    """
    found = list(manners(puzzle.answer, puzzle, solution, Hand(copy)))
    shown = [each for each in found if sum(s.seen > 0.5 for s in each) >= LEAST_DRAWN * sum(s.due for s in each) > 0]
    if isinstance(puzzle.answer, Entries) and not isinstance(puzzle.answer, Drawn):
        shown += filter(None, [_as_text(puzzle, solution, copy)])
    if not shown:
        return None
    best = min(shown, key=lambda manner: sum(abs(each.due - each.seen) for each in manner) / len(manner))
    slips = [each for each in best if (each.seen < POSSIBLE if each.due else each.seen > SURE)]
    due = [each.seen > 0.5 for each in best if each.due]
    strays = sum(each.seen > 0.5 and not each.due for each in best)
    confirms = not slips and sum(due) - strays >= LEAST_CONFIRMED * len(due)
    # Many slips may only mean a manner of drawing that we don't know.
    is_known_manner = sum(abs(each.due - each.seen) > 0.5 for each in best) <= max(2, (1 - LEAST_CONFIRMED) * len(due))
    contradicts = is_known_manner and any(_is_plain(each, puzzle) for each in slips)
    return Comparison(tuple(sorted({each.cells[0] for each in slips})), len(slips), confirms, contradicts)


def _is_plain(slip: Sighting, puzzle: Puzzle) -> bool:
    """Whether a difference can't be a misreading. A thin line may be missed, and a clue may hide or mimic a mark."""
    is_missing_line = slip.due and len(slip.cells) > 1
    is_on_a_sign = all(cell in puzzle.looks and puzzle.looks[cell].sign for cell in slip.cells)
    return abs(slip.due - slip.seen) > CERTAIN and not is_missing_line and not is_on_a_sign


def _as_text(puzzle: Puzzle, solution: Grid, copy: Observation) -> Manner:
    tokens = {cell: puzzle.printed(token) for cell, token in tokens_of(solution).items()}
    written = {token for token in tokens.values() if token not in ".#"}
    texts = {cell: entry_odds(found, written) for cell, found in entry_glyphs(copy.glyphs).items()}
    manner, shown = [], 0
    for cell, token in tokens.items():
        odds = texts.get(cell, {"": 1.0})
        if cell in puzzle.looks and (puzzle.looks[cell].text == token or token not in written):
            continue
        shown += odds.get("", 0) < 0.5
        if token not in written:  # A blank may be crossed out.
            manner.append(
                Sighting((cell,), False, max((each for text, each in odds.items() if text in written), default=0))
            )
        else:
            rival = max(
                (each for text, each in odds.items() if text and text != token and len(text) == len(token)), default=0
            )
            manner.append(Sighting((cell,), True, 0.5 + 0.5 * (odds.get(token, 0) - rival)))
    return manner if shown >= LEAST_DRAWN * sum(each.due for each in manner) > 0 else []


@singledispatch
def looks_solved(answer: Answer[Any, Any], rules: Rules, observed: Observation) -> bool:
    """Whether a figure has many marks that only a solver makes."""
    raise NotImplementedError(f"{type(answer).__name__} can't be seen on a page")


def _clue_signs(rules: Rules) -> set[Sign]:
    return {sign for token in cell_tokens(rules.layers) for sign in backings_of(token)}


def _is_divided(rules: Rules, observed: Observation) -> bool:
    has_regions = any(isinstance(layer, Regions) for layer in rules.layers)
    return not has_regions and len(wandering(observed)) > 0.15 * len(observed.edges)


def _is_shaded(observed: Observation) -> bool:
    return 0.16 < sum(odds > 0.5 for odds in observed.darkness.values()) / len(observed.cells) < 0.9


@looks_solved.register
def _shading(answer: Shading, rules: Rules, observed: Observation) -> bool:
    things = sum(Hand(observed).thing(cell) > 0.5 for cell in observed.cells) / len(observed.cells)
    is_filled = answer.off_sign is not None and things > 0.95
    return is_filled or _is_shaded(observed) or ("inside" in answer.words and _is_divided(rules, observed))


@looks_solved.register
def _objects(answer: Objects, rules: Rules, observed: Observation) -> bool:
    clues = tuple(_clue_signs(rules))
    dark_is_due = not any(isinstance(layer, Regions) for layer in rules.layers)
    hand = Hand(observed)
    added = (
        max(hand.thing(cell), hand.dark(cell) * dark_is_due) - sign_odds(observed, cell, clues)
        for cell in observed.cells
    )
    # Where clues look like the objects, only their number tells.
    has_fleet = any(isinstance(layer, Shapes) for layer in rules.layers)
    crowded = FULL_OF_SHIPS if has_fleet else FULL_OF_GIVENS if answer.sign in clues else FULL_OF_PICTURES
    is_crowded = sum(hand.thing(cell) > 0.5 for cell in observed.cells) > crowded * len(observed.cells)
    return is_crowded or sum(odds > 0.5 for odds in added) >= max(3, 0.07 * len(observed.cells))


@looks_solved.register
def _edge_loop(answer: EdgeLoop, rules: Rules, observed: Observation) -> bool:
    return _is_divided(rules, observed) or _is_shaded(observed)


@looks_solved.register(Division)
@looks_solved.register(Passages)
def _division(answer: Division | Passages, rules: Rules, observed: Observation) -> bool:
    """Counts the wandering borders, except the edges of shading or of a hole, which a puzzle may have too."""
    alike = [(a, b) for a, b in wandering(observed) if abs(observed.darkness[a] - observed.darkness[b]) < 0.5]
    inner = [edge for edge in alike if all(observed.board.ground(cell)["outside"] < LIKELY for cell in edge)]
    return len(inner) > 0.12 * len(observed.edges)


@looks_solved.register(Lines)
@looks_solved.register(Bridges)
def _lines(answer: Lines | Bridges, rules: Rules, observed: Observation) -> bool:
    crossed = sum(max(observed.board.arms(cell).values()) > 0.5 for cell in observed.cells)
    is_sparse = isinstance(answer, Bridges) or not any(layer == GIVEN_LINES for layer in rules.layers)
    return crossed > (0.25 if is_sparse else 0.55) * len(observed.cells) and not has_guide_lines(observed)


@looks_solved.register
def _drawn(answer: Drawn, rules: Rules, observed: Observation) -> bool:
    signs = tuple({sign for each in answer.signs.values() for sign in each})
    ring = [Cell(row, col) for row in range(observed.rows) for col in (-1, observed.cols)]
    cells = ring if answer.ring else observed.cells
    least = 0.5 if answer.ring else NEARLY_ALL if _clue_signs(rules).issuperset(signs) else 0.25
    return sum(sign_odds(observed, cell, signs) > 0.5 for cell in cells) > least * len(cells)


@looks_solved.register(Entries)
def _entries(answer: Entries[Any], rules: Rules, observed: Observation) -> bool:
    filled = {cell for cell, found in entry_glyphs(observed.glyphs).items() if seen_as(found, DIGITS + LETTERS)}
    if isinstance(answer, Numbers) and any(isinstance(token, Text) for token in cell_tokens(rules.layers)):
        # Each clue is a part of its entry, so every cell has text, and a solution only has more.
        return (
            sum(len(seen_as(found, DIGITS)) > 1 for found in entry_glyphs(observed.glyphs).values())
            > len(observed.cells) / 2
        )
    room = sum(observed.board.ground(cell)["white"] > 0.5 or cell in filled for cell in observed.cells)
    may_have_blanks = (
        any(isinstance(layer, Words | Letters) for layer in rules.layers) and not rules.kind.constraint_kinds
    )
    may_have_blanks |= isinstance(answer, Numbers) and answer.zero_is_blank
    return len(filled) > (FULL_BUT_FOR_BLANKS if may_have_blanks else NEARLY_ALL) * room or (
        answer.divides and _is_divided(rules, observed)
    )

"""Reads a player's work, and checks it against the solution. A doubtful reading never accuses."""

from collections import Counter, defaultdict
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell, Grid, around, tokens_of
from puzzlelens.solve.layers import Division, Drawn, EdgeLoop, Entries, Lines, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.sightings import Hand, Manner, manners
from puzzlelens.vision.answers.writing import entry_glyphs, entry_odds
from puzzlelens.vision.layers.cell_text import cell_of
from puzzlelens.vision.marks.figure import GridFigure

SEEN, SURELY_SEEN = 0.5, 0.93
COULD_BE = 0.01  # The odds of the right entry, above which a scrawl is no mistake.
UNSURE = 0.1  # With these odds or more, the right entry is taken to be what was written.
LEGIBLE = 0.85  # The rest of a scrawl's odds may go to symbols that the puzzle lacks.
FEWEST_STROKES = 2


class Work(NamedTuple):
    entered: dict[Cell, str]
    mistakes: set[Cell]
    unclear: set[Cell]


def work_on(puzzle: Puzzle, solution: Grid, figure: GridFigure) -> Work | None:
    """None if the grid is untouched. Cells count from the grid, whatever ring the solution has."""
    ring = puzzle.answer.ring
    tokens = {Cell(row - ring, col - ring): token for (row, col), token in tokens_of(solution).items()}
    work = Work({}, set(), set())
    if isinstance(puzzle.answer, Entries) and not isinstance(puzzle.answer, Drawn):
        _read_entries(puzzle, tokens, figure, work)
    drawn = list(manners(puzzle.answer, puzzle, solution, Hand(figure, is_player=True)))
    if drawn and sum(each.seen > SURELY_SEEN for each in drawn[0]) >= FEWEST_STROKES:
        _read_strokes(puzzle, tokens, drawn[0], work)
    return work if work.entered or work.mistakes else None


def _read_entries(puzzle: Puzzle, tokens: dict[Cell, str], figure: GridFigure, work: Work) -> None:
    written = {puzzle.printed(token): token for token in tokens.values() if token not in ".#"}
    given = {cell for cell, look in puzzle.looks.items() if look.text or look.quarters}
    glyphs = entry_glyphs(glyph for glyph in figure.glyphs if cell_of(glyph) not in given)
    for cell, found in glyphs.items():
        odds = entry_odds(found, set(written))
        right, best = odds.get(puzzle.printed(tokens[cell]), 0), max(odds, key=odds.__getitem__)
        valid = sum(odds.get(text, 0) for text in (*written, ""))
        if odds.get("", 0) > SEEN:
            continue
        if right > UNSURE:
            work.entered[cell] = tokens[cell]
        elif best in written and odds[best] > SURELY_SEEN * max(LEGIBLE, valid) and right < COULD_BE:
            work.entered[cell] = written[best]
            work.mistakes.add(cell)
        else:
            work.unclear.add(cell)


def _read_strokes(puzzle: Puzzle, tokens: dict[Cell, str], manner: Manner, work: Work) -> None:
    """A cell is done when all the strokes that it is due are there."""
    answer, due = puzzle.answer, defaultdict(list)
    strays = Counter(cell for each in manner if not each.due and each.seen > SEEN for cell in each.cells)
    for each in manner:
        if each.due:
            for cell in each.cells:
                due[cell].append(each.seen > SEEN)
        elif each.seen > SEEN:
            is_between_two = isinstance(answer, Lines | Division)
            wrong = each.cells if is_between_two else [max(each.cells, key=strays.__getitem__)]
            (work.mistakes if each.seen > SURELY_SEEN else work.unclear).update(wrong)
    for cell, strokes in due.items():
        is_off = isinstance(answer, EdgeLoop) and tokens[cell] != answer.tokens[0]
        if all(strokes) and not is_off and cell not in work.mistakes | work.unclear:
            work.entered.setdefault(cell, tokens[cell])
    if isinstance(answer, EdgeLoop | Division):  # An outline also settles the cells that it does not touch.
        for cell in tokens.keys() - due.keys():
            kin = [other for other in around(cell) if other in due and tokens[other] == tokens[cell]]
            if kin and all(other in work.entered for other in kin) and cell not in work.mistakes | work.unclear:
                work.entered[cell] = tokens[cell]
    if isinstance(answer, TwoStates) and not isinstance(answer, EdgeLoop):
        work.entered.update(dict.fromkeys(work.mistakes, answer.tokens[0]))

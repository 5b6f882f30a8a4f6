"""Reads a player's work, and checks it against the solution. A doubtful reading never accuses."""

from collections import Counter, defaultdict

from puzzlelens.solve.grid.geometry import Cell, Grid, around, tokens_of
from puzzlelens.solve.layers import Division, Drawn, EdgeLoop, Entries, Lines, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.outcomes import Work
from puzzlelens.vision.answers.sightings import Hand, Manner, manners
from puzzlelens.vision.answers.writing import entry_glyphs, entry_odds
from puzzlelens.vision.ledger.book import Ledger, Owner
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import BEYOND_DOUBT, CERTAIN, LIKELY, POSSIBLE
from puzzlelens.vision.tolerances import MOSTLY, NEARLY_ALL

FEWEST_STROKES = 2


def work_on(puzzle: Puzzle, solution: Grid, observed: Observation, ledger: Ledger) -> Work | None:
    """None if the grid is untouched. Cells count from the grid, whatever ring the solution has."""
    ring = puzzle.answer.ring
    tokens = {Cell(row - ring, col - ring): token for (row, col), token in tokens_of(solution).items()}
    work = Work({}, set(), set())
    if isinstance(puzzle.answer, Entries) and not isinstance(puzzle.answer, Drawn):
        _read_entries(puzzle, tokens, observed, ledger, work)
    printed = frozenset((mark.kind, mark.place) for mark in ledger.marks_of(Owner.CLUE, Owner.FURNITURE, Owner.MARKER))
    drawn = list(manners(puzzle.answer, puzzle, solution, Hand(observed, is_player=True, printed=printed)))
    if drawn and sum(each.seen > CERTAIN for each in drawn[0]) >= FEWEST_STROKES:
        _read_strokes(puzzle, tokens, drawn[0], work)
    return work if work.entered or work.wrong else None


def _read_entries(puzzle: Puzzle, tokens: dict[Cell, str], observed: Observation, ledger: Ledger, work: Work) -> None:
    """An entry is right only if the right token is its likeliest reading, and wrong only if it plainly is another."""
    written = {puzzle.printed(token): token for token in tokens.values() if token not in ".#"}
    given = {cell for cell, look in puzzle.looks.items() if look.text or look.quarters}
    players = [mark.place for mark in ledger.marks_of(Owner.PLAYER) if isinstance(mark.place, Glyph)]
    for cell, found in entry_glyphs(observed.glyphs).items():
        least = MOSTLY * max(glyph.height for glyph in found)
        are_candidates = sum(x.cell == cell and x.height > least for x in players) > max(map(len, written), default=0)
        if cell in given or are_candidates or (odds := entry_odds(found, set(written))).get("", 0) > LIKELY:
            continue
        right, best = puzzle.printed(tokens[cell]), max(written, key=lambda text: odds.get(text, 0))
        # The rest of a scrawl's odds may go to symbols that the puzzle lacks.
        valid = max(NEARLY_ALL, sum(odds.get(text, 0) for text in (*written, "")))
        if best == right and odds.get(right, 0) > POSSIBLE:
            work.entered[cell] = tokens[cell]
        elif odds.get(best, 0) > CERTAIN * valid and odds.get(right, 0) < 1 - BEYOND_DOUBT:
            work.entered[cell] = written[best]
            work.wrong.add(cell)
        else:
            work.unclear.add(cell)


def _read_strokes(puzzle: Puzzle, tokens: dict[Cell, str], manner: Manner, work: Work) -> None:
    """A cell is done when all the strokes that it is due are there."""
    answer, due = puzzle.answer, defaultdict(list)
    strays = Counter(cell for each in manner if not each.due and each.seen > LIKELY for cell in each.cells)
    for each in manner:
        if each.due:
            for cell in each.cells:
                due[cell].append(each.seen > LIKELY)
        elif each.seen > LIKELY:
            is_between_two = isinstance(answer, Lines | Division)
            wrong = each.cells if is_between_two else [max(each.cells, key=strays.__getitem__)]
            (work.wrong if each.seen > CERTAIN else work.unclear).update(wrong)
    for cell, strokes in due.items():
        is_off = isinstance(answer, EdgeLoop) and tokens[cell] != answer.tokens[0]
        if all(strokes) and not is_off and cell not in work.wrong | work.unclear:
            work.entered.setdefault(cell, tokens[cell])
    if isinstance(answer, EdgeLoop | Division):  # An outline also settles the cells that it does not touch.
        for cell in tokens.keys() - due.keys():
            kin = [other for other in around(cell) if other in due and tokens[other] == tokens[cell]]
            if kin and all(other in work.entered for other in kin) and cell not in work.wrong | work.unclear:
                work.entered[cell] = tokens[cell]
    if isinstance(answer, TwoStates) and not isinstance(answer, EdgeLoop):
        work.entered.update(dict.fromkeys(work.wrong, answer.tokens[0]))

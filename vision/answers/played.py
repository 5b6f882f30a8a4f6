"""Reads a player's work, and checks it against the solution. A doubtful reading never accuses."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell, Grid, around, tokens_of
from puzzlelens.solve.layers import Division, Drawn, EdgeLoop, Entries, Lines, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.outcomes import Work
from puzzlelens.vision.answers.sightings import Hand, Manner, Sighting, manners
from puzzlelens.vision.answers.twin_entries import Samples
from puzzlelens.vision.answers.writing import entry_glyphs, entry_odds
from puzzlelens.vision.layers.cell_text import is_central
from puzzlelens.vision.ledger.book import Ledger, MarkKind, Owner
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import BEYOND_DOUBT, CERTAIN, LIKELY, POSSIBLE, SURE
from puzzlelens.vision.tolerances import MOSTLY, NEARLY_ALL, SMALL_TYPE

FEWEST_STROKES = 2


class _Entry(NamedTuple):
    odds: defaultdict[str, float]
    strokes: Floats | None
    is_small: bool
    """Whether it is smaller than the givens. It may then be a candidate, so it is never a mistake."""


def work_on(puzzle: Puzzle, solution: Grid, observed: Observation, ledger: Ledger) -> Work | None:
    """Reads and checks a player's work. None if the grid is untouched.

    Cells count from the grid's own corner, even if the solution has a ring round it.
    """
    ring = puzzle.answer.ring
    tokens = {Cell(row - ring, col - ring): token for (row, col), token in tokens_of(solution).items()}
    work = Work({}, set(), set())
    if isinstance(puzzle.answer, Entries) and not isinstance(puzzle.answer, Drawn):
        _read_entries(puzzle, tokens, observed, ledger, work)
    # The ledger takes a heavy line for a clue's rim, or for dirt, where a player may well have drawn it.
    marks = [x for x in ledger.marks_of(Owner.CLUE, Owner.MARKER, Owner.DIRT) if x.kind is not MarkKind.BORDER]
    printed = frozenset((mark.kind, mark.place) for mark in (*marks, *ledger.marks_of(Owner.FURNITURE)))
    drawn = list(manners(puzzle.answer, puzzle, solution, Hand(observed, is_player=True, printed=printed)))
    if drawn and sum(each.seen > CERTAIN for each in drawn[0]) >= FEWEST_STROKES:
        _read_strokes(puzzle, tokens, drawn[0], work)
    return work if work.entered or work.wrong else None


def _read_entries(puzzle: Puzzle, tokens: dict[Cell, str], observed: Observation, ledger: Ledger, work: Work) -> None:
    """Adds the written entries to `work`.

    Each is judged by the net, and by its likeness to this player's other entries.
    """
    written = {puzzle.printed(token): token for token in tokens.values() if token not in ".#"}
    entries = dict(_entries(puzzle, set(written), observed, ledger))
    due = {cell: puzzle.printed(tokens[cell]) for cell in entries}
    plain = ((cell, x.strokes) for cell, x in entries.items() if x.odds[due[cell]] > LIKELY)
    samples = Samples({cell: (due[cell], strokes) for cell, strokes in plain if strokes is not None})
    for cell, (odds, strokes, is_small) in entries.items():
        right, twin = due[cell], samples.twin_of(cell, strokes)
        rival = max(written, key=lambda text: (text != right, odds[text]))
        copy_of = twin.text if samples.are_steady and twin.likeness > SURE else None
        # The rest of a scrawl's odds may go to symbols that the puzzle lacks.
        valid = max(NEARLY_ALL, sum(odds[text] for text in (*written, "")))
        reads_wrong = odds[rival] > CERTAIN * valid and odds[right] < 1 - BEYOND_DOUBT
        reads_right = odds[right] >= odds[rival] and not (copy_of == rival and odds[rival] > POSSIBLE)
        # The net is least to be trusted on a hand that is not steady.
        is_borne_out = twin.text == rival if samples.are_steady is False else copy_of != right
        if odds[right] > POSSIBLE and (reads_right or twin.text == right):
            work.entered[cell] = tokens[cell]
        elif not is_small and ((reads_wrong and is_borne_out) or (copy_of == rival and odds[rival] > LIKELY)):
            work.entered[cell] = written[rival]
            work.wrong.add(cell)
        else:
            work.unclear.add(cell)


def _entries(puzzle: Puzzle, texts: set[str], observed: Observation, ledger: Ledger) -> Iterator[tuple[Cell, _Entry]]:
    """What is written in the cells that have no given, but for pencilled candidates."""
    given = {cell for cell, look in puzzle.looks.items() if look.text or look.quarters}
    players = [mark.place for mark in ledger.marks_of(Owner.PLAYER) if isinstance(mark.place, Glyph)]
    large = entry_glyphs(observed.glyphs)
    central = (x for x in observed.glyphs if x.cell not in given and is_central(x) and x.handwritten > LIKELY)
    for cell, found in sorted((entry_glyphs(central) | large).items()):
        least = MOSTLY * max(glyph.height for glyph in found)
        are_candidates = sum(x.cell == cell and x.height > least for x in players) > max(map(len, texts), default=0)
        odds = defaultdict(float, entry_odds(found, texts))
        if cell not in given and not are_candidates and odds[""] <= LIKELY:
            plain = [glyph for glyph in found if glyph.presence > LIKELY]
            # A pen fills the loops of a small digit, so that is never called a mistake.
            is_small = cell not in large or max(glyph.height for glyph in found) < SMALL_TYPE
            yield cell, _Entry(odds, observed.strokes.get(plain[0]) if len(plain) == 1 else None, is_small)


def _read_strokes(puzzle: Puzzle, tokens: dict[Cell, str], manner: Manner, work: Work) -> None:
    """Adds the drawn lines and shading to `work`.

    A cell is done once it has all the strokes that the solution gives it.
    """
    answer, due = puzzle.answer, defaultdict(list)
    strays = Counter(cell for each in manner if not each.due and each.seen > LIKELY for cell in each.cells)
    streaks = _across_the_grid(manner, puzzle) if isinstance(answer, Lines) else set()
    for each in manner:
        if each.due:
            for cell in each.cells:
                due[cell].append(each.seen > LIKELY)
        elif each.seen > LIKELY:
            is_between_two = isinstance(answer, Lines | Division)
            wrong = each.cells if is_between_two else [max(each.cells, key=strays.__getitem__)]
            (work.wrong if each.seen > CERTAIN and each not in streaks else work.unclear).update(wrong)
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


def _across_the_grid(manner: Manner, puzzle: Puzzle) -> set[Sighting]:
    """The strokes of lines that run straight from side to side. A crease or a scanner's streak does that too."""
    strokes = {each.cells: each for each in manner if each.seen > LIKELY}
    lines = (list(pairwise(line)) for line in puzzle.frame.lines())
    return {strokes[edge] for edges in lines if strokes.keys() >= set(edges) for edge in edges}

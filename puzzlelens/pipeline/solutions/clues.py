"""Whether a printed solution repeats a puzzle's clues. The puzzle is known as data only, so it may be a typed one."""

from collections.abc import Iterator
from math import dist

from puzzlelens.draw.catalogue import draw_puzzle
from puzzlelens.draw.marks import Lettering
from puzzlelens.solve.grid.geometry import Cell, Grid, tokens_of
from puzzlelens.solve.layers import Regions
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.writing import entry_glyphs, entry_odds
from puzzlelens.vision.layers.signs import SIGHTINGS
from puzzlelens.vision.marks.copies import FEWEST_MARKS
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.observing import observe
from puzzlelens.vision.odds import CERTAIN, LIKELY
from puzzlelens.vision.tolerances import MOSTLY

REACH = 0.6  # Cells, from where we would print a clue to where a booklet may.


def shows_clues(figure: GridFigure, puzzle: Puzzle) -> bool:
    """Whether the figure has most of the puzzle's clues. It goes by texts, else borders, else signs: the first kind
    that the puzzle has enough of."""
    kinds = (list(seen(figure, puzzle)) for seen in (_texts, _borders, _signs))
    shown = next((each for each in kinds if len(each) >= FEWEST_MARKS), None)
    return shown is not None and sum(shown) >= MOSTLY * len(shown)


def changed_givens(figure: GridFigure, puzzle: Puzzle, solution: Grid) -> list[Cell]:
    """The cells where the figure surely differs from the puzzle's givens, which a comparison of solutions skips."""
    tokens = {cell: puzzle.printed(token) for cell, token in tokens_of(solution).items()}
    givens = {
        cell: look.text for cell, look in puzzle.looks.items() if look.text.isalnum() and look.text == tokens.get(cell)
    }
    written, glyphs = set(tokens.values()) - {".", "#"}, entry_glyphs(figure.glyphs)
    return [
        cell
        for cell, given in givens.items()
        for text, odds in entry_odds(glyphs.get(cell, []), written).items()
        if text != given and len(text) == len(given) and odds > CERTAIN
    ]


def _texts(figure: GridFigure, puzzle: Puzzle) -> Iterator[bool]:
    """For each number or letter in the grid or next to it, whether the figure has it there."""
    clues = [
        mark
        for mark in draw_puzzle(puzzle.unmarked())
        if isinstance(mark, Lettering) and mark.text.isalnum() and figure.area(1).contains(*mark.at)
    ]
    has_outside = not all(figure.area(0).contains(*clue.at) for clue in clues)
    glyphs = [*figure.glyphs, *(figure.near_glyphs if has_outside else ())]
    for clue in clues:
        near = [glyph for glyph in glyphs if dist((glyph.x, glyph.y), clue.at) < REACH]
        yield all(any(glyph.presence * glyph.share(symbol) > LIKELY for glyph in near) for symbol in clue.text)


def _borders(figure: GridFigure, puzzle: Puzzle) -> Iterator[bool]:
    for regions in (held for layer, held in puzzle.layers() if isinstance(layer, Regions) and not layer.boxes):
        owners = {cell: region for region in regions for cell in region}
        yield from (odds > LIKELY for (a, b), odds in figure.borders.items() if owners.get(a) != owners.get(b))


def _signs(figure: GridFigure, puzzle: Puzzle) -> Iterator[bool]:
    for cell, look in puzzle.looks.items():
        if look.sign and look.sign in SIGHTINGS:
            yield SIGHTINGS[look.sign](observe(figure), cell) > LIKELY

"""Double Choco: grey cells, numbers, and the dots or rings that the answer code is read at."""

from statistics import median

from puzzlelens.solve.genres.double_choco import DoubleChoco
from puzzlelens.solve.geometry import Cell
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.tones import centre_ink
from puzzlelens.vision.nets import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(figure: GridFigure, setting: Setting, choices: Choices) -> DoubleChoco:
    round_marks = [glyph for glyph in figure.glyphs if glyph.share(BLACK_DOT + WHITE_DOT) > 0.5]
    # Small squares in the corners of grey cells are there for poor printers.
    text = [glyph for glyph in figure.glyphs if glyph not in round_marks and glyph.size > 0.22]
    dots = {clues.cell_of(glyph): glyph.presence for glyph in round_marks if _is_central(glyph)}
    dots |= {clues.cell_of(glyph): glyph.ringed for glyph in text if glyph.presence > 0.5 and glyph.ringed > 0.1}
    answer_cells = sorted((cell for cell, odds in dots.items() if odds > 0.5), key=lambda cell: cell[::-1])
    lettered = {clues.cell_of(glyph) for glyph in text if glyph.presence > 0.5}
    is_unsure = any(0.2 < odds < 0.8 for odds in dots.values())
    if answer_cells and (is_unsure or _ink_disagrees(figure, set(answer_cells), lettered)):
        choices.notes.append("an answer dot is in doubt")
        answer_cells = []
    return DoubleChoco(
        rows=figure.rows,
        cols=figure.cols,
        clues=clues.read_numbers(text, choices),
        grey=clues.read_shading(figure.shading, choices),
        answer_cells=tuple(answer_cells),
    )


def _ink_disagrees(figure: GridFigure, dotted: set[Cell], lettered: set[Cell]) -> bool:
    """No solver can check a dot, and dust can fake or disguise one. So each must have the others' amount of ink."""
    if not dotted - lettered:
        return False
    amounts = centre_ink(figure.flat)
    least = 0.6 * median(float(amounts[cell]) for cell in dotted - lettered)
    return any((amounts[cell] >= least) != (cell in dotted) for cell in set(figure.cells) - lettered)


def _is_central(glyph: Glyph) -> bool:
    return abs(glyph.x % 1 - 0.5) < 0.2 and abs(glyph.y % 1 - 0.5) < 0.2 and glyph.size > 0.09


def printed_solution(figure: GridFigure) -> Printed | None:
    """Borders between cells of one colour can't be the edges of the shading."""
    alike = [odds for (a, b), odds in figure.borders.items() if (a in figure.shaded) == (b in figure.shaded)]
    is_solved = regions.has_drawn_borders(figure) and sum(odds > 0.9 for odds in alike) > 0.1 * len(alike)
    return {} if is_solved else None


def looks_right(figure: GridFigure) -> bool:
    return abs(2 * len(figure.shaded) - len(figure.cells)) <= 4


READER = Reader(read, printed_solution, looks_right)

"""Double Choco: grey cells and numbers."""

from puzzlelens.solve.genres.double_choco import DoubleChoco
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(figure: GridFigure, setting: Setting, choices: Choices) -> DoubleChoco:
    round_marks = [glyph for glyph in figure.glyphs if glyph.share(BLACK_DOT + WHITE_DOT) > 0.5]
    # Small squares in the corners of grey cells are there for poor printers.
    text = [glyph for glyph in figure.glyphs if glyph not in round_marks and glyph.size > 0.22]
    return DoubleChoco(
        rows=figure.rows,
        cols=figure.cols,
        clues=clues.read_numbers(text, choices),
        grey=clues.read_shading(figure.shading, choices),
    )


def printed_solution(figure: GridFigure) -> Printed | None:
    """Borders between cells of one colour can't be the edges of the shading."""
    alike = [odds for (a, b), odds in figure.borders.items() if (a in figure.shaded) == (b in figure.shaded)]
    is_solved = regions.has_drawn_borders(figure) and sum(odds > 0.9 for odds in alike) > 0.1 * len(alike)
    return {} if is_solved else None


def looks_right(figure: GridFigure) -> bool:
    return abs(2 * len(figure.shaded) - len(figure.cells)) <= 4


READER = Reader(read, printed_solution, looks_right)

"""Sudoku: givens, in boxes or in irregular regions."""

from statistics import fmean

from puzzlelens.solve.genres.sudoku import Sudoku
from puzzlelens.solve.geometry import Edge, Region
from puzzlelens.vision.choices import Choices, UnreadableError
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Reader, Setting

LARGEST = 16
SYMBOLS = DIGITS + "ABCDEFGabdefg"


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Sudoku:
    size = figure.rows
    if figure.cols != size or size < 4:
        raise UnreadableError(f"a Sudoku is square, and this grid is {size} by {figure.cols}")
    if size < 10:
        givens = clues.read_numbers(figure.glyphs, choices, clues.up_to(size))
    else:
        texts = clues.read_text(figure.glyphs, choices, SYMBOLS, clues.up_to(size) + "|[A-Ga-g]")
        givens = {cell: int(text) if text.isdigit() else int(text, 17) for cell, text in texts.items()}
    return Sudoku(rows=size, cols=size, givens=givens, regions=_regions(figure))


def _regions(figure: GridFigure) -> tuple[Region, ...]:
    size = figure.rows
    drawn = regions.read_regions(figure, Choices())
    if all(len(region) == size for region in drawn):
        return drawn
    shapes = [(height, size // height) for height in range(2, size) if size % height == 0]
    if not shapes:
        raise UnreadableError("the heavy lines do not part the grid into regions of equal size")

    def inside_box(edge: Edge, shape: tuple[int, int]) -> bool:
        first, second = ((cell.row // shape[0], cell.col // shape[1]) for cell in edge)
        return first == second

    def weight_on_borders(shape: tuple[int, int]) -> float:
        return fmean([0, *(weight for edge, weight in figure.line_weights.items() if not inside_box(edge, shape))])

    best = max(shapes, key=weight_on_borders)
    return regions.joined(figure.cells, (edge for edge in figure.edges() if inside_box(edge, best)))


def looks_right(figure: GridFigure) -> bool:
    is_square = figure.rows == figure.cols <= LARGEST
    return is_square and len(clues.sure_text(figure, SYMBOLS, least_height=0.3)) >= figure.rows


READER = Reader(read, clues.filled_numbers, looks_right)

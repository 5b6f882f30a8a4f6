"""Star Battle: regions, barred cells and a count of stars."""

from puzzlelens.solve.genres.star_battle import StarBattle
from puzzlelens.solve.geometry import Cell
from puzzlelens.vision.choices import Choices, Place, UnreadableError
from puzzlelens.vision.marks.figure import BLACK_TONE, GridFigure
from puzzlelens.vision.nets import DIGITS, STAR
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting

STAR_COUNT = Place("the number of stars", is_parameter=True)
UNSTATED = "not stated"


def read(figure: GridFigure, setting: Setting, choices: Choices) -> StarBattle:
    crossed = clues.read_text(figure.glyphs, choices, "X", "X")
    black = _black(figure)
    areas = regions.read_regions(figure, choices, black)
    stars = _stars(figure, setting, choices)
    if not figure.rows == figure.cols == len(areas):
        raise UnreadableError(f"{len(areas)} regions were read in a grid of {figure.rows} by {figure.cols}")
    return StarBattle(rows=figure.rows, cols=figure.cols, regions=areas, stars=stars, barred=black | set(crossed))


def _black(figure: GridFigure) -> frozenset[Cell]:
    return frozenset(cell for cell in figure.cells if figure.tones[cell] <= BLACK_TONE)


def _stars(figure: GridFigure, setting: Setting, choices: Choices) -> int:
    if setting.stars and setting.stars_are_binding:
        return setting.stars
    if beside := _count_beside(figure):
        return beside
    counts = {str(count): 0.5 for count in range(1, max(1, figure.rows // 4) + 1)}
    count = choices.pick(STAR_COUNT, counts | {str(setting.stars or UNSTATED): 1.0})
    if count == UNSTATED:
        raise UnreadableError("no number of stars is printed, and no single number gives one solution; try --stars")
    return int(count)


def _count_beside(figure: GridFigure) -> int | None:
    """The digit before a star by the grid."""
    stars = [glyph for glyph in clues.sure(figure.outer_glyphs, STAR) if figure.area(1.3).contains(glyph.x, glyph.y)]
    digits = [
        int(glyph.symbol)
        for star in stars
        for glyph in clues.sure(figure.outer_glyphs, DIGITS)
        if glyph.symbol.isdigit()
        and abs(glyph.y - star.y) < star.height / 2
        and 0 < star.x - glyph.x < 1.6 * star.width
    ]
    return digits[0] if len(set(digits)) == 1 else None


def printed_solution(figure: GridFigure) -> Printed | None:
    stars = figure.marked - _black(figure) - set(clues.sure_text(figure, "X"))
    if len(stars) < figure.rows - 1:
        return None
    return {cell: "." for cell in figure.cells if cell not in figure.marked and cell not in figure.shaded}


def looks_right(figure: GridFigure) -> bool:
    return regions.border_share(figure) > 0.15 and not clues.sure_text(figure, DIGITS)


READER = Reader(read, printed_solution, looks_right)

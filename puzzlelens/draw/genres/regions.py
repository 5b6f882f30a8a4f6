"""Star Battle, Double Choco and Pentominous: genres of regions."""

from collections.abc import Iterator

from puzzlelens.draw.margins import bank_corner, note, shelve, small_shape
from puzzlelens.draw.marks import Disc, Mark, Paint, polygon
from puzzlelens.draw.parts import borders, centre, clues, entries, fill, lattice, region_borders, star
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.genres.double_choco import DoubleChoco
from puzzlelens.solve.genres.pentominous import Pentominous
from puzzlelens.solve.genres.star_battle import StarBattle
from puzzlelens.solve.geometry import Grid, cells_with, tokens_of
from puzzlelens.solve.vocabulary.placement import PENTOMINOES


def star_battle(puzzle: StarBattle, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.region_line, style.thick_line)
    yield fill(puzzle.barred, style.ink)
    yield region_borders(puzzle.regions, style.thick_line)
    if style.extras:
        yield from (style.clue((col + 0.5, -0.4), col + 1, 0.6) for col in range(puzzle.cols))
    y = puzzle.rows + 0.5 if style.extras else -0.5
    if style.star_count == "number":
        yield note(puzzle.cols - 0.85, y, str(puzzle.stars), style)
        yield star((puzzle.cols - 0.3, y), 0.28, style.ink)
    elif style.star_count == "icons":
        yield from (star((puzzle.cols - 0.3 - 0.62 * index, y), 0.28, style.ink) for index in range(puzzle.stars))


def stars(puzzle: StarBattle, solution: Grid, style: Style) -> Iterator[Mark]:
    yield from (star(centre(cell, 0, 0.03), 0.38, style.pen) for cell in sorted(cells_with(solution, "*")))


def double_choco(puzzle: DoubleChoco, style: Style) -> Iterator[Mark]:
    yield fill(puzzle.grey, style.grey)
    if style.extras:
        for row, col in sorted(puzzle.grey):
            yield polygon(Box(col + 0.1, row + 0.1, col + 0.19, row + 0.19).corners, Paint(fill="#777777"))
    yield from lattice(puzzle, style.dashed_line, style.thick_line)
    yield from clues(puzzle.clues, style)
    for cell in puzzle.answer_cells:
        if cell in puzzle.clues:
            yield Disc(centre(cell), 0.39, Paint(style.ink, 0.035))
        else:
            yield Disc(centre(cell), style.dot_radius * 0.8, style.solid)


def choco_blocks(puzzle: DoubleChoco, solution: Grid, style: Style) -> Iterator[Mark]:
    yield borders(tokens_of(solution), style.pen_line)


def pentominous(puzzle: Pentominous, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.dashed_line, style.thick_line)
    yield fill(puzzle.holes, style.ink)
    yield from clues(puzzle.letters, style)
    if style.extras:
        bank = [small_shape(cells, letter, 0.3, style) for letter, cells in PENTOMINOES.items()]
        width = max(puzzle.cols, 6) if style.bank_side == "below" else 4.4
        yield from shelve(bank, bank_corner(puzzle, style), width, 0.25)


def pentominoes(puzzle: Pentominous, solution: Grid, style: Style) -> Iterator[Mark]:
    # Equal shapes never share a side, so the letters alone give the borders.
    yield borders({cell: letter for cell, letter in tokens_of(solution).items() if letter != "#"}, style.pen_line)
    yield from entries(solution, puzzle.letters, style, 0.7)

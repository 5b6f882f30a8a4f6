"""Cave, Slitherlink, Akari and Tapa: genres whose solution splits the cells in two."""

from collections.abc import Iterator

from puzzlelens.draw.marks import Disc, Mark, Paint
from puzzlelens.draw.parts import borders, centre, clues, fill, lattice
from puzzlelens.draw.style import Style
from puzzlelens.solve.genres.akari import Akari
from puzzlelens.solve.genres.cave import Cave
from puzzlelens.solve.genres.slitherlink import Slitherlink
from puzzlelens.solve.genres.tapa import Tapa
from puzzlelens.solve.geometry import Grid, cells_with

# By how many numbers share a Tapa cell: their scale, and their offsets from its centre.
_TAPA_LAYOUTS = {
    1: (1.0, [(0.0, 0.0)]),
    2: (0.72, [(-0.19, -0.17), (0.19, 0.17)]),
    3: (0.6, [(-0.24, -0.19), (0.24, -0.19), (0.0, 0.22)]),
    4: (0.54, [(0.0, -0.27), (-0.28, 0.0), (0.28, 0.0), (0.0, 0.27)]),
}


def cave(puzzle: Cave, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.dashed_line, style.dashed_line if style.dashed_regions else style.thick_line)
    yield from clues(puzzle.clues, style)


def cave_walls(puzzle: Cave, solution: Grid, style: Style) -> Iterator[Mark]:
    # Light enough to show a clue, which Inside+Outside may have in a shaded cell.
    yield fill(cells_with(solution, "X"), style.pen, min(style.shade, 0.5))


def slitherlink(puzzle: Slitherlink, style: Style) -> Iterator[Mark]:
    if style.slitherlink != "dots":
        yield from lattice(puzzle, style.dashed_line, style.dashed_line)
    if style.slitherlink != "dashes":
        for y in range(puzzle.rows + 1):
            for x in range(puzzle.cols + 1):
                yield Disc((x, y), style.dot_radius / 2, style.solid)
    yield from clues(puzzle.clues, style)


def fence(puzzle: Slitherlink, solution: Grid, style: Style) -> Iterator[Mark]:
    inside = cells_with(solution, "O")
    yield fill(inside, style.pen, style.shade / 3)
    yield borders(dict.fromkeys(inside, "O"), style.pen_line)


def akari(puzzle: Akari, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.thin_line, style.thick_line)
    yield fill(puzzle.black | set(puzzle.clues), style.ink)
    yield from clues(puzzle.clues, style, style.paper)


def bulbs(puzzle: Akari, solution: Grid, style: Style) -> Iterator[Mark]:
    for cell in sorted(cells_with(solution, "*")):
        yield Disc(centre(cell), 0.3, Paint(style.pen, 0.06, "#ffe27a"))


def tapa(puzzle: Tapa, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.thin_line, style.thick_line)
    for cell, lengths in sorted(puzzle.clues.items()):
        scale, offsets = _TAPA_LAYOUTS[len(lengths)]
        for length, offset in zip(lengths, offsets, strict=True):
            yield style.clue(centre(cell, *offset), "?" if length is None else length, scale)


def tapa_wall(puzzle: Tapa, solution: Grid, style: Style) -> Iterator[Mark]:
    yield fill(cells_with(solution, "#"), style.pen, style.shade)
